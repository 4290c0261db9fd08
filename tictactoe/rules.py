"""The rules. A game is an immutable value made of its moves; all else is derived."""

from dataclasses import dataclass, field
from enum import Enum
from functools import cache
from typing import Self

Line = tuple[int, int, int]

CELLS = range(9)  # row by row
EMPTY = " "
ROWS: tuple[Line, ...] = ((0, 1, 2), (3, 4, 5), (6, 7, 8))
LINES: tuple[Line, ...] = (*ROWS, (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6))


class IllegalMoveError(ValueError):
    """The rules do not allow this move. The subclass and the message say why."""


class NotACellError(IllegalMoveError):
    """The move is not an int."""


class OutOfRangeError(IllegalMoveError):
    """The move is an int outside 0-8."""


class CellTakenError(IllegalMoveError):
    """The cell already holds a mark."""


class GameOverError(IllegalMoveError):
    """The game has ended."""


class Player(Enum):
    ONE = "O"
    TWO = "X"

    @property
    def mark(self) -> str:
        return self.value

    @property
    def other(self) -> "Player":
        return Player.TWO if self is Player.ONE else Player.ONE

    def __str__(self) -> str:
        return "Player 1" if self is Player.ONE else "Player 2"


@dataclass(frozen=True)
class Game:
    """A legal game. `Game((4, 0))` is `Game().play(4).play(0)` and raises the same errors."""

    moves: tuple[int, ...] = ()
    board: str = field(init=False, repr=False, compare=False)  # nine of "O", "X" and EMPTY

    def __post_init__(self) -> None:
        moves, board = tuple(self.moves), EMPTY * len(CELLS)
        for number, cell in enumerate(moves):
            check_move(board, cell)
            board = board[:cell] + "OX"[number % 2] + board[cell + 1 :]
        object.__setattr__(self, "moves", moves)
        object.__setattr__(self, "board", board)

    def play(self, cell: int) -> Self:
        """The game after the mover claims `cell`. Raises an `IllegalMoveError` if they cannot."""
        return type(self)((*self.moves, cell))

    def after(self, move_count: int) -> Self:
        """This game as it stood after its first `move_count` moves."""
        return type(self)(self.moves[:move_count])

    @property
    def mover(self) -> Player:
        return Player.TWO if len(self.moves) % 2 else Player.ONE

    @property
    def legal_moves(self) -> tuple[int, ...]:
        return () if self.is_over else tuple(cell for cell in CELLS if self.board[cell] == EMPTY)

    @property
    def winning_lines(self) -> tuple[Line, ...]:
        """Every completed line: the last move can complete two."""
        return completed_lines(self.board)

    @property
    def winner(self) -> Player | None:
        return self.mover.other if self.winning_lines else None

    @property
    def is_over(self) -> bool:
        return _is_final(self.board)

    @property
    def leaving(self) -> int | None:
        """The cell that the next move will free. In this game, no move frees one."""
        return None

    def winning_cells(self, player: Player) -> tuple[int, ...]:
        """The empty cells in which `player` would complete a line."""
        return tuple(
            cell
            for cell in self.legal_moves
            if completed_lines(self.board[:cell] + player.mark + self.board[cell + 1 :])
        )


def check_move(board: str, cell: object) -> None:
    if not isinstance(cell, int) or isinstance(cell, bool):
        raise NotACellError(f"A cell is an int from 0 to 8, not a {type(cell).__name__}.")
    if cell not in CELLS:
        raise OutOfRangeError("There is no such cell: cells run from 0 to 8.")
    if _is_final(board):
        raise GameOverError("The game is over.")
    if board[cell] != EMPTY:
        raise CellTakenError(f"Cell {cell} is already claimed by {board[cell]}.")


def _is_final(board: str) -> bool:
    return EMPTY not in board or bool(completed_lines(board))


@cache  # bounded: there are at most 3**9 boards
def completed_lines(board: str) -> tuple[Line, ...]:
    return tuple((a, b, c) for a, b, c in LINES if board[a] == board[b] == board[c] != EMPTY)
