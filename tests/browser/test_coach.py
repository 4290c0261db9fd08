import json

from playwright.sync_api import expect

from tests.support.geometry import SIZES, assert_fits
from tests.support.screen import FILL_STORAGE, entry
from tests.support.server import ROOT
from tictactoe import practice

UNBEATABLE, LOSS = entry("tictactoe.v1.options", "unbeatable O"), (0, 1, 3)
FORK = (4, 1, 0, 8, 6, 3, 2)
FIRST = practice.number(practice.positions()[0])  # a corner, to be answered with the centre


def record_entry(fields, visit=0):
    return entry(f"tictactoe.v2.record.0.{visit:012x}", fields)


def expect_results(screen, opponent, *numbers):
    row = screen.dialog.get_by_role("row").filter(has_text=opponent)
    expect(row.locator("td")).to_have_text([*map(str, numbers)])


def test_review_draws_the_fork_plays_it_out_and_lets_you_look_for_better(screen):
    screen.play(*FORK)
    screen.press("review")
    expect(screen.dialog).to_contain_text("It lets Player 1 fork")
    expect(screen.dialog).to_contain_text("Answer the centre with a corner.")
    expect(screen.dialog.get_by_text(", hint")).to_have_count(0)
    dashes = "board => ['::before', '::after'].map(p => getComputedStyle(board, p).backgroundImage)"
    assert all("repeating" in image for image in screen.part("replay").evaluate(dashes))
    screen.press("show-me")
    expect(screen.dialog.get_by_text("O, winning line")).to_have_count(3)
    for cell, verdict in ((3, "That loses to a fork"), (8, "Correct")):
        screen.press("find-better")
        expect(screen.dialog).not_to_contain_text("corner")
        screen.press(f"guess-{cell}")
        expect(screen.dialog).to_contain_text(verdict)
    screen.press("review-practice")
    screen.expect_board("....O....")
    screen.press(1)
    screen.expect_status("That loses to a fork")
    expect(screen.part("board").get_by_text("winning line")).to_have_count(3)
    screen.press("leave")
    screen.expect_status("Tap a square to play")
    screen.expect_score(1, 0, 0)
    screen.expect_count(1)


def test_the_last_trap_earns_an_ending_and_progress_is_kept(open_app):
    all_but_the_first = {f"trap-{number}": 100_003 for number in range(45) if number != FIRST}
    screen = open_app(stored=record_entry(all_but_the_first))
    screen.press("options", "practice")
    expect(screen.part("practice-progress")).to_have_text("44 of 45 traps learnt")
    screen.press(4)
    screen.expect_status("Correct! All 45 learnt")
    screen.press("main-button")
    expect(screen.part("score")).to_contain_text("Unbeatable")
    screen.expect_count(0)
    screen.page.reload()
    screen.expect_count(0)
    screen.press("options", "record")
    expect(screen.dialog).to_contain_text("45 of 45")
    for width, height in SIZES:
        screen.page.set_viewport_size({"width": width, "height": height})
        assert_fits(screen, screen.dialog)


def test_two_tabs_share_one_record_and_erasing_keeps_the_count(open_app):
    rubbish = record_entry({"easy-wins": "<b>", "easy-ties": -1, "x": 1, "best": 1e99}, 1)
    rubbish |= record_entry([1], 2) | record_entry({"easy-losses": 7}, 3)
    one = open_app(stored=UNBEATABLE | rubbish)
    two = open_app(beside=one)
    for tab in (one, two):
        tab.play(*LOSS)
        tab.expect_note("Review shows")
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


def test_format_version_2_opens_whole(open_app):
    sample = json.loads((ROOT / "tests/fixtures/storage_v2.json").read_text())
    screen = open_app(stored=sample["local"])
    screen.page.evaluate("items => void Object.assign(sessionStorage, items)", sample["session"])
    screen.page.reload()
    screen.expect_count(3)
    screen.press("resume")
    screen.expect_board("O...X....")
    screen.expect_score(0, 1, 1)
    screen.press("options")
    expect(screen.sheet.locator("[type=checkbox]")).to_be_checked()
    screen.press("record")
    expect_results(screen, "Unbeatable", 0, 1, 0)
    expect_results(screen, "Friends", 1, 0, 0)
    expect(screen.dialog).to_contain_text("v Unbeatable: 1")
    expect(screen.dialog).to_contain_text("1 of 45")
    assert screen.storage == sample["local"]
