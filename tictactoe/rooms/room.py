"""A room: two seats and their match. An action that does not apply changes nothing."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from tictactoe import actions
from tictactoe.match import Count, Match, game_of
from tictactoe.rooms import codes
from tictactoe.rules import Player

PRESENCE_SECONDS = 120  # how long a page counts as here without a word from it

Code = Annotated[str, Meta(pattern=rf"\A{codes.PATTERN}\Z")]
Holder = Annotated[str, Meta(pattern=r"\A[0-9a-f]{0,24}\Z")]
Place = Literal[0, 1]  # the host's seat and the guest's
Presence = Literal["yet to come", "here", "away", "gone"]


def other(place: Place) -> Place:
    return 0 if place else 1


class Seat(Struct, omit_defaults=True):
    holder: Holder = ""  # nobody until the guest's first move
    since: Count = 0  # how many games had finished when they sat down
    here_until: Count = 0
    has_left: bool = False
    owes_copy: bool = False  # the room was rebuilt without this seat's page

    def presence(self, now: int) -> Presence:
        if now < self.here_until:
            return "here"
        return "gone" if self.has_left else "away" if self.holder else "yet to come"


class Room(Struct, omit_defaults=True):
    code: Code
    seats: tuple[Seat, Seat] = field(default_factory=lambda: (Seat(), Seat()))
    match: Match = Match(started=True)
    number: Count = 0  # of the game on the board, restarts included
    finished: Count = 0
    last_moves: tuple[int, ...] = ()  # of the game that ended last
    opener: Place = 0  # who plays O
    wish: Place | None = None  # who wants a new game, and waits for the other
    claimant: Holder = ""  # a watcher who asks for `claimed`
    claimed: Place | None = None
    touched: Count = 0  # when a page last looked in; 0 before the room has a store

    def __post_init__(self) -> None:
        game_of(self.last_moves)
        if self.match.pairing.level or not self.match.started:
            raise ValueError("A room's match is between two people, and has started.")

    def place_of(self, who: str) -> Place | None:
        return 0 if self.seats[0].holder == who else 1 if self.seats[1].holder == who else None

    def place_for(self, who: str) -> Place | None:
        """Their seat, or the free one that their first move would take."""
        place = self.place_of(who)
        return 1 if place is None and not self.seats[1].holder else place

    def side(self, place: Place) -> Player:
        return Player.ONE if place == self.opener else Player.TWO

    def away_place(self, now: int) -> Place | None:
        """The seat that a watcher may ask for: its opponent must be here to answer."""
        for place in (0, 1):
            mine, theirs = self.seats[place].presence(now), self.seats[other(place)].presence(now)
            if mine in ("away", "gone") and theirs == "here":
                return place
        return None

    def attend(self, who: str, is_here: bool, now: int) -> None:
        if (place := self.place_for(who)) is not None:
            seat = self.seats[place]
            seat.here_until = now + PRESENCE_SECONDS if is_here else 0
            seat.has_left &= not is_here
            if is_here and place == self.claimed:
                self._drop_claim()

    def act(self, who: str, action: actions.RoomAction, now: int) -> None:
        place = self.place_of(who)
        match action:
            case actions.Leave() if place is not None:
                self.seats[place].has_left, self.wish = True, None
            case actions.AskForSeat() if self.place_for(who) is None:
                self.claimant, self.claimed = who, self.away_place(now)
            case actions.Answer("seat", is_yes) if place is not None and self.claimed == other(
                place
            ):
                if is_yes:
                    seat = Seat(self.claimant, since=self.finished)
                    self.seats = (seat, self.seats[1]) if place else (self.seats[0], seat)
                self._drop_claim()
            case _ if action.game_number != self.number:
                return
            case actions.Tap(cell):
                self._play(who, cell)
            case actions.Start() if place is not None and not self.match.in_progress:
                self._wish(place)
            case actions.Answer("restart", True) if place is not None and self.match.in_progress:
                self._wish(place)
            case actions.Answer("restart", False) | actions.Withdraw() if place is not None:
                self.wish = None

    def last_game(self, place: Place) -> tuple[Match, Player]:
        """The game that ended last, and the seat's side in it."""
        if self.match.game.is_over:
            return self.match, self.side(place)
        return Match(self.last_moves, started=True), self.side(place).other

    def rebuilt_by(self, who: str) -> "Room":
        """This copy as the room, with a say kept for the other seat's page."""
        for seat in self.seats:
            seat.owes_copy, seat.here_until = self.touched > 0, 0
        self.merge(who, self)
        return self

    def merge(self, who: str, copy: "Room") -> None:
        """Take in a seat's own copy, once: the later game wins, and then the longer one."""
        place = copy.place_of(who)
        if place is None or not self.seats[place].owes_copy:
            return
        is_founder = place == 0 and codes.is_founder(who, self.code)
        if not (is_founder or self.seats[place].holder in ("", who)):
            return
        # Anyone can write a copy, so the host's seat stays open to the one whom the code proves.
        seat = self.seats[place]
        seat.holder, seat.since = who, copy.seats[place].since
        seat.owes_copy = place == 0 and not is_founder
        ours, theirs = self.match.moves, copy.match.moves
        shared = next(
            (n for n, pair in enumerate(zip(ours, theirs, strict=False)) if len({*pair}) > 1), None
        )
        if copy.number == self.number and shared is not None:  # play forked while they were apart
            self.match = self.match.start(ours[:shared])
        elif (copy.number, len(theirs)) > (self.number, len(ours)):
            for name in ("match", "number", "finished", "last_moves", "opener", "wish"):
                setattr(self, name, getattr(copy, name))

    def news(self, now: int) -> object:
        """What the pages show. They are told only when it changes."""
        seats = [(seat.holder, seat.presence(now)) for seat in self.seats]
        return seats, self.match, self.number, self.wish, self.claimant, self.claimed

    def _play(self, who: str, cell: int) -> None:
        place, game = self.place_for(who), self.match.game
        if place is None or self.side(place) is not game.mover or cell not in game.legal_moves:
            return
        self.seats[place].holder, self.match, self.wish = who, self.match.play(cell), None
        if self.match.game.is_over:
            self.match, self.finished = self.match.scored(), self.finished + 1
            self.last_moves = self.match.moves

    def _wish(self, place: Place) -> None:
        friend = self.seats[other(place)]
        if self.wish != other(place) and friend.holder and not friend.has_left:
            self.wish = place
            return
        match = self.match
        if match.game.is_over:  # sides swap, and the score follows the person
            self.opener, match = other(self.opener), replace(match, points=match.points[::-1])
        self.match, self.number, self.wish = match.start(), self.number + 1, None

    def _drop_claim(self) -> None:
        self.claimant, self.claimed = "", None
