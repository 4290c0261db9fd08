import json

import pytest
from playwright.sync_api import expect

from tests.support.relay import Relay
from tests.support.screen import visit_entry
from tests.support.sequences import O_WINS


def restart(server, screen):
    server.stop()
    screen.wait_for_connection(up=False)
    server.start()
    screen.wait_for_connection(up=True)


def test_server_restarts_keep_the_game_count_and_score_and_repeat_nothing(open_app, own_server):
    screen = open_app(own_server.url, stored=visit_entry(4))
    screen.watch_toasts()
    screen.play(*O_WINS)
    expect(screen.toast).to_be_visible()
    restart(own_server, screen)
    screen.expect_status("Player 1 Wins")
    screen.new_game()
    screen.expect_count(5)

    screen.play(*O_WINS[:-1])
    restart(own_server, screen)
    screen.press(O_WINS[-1])
    screen.expect_board("OOOXX....")
    screen.expect_count(6)
    screen.expect_score(2, 0, 0)
    screen.expect_stored(6)
    screen.expect_storage_checked()
    assert screen.toasts_seen == 1


def test_an_expired_session_keeps_the_opponent_the_side_and_the_focus(open_app, own_server):
    with Relay(own_server) as relay:
        screen = open_app(relay.url)
        screen.play_computer("Unbeatable", "Player 2")
        screen.press("main-button")
        screen.expect_status("Your turn, Player 2")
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
    restart(own_server, screen)
    screen.press("restart-ok")
    screen.expect_board(".........")
    expect(screen.dialog).to_be_hidden()


@pytest.mark.parametrize("moves", ["{broken", "[4,4]"])
def test_a_bad_snapshot_gives_the_opening_state(open_app, own_server, moves):
    screen = open_app(own_server.url, stored=visit_entry(2))
    screen.play(4, 0)
    sound = screen.part("snapshot").locator("input").input_value()
    assert json.loads(sound)["moves"] == [4, 0]
    # Spoil the snapshot on its way to the new server, keeping the message's length.
    screen.page.evaluate(
        """([sound, spoiled]) => {
          const send = WebSocket.prototype.send, bytes = text => new TextEncoder().encode(text);
          WebSocket.prototype.send = function (message) {
            const at = String.fromCharCode(...message).indexOf(sound);
            if (at >= 0) message.set(bytes(spoiled), at);
            send.call(this, message);
          };
        }""",
        [sound, sound.replace("[4,0]", moves[:5])],
    )
    restart(own_server, screen)
    screen.expect_status("Tap a square to play")
    screen.expect_board(".........")
    screen.expect_count(2)
    screen.play(8)
