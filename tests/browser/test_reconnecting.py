import pytest
from playwright.sync_api import expect

from tests.support.relay import Relay
from tests.support.screen import STORED_GAMES, block_storage, visit_entry
from tests.support.sequences import O_WINS


def test_server_restarts_keep_the_game_count_and_score_and_repeat_nothing(open_app, own_server):
    screen = open_app(own_server.url, stored=visit_entry(4))
    screen.watch_toasts()
    screen.play(*O_WINS)
    expect(screen.toast).to_be_visible()
    screen.restart(own_server)
    screen.expect_status("Player 1 Wins")
    screen.new_game()
    screen.expect_count(5)

    screen.play(*O_WINS[:-1])
    screen.restart(own_server)
    screen.press(O_WINS[-1])
    screen.expect_board("OOOXX....")
    screen.expect_count(6)
    screen.expect_score(2, 0, 0)
    screen.expect_stored(6)
    assert screen.toasts_seen == 1


def test_an_expired_session_keeps_the_opponent_the_side_and_the_focus(open_app, server):
    with Relay(server) as relay:
        screen = open_app(relay.url)
        screen.play_computer("Unbeatable", "Computer")
        screen.press("main-button")
        screen.expect_status("Your turn")
        screen.page.keyboard.press("Shift+Tab")
        screen.button(4).focus()
        opening = screen.board
        relay.cut()
        screen.wait_for_connection(up=False)
        relay.resume()
        screen.wait_for_connection(up=True)
        expect(screen.button(4)).to_be_focused()
        screen.expect_board(opening)
        screen.page.keyboard.press("Enter")
        expect(screen.part("board").get_by_text(": O")).to_have_count(2)
        expect(screen.button(4)).to_contain_text(": X")


def test_an_open_dialog_still_works_after_a_restart(open_app, own_server):
    screen = open_app(own_server.url)
    screen.play(4)
    screen.press("main-button")
    expect(screen.button("restart-ok")).to_be_visible()
    screen.restart(own_server)
    screen.press("restart-ok")
    screen.expect_board(".........")
    expect(screen.dialog).to_be_hidden()


@pytest.mark.parametrize("moves", ["{brok", "[4,4]"])
def test_a_bad_snapshot_gives_the_opening_state(open_app, relay, moves):
    screen = open_app(relay.url, stored=visit_entry(2))
    screen.play(4, 0)
    # Spoil the snapshot on its way to the new session, keeping the message's length.
    screen.page.evaluate(
        """spoiled => {
          const send = WebSocket.prototype.send;
          WebSocket.prototype.send = function (message) {
            const at = String.fromCharCode(...message).indexOf("[4,0]");
            if (at >= 0) message.set(new TextEncoder().encode(spoiled), at);
            send.call(this, message);
          };
        }""",
        moves,
    )
    relay.cut()
    screen.wait_for_connection(up=False)
    relay.resume()
    screen.expect_status("Tap a square to play")
    screen.expect_board(".........")
    screen.expect_count(2)
    screen.play(8)


@pytest.mark.parametrize("prepare", [block_storage, None])
def test_taps_during_two_restarts_in_a_row_all_land(open_app, own_server, prepare):
    screen = open_app(own_server.url, prepare=prepare)
    screen.play(0, 3)
    for taps, board in (((1, 4), "OO.XX...."), ((2,), "OOOXX....")):
        own_server.stop()
        screen.wait_for_connection(up=False)
        screen.press(*taps)
        own_server.start()
        screen.expect_board(board)
    screen.expect_status("Player 1 Wins")
    screen.expect_count(1)


def test_a_stored_total_never_falls_across_sessions(open_app, relay):
    screen = open_app(relay.url, stored=visit_entry(16))
    screen.play(*O_WINS)
    screen.expect_stored(17)
    screen.page.evaluate(f"""() => {{
      window.totals = [];
      addEventListener("storage", () => totals.push({STORED_GAMES}));
    }}""")
    screen.new_game()
    screen.play(*O_WINS[:-1])
    for keys, count in ((O_WINS[-1:], 18), (("main-button",), 18)):
        relay.cut()
        screen.wait_for_connection(up=False)
        screen.click(screen.part(*keys))
        relay.resume()
        screen.wait_for_connection(up=True)
        screen.expect_count(count)
        screen.expect_stored(count)
    screen.expect_board(".........")
    assert set(screen.page.evaluate("totals")) <= {18}


def test_play_goes_on_each_time_the_socket_goes_silent(open_app, relay):
    screen = open_app(relay.url)
    screen.play(0)
    for taps, board in (((3, 1), "OO.X....."), ((4, 2), "OOOXX....")):
        relay.silence()
        screen.press(*taps)
        expect(screen.connection_notice).to_be_visible()
        screen.expect_board(board)
        expect(screen.connection_notice).to_be_hidden()


def test_a_long_time_offline_brings_only_our_notice_and_keeps_the_taps(open_app, relay):
    screen = open_app(relay.url)
    screen.play(0)
    screen.page.evaluate("""new MutationObserver(() => {
      window.wasWarned ||= document.body.textContent.includes("Connection error");
    }).observe(document.body, { childList: true, subtree: true })""")
    relay.cut()
    screen.page.wait_for_function("window.wasWarned")
    expect(screen.dialog).to_be_hidden()
    expect(screen.connection_notice).to_be_visible()
    screen.press(4, 8)
    screen.expect_drawn("O...X...O")
    relay.resume()
    screen.expect_board("O...X...O")
    expect(screen.connection_notice).to_be_hidden()


def test_the_toast_comes_when_the_network_drops_as_the_fifth_result_appears(open_app, relay):
    screen = open_app(relay.url, stored=visit_entry(4))
    screen.watch_toasts()
    screen.play(*O_WINS[:-1])
    screen.page.wait_for_function(
        "performance.getEntriesByType('resource').some(file => file.name.includes('/Toast.'))"
    )
    screen.press(O_WINS[-1])
    screen.page.wait_for_function("document.body.textContent.includes('Player 1 Wins')")
    relay.cut()
    expect(screen.connection_notice).to_be_visible()
    expect(screen.unsaved_note).to_be_hidden()
    relay.resume()
    screen.wait_for_connection(up=True)
    screen.expect_stored(5)
    screen.page.wait_for_function("toasts.size === 1")
    screen.new_game()
    screen.play(*O_WINS)
    screen.expect_count(6)
    assert screen.toasts_seen == 1
