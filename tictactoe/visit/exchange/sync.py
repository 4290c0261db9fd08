"""Brings a visit and its room level: hands in the page's actions, and takes the room's news."""

import contextlib
from functools import partial

from tictactoe.rooms.client import RoomClient
from tictactoe.rooms.room import Room
from tictactoe.rooms.store import DownError, FullError
from tictactoe.visit import dialogs
from tictactoe.visit.common.mode import Address
from tictactoe.visit.exchange import inviting, placing, stored
from tictactoe.visit.exchange.context import RunContext, change_room
from tictactoe.visit.exchange.knowledge import Knowledge
from tictactoe.visit.exchange.listing import list_games
from tictactoe.visit.exchange.stored import Copies
from tictactoe.visit.online.joining import Joining
from tictactoe.visit.online.mode import Online
from tictactoe.visit.online.search import Notice, RoomSearch
from tictactoe.visit.state import Visit
from tictactoe.visit.update import enter


def sync_rooms(visit: Visit, before: Online | None, context: RunContext) -> Copies:
    """`before` is the room that the run began in. Other play never touches the store."""
    if visit.search and visit.search.has_run_out(context.now):
        visit.search = None
    inviting.open_room(visit, context)
    if before and before is not visit.online:
        disconnect(before.client, context, visit.id)
    copies = list_games(visit, context)
    try:
        if visit.room_code:
            copies |= _exchange(visit, context)
    except (DownError, FullError):
        _wait(visit)
    return copies


def disconnect(client: RoomClient, context: RunContext, page: str) -> None:
    """Tell the room that a page has gone. If that fails, its presence runs out by itself."""

    def change(room: Room | None) -> Room | None:
        if room:
            client.deliver(room).attend(client.me, page, False, context.now)
        return room

    with contextlib.suppress(DownError):
        change_room(context, client.copy.code, change)  # the page may be back, in a new session


def _exchange(visit: Visit, context: RunContext) -> Copies:
    """Choose what this browser knows, apply it to the room, and show the outcome."""
    known = Knowledge.of(visit, context)
    change = partial(_apply, known, visit, context.now)
    room = change_room(context, known.code, change, visit.id, is_news=bool(known.unsent))
    is_link_unread = visit.link and not (known.is_read or visit.online)
    if room is None or (room.rebuilt_at and is_link_unread):  # the link may be further on
        _look_further(visit, known)
        return {}
    client = RoomClient.seeing(room, known.seat_secret, context.now)
    before = placing.on_show(visit) if _is_friends_news(visit.client, client) else None
    _show(room, client, known, visit)
    if before:
        placing.note_new(visit, before)
    if room.place_of(known.me) is not None:
        return {known.code: stored.copy_of(room)}
    return {known.code: None} if known.copies else {}


def _apply(known: Knowledge, visit: Visit, now: int, on_server: Room | None) -> Room | None:
    """In this order: bring the room back, show this page as present, and hand in its actions."""
    room = known.merged_with(on_server, now)
    if room is None:
        return None
    if known.is_read or known.copies:
        room.attend(known.me, visit.id, not visit.is_hidden, now)
    if not known.may_join and room.place_of(known.me) is None:
        return room
    if known.received.link:
        room = known.with_offers_taken(room, known.received.link, now)
    unsent = [*(visit.saved_move.taps_for(room) if visit.saved_move else ()), *known.unsent]
    RoomClient(room, known.seat_secret, now, unsent).deliver(room)
    if unsent:  # they may have seated this page
        room.attend(known.me, visit.id, not visit.is_hidden, now)
    return room


def _is_friends_news(before: RoomClient | None, after: RoomClient) -> bool:
    """A change in the room that nothing on this page has caused."""
    if before is None or before.place != after.place:
        return False
    if before.unsent:  # this page has acted too, so only a request is surely the friend's
        return after.is_asked
    return before.copy.news(before.now) != after.copy.news(after.now)


def _show(room: Room, client: RoomClient, known: Knowledge, visit: Visit) -> None:
    online = visit.online or Online(client)
    if visit.search and visit.search.pending_room:
        visit.addresses_followed += 1  # taps that are on their way were for the board it replaces
    if not visit.online:
        enter(visit, online)
        dialogs.close(visit)
    online.link_news, online.notice = known.news_for(room, client, online.notice)
    if known.received.link:
        online.reader = known.received.link.reader
    if client.is_asked:  # newer news than an invitation that was refused
        visit.search = None
    before = online.client
    online.take(client, visit)
    dialogs.after_news(visit, before, client)


def _look_further(visit: Visit, known: Knowledge) -> None:
    """There is no room to show: not yet, or not unless a player brings it back."""
    has_expired = bool(known.copies or known.received.link)
    if visit.online and not has_expired:
        _wait(visit)  # for a seated page to rebuild it
        return
    if not (known.is_read or has_expired):
        enter(visit, Joining(known.code))  # the browser may yet bring it
        return
    if visit.online:
        dialogs.close(visit)
    if visit.other_mode:
        visit.local.reopen(visit)
    enter(visit, None)
    visit.address = Address(room=known.code)
    if has_expired:
        visit.search = RoomSearch("expired", known.code)
    else:
        notice: Notice = "incomplete" if known.received.is_incomplete else "asleep"
        visit.search = RoomSearch(notice, known.code)


def _wait(visit: Visit) -> None:
    if visit.online:
        visit.online.client.is_cut_off = True
    else:
        enter(visit, Joining(visit.room_code, is_cut_off=True))
