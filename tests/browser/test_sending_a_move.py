"""Send your move, on a device that can share and on one that cannot."""

import pytest
from playwright.sync_api import expect

from tests.support.geometry import filled
from tests.support.relay import Relay
from tests.support.screen import take_turns

# As a browser does, it refuses a call that no tap has led to.
SHARE_SHEET = """window.shared = [];
navigator.share = async (content) => {
  const refusal = navigator.userActivation.isActive ? window.refusal : "NotAllowedError";
  shared.push(content);
  if (refusal) throw new DOMException("", refusal);
}"""


def with_share_sheet(page):
    page.add_init_script(SHARE_SHEET)


def shared(screen):
    return screen.page.evaluate("shared.map(content => content.text ?? content.url)")


@pytest.fixture
def sender(open_app):
    """Has made the first move, and nobody has joined."""
    screen = open_app(prepare=with_share_sheet)
    screen.invite()
    screen.play(4)
    return screen


@pytest.mark.with_waits
def test_one_tap_opens_the_share_sheet_with_the_latest_board_and_no_dialog(open_app, sender):
    sender.click(sender.button("pass-turn"), click_count=2, delay=100)
    (message,) = shared(sender)
    assert message.startswith("Your turn!\n⬜⬜⬜\n⬜🔵⬜\n⬜⬜⬜\nhttp")
    friend = open_app(message.split()[-1])
    take_turns(friend, sender, 0, 8)
    friend.set_hidden(True)
    sender.press("pass-turn")
    assert shared(sender)[1].startswith("Your turn!\n❌⬜⬜\n⬜🔵⬜\n⬜⬜🔵\nhttp")
    expect(sender.dialog).to_be_hidden()


def test_a_closed_sheet_changes_nothing_and_a_refusal_leads_to_copy(sender):
    sender.page.evaluate("window.refusal = 'AbortError'")
    sender.press("pass-turn", "pass-turn")
    assert (len(shared(sender)), filled(sender)) == (2, ["pass-turn"])
    sender.page.evaluate("window.refusal = 'NotAllowedError'")
    for _ in range(2):
        sender.press("pass-turn")
        expect(sender.button("close")).to_be_visible()
        assert filled(sender) == ["invite-copy"]
        sender.press("close")


def test_no_message_can_be_sent_without_a_move_that_is_on_its_way(open_app, server):
    with Relay(server) as relay:
        host = open_app(relay.url, prepare=with_share_sheet)
        guest = open_app(host.invite().replace(relay.url, relay.server_url))
        take_turns(host, guest, 4, 0)
        guest.set_hidden(True)
        expect(host.button("pass-turn")).to_be_visible()
        relay.stall()
        host.press(8)
        expect(host.button("pass-turn")).to_be_hidden()
        relay.resume()
        host.press("pass-turn")
        assert "⬜⬜🔵" in shared(host)[0]


def test_an_invitation_fills_share_where_there_is_one(open_app):
    screen = open_app(prepare=with_share_sheet)
    screen.press("invite")
    expect(screen.button("close")).to_be_visible()
    assert filled(screen) == ["invite-share"]
    screen.press("invite-share")
    assert shared(screen) == [screen.part("invite-link").text_content()]


def test_without_a_share_sheet_copy_is_filled_under_a_drawn_board(screen):
    screen.invite()
    screen.play(4)
    screen.press("pass-turn")
    expect(screen.button("close")).to_be_visible()
    assert filled(screen) == ["invite-copy"]
    expect(screen.dialog.get_by_role("img", name="O has the centre.")).to_be_visible()
    expect(screen.dialog).not_to_contain_text("⬜")
