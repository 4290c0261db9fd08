"""A whole visit: all that one page shows, and all that its snapshot holds."""

import secrets
from typing import NamedTuple

from msgspec import Struct, field

from tictactoe.match import Count
from tictactoe.rooms import codes
from tictactoe.rooms.room import Room, Seat
from tictactoe.visit.friend import RoomClient
from tictactoe.visit.storage.tally import LedgerId, Tally
from tictactoe.visit.table import Notice, Table


class Frame(NamedTuple):
    """What is drawn around the game's fragment. A change in it takes a run of the whole page."""

    dialog: str = ""
    has_toasted: bool = False
    mode: str = ""
    options: str = ""


class Visit(Struct, omit_defaults=True):
    id: LedgerId = field(default_factory=lambda: secrets.token_hex(6))
    landed: Count = 0  # how many of the page's presses have landed
    table: Table = field(default_factory=Table)
    tally: Tally = field(default_factory=Tally)
    key: str = field(default_factory=lambda: secrets.token_hex(16))  # the browser's, to its seats
    address: str = ""  # the room that the page's address names
    stored_room: Room | None = None  # the browser's copy of it, until the visit is in
    parting: RoomClient | None = None  # a room just left, until it has been told
    rooms_made: list[Count] = []  # when, in the last minute
    is_hidden: bool = False
    is_seeking: bool = False  # the address has just changed

    def __post_init__(self) -> None:
        self.tally.own.setdefault(self.id, {})

    @property
    def frame(self) -> Frame:
        table = self.table
        mode = "room" if table.friend else "practice" if table.drill else ""
        options = repr((table.options, table.has_sound))
        return Frame(self._question or table.dialog, self.tally.celebrated, mode, options)

    @property
    def _question(self) -> str:
        """The dialog that someone else in the room has opened here."""
        friend = self.table.friend
        if friend and friend.is_asked and friend.room.match.in_progress:
            return "restart"
        return "seat" if friend and friend.is_asked_for_seat else ""

    @property
    def seeks_room(self) -> bool:
        """A room that is missing may yet be rebuilt, so an unplayed board goes on looking."""
        is_free = self.is_seeking or not (self.table.local.started or self.table.drill)
        return self.address not in ("", codes.NOT_A_CODE) and is_free and not self.table.friend

    @property
    def ledger_id(self) -> str:
        """Where a game on this board counts, once that ledger has been read."""
        seat = self.table.friend.ledger_id if self.table.friend else None
        return seat if seat and seat in self.tally.own and seat != self.tally.unread else self.id

    def erase_record(self) -> None:
        self.tally.erase_record(self.tally.erasures + 1)
        self.table.open_record()

    def follow(self, address: str) -> None:
        self.is_seeking = address != self.address
        if self.is_seeking:
            if self.table.friend:
                self.parting = self.table.friend
                self.table.reopen()
            self.address = address
            self.table.notice = "bad link" if address == codes.NOT_A_CODE else ""

    def invite(self) -> None:
        table = self.table
        if not table.friend and table.would_abandon_a_game:
            table.dialog = "abandon-for-invite"
        else:
            self.invite_anyway()

    def invite_anyway(self) -> None:
        """The room is this page's copy, until `meeting` finds it a store or turns it away."""
        if not self.table.friend:
            code = codes.new(self.key)
            me = codes.holder(self.key, code)
            self.table.set_drill(None)
            self.table.friend = RoomClient(Room(code, (Seat(me), Seat())), me)
        self.table.dialog = "invite"

    def turn_away(self, notice: Notice) -> None:
        self.table.friend, self.table.dialog, self.table.notice = None, "", notice

    def leave(self) -> None:
        if friend := self.table.friend:
            friend.send("leave")
            self.follow("")
        self.table.set_drill(None)

    def take_room(self, friend: RoomClient) -> None:
        table, old, room = self.table, self.table.friend, friend.room
        is_same_game = old is not None and old.copy.number == room.number
        still_applies = {
            "review": is_same_game and table.game == room.match.game,
            "restart": is_same_game and room.match.in_progress,
            "invite": old is not None and (old.presence == "here" or friend.presence != "here"),
        }
        if not still_applies.get(table.dialog, old is not None):
            table.dialog = ""
        table.friend, table.notice, self.address, self.stored_room = friend, "", room.code, None
        table.drill = None
