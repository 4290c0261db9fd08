"""What a stranger would tap."""

import pytest
from playwright.sync_api import expect

from tests.support.geometry import box, filled, overlap, settle
from tests.support.screen import take_turns
from tests.support.sequences import O_WINS


@pytest.mark.parametrize(
    ("query", "tool"), [("?chapter=1", "Hint"), ("?chapter=7", "Review"), ("", "Review")]
)
def test_the_course_and_a_friends_game_show_only_their_own_tool(open_app, server, query, tool):
    screen = open_app(f"{server.url}/{query}")
    if not query:
        screen.invite()
    expect(screen.part("tools").locator("button")).to_have_text([tool])
    first, options, main = (box(screen.part(k)) for k in (tool.lower(), "options", "main-button"))
    assert first[2] == options[0] == (main[0] + main[2]) / 2


def test_a_guest_sees_the_title_an_invitation_their_mark_and_no_dead_button(open_app):
    host = open_app()
    guest = open_app(host.invite(), viewport={"width": 320, "height": 568})
    guest.expect_note("A friend invites you to play as X: tap a square after them")
    title = guest.page.get_by_role("heading", name="Tic-Tac-Toe")
    assert title.evaluate("title => title.clientWidth >= Math.max(100, title.scrollWidth)")
    assert not overlap(box(title), box(guest.button("leave")))
    expect(guest.button("main-button")).to_be_hidden()
    host.play(4)
    guest.expect_status("Tap a square to play")
    board = box(guest.part("board"))
    guest.play(0)
    expect(guest.button("main-button")).to_be_visible()
    assert box(guest.part("board")) == board


def test_offers_are_buttons_and_leave_the_classic_game_its_own_filled_one(screen):
    for key in ("play-computer", "invite"):
        left, top, right, bottom = box(screen.button(key))
        assert (right - left >= 100, bottom - top >= 44) == (True, True)
        expect(screen.button(key).locator("p")).to_have_css("text-decoration-line", "none")
    assert filled(screen) == ["main-button"]
    screen.play(4)
    assert filled(screen) == []
    screen.page.reload()
    expect(screen.button("resume")).to_be_visible()
    assert filled(screen) == ["main-button"]


def test_with_a_friend_the_one_filled_button_is_the_next_step(open_app):
    host = open_app()
    guest = open_app(host.invite())
    take_turns(host, guest, *O_WINS[:4])
    guest.set_hidden(True)
    host.expect_note("Send the link")
    assert filled(host) == []  # the board is
    host.play(O_WINS[4])
    host.expect_note("Send your move")
    assert filled(host) == ["pass-turn"]
    guest.set_hidden(False)
    host.expect_note("is here")
    assert filled(host) == ["main-button"]
    guest.press("main-button")
    expect(guest.button("request-withdraw")).to_be_visible()
    assert filled(guest) == []
    for keys, shows in (((), "leave"), (("options",), "record"), (("record",), "erase")):
        host.press(*keys)
        host.button(shows).click(trial=True)
        host.button("request-accept").click(trial=True)
        assert filled(host) == ["request-accept"]


def test_a_focus_ring_stays_inside_its_button(screen):
    screen.button(8).focus()
    for key in ("hint", "options", "play-computer", "invite", "main-button"):
        screen.page.keyboard.press("Tab")
        expect(screen.button(key)).to_be_focused()
        reach = """button => {
          const { outlineWidth, outlineOffset } = getComputedStyle(button);
          return parseFloat(outlineWidth) + parseFloat(outlineOffset);
        }"""
        assert screen.button(key).evaluate(reach) <= 0


def test_options_has_this_game_and_the_rest_and_no_choice_moves_another(screen):
    screen.press("options")
    expect(screen.sheet.get_by_role("heading")).to_have_text(["This game", "More"])
    expect(screen.part("this-game").locator("button")).to_have_text(["Invite a friend"])
    controls = screen.sheet.locator("label:has(input), button")
    settle(screen)
    places = {control.text_content(): box(control) for control in controls.all()}
    assert places["Two players"][1] == places["Invite a friend"][1]
    for choice, brings in (("Vanishing", "the oldest one vanishes"), ("Easy", "Who starts?")):
        expect(screen.sheet).not_to_contain_text(brings)
        screen.click(screen.sheet.get_by_text(choice))
        expect(screen.sheet).to_contain_text(brings)
    places["Perfect"] = places.pop("Unbeatable")
    assert places.items() <= {(part.text_content(), box(part)) for part in controls.all()}
