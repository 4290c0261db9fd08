"""A room: two seats and their match. An action that does not apply changes nothing."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from tictactoe import actions
from tictactoe.actions import Topic
from tictactoe.match import Count, Match, game_of
from tictactoe.rooms import codes
from tictactoe.rules import Player

PRESENCE_SECONDS = 120  # how long a page counts as here without a word from it
REFUSAL_SECONDS = 60  # how long a declined request cannot be repeated, unless someone moves
MAX_PAGES = 16  # whose presence one seat keeps

Code = Annotated[str, Meta(pattern=rf"\A{codes.PATTERN}\Z")]
Holder = Annotated[str, Meta(pattern=r"\A[0-9a-f]{0,24}\Z")]
Place = Literal[0, 1]  # the host's seat and the guest's
PLACES: tuple[Place, Place] = (0, 1)
Presence = Literal["yet to come", "here", "away", "left", "ended"]


def other(place: Place) -> Place:
    return 0 if place else 1


class Seat(Struct, omit_defaults=True):
    holder: Holder = ""  # nobody until the guest's first move
    since: Count = 0  # how many games had finished before the holder's first move
    has_yet_to_move: bool = False  # since being given the seat
    pages: dict[str, Count] = {}  # each visible page, and until when it counts as here
    has_left: bool = False  # by Leave room, with nothing played since
    has_ended: bool = False  # for good
    owes_copy: bool = False  # the room was rebuilt without this seat's page

    def presence(self, now: int) -> Presence:
        if self.has_ended:
            return "ended"
        if any(now < until for until in self.pages.values()):
            return "here"
        return "left" if self.has_left else "away" if self.holder else "yet to come"


class Request(Struct, frozen=True, omit_defaults=True):
    """Once answered, it stays until the next move, to tell whoever asked."""

    by: Holder
    answer: Literal["accepted", "declined", "played on"] | None = None
    barred_until: Count = 0


class Room(Struct, omit_defaults=True):
    code: Code
    seats: tuple[Seat, Seat] = field(default_factory=lambda: (Seat(), Seat()))
    match: Match = Match(started=True)
    number: Count = 0  # of the game on the board, restarts included
    finished: Count = 0
    last_moves: tuple[int, ...] = ()  # of the game that ended last
    opener: Place = 0  # who plays O
    requests: dict[Topic, Request] = {}
    said: Count = 0  # how many requests and answers there have been
    moved_at: Count = 0  # 0 until the room is first stored
    is_stale: bool = False  # rebuilt, with no news since
    is_hearsay: bool = False  # rebuilt from a link alone
    wish: Place | None = None  # format 2 had these for `requests` and `moved_at`
    touched: Count = 0

    def __post_init__(self) -> None:
        game_of(self.last_moves)  # raises unless they are legal
        if self.match.pairing.level or not self.match.started:
            raise ValueError("A room's match is between two people, and has started.")
        if self.wish is not None:
            self.requests["game"] = Request(self.seats[self.wish].holder)
        self.wish, self.touched, self.moved_at = None, 0, self.moved_at or self.touched

    def place_of(self, who: str) -> Place | None:
        return 0 if self.seats[0].holder == who else 1 if self.seats[1].holder == who else None

    def place_for(self, who: str) -> Place | None:
        """Their seat, or the free one that their first move would take."""
        place = self.place_of(who)
        if place is None:
            return None if self.seats[1].holder else 1
        return None if self.seats[place].has_ended else place

    def side(self, place: Place) -> Player:
        return Player.ONE if place == self.opener else Player.TWO

    def last_game(self, place: Place) -> tuple[Match, Player]:
        """The game that ended last, and the seat's side in it."""
        if self.match.game.is_over:
            return self.match, self.side(place)
        return Match(self.last_moves, started=True), self.side(place).other

    def asker(self, topic: Topic) -> str:
        """Whoever waits for an answer."""
        request = self.requests.get(topic)
        return request.by if request and not request.answer else ""

    def is_asked(self, place: Place, topic: Topic, now: int) -> bool:
        """A watcher asks for the seat of whoever is away, so either player may get to answer."""
        if topic == "seat" and self.seats[other(place)].presence(now) == "here":
            return False
        return self.asker(topic) not in ("", self.seats[place].holder)

    def can_ask(self, who: str, topic: Topic, now: int) -> bool:
        last = self.requests.get(topic)
        if last and last.by == who and now < last.barred_until:
            return False
        if topic == "game":
            return self.place_of(who) is not None
        is_watching = self.place_for(who) is None and self.place_of(who) is None
        return is_watching and not self.asker(topic) and self._players_here(now) < 2

    def attend(self, who: str, page: str, is_visible: bool, now: int) -> None:
        """A seat is here while any of its pages is visible."""
        if (place := self.place_for(who)) is None:
            return
        seat = self.seats[place]
        pages = [
            (name, until) for name, until in seat.pages.items() if now < until and name != page
        ]
        seat.pages = dict(pages[1 - MAX_PAGES :])
        if is_visible:
            seat.pages[page], seat.has_left = now + PRESENCE_SECONDS, False
        if self._players_here(now) == 2:
            self._answer("seat", False, now)

    def depart(self, who: str, page: str, now: int) -> None:
        """A watcher's request goes with them, unless it waits for players who are both away."""
        self.attend(who, page, False, now)
        if self.asker("seat") == who and self._players_here(now):
            self._withdraw(who)

    def act(self, who: str, action: actions.RoomAction, now: int) -> None:
        place = self.place_of(who)
        if place is not None and self.seats[place].has_ended:
            return
        match action:
            case actions.Leave() if place is not None:
                self.seats[place].has_left = True
            case actions.Withdraw() | actions.Leave():
                self._withdraw(who)
            case actions.AskForSeat():
                self.ask(who, "seat", now)
            case _ if action.game_number != self.number:
                return
            case actions.Tap(cell):
                self.play(who, cell, now)
            case actions.Start() if not self.match.in_progress:
                self.ask(who, "game", now)
            case actions.Answer("restart", True) if self.match.in_progress:
                self.ask(who, "game", now)
            case actions.Reply(topic, is_yes) if place is not None and self.is_asked(
                place, topic, now
            ):
                if is_yes and topic == "seat":
                    self._hand_over(other(place))
                self._answer(topic, is_yes, now)

    def play(self, who: str, cell: int, now: int) -> None:
        place, game = self.place_for(who), self.match.game
        if place is None or self.side(place) is not game.mover or cell not in game.legal_moves:
            return
        seat = self.seats[place]
        if seat.holder:
            self.is_hearsay = False  # a player has seen it, and played on
        else:
            seat.holder, seat.pages = who, {}  # without the others who were looking
        seat.has_yet_to_move = False
        self.requests = {
            topic: replace(request, answer="played on")
            for topic, request in self.requests.items()
            if self.is_asked(place, topic, now)
        }
        self._show(self.match.play(cell), now)
        if self.match.game.is_over:
            self.match, self.last_moves = self.match.scored(), self.match.moves
            self.finished += 1
            for seat in self.seats:
                seat.since += seat.has_yet_to_move

    def ask(self, who: str, topic: Topic, now: int) -> None:
        if self.asker(topic) == who or not self.can_ask(who, topic, now):
            return
        if self.asker(topic):  # both want it
            self._answer(topic, True, now)
        elif topic == "game" and not self._needs_consent(who):
            self.requests.pop(topic, None)
            self._new_game(now)
        else:
            self.requests[topic], self.said = Request(who), self.said + 1

    def end(self, who: str) -> None:
        if (place := self.place_of(who)) is not None:
            self.seats[place].has_ended, self.requests, self.said = True, {}, self.said + 1

    def news(self, now: int) -> object:
        """What the pages show. They are told only when it changes."""
        seats = [(seat.holder, seat.presence(now)) for seat in self.seats]
        return seats, self.match, self.number, {**self.requests}, self.is_stale

    def _players_here(self, now: int) -> int:
        return sum(seat.presence(now) == "here" for seat in self.seats)

    def _needs_consent(self, who: str) -> bool:
        friend = self.seats[self.place_of(who) == 0]
        return bool(friend.holder) and not (friend.has_left or friend.has_ended)

    def _answer(self, topic: Topic, is_yes: bool, now: int) -> None:
        if asker := self.asker(topic):
            declined = Request(asker, "declined", now + REFUSAL_SECONDS)
            self.requests[topic] = Request(asker, "accepted") if is_yes else declined
            self.said += 1
            if is_yes and topic == "game":
                self._new_game(now)

    def _withdraw(self, who: str) -> None:
        for topic in [topic for topic in self.requests if self.asker(topic) == who]:
            del self.requests[topic]
            self.said += 1

    def _hand_over(self, place: Place) -> None:
        self._withdraw(self.seats[place].holder)
        seat = Seat(self.asker("seat"), since=self.finished, has_yet_to_move=True)
        self.seats = (self.seats[0], seat) if place else (seat, self.seats[1])

    def _new_game(self, now: int) -> None:
        match = self.match
        if match.game.is_over:  # sides swap, and the score follows the person
            self.opener, match = other(self.opener), replace(match, points=match.points[::-1])
        self.number += 1
        self._show(match.start(), now)

    def _show(self, match: Match, now: int) -> None:
        self.match, self.moved_at, self.is_stale = match, now, False
        for seat in self.seats:
            seat.has_left = False
