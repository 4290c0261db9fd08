"""A game between people who are never there together."""

from msgspec.structs import replace
from playwright.sync_api import expect

from tests.support.geometry import SIZES, assert_fits
from tests.support.kept_games import SECRET, storage_with
from tests.support.screen import entry, take_turns, unexpired
from tictactoe.rooms import links
from tictactoe.visit.exchange.stored import ROOM_PREFIX, SECRET_KEY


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
        == f"Play Tic-Tac-Toe with me: tap a square\n⬜⬜⬜\n⬜🔵⬜\n⬜⬜⬜\n{link}"
    )
    for width, height in SIZES:
        host.page.set_viewport_size({"width": width, "height": height})
        assert_fits(host, host.dialog)


def test_your_games_follows_the_friend_opens_a_game_and_ends_one(open_app, server):
    host = open_app()
    guest = open_app(host.invite())
    take_turns(host, guest, 4, 0, 8)
    host.press("leave")
    host.expect_offer("Your games")
    guest.play(2)
    host.expect_offer("Your turn in 1 game")
    host.page.goto(server.url)
    host.expect_status("Tap a square to play")
    host.press("your-games", "open-game-0")
    host.expect_board("X.X.O...O")
    host.press("options", "options-your-games", "end-game-0", "end-game-ok")
    expect(host.dialog).to_contain_text("no games")
    guest.expect_sentence("has ended this game")
    host.page.goto(server.url)
    host.expect_offer("Play the computer")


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


def test_end_leads_to_the_message_that_tells_a_friend_on_the_next_server(open_app, own_server):
    host = open_app(own_server.url)
    guest = open_app(host.invite())
    take_turns(host, guest, 4, 0)
    guest.page.goto("about:blank")
    host.press("leave", "your-games", "end-game-0")
    expect(host.part("end-board").get_by_role("img", name="O has the centre")).to_be_visible()
    host.press("end-game-ok")
    expect(host.part("invite-message")).to_contain_text("I have ended our game.")
    link = host.part("invite-link").text_content()
    host.page.reload()
    host.expect_offer("Play the computer")
    host.page.goto("about:blank")
    own_server.stop()
    own_server.start()
    guest.page.goto(link)
    guest.expect_sentence("Your friend has ended this game")
    new_browser = open_app(link)
    new_browser.expect_sentence("One of the players has ended this game")
    expect(new_browser.button("claim-seat")).to_have_count(0)


def test_a_restart_while_the_friend_is_away_is_told(open_app):
    host = open_app()
    guest = open_app(host.invite())
    guest.play(4)
    guest.press("leave")
    guest.expect_status("Tap a square to play")
    host.expect_sentence("Your friend started first")
    host.press("main-button", "restart-ok", "pass-turn")
    expect(host.part("invite-message")).to_contain_text("I restarted our game.")
    guest.page.goto(host.part("invite-link").text_content())
    guest.expect_sentence("Your friend restarted the game")


def test_with_twenty_under_way_a_new_game_waits_until_one_is_ended(open_app):
    stored = entry(SECRET_KEY, SECRET)
    for code, copy in storage_with(under_way=20)["rooms"].items():
        stored |= entry(ROOM_PREFIX + code, {"copy": copy})
    host, screen = open_app(), open_app(stored=unexpired(stored))
    screen.play(4, 0)
    for _ in range(2):
        screen.press("options", "options-invite")
        screen.expect_sentence("too many games")
        expect(screen.dialog).to_be_hidden()
        screen.expect_board("X...O....")
    screen.press("your-games", "open-game-0")
    screen.expect_status("Your turn")
    address, steps = screen.page.url, screen.page.evaluate("history.length")
    screen.press("options", "options-invite")
    screen.expect_sentence("too many games")
    screen.expect_status("Your turn")
    assert (screen.page.url, screen.page.evaluate("history.length")) == (address, steps)
    screen.page.goto(host.invite())
    host.play(4)
    screen.expect_board("....O....")
    screen.expect_sentence("too many games")
    screen.press(0, "your-games", "end-game-19", "end-game-ok", "close")
    screen.expect_sentence("A friend invites you")
    screen.expect_board("....O....")
    take_turns(screen, host, 8)
    assert len(screen.storage.keys() & stored.keys()) == len(stored)


def test_a_link_that_claims_five_thousand_ties_counts_as_one_game(open_app, own_server):
    host = open_app(own_server.url)
    guest = open_app(host.invite())
    take_turns(host, guest, 4, 0)
    guest.page.goto("about:blank")
    host.press("show-link")
    room, reader = links.read(host.part("invite-link").text_content()).link
    room.match, room.number = replace(room.match, points=(0, 5000, 0)), 5000
    host.page.goto("about:blank")
    own_server.stop()
    own_server.start()
    guest.page.goto(own_server.url + links.query(room, reader))
    guest.press("take-link")
    for _ in range(2):
        guest.expect_score(0, 5000, 0)
        guest.expect_stored(1)
        guest.expect_count(1)
        guest.page.reload()
    host.page.goto(guest.page.url)
    take_turns(host, guest, 3, 1, 5)
    for screen in (host, guest):
        screen.expect_count(2)
