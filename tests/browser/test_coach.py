import json

from playwright.sync_api import expect

from tests.support.geometry import box, contains, filled, is_blue, pixel
from tests.support.screen import FILL_STORAGE, entry, record_entry, unexpired
from tests.support.sequences import O_WINS
from tests.support.server import ROOT

UNBEATABLE, LOSS = entry("tictactoe.v1.options", "unbeatable O"), (0, 1, 3)
FORK = (4, 1, 0, 8, 6, 3, 2)


def expect_results(screen, opponent, *numbers, game="Classic"):
    table = screen.dialog.get_by_role("table").filter(has_text=game)
    row = table.get_by_role("row").filter(has_text=opponent)
    expect(row.locator("td")).to_have_text([*map(str, numbers)])


def test_review_opens_on_what_was_played_and_draws_the_fork(screen):
    screen.play(*FORK)
    screen.press("review")
    expect(screen.dialog).to_contain_text("It let O fork on move 5")
    expect(screen.dialog.get_by_text(", hint")).to_have_count(1)
    expect(screen.part("review-actions").locator("button")).to_have_count(2)
    screen.press("show-me")
    expect(screen.button("replay-6")).to_have_text("Row 3, column 1: O")
    dashes = "board => ['::before', '::after'].map(p => getComputedStyle(board, p).backgroundImage)"
    assert all("repeating" in image for image in screen.part("replay").evaluate(dashes))


def test_try_again_is_reviews_filled_button_and_stepping_is_small(screen):
    screen.play(*FORK)
    screen.press("review")
    expect(screen.button("show-me")).to_be_visible()
    assert filled(screen) == ["try-again"]
    for key, name in (("review-previous", "Previous"), ("review-next", "Next")):
        expect(screen.button(key)).to_have_accessible_name(name)
        left, top, right, bottom = box(screen.button(key))
        assert (right - left, bottom - top) == (44, 44)
    screen.press(*["review-next"] * 5)
    expect(screen.button("try-again")).to_be_disabled()
    assert filled(screen) == []


def worths_on_show(screen):
    """The words in each square that has some."""
    labels = screen.part("replay").locator(".worths p:not(:empty)").all()
    return {
        cell: label.inner_text()
        for cell in range(9)
        for label in labels
        if contains(box(screen.button(f"replay-{cell}")), box(label))
    }


def test_review_shows_what_each_square_was_worth(screen):
    screen.play(*FORK)
    screen.press("review")
    expect(screen.button("replay-0")).to_have_accessible_name("Row 1, column 1: empty, hint, Tie")
    expect(screen.button("replay-1")).to_have_accessible_name("Row 1, column 2: X, Loss")
    ties, losses = dict.fromkeys((0, 2, 6, 8), "Tie"), dict.fromkeys((1, 3, 5, 7), "Loss")
    assert worths_on_show(screen) == ties | losses
    screen.press("show-me")
    expect(screen.part("replay").locator(".worths")).to_have_count(0)


def test_in_vanishing_it_shows_how_soon_and_the_mark_that_went(screen):
    screen.choose("Vanishing")
    screen.play(0, 4, 6, 3, 5, 8, 2, 7, 4, 6)
    screen.press("review")
    expect(screen.button("replay-0")).to_have_accessible_name("Row 1, column 1: empty, O vanished")
    assert worths_on_show(screen) == {1: "Loss in 4", 2: "Loss in 4", 7: "Tie"}
    assert pixel(screen, "replay-0", 0.4, 0.5) != pixel(screen, "replay-0", 0.5, 0.5)
    edge = [pixel(screen, "replay-6", across / 100, 0.045) for across in range(46, 55, 2)]
    assert any(map(is_blue, edge))  # dots around the mark that the words name


def test_marks_that_were_never_played_look_and_sound_different(screen):
    screen.play(*O_WINS)
    screen.press("review", "show-me")
    expect(screen.dialog).to_contain_text("could have forced a fork")
    expect(screen.button("replay-1")).to_have_text("Row 1, column 2: O, not played")
    played, unplayed = (pixel(screen, f"replay-{cell}", 0.25, 0.5) for cell in (0, 1))
    assert is_blue(played)
    assert not is_blue(unplayed)


def test_two_tabs_share_one_record_and_erasing_keeps_the_count(open_app):
    rubbish = record_entry({"easy-wins": "<b>", "easy-ties": -1, "x": 1, "best": 1e99}, 1)
    rubbish |= record_entry([1], 2) | record_entry({"easy-losses": 7}, 3)
    one = open_app(stored=UNBEATABLE | rubbish)
    two = open_app(beside=one)
    for tab in (one, two):
        tab.play(*LOSS)
        tab.expect_status("Computer Wins")
    one.press("options", "record")
    expect_results(one, "Unbeatable", 0, 0, 2)
    expect_results(one, "Easy", 0, 0, 7)
    one.press("erase", "erase-ok")
    expect_results(one, "Unbeatable", 0, 0, 0)
    two.new_game()
    two.play(*LOSS)
    expect_results(one, "Unbeatable", 0, 0, 1)
    one.expect_count(3)
    assert not any(".record.0." in key for key in one.storage)


def test_a_result_refused_by_full_storage_is_stored_once_there_is_room(open_app):
    screen = open_app(stored=UNBEATABLE)
    screen.page.evaluate(FILL_STORAGE)
    screen.play(*LOSS)
    expect(screen.unsaved_note).to_be_visible()
    screen.page.evaluate("localStorage.removeItem('filler-0')")
    screen.new_game()
    screen.expect_stored(1)
    screen.page.reload()
    screen.expect_count(1)
    screen.press("options", "record")
    expect_results(screen, "Unbeatable", 0, 0, 1)


def open_sample(open_app, version):
    sample = json.loads((ROOT / f"tests/fixtures/storage_v{version}.json").read_text())
    sample["local"] = unexpired(sample["local"])
    fill = f"Object.assign(sessionStorage, {json.dumps(sample['session'])})"
    return open_app(stored=sample["local"], prepare=lambda page: page.add_init_script(fill)), sample


def with_a_key_for_each_room(stored):
    kept = dict(stored)
    for code, copy in json.loads(kept.pop("tictactoe.v2.rooms"))["tictactoe.v2.rooms"]:
        kept |= entry(f"tictactoe.v4.room.{code}", {"copy": copy})
    return kept


def test_format_version_3_opens_whole(open_app):
    screen, sample = open_sample(open_app, 3)
    screen.expect_count(1)
    screen.press("resume")
    screen.expect_board("OOX.X....")
    assert screen.storage == with_a_key_for_each_room(sample["local"])
    screen.play(3)
    expect(screen.button("next-step")).to_have_text("Learn: Block")
    screen.press("options", "practice")
    expect(screen.part("practice-progress")).to_contain_text("Chapter 3 of 6 7 of 15")
    screen.press("options", "record")
    expect(screen.dialog).to_contain_text("5 of 45 puzzles learnt")


def test_format_version_2_opens_whole(open_app):
    screen, sample = open_sample(open_app, 2)
    screen.expect_count(3)
    screen.press("resume")
    screen.expect_board("O...X....")
    screen.expect_score(0, 1, 1)
    screen.press("options")
    expect(screen.sheet.locator("[type=checkbox]")).to_be_checked()
    screen.press("record")
    expect_results(screen, "Unbeatable", 0, 1, 0)
    expect_results(screen, "Friends", 1, 0, 0)
    expect(screen.dialog).to_contain_text("to Unbeatable: 1")
    expect(screen.dialog).to_contain_text("1 of 45")
    assert screen.storage.items() >= with_a_key_for_each_room(sample["local"]).items()
    screen.press("record-done", "options", "options-your-games")
    expect(screen.button("open-game-0")).to_contain_text("Won 1, tied 0, lost 0")


def test_format_version_4_opens_whole(open_app):
    screen, _ = open_sample(open_app, 4)
    screen.press("resume")
    screen.expect_drawn(".OXOXX.O.")
    screen.press("options", "options-your-games", "open-game-0")
    screen.expect_drawn("X...O...O")
    screen.expect_status("Le toca a tu amigo")


def test_format_version_8_opens_whole(open_app):
    screen, _ = open_sample(open_app, 8)
    screen.expect_count(2)
    screen.press("resume")
    screen.expect_board(".O....X..")
    screen.press("options", "record")
    expect_results(screen, "Perfect", 1, 0, 1, game="Vanishing")
    expect_results(screen, "Unbeatable", 0, 0, 0)
    expect(screen.dialog).to_contain_text("Wins over Perfect with no help: 1")
