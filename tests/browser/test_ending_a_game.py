"""An ending shows at once and counts once, with or without the server."""

import pytest
from playwright.sync_api import expect

from tests.support.geometry import filled, is_red, ring_of
from tests.support.outages import cut, reopen
from tests.support.screen import WATCH_TOASTS, entry, record_entry, visit_entry
from tests.support.sequences import O_WINS, TIE, X_WINS
from tests.support.tour import ALL_BUT_THE_FINAL, GAMES
from tictactoe import solver
from tictactoe.play.preferences import LANGUAGE_KEY

TAP_AND_READ = """cell => {
  document.querySelector(`.st-key-cell-${cell} .stButton`).click();
  const read = key => document.querySelector(`.st-key-${key} p`).textContent;
  return new Promise(requestAnimationFrame).then(() => ["status", "main-button"].map(read));
}"""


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


def test_no_earlier_move_stays_marked_as_the_last(open_app, relay):
    screen = open_app(relay.url)
    screen.play(*O_WINS[:-1])
    earlier, last = O_WINS[1], O_WINS[3]
    assert (is_red(ring_of(screen, earlier)), is_red(ring_of(screen, last))) == (False, True)
    stall(screen, relay)
    screen.press(O_WINS[-1])
    assert not is_red(ring_of(screen, last))


def reconnect(screen, relay, _open_app):
    relay.resume()
    screen.expect_board("OOOXX....")
    return screen


def reload(screen, relay):
    reopen(screen, relay)
    screen.button("resume").wait_for()


def reload_and_resume(screen, relay, _open_app):
    reload(screen, relay)
    screen.watch_toasts()
    screen.press("resume")
    screen.expect_board("OOOXX....")
    screen.expect_score(1, 0, 0)
    return screen


def reload_and_start_another(screen, relay, _open_app):
    reload(screen, relay)
    screen.watch_toasts()
    screen.new_game()
    return screen


def close_the_tab(screen, relay, open_app):
    screen.page.close()
    relay.resume()
    screen = open_app(relay.url, beside=screen)
    screen.expect_count(5)
    expect(screen.toast).to_be_hidden()  # opening the app raises none
    screen.watch_toasts()
    screen.new_game()
    return screen


@pytest.mark.parametrize(
    "go_on", [reconnect, reload_and_resume, reload_and_start_another, close_the_tab]
)
def test_a_fifth_game_that_ends_offline_counts_once_and_has_one_toast(open_app, relay, go_on):
    screen = open_app(relay.url, stored=visit_entry(4))
    screen.watch_toasts()
    screen.play(*O_WINS[:2])
    cut(screen, relay)
    screen.press(*O_WINS[2:])
    screen.expect_status("Player 1 Wins")
    screen = go_on(screen, relay, open_app)
    expect(screen.toast).to_contain_text("Five games")
    screen.expect_count(5)
    assert screen.toasts_seen == 1

    screen.page.add_init_script(WATCH_TOASTS)
    screen.page.reload()
    screen.expect_count(5)
    screen.play(*O_WINS)
    screen.expect_count(6)
    screen.expect_stored(6)
    assert screen.toasts_seen == 0


def play_up_to_the_tie(screen):
    """As O against Unbeatable. Gives the last square."""
    for _ in range(4):
        screen.play(solver.best_moves(GAMES[screen.board])[0])
        screen.expect_status("Your turn")
    return screen.board.index(".")


@pytest.mark.parametrize("way_on", ["reconnect", "resume", "main-button"])
def test_a_game_against_the_computer_that_ends_offline_is_in_the_record_once(
    open_app, relay, way_on
):
    screen = open_app(relay.url, stored=entry("tictactoe.v1.options", "unbeatable O"))
    last = play_up_to_the_tie(screen)
    cut(screen, relay)
    assert screen.page.evaluate(TAP_AND_READ, last) == ["It's a Tie", "Start New Game"]
    if way_on == "reconnect":
        relay.resume()
    else:
        reload(screen, relay)
        screen.press(way_on)
    screen.expect_count(1)
    screen.press("options", "record")
    screen.expect_results("Unbeatable", 0, 1, 0)
    expect(screen.dialog).to_contain_text("to Unbeatable: 1")
    screen.expect_count(1)


def test_a_tie_in_the_final_is_held_though_it_ended_offline(open_app, relay):
    screen = open_app(f"{relay.url}/?chapter=7", stored=record_entry(ALL_BUT_THE_FINAL))
    last = play_up_to_the_tie(screen)
    cut(screen, relay)
    assert screen.page.evaluate(TAP_AND_READ, last) == ["It's a Tie", "Play as X"]
    screen.page.goto("about:blank")
    relay.resume()
    for tab in (open_app(f"{relay.url}/?chapter=7", beside=screen), screen):
        tab.page.goto(f"{relay.url}/?chapter=7")
        expect(tab.button("main-button")).to_have_text("Play as X")
        tab.expect_count(1)
    screen.expect_status("It's a Tie")
