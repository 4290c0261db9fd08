"""One page's part in a room: its copy, its seat, and the actions that it has yet to deliver."""

from copy import deepcopy

from msgspec import Struct
from msgspec.structs import replace

from tictactoe.play.actions import RoomAction
from tictactoe.play.match import Count
from tictactoe.rooms import codes
from tictactoe.rooms.room import Obstacle, Place, Request, Room
from tictactoe.rooms.seat import Presence, Seat
from tictactoe.rules import Player

MAX_UNSENT = 32


class RoomClient(Struct, omit_defaults=True):
    copy: Room
    seat_secret: str  # the browser's. Anyone in the room can see a holder, so a page shows this.
    now: Count = 0  # when the copy was last brought up to date
    unsent: list[RoomAction] = []
    is_cut_off: bool = False  # from the room's store

    @classmethod
    def seeing(cls, room: Room, seat_secret: str, now: int) -> "RoomClient":
        """A page holds all that its client does, so only a player's may have the pass."""
        if room.seat_pass and room.place_of(codes.holder(seat_secret, room.code)) is None:
            room = replace(room, seat_pass="0" * codes.PASS_LENGTH)
        return cls(room, seat_secret, now)

    @property
    def me(self) -> str:
        return codes.holder(self.seat_secret, self.copy.code)

    @property
    def room(self) -> Room:
        """The copy, with this page's own actions shown while the store cannot take them."""
        return self.deliver(deepcopy(self.copy)) if self.unsent else self.copy

    @property
    def place(self) -> Place | None:
        return self.room.place_of(self.me)

    @property
    def side(self) -> Player | None:
        """None for a watcher. Until one of them has moved, host and guest would each be O."""
        room = self.room
        if (place := room.place_for(self.me)) is None:
            return None
        return Player.ONE if room.is_unused else room.side(place)

    @property
    def is_playing(self) -> bool:
        return self.place is not None and not self.room.is_ended

    @property
    def has_ended(self) -> bool:
        return self.place is not None and self.room.seats[self.place].has_ended

    @property
    def has_shared(self) -> bool:
        return self.place is not None and self.room.seats[self.place].has_shared

    @property
    def needs_a_message(self) -> bool:
        """Whether the game waits for a friend who is not here to see it."""
        if self.presence in ("here", "ended"):
            return False
        return self.has_ended or (self.is_playing and self.side is not self.room.match.game.mover)

    @property
    def is_your_turn(self) -> bool:
        room = self.room
        return room.match.in_progress and not room.is_ended and self.side is room.match.game.mover

    @property
    def friends_place(self) -> Place:
        return 1 if self.place == 0 else 0

    @property
    def friend(self) -> Seat:
        return self.room.seats[self.friends_place]

    @property
    def presence(self) -> Presence:
        """The friend's."""
        return self.friend.presence(self.now)

    @property
    def is_asked(self) -> bool:
        return self.is_playing and self.room.asker(self.now) == self.friends_place

    @property
    def is_asking(self) -> bool:
        return self.is_playing and self.room.asker(self.now) == self.place

    @property
    def request(self) -> Request | None:
        """This seat's own, with its answer if it has one."""
        request = self.room.request
        return request if request and request.by == self.place else None

    @property
    def lapse_told_until(self) -> int:
        request, place = self.room.request, self.place
        return request.told_until[place] if request and place is not None else 0

    @property
    def obstacle(self) -> Obstacle | None:
        return None if self.place is None else self.room.obstacle(self.place, self.now)

    def send(self, action: RoomAction) -> None:
        if action.board_number is None:
            action = replace(action, board_number=self.room.board_number)
        if len(self.unsent) < MAX_UNSENT:
            self.unsent.append(action)

    def deliver(self, room: Room) -> Room:
        for action in self.unsent:
            room.act(self.me, action, self.now)
        has_both = room.seats[1].holder and room.place_of(self.me) is not None
        if self.unsent and has_both and not room.seat_pass:
            room.seat_pass = codes.new_pass(self.seat_secret, room.code)
        return room
