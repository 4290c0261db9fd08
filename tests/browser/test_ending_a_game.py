"""An ending shows at once and counts once, with or without the server."""

import pytest
from playwright.sync_api import expect

from tests.support.geometry import filled
from tests.support.screen import entry
from tests.support.sequences import O_WINS, TIE, X_WINS
from tictactoe.play.preferences import LANGUAGE_KEY

TAP_AND_READ = """cell => {
  document.querySelector(`.st-key-cell-${cell} .stButton`).click();
  const read = key => document.querySelector(`.st-key-${key} p`).textContent;
  return new Promise(done => requestAnimationFrame(() => done(["status", "main-button"].map(read))));
}"""


def cut(screen, relay):
    relay.cut()
    screen.wait_for_connection(up=False)


def stall(_screen, relay):
    relay.stall()


@pytest.mark.parametrize("hold_up", [cut, stall])
def test_the_last_tap_shows_the_result_and_start_new_game_in_the_next_frame(
    open_app, relay, hold_up
):
    screen = open_app(relay.url)
    hold_up(screen, relay)
    main = screen.button("main-button")
    for moves, result in (
        (O_WINS, "Player 1 Wins"),
        (X_WINS, "Player 2 Wins"),
        (TIE, "It's a Tie"),
    ):
        screen.press(*moves[:-1])
        expect(main).to_have_text("Restart Game")
        assert screen.page.evaluate(TAP_AND_READ, moves[-1]) == [result, "Start New Game"]
        assert filled(screen) == ["main-button"]
        screen.click(screen.part("main-button"))
        screen.expect_drawn(".........")
        screen.expect_status("Player 1's turn")
        assert filled(screen) == []
    screen.press(4)
    relay.resume()
    screen.expect_board("....O....")
    screen.expect_score(1, 1, 1)
    screen.expect_count(3)
    expect(main).to_have_text("Restart Game")
    expect(screen.dialog).to_be_hidden()


def test_it_does_so_in_the_players_language(open_app, relay):
    screen = open_app(relay.url, stored=entry(LANGUAGE_KEY, "es"))
    screen.play(*O_WINS[:-1])
    cut(screen, relay)
    assert screen.page.evaluate(TAP_AND_READ, O_WINS[-1]) == ["Gana el jugador 1", "Nueva partida"]
