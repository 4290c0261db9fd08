"""A seat in a room: which browsers play it, and whether one of them is here."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from tictactoe.play.match import Count

PRESENCE_SECONDS = 120  # how long a page counts as here without a word from it
MAX_PAGES = 16  # whose presence one seat keeps
MAX_BROWSERS = 4  # that play one seat: its first, and the latest to have claimed it

Holder = Annotated[str, Meta(pattern=r"\A[0-9a-f]{0,24}\Z")]
Presence = Literal["yet to come", "here", "away", "left", "ended"]


class Claim(Struct, omit_defaults=True):
    number: Count  # the first holder's is 0
    since: Count  # how many games had finished, which this browser does not count
    outcome: Literal["", "moved", "taken back"] = ""  # whichever came first


class Seat(Struct, omit_defaults=True):
    holder: Holder = ""  # the browser that took it first. It names the seat for good.
    since: Count = 0  # above 0 only where an earlier release handed the seat over
    claims: dict[Holder, Claim] = {}  # the browsers that came with its pass
    claim_count: Count = 0
    taken_back_count: Count = 0  # of those claims
    pages: dict[str, Count] = {}  # each visible page, and until when it counts as here
    has_left: bool = False  # by Leave, with nothing played since
    has_shared: bool = False  # a message with the game as it stands
    has_ended: bool = False  # for good
    is_locked: bool = False  # to its first browser, for good
    is_awaited: bool = field(default=False, name="owes_copy")  # not seen since the room was lost

    @property
    def is_open(self) -> bool:
        """To another browser that has the pass."""
        return not (self.has_ended or self.is_locked)

    @property
    def other_browsers(self) -> int:
        """That have joined and stayed. A server that lost the room knows only the counts."""
        known = sum(not self.has_given_up(who) for who in self.claims)
        return max(known, self.claim_count - self.taken_back_count)

    def claim_of(self, who: str) -> Claim | None:
        """None unless this browser plays the seat."""
        if who == self.holder:
            return Claim(0, self.since, "moved")
        return None if self.is_locked or self.has_given_up(who) else self.claims.get(who)

    def has_given_up(self, who: str) -> bool:
        return who in self.claims and self.claims[who].outcome == "taken back"

    def admit(self, who: str, claim: Claim) -> None:
        """A browser's latest claim stands, and then the one with an outcome."""
        known = self.claims.get(who, claim)
        self.claims[who] = max(known, claim, key=lambda one: (one.number, one.outcome))
        self.claim_count = max(self.claim_count, claim.number)
        if len(self.claims) >= MAX_BROWSERS:
            earliest_first = sorted(self.claims, key=lambda name: self.claims[name].number)
            del self.claims[next(filter(self.has_given_up, earliest_first), earliest_first[0])]

    def settle(self, who: str, outcome: Literal["moved", "taken back"]) -> None:
        if (claim := self.claim_of(who)) and not claim.outcome:
            claim.outcome = outcome
            self.taken_back_count += outcome == "taken back"

    def attend(self, page: str, is_visible: bool, now: int) -> None:
        others = [(name, end) for name, end in self.pages.items() if now < end and name != page]
        self.pages = dict(others[1 - MAX_PAGES :])
        if is_visible:
            self.pages[page] = now + PRESENCE_SECONDS
            self.has_left = False

    def presence(self, now: int) -> Presence:
        if self.has_ended:
            return "ended"
        if any(now < until for until in self.pages.values()):
            return "here"
        if self.has_left:
            return "left"
        return "away" if self.holder else "yet to come"
