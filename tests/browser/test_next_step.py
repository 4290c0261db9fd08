"""What a stranger would tap."""

import pytest
from playwright.sync_api import expect

from tests.support.geometry import box, overlap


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
