import dataclasses
from collections import Counter

import pytest

from tests.support.positions import all_positions
from tests.support.sequences import BOTH_DIAGONALS, O_WINS, TIE
from tictactoe import rules
from tictactoe.rules import Game, Player


def result(game):
    return game.winner.mark if game.winner else "tie"


def test_reachable_and_final_positions_match_the_known_totals():
    finals = [game for game in all_positions() if game.is_over]
    assert len(all_positions()) == 5478
    assert Counter(map(result, finals)) == {"O": 626, "X": 316, "tie": 16}
    assert Counter(len(game.winning_lines) for game in finals) == {0: 16, 1: 920, 2: 22}


@pytest.mark.exhaustive
def test_complete_games_match_the_known_totals():
    results, games = Counter(), [Game()]
    while games:
        game = games.pop()
        if game.is_over:
            results[result(game)] += 1
        games.extend(map(game.play, game.legal_moves))
    assert results == {"O": 131_184, "X": 77_904, "tie": 46_080}


def test_player_one_is_o_and_moves_first():
    assert Game().mover is Player.ONE
    assert Game().play(4).play(0).board == "X   O    "


def test_both_winning_lines_are_reported():
    assert Game(BOTH_DIAGONALS).winning_lines == ((0, 4, 8), (2, 4, 6))


def test_a_game_is_an_immutable_value():
    moves = [4]
    game = Game(moves)
    game.play(0)
    moves.append(1)
    assert {game} == {Game().play(4)}
    with pytest.raises(dataclasses.FrozenInstanceError):
        game.moves = ()


@pytest.mark.parametrize(
    ("moves", "cell", "error", "reason"),
    [
        ((4,), 4, rules.CellTakenError, "already claimed by O"),
        ((), -1, rules.OutOfRangeError, "0 to 8"),
        ((), 9, rules.OutOfRangeError, "0 to 8"),
        pytest.param((), 10**5000, rules.OutOfRangeError, "0 to 8", id="too-long-to-print"),
        *(((), odd, rules.NotACellError, "an int") for odd in ("4", 4.0, True, None, [4])),
        (O_WINS, 5, rules.GameOverError, "over"),
        (TIE, 0, rules.GameOverError, "over"),
    ],
)
def test_an_illegal_move_raises_a_named_error_that_says_why(moves, cell, error, reason):
    assert issubclass(error, rules.IllegalMoveError)
    with pytest.raises(error, match=reason):
        Game(moves).play(cell)
    with pytest.raises(error, match=reason):
        Game((*moves, cell))
