"""The count of finished games: those in this page's ledgers, plus the rest of the browser's.

A ledger has one writer, which stores its whole total each time. So no tab can overwrite another's
games, and a write that is repeated counts nothing twice.
"""

from typing import Annotated

from msgspec import Meta, Struct

from tictactoe.visit.match import Count

MILESTONE = 5

LedgerId = Annotated[str, Meta(pattern=r"\A[0-9a-f]{12}\Z")]
Ledger = dict[str, Count]


class Tally(Struct, omit_defaults=True):
    own: dict[LedgerId, Ledger] = {}
    others: Ledger | None = None  # None until the page has read its storage
    is_readable: bool = True
    is_saving: bool = True
    celebrated: bool = False  # whether a game on this page brought the count to the milestone

    @property
    def count(self) -> int | None:
        """The number to show, or None while any number could be false."""
        if self.others is None or not (self.is_readable or self._games):
            return None
        return self._games

    def add_game(self, ledger_id: str) -> None:
        ledger, before = self.own[ledger_id], self._games
        ledger["games"] = ledger.get("games", 0) + 1
        self._celebrate_crossing(before)

    def hear(self, others: Ledger) -> None:
        is_first, self.others = self.others is None, others
        if is_first:  # games may have ended before it
            self._celebrate_crossing(others.get("games", 0))

    @property
    def _games(self) -> int:
        return sum(ledger.get("games", 0) for ledger in (self.others or {}, *self.own.values()))

    def _celebrate_crossing(self, before: int) -> None:
        self.celebrated |= self.others is not None and before < MILESTONE <= self._games
