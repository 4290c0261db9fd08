"""A position as a board shows it, with whatever the coach has drawn on it."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from tictactoe.rules import Game, Line, Player
from tictactoe.solver import Result
from tictactoe.vanishing import MARKS_KEPT


class Worth(NamedTuple):
    """What a square leads to with best play."""

    result: Result
    moves: int | None = None  # to the end, where that matters


@dataclass(frozen=True)
class Scene:
    game: Game
    hinted: tuple[int, ...] = ()
    threats: tuple[Line, ...] = ()  # at most two
    by: Player = Player.ONE  # whose threats they are
    imagined: int = 0  # how many of the last moves were never made
    doomed: int | None = None  # the mark whose vanishing opens the threat
    spoiled: tuple[Line, ...] = ()  # by the last move, or a mark that vanishes; at most one
    vanished: int | None = None  # the cell that the last move freed
    worths: dict[int, Worth] = field(default_factory=dict)  # of the squares open to the last move
    verdict: Literal["", "right", "wrong"] = ""  # on the last real move

    @property
    def played(self) -> tuple[int, ...]:
        return self.game.moves[: len(self.game.moves) - self.imagined]

    @property
    def real(self) -> Game:
        return self.game.after(len(self.played)) if self.imagined else self.game

    @property
    def standing(self) -> tuple[int, ...]:
        """The moves that a tap would follow, since it takes a wrong one back."""
        return self.played[:-1] if self.verdict == "wrong" else self.played

    @property
    def unplayed(self) -> tuple[int, ...]:
        """The cells whose marks are imagined."""
        return self.game.moves[len(self.played) :][-MARKS_KEPT:]

    @property
    def last(self) -> tuple[int, ...]:
        """The cell of the last real move, while its mark is on the board."""
        return self.played[-1:] if self.imagined < MARKS_KEPT else ()
