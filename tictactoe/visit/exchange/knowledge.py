"""What a browser knows of a room, and how that changes the room on the server."""

from typing import NamedTuple

from tictactoe.play import actions
from tictactoe.rooms import codes, links, merge
from tictactoe.rooms.client import RoomClient
from tictactoe.rooms.links import Link
from tictactoe.rooms.room import Room, other
from tictactoe.visit.exchange import listing, news, stored
from tictactoe.visit.exchange.context import RunContext
from tictactoe.visit.online.words import LinkNews, Notice
from tictactoe.visit.state import Visit


class Knowledge(NamedTuple):
    code: str
    seat_secret: str
    me: str
    copies: list[Room]  # this page's, and then the stored one, which another tab may have written
    received: links.Received  # the link that opened the room
    unsent: list[actions.RoomAction]
    is_read: bool  # until storage has been, we do not know who this is: it may be a link preview
    may_join: bool  # not with too many other games under way

    @classmethod
    def of(cls, visit: Visit, context: RunContext) -> "Knowledge":
        code, seat, report = visit.room_code, _seat_held(visit), context.report
        secret = seat.seat_secret if seat else visit.seat_secret
        me = codes.holder(secret, code)
        is_read = report is not None and report.covers(code)
        copies = _players_copies(me, seat.copy if seat else None, stored.copy_in(report, code))
        return cls(
            code,
            secret,
            me,
            copies,
            received=links.read(visit.link) if is_read and code in visit.link else links.Received(),
            unsent=visit.client.unsent if visit.client else [],
            is_read=is_read,
            may_join=bool(copies) or listing.has_space(visit, context),
        )

    def merged_with(self, room: Room | None, now: int) -> Room | None:
        link = self.received.link
        if link and merge.has_expired(link.position, now):
            link = None
        for copy in self.copies:
            if room or link or not merge.has_expired(copy, now):
                room = merge.with_copy(room, copy, self.me, now)
        return merge.with_link(room, link, self.me, now) if link else room

    def with_offers_taken(self, room: Room, link: Link, now: int) -> Room:
        for action in self.unsent:
            offer = news.offer(room, link, self.me)
            if offer == "has pass" and isinstance(action, actions.ClaimSeat):
                room.claim(self.me, other(link.reader) if action.is_sender else link.reader)
            if offer == "ahead" and isinstance(action, actions.TakeLink):
                room = merge.adopt(room, link.position, now)
        return room

    def news_for(
        self, room: Room, client: RoomClient, notice: Notice | None
    ) -> tuple[LinkNews | None, Notice | None]:
        """What to say of the link, and of the seat. `notice` is what was last said of that."""
        link_news = news.of_link(room, self.received, self.me)
        could_join = client.place is None and (client.side or link_news == "has pass")
        if could_join and not self.may_join:
            link_news = "too many"
        if self.copies:
            return link_news, news.since(self.copies[0], room, self.me, self.unsent) or notice
        has_seat_again = notice in ("seat lost", "locked out") and client.place is not None
        return link_news, None if has_seat_again else notice


def _seat_held(visit: Visit) -> RoomClient | None:
    """A page that has a seat keeps the secret that it took it with, whatever storage says now."""
    client = visit.client
    return client if client and client.place is not None else None


def _players_copies(me: str, *copies: Room | None) -> list[Room]:
    return [copy for copy in copies if copy and copy.place_of(me) is not None]
