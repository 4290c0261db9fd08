"""The computer's levels."""

from enum import Enum
from random import Random

from tictactoe import solver
from tictactoe.rules import Game, GameOverError


class Level(Enum):
    EASY = "Easy"
    MEDIUM = "Medium"
    UNBEATABLE = "Unbeatable"


def choose_move(game: Game, level: Level, rng: Random) -> int:
    """The computer's cell, picked by `rng` among those that `level` thinks equally good."""
    if game.is_over:
        raise GameOverError("The game is over.")
    return rng.choice(_candidates(game, Level(level)))


def _candidates(game: Game, level: Level) -> tuple[int, ...]:
    match level:
        case Level.EASY:
            return game.legal_moves
        case Level.MEDIUM:
            wins, blocks = game.winning_cells(game.mover), game.winning_cells(game.mover.other)
            return wins or blocks or game.legal_moves
        case Level.UNBEATABLE:
            return solver.trickiest_moves(game)
