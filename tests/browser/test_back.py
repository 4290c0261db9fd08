"""The browser's Back. Each tab comes from the server's health page."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.sequences import O_WINS


@pytest.fixture
def screen(open_app):
    return open_app(has_touch=True)  # a tab with no other history


def back(screen, depth):
    """Once the page has as many entries as it should."""
    screen.page.wait_for_function("depth => (history.state?.depth ?? 0) === depth", arg=depth)
    screen.page.evaluate("history.back()")


def expect_back_to_leave(screen):
    back(screen, 0)
    expect(screen.page).to_have_url(re.compile("health$"))


def test_back_closes_a_dialog_or_options_and_no_entries_pile_up(screen):
    screen.play(4)
    entries = screen.page.evaluate("history.length")
    for _ in range(2):
        for opener, layer in (("main-button", screen.dialog), ("options", screen.sheet)):
            for close in (lambda: back(screen, 1), lambda: screen.page.keyboard.press("Escape")):
                screen.press(opener)
                expect(layer.locator(":focus")).to_be_attached()
                close()
                expect(layer).to_be_hidden()
    screen.play(0)
    screen.press("options", "record", "erase")
    expect(screen.button("erase-ok")).to_be_visible()
    back(screen, 1)
    expect(screen.button("record-done")).to_be_visible()
    back(screen, 1)
    expect(screen.dialog).to_be_hidden()
    screen.expect_board("X...O....")
    assert screen.page.evaluate("history.length") == entries + 1
    expect_back_to_leave(screen)


def test_back_from_a_room_is_the_opening_screen_and_forward_is_the_room(screen):
    screen.play(*O_WINS)
    screen.press("options", "invite")
    expect(screen.button("invite-done")).to_be_visible()
    back(screen, 2)
    expect(screen.dialog).to_be_hidden()
    screen.play(4)
    for _ in range(2):
        back(screen, 1)
        screen.expect_status("Tap a square to play")
        screen.expect_score(1, 0, 0)
        expect(screen.button("your-games")).to_be_visible()
        screen.page.evaluate("history.forward()")
        screen.expect_board("....O....")
    screen.page.reload()
    screen.expect_board("....O....")
    back(screen, 1)
    screen.expect_status("Tap a square to play")
    expect_back_to_leave(screen)


def test_back_from_the_course_is_the_opening_screen_however_modes_were_crossed(screen):
    for way_in in (["practice"], ["invite", "invite-done", "options", "practice"]):
        screen.click(screen.button("options"))
        screen.click(screen.sheet.locator(f".st-key-{way_in[0]} button"))
        screen.press(*way_in[1:])
        screen.expect_status("Three in a line wins")
        back(screen, 1)
        screen.expect_status("Tap a square to play")
    screen.press("next-step", "leave", "next-step", "options")
    expect(screen.sheet).to_be_visible()
    screen.page.reload()
    screen.expect_count(0)
    expect_back_to_leave(screen)


def test_back_from_a_room_keeps_an_embedded_page_embedded(open_app, server):
    address = f"{server.url}/?embed=true&embed_options=dark_theme"
    screen = open_app(address, has_touch=True)
    screen.invite()
    back(screen, 1)
    screen.expect_status("Tap a square to play")
    expect(screen.page).to_have_url(address)


@pytest.mark.parametrize("way_in", [["options", "practice"], ["invite", "invite-done"]])
def test_an_address_that_only_mentions_a_room_is_the_opening_screen(open_app, server, way_in):
    screen = open_app(f"{server.url}/?utm_source=classroom", has_touch=True)
    screen.press(*way_in)
    expect(screen.button("leave")).to_be_visible()
    back(screen, 1)
    screen.expect_status("Tap a square to play")


def test_in_a_room_that_a_link_opened_back_closes_options_and_then_goes_on(open_app, screen):
    guest = open_app(screen.invite(), has_touch=True)
    guest.press("options")
    back(guest, 1)
    expect(guest.sheet).to_be_hidden()
    expect(guest.button("leave")).to_be_visible()
    expect_back_to_leave(guest)


def test_back_closes_a_question_without_a_connection(open_app, own_server):
    screen = open_app(own_server.url, has_touch=True)
    screen.play(4)
    screen.press("main-button")
    expect(screen.button("restart-ok")).to_be_visible()
    own_server.stop()
    screen.wait_for_connection(up=False)
    back(screen, 1)
    expect(screen.dialog).to_be_hidden()
    own_server.start()
    screen.wait_for_connection(up=True)
    screen.play(0)
    screen.expect_board("X...O....")
