"""The rules of Vanishing, and its solution against a search that shares no code with it."""

import pytest

from tests.support.sequences import CIRCLE
from tictactoe.rules import CellTakenError, Game, GameOverError
from tictactoe.vanishing import VanishingGame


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
