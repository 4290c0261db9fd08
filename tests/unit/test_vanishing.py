"""The rules of Vanishing, and its solution against a search that shares no code with it."""

import subprocess
import sys
from random import Random

import pytest

from tests.support.second_search import children, search, searched
from tests.support.sequences import CIRCLE
from tests.support.server import ROOT
from tictactoe import coach, opponent, solver
from tictactoe.opponent import Level
from tictactoe.rules import CellTakenError, Game, GameOverError, Player
from tictactoe.solver import Result
from tictactoe.solving import vanishing_solution
from tictactoe.teaching import explanations
from tictactoe.vanishing import VanishingGame


def careful_games(count):
    """Random players who seldom allow a win, so that many games reach the last move."""
    rng = Random(0)
    for _ in range(count):
        game, care = VanishingGame(), rng.choice([0.5, 0.97, 1])
        while not game.is_over:
            safe = [c for c in game.legal_moves if solver.move_result(game, c) is Result.TIE]
            is_careful = safe and rng.random() < care and len(game.moves) < 54
            game = game.play(rng.choice(safe if is_careful else game.legal_moves))
        yield game


def test_the_oldest_mark_blocks_its_square_then_vanishes_and_is_in_no_line():
    game = VanishingGame((0, 3, 1, 4, 8, 7))
    assert (game.after(5).leaving, game.leaving) == (None, 0)
    with pytest.raises(CellTakenError):
        game.play(0)
    after = game.play(2)
    assert (after.board, after.winner, after.leaving) == (" OOXX  XO", None, 3)
    assert after.play(0).board == "XOO X  XO"
    assert game != Game(game.moves)


def test_sixty_moves_without_a_line_are_a_tie():
    game = VanishingGame((CIRCLE * 9)[:60])
    assert (game.is_over, game.winner, game.leaving, game.legal_moves) == (True, None, None, ())
    assert not game.after(59).is_over
    with pytest.raises(GameOverError):
        game.play(CIRCLE[60 % 7])


def test_player_one_wins_in_13_from_a_side_and_from_nowhere_else():
    assert solver.best_moves(VanishingGame()) == (1, 3, 5, 7)
    assert vanishing_solution.moves_to_the_end(()) == 13
    assert {solver.move_result(VanishingGame(), cell) for cell in (0, 4)} == {Result.TIE}


@pytest.mark.exhaustive
def test_every_position_agrees_with_the_second_search():
    positions, seen = [()], {()}
    for position in positions:
        positions += [child for child in children(position) if child not in seen]
        seen.update(children(position))
    distances = {position: vanishing_solution.moves_to_the_end(position) for position in positions}
    endless = [position for position, distance in distances.items() if distance is None]
    assert (len(positions), len(endless)) == (73_450, 7585)
    assert max(distance or 0 for distance in distances.values()) == 17
    for position, distance in distances.items():
        if distance is None:
            assert search(position, 18) == 0
        else:
            assert search(position, distance) == (1 if distance % 2 else -1)
            assert distance == 0 or search(position, distance - 1) == 0
    search.cache_clear()


@pytest.mark.exhaustive
def test_hint_and_review_are_true_up_to_the_last_move():
    games = list(careful_games(30))
    assert len([game for game in games if len(game.moves) > 54]) > 3
    for game in games:
        for number in range(1, len(game.moves) + 1):
            before, after = game.after(number - 1), game.after(number)
            had, kept, hint = searched(before), -searched(after), coach.hint(before)
            assert {-searched(before.play(cell)) for cell in hint.cells} == {had}
            if hint.reason.startswith("blocks"):
                assert hint.cells == before.winning_cells(before.mover.other)
            lesson = explanations.explain(game, number, "you")
            assert ("lost the game" in lesson.headline) == (kept == -1 < had) or had == 1
            assert "missed a win" in lesson.headline or not kept < had == 1
            assert "missed a block" not in lesson.headline or had == -1
            assert "fork" not in lesson.cause + lesson.rule
            assert {-searched(before.play(cell)) for cell in lesson.scene.hinted} <= {had}
    search.cache_clear()


@pytest.mark.parametrize("level", Level)
def test_perfect_wins_as_player_one_within_13_moves(level):
    for rng in map(Random, range(5)):
        game = VanishingGame()
        while not game.is_over:
            plays = Level.UNBEATABLE if game.mover is Player.ONE else level
            game = game.play(opponent.choose_move(game, plays, rng))
        assert game.winner is Player.ONE
        assert len(game.moves) == 13 if level is Level.UNBEATABLE else len(game.moves) <= 13


def test_medium_does_not_count_on_a_mark_that_is_leaving():
    game = VanishingGame((0, 3, 1, 4, 8, 7))
    assert (game.winning_cells(Player.ONE), game.winning_cells(Player.TWO)) == ((), ())


VISITORS_AT_ONCE = """
from concurrent.futures import ThreadPoolExecutor
from pkgutil import resolve_name
from unittest import mock
from tictactoe import practice, solver
from tictactoe.vanishing import VanishingGame

with mock.patch("{work}", wraps=resolve_name("{work}")) as work:
    with ThreadPoolExecutor(25) as pool:
        assert len({{*pool.map(lambda _: {need}, range(25))}}) == 1
print(work.call_count)
"""


@pytest.mark.exhaustive
@pytest.mark.parametrize(
    ("need", "work", "calls"),
    [
        (
            "solver.best_moves(VanishingGame())",
            "tictactoe.solving.vanishing_solution._all_positions",
            1,
        ),
        ("practice.positions()", "tictactoe.practice._chances", len(Player)),
    ],
)
def test_visitors_who_come_at_once_to_a_new_server_share_one_search(need, work, calls):
    code = VISITORS_AT_ONCE.format(need=need, work=work)
    assert int(subprocess.check_output([sys.executable, "-c", code], cwd=ROOT)) == calls
