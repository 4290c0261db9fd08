"""The browser's Back. Each tab comes from the server's health page."""

import re

import pytest
from playwright.sync_api import expect

from tests.support import chromium, frames
from tests.support.relay import Relay
from tests.support.sequences import O_WINS


@pytest.fixture(scope="module")
def browser(playwright):
    """The headless shell has no Back button."""
    with playwright.chromium.launch(**chromium.launch_options(playwright, whole=True)) as browser:
        yield browser


@pytest.fixture
def spare_tabs():
    return []


@pytest.fixture
def screen(open_app):
    return open_app(has_touch=True)  # a tab with no other history


def press_back_button(screen):
    """Unlike history.back(), it skips entries that were added without a gesture."""
    devtools = screen.page.context.new_cdp_session(screen.page)
    for kind in ("mousePressed", "mouseReleased"):
        event = {"type": kind, "x": 5, "y": 5, "button": "back", "clickCount": 1}
        devtools.send("Input.dispatchMouseEvent", event)


def back(screen, depth):
    """Once the page has as many entries as it should."""
    screen.page.wait_for_function("depth => (history.state?.depth ?? 0) === depth", arg=depth)
    press_back_button(screen)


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
    back(screen, 2)
    expect(screen.button("record-done")).to_be_visible()
    back(screen, 1)
    expect(screen.dialog).to_be_hidden()
    screen.expect_board("X...O....")
    assert screen.page.evaluate("history.length") == entries + 2
    expect_back_to_leave(screen)


WATCH_THE_GAME = """window.blanks = 0;
new MutationObserver(() => blanks += !document.querySelector(".st-key-main-button"))
  .observe(document.body, { childList: true, subtree: true })"""


def test_the_game_stays_on_screen_while_dialogs_options_and_the_course_close(open_app, server):
    requests = []
    screen = open_app(prepare=lambda page: frames.note_requests(page, requests))
    screen.play(4)
    screen.page.evaluate(WATCH_THE_GAME)
    requests.clear()
    for close in (lambda: back(screen, 1), screen.escape_dialog) * 2:
        screen.press("options", "record")
        expect(screen.button("record-done")).to_be_visible()
        close()
        expect(screen.dialog).to_be_hidden()
    screen.play(0)
    assert screen.page.evaluate("blanks") == 0
    screen.press("options", "practice", "leave")
    screen.expect_status("Tap a square to play")
    expect(screen.page).to_have_url(f"{server.url}/")
    assert "page" not in requests  # a press that overtook such a run could blank the page for good


def test_leave_room_is_answered_before_the_history_steps_and_the_game_stays(open_app, relay):
    requests = []
    screen = open_app(relay.url, prepare=lambda page: frames.note_requests(page, requests))
    screen.invite()
    screen.play(4)
    screen.page.evaluate(WATCH_THE_GAME)
    requests.clear()
    relay.stall()
    screen.press("leave")
    expect(screen.connection_notice).to_be_visible()
    assert "page" not in requests
    relay.resume()
    screen.expect_status("Tap a square to play")
    expect(screen.page).to_have_url(f"{relay.url}/")
    assert screen.page.evaluate("blanks") == 0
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
    # A Back before this first answer can leave a spare entry.
    screen.page.wait_for_function("window.tictactoeChannel?.ack.pressesApplied > 0")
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


def test_two_quick_backs_on_a_slow_link_close_two_things(open_app, server):
    with Relay(server, round_trip=0.6) as relay:
        screen = open_app(relay.url, has_touch=True)
        screen.play(4)
        for _ in range(2):
            screen.press("options", "record", "erase")
            expect(screen.button("erase-ok")).to_be_visible()
            back(screen, 2)
            back(screen, 1)
            screen.page.wait_for_function("tictactoeChannel.ack.layers.length === 0")
            expect(screen.dialog).to_be_hidden()
        screen.play(0)
        screen.expect_board("X...O....")


def test_back_closes_end_and_then_your_games(screen):
    screen.invite()
    screen.play(4)
    screen.press("leave", "your-games", "end-game-0")
    expect(screen.button("end-game-ok")).to_be_visible()
    back(screen, 2)
    expect(screen.button("games-done")).to_be_visible()
    back(screen, 1)
    expect(screen.dialog).to_be_hidden()
    screen.expect_status("Tap a square to play")


def test_after_back_in_a_room_without_a_connection_the_board_on_show_takes_no_tap(open_app, relay):
    screen = open_app(relay.url, has_touch=True)
    screen.invite()
    relay.cut()
    screen.wait_for_connection(up=False)
    back(screen, 1)
    expect(screen.connection_notice).to_be_visible()
    screen.press(4)
    expect(screen.pending).to_have_count(0)
    relay.resume()
    screen.expect_status("Tap a square to play")
    screen.expect_board(".........")


def test_back_to_a_links_room_works_while_the_leave_is_still_on_its_way(open_app, server, screen):
    link = screen.invite()
    screen.play(4)
    with Relay(server) as relay:
        guest = open_app(link.replace(server.url, relay.url), has_touch=True)
        guest.play(0)
        relay.stall(("down",))
        guest.press("leave")
        expect(guest.page).not_to_have_url(re.compile("room="))
        press_back_button(guest)
        expect(guest.page).to_have_url(re.compile("room="))
        relay.resume()
        screen.expect_note("is here")
        screen.play(8)
        guest.expect_board("X...O...O")


# Playwright cannot reach a page that is being reloaded, so the page taps for itself.
TAP_ONCE_THE_RELOAD_HAS_BEGUN = """key => addEventListener("beforeunload", () => setTimeout(() => {
  const { depth } = history.state;
  document.querySelector(`.st-key-${key} button`).click();
  setInterval(() => history.state.depth > depth && console.log("open"), 100);
}, 200))"""


def tap_during_a_slow_reload(screen, key):
    page, held = screen.page, []
    page.route(page.url, lambda route: held.append(route), times=1)
    page.evaluate(TAP_ONCE_THE_RELOAD_HAS_BEGUN, key)
    with page.expect_console_message(lambda message: message.text == "open"):
        page.context.new_cdp_session(page).send("Page.reload")
    with page.expect_event("load"):
        held[0].continue_()


def test_options_that_opens_during_a_slow_reload_does_not_lose_the_page(screen):
    tap_during_a_slow_reload(screen, "options")
    screen.expect_status("Tap a square to play")
    screen.play(4)
    expect_back_to_leave(screen)


def test_a_dialog_that_opens_during_a_slow_reload_does_not_lose_the_page(screen):
    screen.press("options", "practice")
    screen.expect_status("Three in a line wins")
    screen.page.wait_for_function("history.state.depth === 1")
    tap_during_a_slow_reload(screen, "course-map")
    screen.expect_status("Tap a square to play")
    screen.play(4)
    expect_back_to_leave(screen)
