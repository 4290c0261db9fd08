import re
from functools import partial

from playwright.sync_api import expect

from tests.support.geometry import SIZES, assert_fits, box, contains
from tests.support.screen import entry, record_entry, visit_entry
from tests.support.tour import ALL_BUT_THE_FINAL, ALL_BUT_THE_LAST_GAME, FIRST_TWO, GAMES
from tictactoe import solver

SMALLEST = {"width": 320, "height": 568}


def answer(screen, is_right=True):
    screen.button("main-button").press("Enter")
    screen.expect_status(re.compile("^Find"))
    game = GAMES[screen.board]
    cell = next(c for c in game.legal_moves if (c in solver.best_moves(game)) == is_right)
    screen.button(cell).press("Enter")
    screen.expect_status("Correct!" if is_right else "Not quite")


def expect_heading(screen, count):
    """It has two counts, and no other number."""
    words = re.compile(rf"^Make a fork Chapter 3 of 6 {count} of 15\D*$")
    expect(screen.part("practice-progress")).to_have_text(words)


def test_a_round_by_keyboard_is_spoken_and_carries_on_after_a_reload(open_app):
    screen = open_app(stored=record_entry(FIRST_TWO), viewport=SMALLEST)
    progress = screen.part("practice-progress")
    screen.button("next-step").press("Enter")
    screen.expect_status("This is a fork")
    expect(screen.page.locator(".announcer")).to_contain_text("X has the top middle and the bottom")
    answer(screen)
    answer(screen, is_right=False)
    expect(screen.part("board").get_by_text(", hint")).to_have_count(1)
    expect(progress.locator("[role=status]")).to_have_text("A miss restarts the round.")
    expect_heading(screen, 0)
    for _ in range(5):
        answer(screen)
    expect_heading(screen, 5)
    answer(screen)
    for width, height in SIZES:
        screen.page.set_viewport_size({"width": width, "height": height})
        assert_fits(screen, progress, screen.part("main-button"))
        for part in progress.locator("p, h2").all():
            assert contains(box(progress), box(part))
    screen.page.reload()
    expect_heading(screen, 6)
    screen.press("hint")
    expect(progress).to_contain_text("A hint restarts the round.")
    screen.page.reload()
    expect_heading(screen, 5)
    screen.expect_count(0)


def test_the_final_ends_the_course_and_opens_its_chapters(open_app):
    screen = open_app(stored=record_entry(ALL_BUT_THE_FINAL), viewport=SMALLEST)
    screen.press("options", "practice")
    screen.expect_status("Now face Unbeatable")
    screen.play(0)
    screen.press("leave")
    screen.expect_status("Tap a square to play")
    screen.page.reload()
    screen.press("resume")
    screen.expect_board("O...X....")
    screen.press("main-button", "restart-ok")
    screen.expect_board(".........")
    expect(screen.button("hint")).to_have_count(0)
    for side, moves in (("O", 5), ("X", 4)):
        for _ in range(moves):
            screen.expect_status("Your turn")
            screen.play(solver.best_moves(GAMES[screen.board])[0])
        if side == "O":
            screen.expect_status("It's a Tie")
            screen.press("main-button")
    expect(screen.dialog.get_by_role("listitem")).to_have_count(6)
    assert_fits(screen, screen.dialog)
    screen.press("course-dare")
    expect(screen.part("invite-message")).to_contain_text("I dare you")
    screen.press("close", "leave")
    screen.expect_count(2)
    for keys in (["trophy"], ["options", "practice", "prize"]):
        screen.press(*keys)
        expect(screen.dialog.get_by_role("heading")).to_have_text("You are unbeatable!")
        screen.press("close")
        expect(screen.dialog).to_be_hidden()
    screen.press("options", "practice")
    assert_fits(screen, screen.button("prize"))
    screen.press("chapter-3")
    screen.expect_status("O stops a fork")
    screen.page.reload()
    screen.expect_count(2)
    screen.press("options", "record")
    expect(screen.dialog).to_contain_text("45 of 45 puzzles learnt Course finished!")
    for width, height in SIZES:
        screen.page.set_viewport_size({"width": width, "height": height})
        assert_fits(screen, screen.dialog)


def test_a_second_loss_offers_its_chapter_outside_the_result(open_app):
    screen = open_app(stored=entry("tictactoe.v1.options", "unbeatable O"), viewport=SMALLEST)
    screen.play(0, 1, 3)
    screen.new_game()
    screen.play(0, 1, 3)
    expect(screen.part("status")).to_have_text("Computer Wins")
    assert_fits(screen, screen.button("next-step"), screen.button("easier"))
    screen.press("next-step")
    screen.expect_status("Two in a line is a threat")


def test_the_map_opens_any_chapter_and_marks_what_is_done_and_what_is_next(open_app):
    screen = open_app(stored=record_entry(FIRST_TWO), viewport=SMALLEST)
    screen.press("next-step")
    for number, status in (
        (3, "O stops a fork"),
        (6, "Now face Unbeatable"),
        (0, "Three in a line wins"),
    ):
        screen.press("course-map")
        assert_fits(screen, screen.button("chapter-6"), screen.dialog)
        expect(screen.part("chapter-row-1")).to_contain_text("Finished")
        expect(screen.part("chapter-row-2")).to_contain_text("Up next")
        screen.press(f"chapter-{number}")
        screen.expect_status(status)


def test_the_toast_waits_for_the_prize_that_would_cover_it(open_app):
    screen = open_app(stored=record_entry(ALL_BUT_THE_LAST_GAME) | visit_entry(4))
    screen.watch_toasts()
    screen.press("next-step")
    screen.expect_status("Now face Unbeatable")
    screen.press("main-button")
    for _move in range(4):
        screen.expect_status("Your turn")
        screen.play(solver.best_moves(GAMES[screen.board])[0])
    screen.button("close").hover()
    assert screen.toasts_seen == 0
    screen.press("close")
    screen.toast.hover()  # which fails on anything that is covered
    screen.press("main-button", "close")
    expect(screen.dialog).to_be_hidden()
    screen.press("leave")
    screen.expect_status("Tap a square to play")
    assert screen.toasts_seen == 1


def test_the_maps_link_opens_a_chapter_at_its_example_in_a_new_browser(open_app, server):
    teacher = open_app(f"{server.url}/?chapter=12", viewport=SMALLEST)
    teacher.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    for close in (lambda: teacher.press("close"), teacher.escape_dialog):
        expect(teacher.button("share-chapter-4")).to_have_accessible_name("Share: Force a block")
        teacher.press("share-chapter-4")
        expect(teacher.dialog.get_by_role("heading")).to_have_text("Force a block")
        expect(teacher.part("invite-link")).to_have_text(f"{server.url}/?chapter=5")
        teacher.press("invite-copy")
        link = teacher.page.evaluate("navigator.clipboard.readText()")
        close()
    teacher.press("chapter-1")
    expect(teacher.page).to_have_url(f"{server.url}/?chapter=2")
    pupil = open_app(link)
    pupil.expect_status("A threat forces a block")
    expect(pupil.part("practice-progress")).to_contain_text("Force a block Chapter 5 of 6 0 of 10")
    answer(pupil)
    expect(pupil.part("practice-progress")).to_contain_text("1 of 10")


def test_the_tab_and_backs_list_name_each_chapter(open_app, server):
    screen = open_app(f"{server.url}/?chapter=4")
    titles = [f"{name} · Tic-Tac-Toe" for name in ("4. Stop a fork", "2. Block", "7. The final")]
    for title, chapter in zip(titles, ("chapter-1", "chapter-6", None), strict=True):
        expect(screen.page).to_have_title(title)
        screen.press(*(("course-map", chapter) if chapter else ("leave",)))
    expect(screen.page).to_have_title("Tic-Tac-Toe")
    history = screen.page.context.new_cdp_session(screen.page).send("Page.getNavigationHistory")
    assert [entry["title"] for entry in history["entries"]][-4:-1] == titles
    screen.page.go_back()
    expect(screen.page).to_have_title(titles[-1])


def check_a_chapters_link_in_french(open_french, url):
    pupil = open_french(f"{url}/?chapter=4")
    for _load in range(2):
        expect(pupil.button("language-offer")).to_have_text("English")
        expect(pupil.part("practice-progress")).to_contain_text("Chapitre 4 sur 6")
        pupil.page.reload()
    expect(pupil.button("language-offer")).to_be_visible()
    pupil.play(8)
    pupil.press("main-button")
    pupil.expect_status(re.compile("^Trouve"))

    in_english = open_french(url)
    expect(in_english.button("language-offer")).to_have_text("Français")
    in_english.press("options", "practice")
    for _load in range(3):
        in_english.expect_count(0)
        in_english.expect_status("Three in a line wins")
        in_english.page.reload()


def test_a_chapters_link_has_the_browsers_language_and_a_reload_keeps_english(open_app, server):
    check_a_chapters_link_in_french(partial(open_app, locale="fr-FR"), server.url)


def test_the_words_and_the_count_agree_in_two_tabs_and_after_erase(open_app, server):
    one = open_app(f"{server.url}/?chapter=3")
    two = open_app(one.page.url, beside=one)
    answer(one, is_right=False)
    expect_heading(two, 0)
    two.page.wait_for_function("tictactoeChannel.ack.screen[0] > 0")  # it has heard of the miss
    answer(two)
    for screen in (one, two):
        expect_heading(screen, 1)
    one.expect_status(re.compile("^Find"))
    expect(one.part("practice-progress")).not_to_contain_text("A miss")
    one.press("options", "record", "erase", "erase-ok", "close")
    expect(one.dialog).to_be_hidden()
    expect_heading(one, 0)
    one.play(solver.best_moves(GAMES[one.board])[0])
    one.expect_status("Correct!")
    expect_heading(one, 1)
