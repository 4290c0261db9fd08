"""A friend's request, whatever is open when it comes."""

import pytest
from playwright.sync_api import expect

from tests.support.screen import DOUBLE_TAP_SECONDS, take_turns
from tests.support.sequences import O_WINS, TIE

TAP_AT_ONCE = """key => new MutationObserver(() => {
  const button = document.querySelector(`.st-key-${key} button`);
  if (button && !window.hasTapped) window.hasTapped = !button.click();
}).observe(document.body, { childList: true, subtree: true })"""
COVERS = {
    "Review": (("review",), "review-previous"),
    "the record": (("options", "record"), "close"),
    "Options": (("options",), "options-done"),
}


@pytest.fixture(params=COVERS)
def asked_under_cover(request, open_app):
    """The asker, the person asked, and a button of what they have open."""
    keys, inside = COVERS[request.param]
    host = open_app()
    guest = open_app(host.invite(), viewport={"width": 320, "height": 568})
    take_turns(host, guest, *O_WINS)
    guest.expect_status("Your Friend Wins")
    guest.press(*keys)
    guest.button(inside).click(trial=True)
    return host, guest, guest.button(inside)


@pytest.mark.with_waits
def test_a_request_spares_the_finger_and_is_answered_in_the_row(open_app):
    host = open_app()
    guest = open_app(host.invite())
    take_turns(host, guest, *O_WINS[:2])
    guest.page.evaluate(TAP_AT_ONCE, "request-accept")
    host.press("main-button", "restart-ok")
    guest.expect_sentence("Your friend wants a restart")
    expect(guest.dialog).to_be_hidden()
    guest.press("request-decline")
    host.expect_sentence("Your friend said no")
    assert guest.page.evaluate("window.hasTapped")
    take_turns(host, guest, *O_WINS[2:])
    guest.expect_status("Your Friend Wins")
    host.press("main-button")
    guest.expect_sentence("wants a rematch")
    host.press("request-withdraw")
    expect(guest.part("request-accept")).to_have_count(0)
    guest.page.wait_for_timeout(1000 * DOUBLE_TAP_SECONDS)
    for screen in (host, guest):
        screen.button("main-button").dispatch_event("click")
    take_turns(guest, host, 4, 0)
    guest.expect_board("X...O....")


@pytest.mark.with_waits
def test_a_request_is_seen_and_answered_over_anything_but_not_by_a_stray_tap(asked_under_cover):
    host, guest, inside = asked_under_cover
    place = inside.bounding_box()
    guest.page.evaluate(TAP_AT_ONCE, "request-accept")
    host.press("main-button")
    guest.expect_sentence("Your friend wants a rematch")
    guest.button("request-accept").click(trial=True)
    assert (guest.page.evaluate("window.hasTapped"), inside.bounding_box()) == (True, place)
    host.press("request-withdraw")
    expect(guest.button("request-accept")).to_be_hidden()
    expect(inside).to_be_visible()

    host.press("main-button")
    guest.press("request-accept")
    expect(inside).to_be_hidden()
    take_turns(guest, host, 4)
    host.expect_board("....O....")


def test_the_keyboard_reaches_a_request_over_anything(asked_under_cover):
    host, guest, _ = asked_under_cover
    host.press("main-button")
    decline = guest.button("request-decline")
    decline.click(trial=True)
    for _ in range(20):
        guest.page.keyboard.press("Tab")
        if decline.evaluate("button => button === document.activeElement"):
            break
    guest.page.keyboard.press("Enter")
    host.expect_sentence("Your friend said no")


def test_both_are_told_when_switching_apps_makes_a_request_lapse(open_app):
    host = open_app()
    guest = open_app(host.invite())
    take_turns(host, guest, *O_WINS)
    for _ in range(2):
        host.press("main-button")
        guest.expect_sentence("wants a rematch")
        host.set_hidden(True)
        guest.expect_sentence("The request got no answer")
        host.set_hidden(False)
        host.expect_sentence("The request got no answer. Your friend is here")
    for screen in (host, guest):
        expect(screen.part("sentence")).to_have_text("Your friend is here")


@pytest.mark.with_waits
def test_a_tap_for_accept_does_not_land_on_what_a_withdrawal_puts_there(open_app):
    host = open_app()
    guest = open_app(host.invite())
    take_turns(host, guest, *TIE)
    host.press("main-button"), guest.press("request-accept")
    take_turns(guest, host, *TIE)
    host.press("main-button")
    guest.expect_sentence("wants a rematch")
    expect(guest.button("try-vanishing")).to_have_count(0)
    guest.page.evaluate(TAP_AT_ONCE, "try-vanishing")
    host.press("request-withdraw")
    guest.page.wait_for_function("window.hasTapped")
    guest.press("try-vanishing")  # it would have gone, had the first tap asked for it
    host.expect_sentence("Your friend wants Vanishing")


def test_a_move_that_crosses_a_request_is_not_called_a_no(open_app, relay):
    host = open_app(relay.url)
    guest = open_app(host.invite().replace(relay.url, relay.server_url))
    take_turns(host, guest, 4, 0)
    host.expect_status("Your turn")
    relay.stall()
    host.press(8)
    guest.press("main-button", "restart-ok")
    guest.expect_sentence("You have asked")
    relay.resume()
    guest.expect_sentence("Your friend played on")


def test_a_request_that_a_restart_of_the_server_cuts_off_blames_nobody(open_app, own_server):
    host = open_app(own_server.url)
    guest = open_app(host.invite())
    take_turns(host, guest, *O_WINS)
    host.press("main-button")
    guest.expect_sentence("wants a rematch")
    host.restart(own_server)
    for screen in (host, guest):
        screen.expect_sentence("The request got no answer. Your friend is here")
    guest.page.reload()
    guest.expect_sentence("Your friend is here")
    assert guest.part("sentence").text_content() == "Your friend is here"


def test_an_offer_that_gives_way_to_the_message_and_rematch_is_in_options(open_app):
    host = open_app()
    host.choose("Vanishing")
    guest = open_app(host.invite())
    take_turns(host, guest, *O_WINS)
    host.expect_offer("Back to Classic")
    guest.set_hidden(True)
    host.expect_offer("Rematch")
    host.press("options", "try-classic")
    guest.expect_sentence("Now it is Classic")
