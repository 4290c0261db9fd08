"""Send your move, on a device that can share and on one that cannot."""

import pytest
from playwright.sync_api import expect

from tests.support.geometry import box, filled
from tests.support.relay import Relay
from tests.support.screen import take_turns
from tests.support.sequences import O_WINS

INVITATION = "Play Tic-Tac-Toe with me: tap a square"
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
    assert message.startswith(f"{INVITATION}\n⬜⬜⬜\n⬜🔵⬜\n⬜⬜⬜\nhttp")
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


def test_once_shared_the_button_steps_back_and_the_box_waits_also_after_a_reload(sender):
    place = box(sender.button("pass-turn"))
    assert place[1] > box(sender.part("box"))[3] > box(sender.button("main-button"))[3]
    for _ in range(2):
        sender.press("pass-turn")
        expect(sender.button("pass-turn")).to_have_text("Send again")
        sender.expect_sentence("Waiting for your friend")
        assert (filled(sender), box(sender.button("pass-turn"))) == ([], place)
        sender.page.reload()
        expect(sender.button("pass-turn")).to_have_text("Send again")


def test_link_leads_to_copy_where_the_sheet_is_no_use(sender):
    sender.page.evaluate("window.refusal = 'AbortError'")
    sender.press("pass-turn", "show-link", "invite-share", "invite-copy")
    expect(sender.button("pass-turn")).to_have_text("Send again")
    expect(sender.dialog.get_by_role("button", name="Copied")).to_be_visible()


def test_nothing_offers_to_send_until_the_server_has_your_move(open_app, server):
    with Relay(server) as relay:
        host = open_app(relay.url, prepare=with_share_sheet)
        guest = open_app(host.invite().replace(relay.url, relay.server_url))
        take_turns(host, guest, 4, 0)
        guest.set_hidden(True)
        host.expect_sentence("Your friend is away")
        relay.stall()
        for keys in ((), (8,)):
            host.press(*keys)
            expect(host.button("show-link")).to_be_visible()
            for key in ("pass-turn", "main-button"):
                expect(host.button(key)).to_be_hidden()
        relay.resume()
        host.press("pass-turn")
        assert "⬜⬜🔵" in shared(host)[0]


def test_an_invitation_has_words_and_its_dialog_closes_once_it_is_shared(open_app):
    screen = open_app(prepare=with_share_sheet)
    for number, key in enumerate(["invite", "show-link"]):
        screen.press(key)
        link = screen.part("invite-link").text_content()
        expect(screen.button("invite-copy")).to_be_visible()
        assert filled(screen) == ["invite-share"]
        screen.press("invite-share")
        expect(screen.dialog).to_be_hidden()
        assert shared(screen)[number] == f"{INVITATION}\n⬜⬜⬜\n⬜⬜⬜\n⬜⬜⬜\n{link}"


def test_a_winner_who_starts_the_rematch_first_still_tells_of_the_win(open_app):
    host = open_app(prepare=with_share_sheet)
    guest = open_app(host.invite())
    take_turns(host, guest, *O_WINS[:-1])
    guest.set_hidden(True)
    host.expect_sentence("Your friend is away")
    host.play(O_WINS[-1])
    host.expect_offer("Rematch")
    host.press("main-button")
    host.expect_board(".........")
    host.press("pass-turn")
    assert shared(host)[0].startswith("I won!\nScore: me 1, you 0, ties 0.\nYou start the rematch.")


def test_without_a_share_sheet_copy_is_filled_under_a_drawn_board(screen):
    screen.invite()
    screen.play(4)
    screen.press("pass-turn")
    expect(screen.button("close")).to_be_visible()
    assert filled(screen) == ["invite-copy"]
    expect(screen.dialog.get_by_role("img", name="O has the centre.")).to_be_visible()
    expect(screen.dialog).not_to_contain_text("⬜")
