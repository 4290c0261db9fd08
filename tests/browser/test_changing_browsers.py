"""A second browser, or a third person, opens a message."""

import pytest
from playwright.sync_api import expect

from tests.support.geometry import filled
from tests.support.screen import take_turns


@pytest.fixture
def by_message(open_app, own_server):
    """The host, who has just moved, the guest, who is away, and the link in the message."""
    host = open_app(own_server.url)
    guest = open_app(host.invite())
    take_turns(host, guest, 0, 3, 1)
    guest.set_hidden(True)
    host.press("pass-turn")
    link = host.part("invite-link").text_content()
    host.press("close")
    return host, guest, link


@pytest.mark.with_waits
def test_a_wrong_answer_is_taken_back_and_the_sender_plays_their_own_side(open_app, by_message):
    host, guest, link = by_message
    in_chat = open_app(link)
    expect(in_chat.page).to_have_url(host.page.url)
    for _ in range(2):
        expect(in_chat.button("claim-seat")).to_have_text("X: I got this message")
        in_chat.click(in_chat.button("claim-seat"), click_count=2, delay=100)
        in_chat.expect_status("Your turn")
        in_chat.page.reload()
        in_chat.press("give-up-seat")
    for screen in (host, guest):
        expect(screen.part("sentence")).not_to_contain_text("browser")
        expect(screen.button("lock-seat")).to_have_count(0)
    in_chat.page.reload()
    in_chat.press("claim-own-seat")
    in_chat.expect_status("Your friend's turn")
    host.expect_sentence("Another browser has joined as you")
    guest.set_hidden(False)
    take_turns(guest, in_chat, 4, 2)
    expect(in_chat.button("give-up-seat")).to_be_hidden()
    in_chat.expect_status("You Win")
    in_chat.expect_count(1)


@pytest.mark.parametrize("is_from_options", [False, True])
def test_a_lock_shuts_a_stranger_out_also_on_the_next_server(
    open_app, own_server, by_message, is_from_options
):
    host, guest, link = by_message
    stranger = open_app(link)
    stranger.press("claim-seat")
    guest.set_hidden(False)
    guest.expect_sentence("Another browser has joined as you")
    if is_from_options:
        guest.page.reload()
        guest.expect_sentence("Your friend is here")
    for answer in ("lock-seat-cancel", "lock-seat-ok"):
        guest.press(*["options"] * is_from_options, "lock-seat")
        expect(guest.dialog).to_contain_text("You cannot undo this")
        guest.press(answer)
        expect(guest.dialog).to_be_hidden()
    stranger.expect_sentence("X is locked to another browser")
    assert filled(stranger) == []
    for screen in (host, stranger):
        screen.page.goto("about:blank")
    guest.restart(own_server)
    guest.play(4)
    stranger.page.goto(link)
    stranger.expect_board("OO.XX....")
    stranger.expect_sentence("X is locked to another browser")
    expect(stranger.button("claim-seat")).to_be_hidden()
