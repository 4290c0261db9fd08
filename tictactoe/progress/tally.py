"""The count of finished games: those in this page's ledgers, plus the rest of the browser's.

A ledger has one writer, which stores its whole total each time. So no tab can overwrite another's
games, and a write that is repeated counts nothing twice.
"""

from typing import Annotated

from msgspec import Meta, Struct

from tictactoe.play.match import Count

MILESTONE = 5
# The games counted, and those of a room that are not. A ledger's other fields are the record's.
COUNTS = {"games", "skipped"}

LedgerId = Annotated[str, Meta(pattern=r"\A[0-9a-f]{12}\Z")]
Ledger = dict[str, Count]


class Tally(Struct, omit_defaults=True):
    own: dict[LedgerId, Ledger] = {}
    unread: list[LedgerId] = []  # just opened, which an earlier page may have written
    others: Ledger | None = None  # the rest of the browser's ledgers, added up
    erasures: Count = 0  # of the record: fields written before the last one no longer hold
    forfeited_run: Count = 0  # a packed `Latest`, that a lost position ended and Undo may restore
    is_readable: bool = True
    is_saving: bool = True
    celebrated: bool = False  # whether a game on this page brought the count to the milestone
    is_toast_due: bool = False  # a page has stored that game, and no server has heard of it

    @property
    def is_read(self) -> bool:
        """Whether the page has reported what its storage holds."""
        return self.others is not None

    @property
    def count(self) -> int | None:
        """The number to show, or None while any number could be false."""
        if not self.is_read or not (self.is_readable or self._games):
            return None
        return self._games

    @property
    def ledgers(self) -> tuple[Ledger, ...]:
        return (self.others or {}, *self.own.values())

    def erase_record(self, erasures: int) -> None:
        self.erasures, self.forfeited_run = erasures, 0
        for ledger in self.ledgers:
            for field in {*ledger} - COUNTS:
                del ledger[field]

    def games_in(self, ledger_id: str) -> int:
        return self.own[ledger_id].get("games", 0)

    def add_games(self, ledger_id: str, games: int) -> None:
        before = self._games
        self.own[ledger_id]["games"] = self.games_in(ledger_id) + games
        self._celebrate_crossing(before)

    def celebrate_if_due(self) -> None:
        self.celebrated |= self.is_toast_due and self._games >= MILESTONE

    def open(self, ledger_id: str) -> None:
        """Write this ledger from now on."""
        if ledger_id not in self.own:
            self.own[ledger_id] = {}
            self.unread.append(ledger_id)

    def take_ledgers(self, own: dict[str, Ledger], others: Ledger, erasures: int) -> None:
        if own.keys() != self.own.keys() or erasures < self.erasures:
            return  # the page has yet to hear of a change, and will then report again
        if erasures > self.erasures and self.is_read:  # in another tab
            self.erase_record(erasures)
        self.erasures = erasures
        is_first = not self.is_read
        self.others, self.unread = others, []
        if is_first:  # games may have ended before it
            self._celebrate_crossing(others.get("games", 0))
        for name, ledger in self.own.items():
            ledger |= {field: max(n, ledger.get(field, 0)) for field, n in own[name].items()}

    @property
    def _games(self) -> int:
        return sum(ledger.get("games", 0) for ledger in self.ledgers)

    def _celebrate_crossing(self, before: int) -> None:
        self.celebrated |= self.is_read and before < MILESTONE <= self._games
