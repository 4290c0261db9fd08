"""One page's part in a room: its copy, its seat, and the actions that it has yet to deliver."""

from copy import deepcopy

from msgspec import Struct
from msgspec.structs import replace

from tictactoe.actions import RoomAction, Topic
from tictactoe.match import Count
from tictactoe.rooms import codes
from tictactoe.rooms.room import Place, Presence, Request, Room
from tictactoe.rules import Player

MAX_UNSENT = 32
_TOPICS: tuple[Topic, ...] = ("game", "seat")


class RoomClient(Struct, omit_defaults=True):
    copy: Room
    key: str  # the browser's. Anyone in the room can see a holder, so a page must show its key.
    now: Count = 0  # when the copy was last brought up to date
    unsent: list[RoomAction] = []
    is_cut_off: bool = False  # from the room's store

    @property
    def me(self) -> str:
        return codes.holder(self.key, self.copy.code)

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
    def is_playing(self) -> bool:
        return self.place is not None and self.side is not None

    @property
    def is_your_turn(self) -> bool:
        return self.room.match.in_progress and self.side is self.room.match.game.mover

    @property
    def presence(self) -> Presence:
        """The friend's."""
        return self.room.seats[self.place == 0].presence(self.now)

    @property
    def asked_about(self) -> Topic | None:
        """What waits for this page's answer."""
        if (place := self.place) is None or not self.is_playing:
            return None
        return next((t for t in _TOPICS if self.room.is_asked(place, t, self.now)), None)

    @property
    def request(self) -> Request | None:
        """This page's own, with its answer if it has one."""
        requests = (self.room.requests.get(topic) for topic in _TOPICS)
        return next((request for request in requests if request and request.by == self.me), None)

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
