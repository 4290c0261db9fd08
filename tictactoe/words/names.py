"""What the screen calls squares and lines."""

from collections.abc import Iterable

from tictactoe.rules import CELLS, LINES, Line, Player
from tictactoe.words.language import N_, _, all_of

SQUARES = (
    N_("the top left"),
    N_("the top middle"),
    N_("the top right"),
    N_("the middle left"),
    N_("the centre"),
    N_("the middle right"),
    N_("the bottom left"),
    N_("the bottom middle"),
    N_("the bottom right"),
)
_DIAGONALS = {(0, 4, 8), (2, 4, 6)}
_LINES = (
    N_("the top row"),
    N_("the middle row"),
    N_("the bottom row"),
    N_("the left column"),
    N_("the middle column"),
    N_("the right column"),
    N_("the diagonal"),
    N_("the diagonal"),
)


def square(cell: int) -> str:
    return _(SQUARES[cell])


def squares(cells: Iterable[int]) -> list[str]:
    return [square(cell) for cell in cells]


def lines(drawn: tuple[Line, ...]) -> str:
    if set(drawn) == _DIAGONALS:
        return _("both diagonals")
    return all_of([_(_LINES[LINES.index(line)]) for line in drawn])


def position(board: str) -> str:
    """A whole board, for a screen reader."""
    sentences = []
    for player in Player:
        if cells := [cell for cell in CELLS if board[cell] == player.mark]:
            held = all_of(squares(cells))
            sentences.append(_("{mark} has {squares}.", mark=player.mark, squares=held))
    return " ".join(sentences) or _("The board is empty.")
