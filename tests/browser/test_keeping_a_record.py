import re

import pytest
from playwright.sync_api import expect

from tests.support.screen import FILL_STORAGE, entry, record_entry, visit_entry

UNBEATABLE, LOSS = entry("tictactoe.v1.options", "unbeatable O"), (0, 1, 3)


def test_two_tabs_share_one_record_and_erasing_keeps_the_count(open_app):
    rubbish = record_entry({"easy-wins": "<b>", "easy-ties": -1, "x": 1, "best": 1e99}, 1)
    rubbish |= record_entry([1], 2) | record_entry({"easy-losses": 7}, 3)
    one = open_app(stored=UNBEATABLE | rubbish)
    two = open_app(beside=one)
    for tab in (one, two):
        tab.play(*LOSS)
        tab.expect_status("Computer Wins")
    one.press("options", "record")
    one.expect_results("Unbeatable", 0, 0, 2)
    one.expect_results("Easy", 0, 0, 7)
    one.press("erase", "erase-ok")
    expect(one.dialog).to_contain_text("You have no results yet")
    two.new_game()
    two.play(*LOSS)
    one.expect_results("Unbeatable", 0, 0, 1)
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
    screen.expect_results("Unbeatable", 0, 0, 1)


SHOW_AGAIN = {
    "from the back-forward cache": "dispatchEvent(new PageTransitionEvent('pageshow'))",
    "from behind another app": "document.dispatchEvent(new Event('visibilitychange'))",
}


@pytest.mark.parametrize("way", SHOW_AGAIN)
def test_a_page_that_is_shown_again_reads_what_was_stored_meanwhile(open_app, way):
    elsewhere = open_app(stored=UNBEATABLE)
    elsewhere.play(*LOSS)
    elsewhere.press("options", "options-invite", "close", 4)
    elsewhere.expect_board("....O....")
    screen = open_app(stored=visit_entry(1))
    # A page hears of no write of its own, as one in that cache hears of none at all.
    screen.page.evaluate("items => void Object.assign(localStorage, items)", elsewhere.storage)
    screen.page.evaluate(SHOW_AGAIN[way])
    screen.expect_count(2)
    expect(screen.button("your-games")).to_be_visible()
    screen.press("options", "record")
    screen.expect_results("Unbeatable", 0, 0, 1)


def test_only_what_has_been_played_is_shown(open_app):
    screen = open_app()
    screen.press("options", "record")
    expect(screen.dialog).to_contain_text("You have no results yet")
    expect(screen.dialog.get_by_role("table")).to_have_count(0)
    expect(screen.dialog).not_to_contain_text(re.compile("Unbeatable|Perfect"))

    screen = open_app(stored=record_entry({"easy-wins": 2, "unbeatable-ties": 3, "best": 3}))
    screen.press("options", "record")
    expect(screen.dialog.get_by_role("rowheader")).to_have_text(["Easy", "Unbeatable"])
    expect(screen.dialog).to_contain_text("with no help and no loss to Unbeatable: 3")
    expect(screen.dialog).not_to_contain_text(re.compile("Vanishing|Perfect|no results"))
