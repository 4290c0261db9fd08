from playwright.sync_api import expect

from tests.support.frames import Holdup
from tests.support.screen import take_turns
from tests.support.sequences import O_WINS


def type_keys(screen, keys):
    for key in keys.split():
        screen.page.keyboard.press(key)


def test_a_whole_game_by_keyboard(screen):
    screen.button(0).focus()
    for keys, cell in [
        ("ArrowUp ArrowLeft Enter", 0),
        ("ArrowDown Space", 3),
        ("ArrowUp ArrowRight Enter", 1),
        ("ArrowDown Enter", 4),
        ("ArrowUp ArrowRight ArrowRight Enter", 2),
    ]:
        type_keys(screen, keys)
        expect(screen.button(cell)).not_to_contain_text("empty")
        expect(screen.button(cell)).to_be_focused()
        expect(screen.button(cell)).to_have_css("outline-style", "solid")
    screen.expect_status("Player 1 Wins")


def test_tab_reaches_every_control_and_nothing_hidden(screen):
    screen.play(4)
    screen.button(0).focus()
    type_keys(screen, "Shift+Tab")
    expect(screen.page.locator(".stApp:focus-within")).to_have_count(0)
    screen.button(0).focus()
    for key in (*range(1, 9), "hint", "undo", "play-computer", "options", "main-button"):
        type_keys(screen, "Tab")
        expect(screen.button(key)).to_be_focused()
        expect(screen.button(key)).to_have_css("outline-style", "solid")


def test_focus_stays_outside_the_page_until_the_player_comes_back(open_app):
    host = open_app()
    guest = open_app(host.invite())
    for mine, theirs, board in [(0, 3, "O..X....."), (1, 4, "OO.XX....")]:
        host.play(mine)
        first_stop = host.button("leave")
        first_stop.focus()
        type_keys(host, "Shift+Tab")
        take_turns(guest, host, theirs)
        host.expect_board(board)
        expect(host.page.locator(".stApp:focus-within")).to_have_count(0)
        host.page.evaluate("window.focus()")
        expect(first_stop).to_be_focused()


def test_the_dialog_gives_focus_back(screen):
    screen.button("main-button").focus()
    type_keys(screen, "Enter")
    expect(screen.button("main-button")).to_have_text("Restart Game")
    type_keys(screen, "Enter")
    expect(screen.button("restart-cancel")).to_be_focused()
    expect(screen.button("restart-cancel")).to_have_css("outline-style", "solid")
    type_keys(screen, "Enter")
    expect(screen.dialog).to_be_hidden()
    expect(screen.button("main-button")).to_be_focused()


def test_focus_outlives_a_button_that_goes_or_disables_itself(screen):
    screen.play(0)
    screen.button(8).focus()
    type_keys(screen, "Tab Tab Enter")
    screen.expect_board(".........")
    expect(screen.button(4)).to_be_focused()

    screen.play(*O_WINS)
    screen.button(8).focus()
    type_keys(screen, "Tab Enter")
    screen.button("review-previous").focus()
    type_keys(screen, "Enter")
    expect(screen.dialog).to_contain_text("Move 1 of 5")
    expect(screen.button("review-next")).to_be_focused()
    type_keys(screen, "ArrowRight ArrowRight ArrowRight ArrowLeft")
    expect(screen.dialog).to_contain_text("Move 3 of 5")


def test_options_by_keyboard(screen):
    screen.button("options").focus()
    type_keys(screen, "Enter")
    expect(screen.page.get_by_role("radio", name="Two players")).to_be_focused()
    type_keys(screen, "ArrowRight")
    expect(screen.part("score")).to_contain_text("Computer")
    expect(screen.page.get_by_role("radio", name="Easy")).to_be_focused()
    type_keys(screen, "Escape")
    expect(screen.button("options")).to_be_focused()


def test_the_status_is_one_lasting_live_region(screen):
    region = screen.part("status").get_by_role("status").element_handle()
    screen.play(*O_WINS)
    screen.expect_status("Player 1 Wins")
    assert region.evaluate("region => region.isConnected && region.textContent") == "Player 1 Wins"


def test_each_move_and_the_ending_are_announced_outside_the_result_box(screen):
    announcer = screen.page.locator(".announcer[aria-live]")
    expect(screen.page.get_by_role("group", name="Board").get_by_role("button")).to_have_count(9)
    screen.play(0)
    expect(announcer).to_have_text("Player 1 took the top left with O.")
    screen.play(*O_WINS[1:])
    expect(announcer).to_have_text(
        "Player 1 took the top right with O. O has three from the top left to the top right."
    )


def test_a_move_made_behind_a_dialog_is_announced_when_it_closes_and_again_on_return(open_app):
    host = open_app()
    guest = open_app(host.invite())
    host.play(4)
    host.press("options", "record")
    expect(host.button("erase")).to_be_visible()
    take_turns(guest, host, 0)
    host.expect_board("X...O....")
    announcer = host.page.locator(".announcer")
    expect(announcer).not_to_contain_text("top left")
    host.press("close")
    expect(announcer).to_have_text("Your friend took the top left with X.")
    host.page.reload()
    expect(announcer).to_contain_text("Your friend took the top left with X.")
    expect(host.page.get_by_text("Last move: X took the top left.")).to_be_attached()


def test_review_says_which_square_each_move_took(screen):
    screen.play(*O_WINS)
    screen.press("review", "review-next")
    expect(screen.dialog.get_by_role("status").first).to_have_text(
        "Player 1 took the top middle with O."
    )


def test_escape_closes_a_dialog_that_has_lost_the_focus(screen):
    screen.play(4)
    for _ in range(2):
        screen.press("main-button")
        expect(screen.button("restart-cancel")).to_be_focused()
        screen.button("restart-cancel").blur()
        screen.page.keyboard.press("Escape")
        expect(screen.dialog).to_be_hidden()
    screen.play(0)
    screen.expect_board("X...O....")


def test_a_question_that_arrives_in_pieces_gives_the_focus_to_cancel(open_app):
    holdup = Holdup()
    screen = open_app(prepare=holdup.prepare)
    screen.play(4)
    holdup.start_at("restart-cancel")
    screen.press("main-button")
    expect(screen.button("restart-ok")).to_be_visible()
    assert screen.page.locator(".st-key-restart-ok :focus").count() == 0
    holdup.end()
    expect(screen.button("restart-cancel")).to_be_focused()


def hold(screen, key):
    """Each repeat meets a page that has answered the one before."""
    for _ in range(4):
        screen.page.keyboard.down(key)
        screen.page.wait_for_timeout(400)
    screen.page.keyboard.up(key)


def test_a_key_that_is_held_down_acts_once(screen):
    screen.play(4, 0, 8)
    screen.button("undo").focus()
    hold(screen, "Enter")
    screen.expect_board("X...O....")
    for key in ("Enter", "Space"):
        screen.button("main-button").focus()
        hold(screen, key)
        expect(screen.button("restart-cancel")).to_be_focused()
        hold(screen, key)
        expect(screen.dialog).to_be_hidden()
    screen.press("options", "record", "erase")
    expect(screen.button("erase-cancel")).to_be_focused()
    hold(screen, "Escape")
    expect(screen.button("close")).to_be_visible()


def test_the_arrows_go_on_stepping_through_a_review_after_a_click_in_it(screen):
    screen.play(*O_WINS)
    screen.press("review")
    for move, place in ((3, screen.dialog.locator("h2")), (4, screen.part("replay"))):
        expect(screen.page.locator(".st-key-review-steps :focus")).to_be_attached()
        screen.page.mouse.click(*screen.centre(place))
        type_keys(screen, "ArrowRight")
        expect(screen.dialog).to_contain_text(f"Move {move} of 5")


def test_the_focus_comes_back_to_its_row_in_a_list(screen):
    def there_and_back(key, shows):
        screen.button(key).press("Enter")
        expect(screen.button(shows)).to_be_focused()
        type_keys(screen, "Escape")
        expect(screen.button(key)).to_be_focused()

    for _ in range(2):
        screen.invite()
        screen.press("leave")
        expect(screen.button("leave")).to_be_hidden()
    screen.press("your-games")
    expect(screen.button("open-game-0")).to_be_focused()
    for _ in range(2):
        there_and_back("end-game-1", "end-game-cancel")
    screen.escape_dialog()
    screen.press("options", "practice", "course-map")
    expect(screen.button("chapter-0")).to_be_focused()
    there_and_back("share-chapter-3", "invite-copy")


def test_a_question_that_was_answered_before_still_gives_the_focus_to_cancel(screen):
    screen.press("options", "record")
    for _ in range(2):
        screen.press("erase")
        expect(screen.button("erase-cancel")).to_be_focused()
        screen.button("erase-ok").press("Enter")
        expect(screen.button("erase")).to_be_focused()


def test_when_the_focused_control_goes_the_next_step_has_the_focus(screen):
    for keys, wanted in [
        (["play-computer"], 4),
        (["options", "practice"], 2),  # the example's marked square
        (["course-map", "chapter-2"], 6),
        (["leave"], "main-button"),
    ]:
        for key in keys:
            screen.button(key).press("Enter")
        expect(screen.button(wanted)).to_be_focused()


def test_a_focus_ring_shows_for_the_keyboard_alone(screen):
    screen.play(4)
    for _ in range(2):
        screen.button("main-button").tap()
        cancel = screen.button("restart-cancel")
        expect(cancel).to_be_focused()
        expect(cancel).to_have_css("outline-style", "none")
        expect(cancel).to_have_css("box-shadow", "none")
        type_keys(screen, "Shift+Tab")
        expect(screen.button("restart-ok")).to_have_css("outline-style", "solid")
        type_keys(screen, "Escape")
        expect(screen.dialog).to_be_hidden()
