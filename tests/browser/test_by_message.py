"""A game between people who are never there together."""

from playwright.sync_api import expect

from tests.support.geometry import SIZES, assert_fits
from tests.support.screen import take_turns


def pass_turn(sender, reader, server):
    """The sender's page is closed, and the server replaced, before the link is opened."""
    sender.press("pass-turn")
    link = sender.part("invite-link").text_content()
    assert len(link) < 200
    sender.page.goto("about:blank")
    server.stop()
    server.start()
    reader.page.goto(link)
    return reader


def test_links_carry_the_game_across_servers_that_have_lost_it(open_app, own_server):
    host, guest = open_app(own_server.url), open_app(own_server.url)
    guest.page.goto("about:blank")
    host.invite()
    host.play(4)
    pass_turn(host, guest, own_server).expect_board("....O....")
    guest.play(0)
    pass_turn(guest, host, own_server).expect_board("X...O....")
    host.expect_status("Your turn")


def test_the_message_has_the_board_and_the_link(open_app):
    host = open_app(permissions=["clipboard-read", "clipboard-write"])
    host.invite()
    host.play(4)
    host.press("pass-turn", "invite-copy")
    link = host.part("invite-link").text_content()
    assert (
        host.page.evaluate("navigator.clipboard.readText()")
        == f"Your turn!\n⬜⬜⬜\n⬜🔵⬜\n⬜⬜⬜\n{link}"
    )
    for width, height in SIZES:
        host.page.set_viewport_size({"width": width, "height": height})
        assert_fits(host, host.dialog)


def test_your_games_follows_the_friend_opens_a_game_and_ends_one(open_app, server):
    host = open_app()
    guest = open_app(host.invite())
    take_turns(host, guest, 4, 0, 8)
    host.press("leave")
    host.expect_note("Your games")
    guest.play(2)
    host.expect_note("Your turn in 1 game")
    host.page.goto(server.url)
    host.expect_status("Tap a square to play")
    host.press("your-games", "open-game-0")
    host.expect_board("X.X.O...O")
    host.press("options", "options-your-games", "end-game-0", "end-game-ok")
    expect(host.dialog).to_contain_text("no games")
    guest.expect_note("has ended this game")
    host.page.goto(server.url)
    host.expect_note("Play the computer")


def test_a_link_with_its_signs_spoilt_opens_the_room(open_app):
    host = open_app()
    link = host.invite()
    host.play(4)
    guest = open_app()
    for spoilt in (link.replace("=", "%3D"), link.replace("?", "")):
        guest.page.goto(spoilt)
        guest.expect_board("....O....")
        expect(guest.dialog).to_be_hidden()
    guest.play(0)
    guest.page.reload()
    guest.expect_board("X...O....")
    guest.press("leave")
    guest.expect_status("Tap a square to play")
