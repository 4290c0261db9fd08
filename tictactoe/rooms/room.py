"""A room: two seats and their match. An action that does not apply changes nothing."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from tictactoe.play import actions
from tictactoe.play.match import Count, Match, Options, Variant, game_of
from tictactoe.rooms import codes
from tictactoe.rooms.seat import Claim, Seat
from tictactoe.rules import Player

REFUSAL_SECONDS = 60  # how long a declined request cannot be repeated, unless someone moves
LAPSE_SECONDS = 8  # how long each player is told that a request has lapsed
_BOARDS_IN_A_GAME = 100  # more than any game has

Code = Annotated[str, Meta(pattern=rf"\A{codes.PATTERN}\Z")]
Pass = Annotated[str, Meta(pattern=rf"\A([0-9a-f]{{{codes.PASS_LENGTH}}})?\Z")]
Place = Literal[0, 1]  # the host's seat and the guest's
PLACES: tuple[Place, Place] = (0, 1)
Obstacle = Literal["declined", "needs both"]


def other(place: Place) -> Place:
    return 0 if place else 1


class Request(Struct, frozen=True, omit_defaults=True):
    """For a new game. It stays until the next move, to tell the players what became of it."""

    by: Place
    answer: Literal["accepted", "declined", "played on", "lapsed"] | None = None
    barred_until: Count = 0
    variant: Variant = Variant.CLASSIC
    told_until: tuple[Count, Count] = (0, 0)  # of a lapse, for each seat: 0 until it has been here


class Room(Struct, omit_defaults=True):
    code: Code
    seats: tuple[Seat, Seat] = field(default_factory=lambda: (Seat(), Seat()))
    seat_pass: Pass = ""  # known to the players alone, once both seats are taken
    match: Match = Match(started=True)
    number: Count = 0  # of the game on the board, restarts included
    lone_restarts: Count = 0  # those made before both had moved, which need no consent
    restarted_by: Place | None = None  # the game on the board, while the other was away
    finished: Count = 0
    finished_by_link: Count = 0  # how many of them, from the first, no server is known to have seen
    last_winner: Player | None = field(default=None, name="won_last")
    last_variant: Variant = Variant.CLASSIC
    opener: Place = 0  # who plays O. While the room is unused, either may make themselves that.
    request: Request | None = None
    moved_at: Count = 0  # 0 until the room is first stored
    rebuilt_at: Count = 0  # 0 if the server has kept it throughout
    is_from_link: bool = field(default=False, name="is_hearsay")  # no player's copy backs it yet
    last_moves: tuple[int, ...] = ()  # format 3 had this for `last_winner`
    touched: Count = 0  # format 2 had this for `moved_at`

    def __post_init__(self) -> None:
        if self.match.pairing.level or not self.match.started:
            raise ValueError("A room's match is between two people, and has started.")
        if not self.seat_pass and any(seat.claims for seat in self.seats):
            raise ValueError("A seat is claimed with the pass.")
        self.last_winner = self.last_winner or game_of(self.last_moves).winner
        self.moved_at = self.moved_at or self.touched
        self.last_moves, self.touched = (), 0

    @property
    def board_number(self) -> int:
        """Of the position. In game 2, after 5 moves, it is 205."""
        return self.number * _BOARDS_IN_A_GAME + len(self.match.moves)

    @property
    def earlier_games(self) -> int:
        """Finished before the one on the board."""
        return self.finished - 1 if self.match.game.is_over else self.finished

    @property
    def finished_variant(self) -> Variant:
        """Of the game that ended last."""
        return self.match.variant if self.match.game.is_over else self.last_variant

    @property
    def have_both_moved(self) -> bool:
        return len(self.match.moves) > 1

    @property
    def has_guest_started(self) -> bool:
        """The first game, since which the sides have swapped after each."""
        return self.opener != self.earlier_games % 2

    @property
    def is_ended(self) -> bool:
        return any(seat.has_ended for seat in self.seats)

    @property
    def is_unused(self) -> bool:
        return not self.seats[1].holder and not self.match.moves

    @property
    def is_under_way(self) -> bool:
        return self.match.in_progress and not (self.is_unused or self.is_ended)

    def place_of(self, who: str) -> Place | None:
        return next((place for place in PLACES if self.seats[place].claim_of(who)), None)

    def claim_of(self, who: str) -> Claim | None:
        return self.seats[0].claim_of(who) or self.seats[1].claim_of(who)

    def place_for(self, who: str) -> Place | None:
        """Their seat, or the free one that their first move would take."""
        place = self.place_of(who)
        return 1 if place is None and not self.seats[1].holder else place

    def can_lock(self, who: str) -> bool:
        """A seat's first browser can, once another has claimed it."""
        shared = [seat for seat in self.seats if seat.other_browsers and not seat.is_locked]
        return any(seat.holder == who for seat in shared) and not self.is_ended

    def can_give_up(self, who: str) -> bool:
        claim = self.claim_of(who)
        return bool(claim and not claim.outcome and not self.is_ended)

    def side(self, place: Place) -> Player:
        return Player.ONE if place == self.opener else Player.TWO

    def has_moved(self, place: Place) -> bool:
        """In the game on the board."""
        return len(self.match.moves) > (0 if place == self.opener else 1)

    def last_game(self, place: Place) -> tuple[Player | None, Player]:
        """The winner of the game that ended last, and the seat's side in it."""
        if self.match.game.is_over:
            return self.match.game.winner, self.side(place)
        return self.last_winner, self.side(place).other

    def are_both_here(self, now: int) -> bool:
        return all(seat.presence(now) == "here" for seat in self.seats)

    def asker(self, now: int) -> Place | None:
        """Whoever waits for an answer."""
        if self.request and not self.request.answer and self.are_both_here(now):
            return self.request.by
        return None

    def obstacle(self, place: Place, now: int) -> Obstacle | None:
        """Why this seat cannot have a new game, nor ask for one."""
        if self.request and self.request.by == place and now < self.request.barred_until:
            return "declined"
        if self.match.in_progress and self.have_both_moved and not self.are_both_here(now):
            return "needs both"
        return None

    def attend(self, who: str, page: str, is_visible: bool, now: int) -> None:
        if self.request and not self.request.answer and not self.are_both_here(now):
            self.request = Request(self.request.by, "lapsed")
        for place in PLACES:
            self.seats[place].attend(page, is_visible and place == self.place_for(who), now)
        self._tell_of_a_lapse(now)

    def act(self, who: str, action: actions.RoomAction, now: int) -> None:
        place = self.place_of(who)
        seen = self.board_number if action.board_number is None else action.board_number
        is_this_game = seen // _BOARDS_IN_A_GAME == self.number and not self.is_ended
        match action:
            case actions.Tap(cell) if is_this_game and seen == self.board_number:
                self._play(who, cell, now)
            case _ if place is None:
                return
            case actions.Leave():
                self.seats[place].has_left = True
            case actions.Shared():
                self.seats[place].has_shared = True
            case actions.GiveUpSeat() if self.can_give_up(who):
                self.seats[place].settle(who, "taken back")
            case actions.Answer("lock-seat", True) if self.can_lock(who):
                self.seats[place].is_locked = True
            case actions.Withdraw() if self.asker(now) == place:
                self.request = None
            case actions.Start() if is_this_game and not self.match.in_progress:
                self._ask(place, self.match.variant, now)
            case actions.PlayVariant(variant) if is_this_game and not self.match.in_progress:
                self._ask(place, variant, now)
            case actions.Answer("restart", True) if is_this_game and self.match.in_progress:
                self._ask(place, self.match.variant, now)
            case actions.Reply(is_yes) if is_this_game and self.request:
                if self.asker(now) == other(place):
                    self._answer(self.request, is_yes, now)

    def claim(self, who: str, place: Place) -> None:
        seat = self.seats[place]
        if seat.is_open:
            seat.admit(who, Claim(seat.claim_count + 1, self.earlier_games))

    def end(self, who: str) -> None:
        place = self.place_of(who)
        if place is not None and not self.seats[place].has_ended:
            self.seats[place].has_ended, self.seats[place].has_shared = True, False

    def news(self, now: int) -> object:
        """What the pages show. They are told only when it changes."""
        seats = [
            (seat.holder, seat.other_browsers, seat.is_open, seat.presence(now))
            for seat in self.seats
        ]
        return seats, self.match, self.number, self.request

    def _tell_of_a_lapse(self, now: int) -> None:
        """Each player once: from when they are next here, until the time is up or they go."""
        if not (self.request and self.request.answer == "lapsed"):
            return
        told_until = [*self.request.told_until]
        for place in PLACES:
            if self.seats[place].presence(now) == "here":
                told_until[place] = told_until[place] or now + LAPSE_SECONDS
            else:
                told_until[place] = min(told_until[place], now)
        self.request = replace(self.request, told_until=tuple(told_until))

    def _play(self, who: str, cell: int, now: int) -> None:
        place, game = self.place_for(who), self.match.game
        if place is None or cell not in game.legal_moves:
            return
        if self.is_unused:
            self.opener = place
        if self.side(place) is not game.mover:
            return
        was_asked = self.asker(now) == other(place)
        self.request = Request(other(place), "played on") if was_asked else None
        seat = self.seats[place]
        if not seat.holder:
            seat.holder, seat.pages = who, {}  # without the others who were looking
        seat.settle(who, "moved")
        self._show(self.match.play(cell), now)
        if self.match.game.is_over:
            self.match = self.match.scored()
            self.finished += 1

    def _ask(self, place: Place, variant: Variant, now: int) -> None:
        if self.obstacle(place, now):
            return
        if self.request == Request(other(place), variant=variant) and self.are_both_here(now):
            self._answer(self.request, True, now)  # both want it
        elif self.seats[1].holder and self.are_both_here(now):
            self.request = Request(place, variant=variant)
        else:
            self.request = None
            self._new_game(variant, now, alone=place)

    def _answer(self, request: Request, is_yes: bool, now: int) -> None:
        if is_yes:
            self.request = Request(request.by, "accepted")
            self._new_game(request.variant, now)
        else:
            self.request = Request(request.by, "declined", now + REFUSAL_SECONDS)

    def _new_game(self, variant: Variant, now: int, alone: Place | None = None) -> None:
        match = self.match
        self.restarted_by = alone if match.in_progress else None
        if match.game.is_over:  # sides swap, and the score follows the person
            self.last_winner, self.last_variant = match.game.winner, match.variant
            self.opener = other(self.opener)
            match = replace(match, points=match.points[::-1])
        elif not self.have_both_moved:
            self.lone_restarts += 1
        self.number += 1
        self._show(match.cleared(Options(variant=variant)).start(), now)

    def _show(self, match: Match, now: int) -> None:
        self.match, self.moved_at, self.is_from_link = match, now, False
        for seat in self.seats:
            seat.has_left = seat.has_shared = False
