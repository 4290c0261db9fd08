"""One page's part in a room: its copy, its seat, and the actions that it has yet to deliver."""

from copy import deepcopy

from msgspec import Struct
from msgspec.structs import replace

from tictactoe.actions import RoomAction
from tictactoe.match import Count
from tictactoe.rooms import codes
from tictactoe.rooms.room import Holder, Place, Presence, Room, other
from tictactoe.rules import Player

MAX_UNSENT = 32


class RoomClient(Struct, omit_defaults=True):
    copy: Room
    me: Holder
    now: Count = 0  # when the copy was last brought up to date
    unsent: list[RoomAction] = []
    is_cut_off: bool = False  # from the room's store

    @property
    def room(self) -> Room:
        """The copy, with this page's own actions shown while the store cannot take them."""
        return self.deliver(deepcopy(self.copy)) if self.unsent else self.copy

    @property
    def place(self) -> Place | None:
        return self.room.place_of(self.me)

    @property
    def side(self) -> Player | None:
        """None for a watcher."""
        place = self.room.place_for(self.me)
        return None if place is None else self.room.side(place)

    @property
    def presence(self) -> Presence:
        """The friend's."""
        return self.room.seats[1 if self.place == 0 else 0].presence(self.now)

    @property
    def is_asked(self) -> bool:
        """Whether the friend wants a new game, and waits for this page."""
        return self.place is not None and self.room.wish == other(self.place)

    @property
    def is_asking(self) -> bool:
        return self.place is not None and self.room.wish == self.place

    @property
    def is_asked_for_seat(self) -> bool:
        return self.place is not None and self.room.claimed == other(self.place)

    @property
    def ledger_id(self) -> str | None:
        """The same in every tab of a browser, so that they all count a game as one."""
        if (place := self.copy.place_of(self.me)) is None:
            return None
        return codes.digest(self.me, self.copy.seats[place].since)[:12]

    def send(self, action: RoomAction) -> None:
        if action.game_number is None:
            action = replace(action, game_number=self.room.number)
        if len(self.unsent) < MAX_UNSENT:
            self.unsent.append(action)

    def deliver(self, room: Room) -> Room:
        for action in self.unsent:
            room.act(self.me, action, self.now)
        return room
