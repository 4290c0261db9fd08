"""Friends on separate browsers. Every wait is shorter than a poll, so these need the push."""

import json
import sys

import pytest
from playwright.sync_api import expect

from tests.support.frames import ends_whole_run
from tests.support.screen import (
    FILL_STORAGE,
    block_storage,
    count_sounds,
    entry,
    take_turns,
    visit_entry,
)
from tests.support.sequences import O_WINS
from tests.support.server import Server

# Like a busy server, it is slow to send what a run has drawn.
SLOW_SENDER = """from streamlit.runtime import runtime
from streamlit.web import cli
runtime.MESSAGE_FLUSH_INTERVAL_SECS = 0.3
cli.main()"""


@pytest.fixture
def friends(open_app):
    """The host and the guest, both seated, with the host to move."""
    host = open_app()
    guest = open_app(host.invite())
    take_turns(host, guest, *O_WINS[:2])
    return host, guest


def click_together(*clicks):
    for screen, key in clicks:
        screen.button(key).dispatch_event("click")


def test_two_games_by_link_from_the_invitation_to_leaving(open_app):
    host = open_app(permissions=["clipboard-read", "clipboard-write"])
    host.play(8)
    host.press("options")
    host.press("options-invite")
    link = host.part("invite-link").text_content()
    expect(host.dialog).to_contain_text("Nobody else can connect")
    expect(host.dialog.get_by_alt_text("QR code")).to_be_visible()
    host.press("invite-copy")
    assert host.page.evaluate("navigator.clipboard.readText()").endswith(f"⬜\n{link}")
    assert link.startswith(f"{host.page.url}&at=")
    host.expect_sentence("Nobody has joined")

    guest = open_app(
        f"{link.upper().replace('HTTP', 'http')}.&utm_source=chat", stored=visit_entry(4)
    )
    expect(host.dialog).to_be_hidden()
    host.expect_sentence("Your friend is here")
    guest.expect_status("Tap a square to play")
    take_turns(host, guest, *O_WINS)
    for screen, result, count in ((host, "You Win", 1), (guest, "Your Friend Wins", 5)):
        expect(screen.part("status")).to_have_text(result)
        screen.expect_stored(count)
    expect(guest.toast).to_be_visible()

    guest.press("review")
    expect(guest.dialog).to_contain_text("of 5")
    host.press("main-button")
    host.expect_sentence("You have asked")
    guest.expect_sentence("Your friend wants a rematch")
    expect(host.dialog).to_be_hidden()
    guest.escape_dialog()
    guest.press("main-button")
    take_turns(guest, host, 4, 0)
    host.expect_score(0, 0, 1)
    expect(host.part("score").locator("li").last).to_contain_text("You")

    guest.press("leave")
    guest.expect_status("Tap a square to play")
    guest.expect_count(5)
    host.expect_sentence("has left")
    guest.page.go_back()
    guest.expect_board("X...O....")
    host.expect_sentence("is here")


def test_the_invitation_and_the_seat_outlast_the_hosts_absence(open_app):
    host = open_app()
    link = host.invite()
    host.play(4)
    host.set_hidden(True)
    looker = open_app(link)
    looker.expect_sentence("A friend invites you")
    looker.page.goto("about:blank")
    guest = open_app(link)
    guest.play(0)
    expect(host.page).to_have_title("Your turn · Tic-Tac-Toe")
    host.set_hidden(False)
    guest.expect_sentence("is here")
    host.page.goto("about:blank")
    guest.expect_sentence("is away")
    take_turns(open_app(link, beside=host), guest, 8, 2)
    guest.expect_board("X.X.O...O")


def test_reloads_and_tabs_keep_the_seat_and_count_a_game_once(open_app, friends):
    host, guest = friends
    second_tab = open_app(host.page.url, beside=host)
    guest.page.reload()
    take_turns(second_tab, guest, *O_WINS[2:4])
    link = guest.page.url
    guest.page.goto("about:blank")
    take_turns(host, guest, O_WINS[4])
    for screen in (guest, guest, host):
        screen.page.goto(link)
        screen.expect_status("You Win" if screen is host else "Your Friend Wins")
        screen.expect_stored(1)
        screen.expect_count(1)
    second_tab.expect_count(1)


def test_of_two_newcomers_one_is_seated_and_the_other_watches(open_app):
    host = open_app()
    link = host.invite()
    host.play(0)
    newcomers = [open_app(link), open_app(link)]
    for newcomer in newcomers:
        newcomer.expect_status("Tap a square to play")
    click_together(*zip(newcomers, (3, 6), strict=True))
    host.expect_status("Your turn")
    guest, watcher = newcomers if host.board[3] == "X" else reversed(newcomers)
    watcher.expect_sentence("you are watching")
    for screen in (watcher, guest):
        assert screen.button(8).evaluate("cell => (cell.click(), cell.dataset.pending)") is None
    take_turns(host, guest, 1, 4, 2)
    watcher.expect_status("Player 1 Wins")
    watcher.expect_board(host.board)
    assert host.board.count("X") == 2
    watcher.expect_count(0)


def test_a_delayed_tap_never_lands_in_a_later_game(open_app, relay):
    host = open_app(relay.url)
    guest = open_app(host.invite().replace(relay.url, relay.server_url))
    take_turns(host, guest, 0, 3)
    host.press("main-button", "restart-ok")
    host.expect_sentence("You have asked")
    relay.stall()
    host.press(8)
    guest.press("request-accept")
    guest.expect_board(".........")
    relay.resume()
    host.expect_board(".........")
    host.play(4)
    guest.expect_board("....O....")


def test_the_room_is_rebuilt_after_each_restart_even_with_storage_blocked(open_app, own_server):
    host = open_app(own_server.url)
    guest = open_app(host.invite(), prepare=block_storage)
    take_turns(host, guest, 0, 3)
    for mover, cell, board in ((host, 1, "OO.X....."), (guest, 4, "OO.XX....")):
        mover.expect_status("Your turn")
        own_server.stop()
        mover.wait_for_connection(up=False)
        mover.press(cell)
        own_server.start()
        host.expect_board(board)
        guest.expect_board(board)
    host.play(2)
    guest.expect_count(1)


def test_a_bad_link_gets_one_sentence_and_a_playable_board(screen, server):
    for code, sentence in (
        ("<b>" + "a" * 3000, "is incomplete"),
        ("0" * 20, "once your friend opens it"),
    ):
        screen.page.goto(f"{server.url}/?room={code}")
        screen.expect_sentence(sentence)
        screen.play(4, 0)
        screen.expect_board("X...O....")


def test_unused_invitations_give_way_before_a_game_and_each_room_has_its_own_key(open_app):
    keys, stored = [f"tictactoe.v4.room.{number:020x}" for number in range(20)], {}
    for number, key in enumerate(keys):
        match = {"moves": [] if number else [4], "started": True}
        copy = {"code": key[-20:], "match": match, "moved_at": 1000 + number}
        stored |= entry(key, {"copy": json.dumps(copy)})
    screen = open_app(stored=stored)
    code = screen.invite().partition("room=")[2][:20]
    screen.page.wait_for_function("key => !localStorage[key]", arg=keys[1])
    assert stored.keys() - screen.storage.keys() == {keys[1]}
    assert f"tictactoe.v4.room.{code}" in screen.storage


def test_a_move_that_full_storage_refuses_says_so(friends):
    host, _ = friends
    host.page.evaluate(FILL_STORAGE)
    host.play(1)
    expect(host.unsaved_note).to_be_visible()


def test_a_push_lets_the_run_before_it_deliver_the_board(open_app):
    """The page removes whatever a finished run did not send."""
    frames = []

    def record(page):
        page.on("websocket", lambda socket: socket.on("framereceived", keep))

    def keep(frame):
        frames.append(frame)

    with Server(command=(sys.executable, "-c", SLOW_SENDER, "run", "app.py")) as server:
        open_app(open_app(server.url).invite(), prepare=record).expect_sentence("invites you")
    ends = [ends_whole_run(frame) for frame in frames]
    assert b"Row 3, column 3" in b"".join(frames[: ends.index(True)])


def test_a_room_at_rest_sends_nothing_with_a_hidden_tab_beside_a_visible_one(open_app, friends):
    host, guest = friends
    hidden = open_app(host.page.url, beside=host)
    hidden.set_hidden(True)
    take_turns(host, guest, *O_WINS[2:4])
    hidden.expect_board("OO.XX....")
    guest.page.evaluate("addEventListener('tictactoe-channel', () => (window.runs ??= []).push(1))")
    guest.page.wait_for_timeout(1500)  # the rest that is under test
    assert guest.page.evaluate("window.runs") is None
    guest.expect_sentence("is here")


def test_a_friends_arrival_and_request_can_be_heard(open_app):
    host = open_app(prepare=count_sounds, stored=entry("tictactoe.v2.sound", "on"))
    guest = open_app(host.invite())
    host.page.wait_for_function("tones === 2")
    take_turns(host, guest, 4, 0)
    guest.press("main-button", "restart-ok")
    host.page.wait_for_function("tones === 2 + 2 + 3")


def test_sound_is_heard_after_a_reload_and_is_switched_off_from_any_tab(open_app):
    def watch_output(page):
        count_sounds(page)
        page.add_init_script("""window.AudioContext = class extends AudioContext {
          constructor() { super(); window.output = this }
        }""")

    host = open_app(stored=entry("tictactoe.v2.sound", "on"), prepare=watch_output)
    guest = open_app(host.invite())
    host.play(4)
    host.page.reload()
    host.expect_board("....O....")
    host.page.wait_for_function("window.output?.state === 'running'")
    take_turns(guest, host, 0)
    host.page.wait_for_function("pitches.includes(392)")
    open_app(beside=host).choose("Sound")
    host.page.wait_for_function("output.state === 'closed'")
