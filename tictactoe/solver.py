"""What every move is worth under perfect play. Worked out on demand, once per process."""

from collections.abc import Callable, Iterable
from enum import IntEnum
from fractions import Fraction
from functools import singledispatch, wraps
from typing import TypeVar

from tictactoe.rules import Game
from tictactoe.solving import vanishing_solution
from tictactoe.vanishing import MOST_MOVES, VanishingGame

T = TypeVar("T")
_NEVER = MOST_MOVES + 1  # a score says how long before this move the game is won or lost


class Result(IntEnum):
    LOSS = -1
    TIE = 0
    WIN = 1


def best_moves(game: Game) -> tuple[int, ...]:
    """The cells that keep the mover's best result, in order; none if the game is over."""
    return _top(game.legal_moves, lambda cell: move_result(game, cell))


def strongest_moves(game: Game) -> tuple[int, ...]:
    """Those of the best moves that win soonest, or lose latest."""
    return _top(game.legal_moves, lambda cell: -_score(game.play(cell)))


def trickiest_moves(game: Game) -> tuple[int, ...]:
    """Those of the strongest moves most likely to beat an opponent who moves at random."""
    return _top(strongest_moves(game), lambda cell: _chance_against_random(game.play(cell)))


def result(game: Game) -> Result:
    """How the game ends for the mover if both sides play perfectly from here."""
    return Result(max(-1, min(1, _score(game))))


def move_result(game: Game, cell: int) -> Result:
    """How the game ends for the mover if they take `cell` and play is perfect after it."""
    return Result(-result(game.play(cell)))


def moves_to_the_end(game: Game, cell: int) -> int | None:
    """How soon a line is made if play is perfect after `cell`, counting it. None for a tie."""
    score = _score(game.play(cell))
    return _NEVER - abs(score) - len(game.moves) if score else None


def cost(game: Game, cell: int) -> int:
    """0 for a strongest move. For another best move, by how many moves it shifts the end."""
    return _score(game) + _score(game.play(cell))


def _top(cells: Iterable[int], worth: Callable[[int], int | Fraction]) -> tuple[int, ...]:
    worths = {cell: worth(cell) for cell in cells}
    best = max(worths.values(), default=0)
    return tuple(cell for cell in worths if worths[cell] == best)


def _once_per_board(work_out: Callable[[Game], T]) -> Callable[[Game], T]:
    """Cache by board, not by game: 549,946 move orders lead to only 5,478 boards."""
    known: dict[str, T] = {}

    @wraps(work_out)
    def cached(game: Game) -> T:
        if game.board not in known:
            known[game.board] = work_out(game)
        return known[game.board]

    return cached


@singledispatch
@_once_per_board
def _score(game: Game) -> int:
    """Negamax for the mover: 0 is a tie, and an earlier win or loss lies further from 0."""
    if game.is_over:
        return len(game.moves) - _NEVER if game.winner else 0
    return max(-_score(game.play(cell)) for cell in game.legal_moves)


@singledispatch
@_once_per_board
def _chance_against_random(game: Game) -> Fraction:
    """The chance that whoever just moved goes on to win, if the mover plays at random.

    Exact fractions, so that equal moves compare equal.
    """
    if game.is_over:
        return Fraction(game.winner is not None)
    total = Fraction(0)
    for cell in game.legal_moves:
        ours = game.play(cell)
        chances = (_chance_against_random(ours.play(reply)) for reply in strongest_moves(ours))
        total += max(chances, default=0)
    return total / len(game.legal_moves)


@_score.register
def _vanishing_score(game: VanishingGame) -> int:
    """A win that would come after the last move is a tie."""
    distance = vanishing_solution.moves_to_the_end(game.moves)
    if distance is None:
        return 0
    margin = max(0, _NEVER - len(game.moves) - distance)
    return margin if distance % 2 else -margin


@_chance_against_random.register
def _chance_of_a_slip(game: VanishingGame) -> Fraction:
    """Sixty moves are too many to follow, so this looks at the next alone."""
    slips = [cell for cell in game.legal_moves if move_result(game, cell) is Result.LOSS]
    return Fraction(len(slips), max(1, len(game.legal_moves)))
