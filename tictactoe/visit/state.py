"""A whole visit: all that one page shows, and all that its snapshot holds."""

import secrets
from typing import NamedTuple

from msgspec import Struct, field

from tictactoe.visit.match import Count
from tictactoe.visit.table import Table
from tictactoe.visit.tally import LedgerId, Tally


class Frame(NamedTuple):
    """What is drawn around the game's fragment. A change in it takes a run of the whole page."""

    dialog: str = ""
    has_toasted: bool = False
    options: str = ""


class Visit(Struct):
    id: LedgerId = field(default_factory=lambda: secrets.token_hex(6))
    landed: Count = 0  # how many of the page's presses have landed
    table: Table = field(default_factory=Table)
    tally: Tally = field(default_factory=Tally)

    def __post_init__(self) -> None:
        self.tally.own.setdefault(self.id, {})

    @property
    def frame(self) -> Frame:
        table = self.table
        return Frame(table.dialog, self.tally.celebrated, repr((table.options, table.has_sound)))

    def tap(self, cell: int) -> None:
        """Only a tap can end a game, by itself or by the computer's reply."""
        was_over = self.table.game.is_over
        self.table.tap(cell)
        if self.table.game.is_over and not was_over:
            self.tally.add_game(self.id)
