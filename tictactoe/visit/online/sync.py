"""Brings a visit and its room level: hands in the page's actions, and takes the room's news."""

import contextlib

from tictactoe import actions
from tictactoe.rooms import codes, links, merge
from tictactoe.rooms.client import RoomClient
from tictactoe.rooms.links import Link
from tictactoe.rooms.room import Room
from tictactoe.rooms.store import DownError, FullError
from tictactoe.visit.online import news
from tictactoe.visit.online.context import RunContext, change_room
from tictactoe.visit.online.listing import list_games
from tictactoe.visit.online.mode import Online
from tictactoe.visit.online.search import RoomSearch
from tictactoe.visit.state import Visit
from tictactoe.visit.storage import stored
from tictactoe.visit.storage.stored import Copies
from tictactoe.visit.update import enter, leave

ROOMS_PER_MINUTE = 5  # that one visit may make


def sync_rooms(visit: Visit, before: Online | None, context: RunContext) -> Copies:
    """`before` is the room that the run began in. Other play never touches the store."""
    online = visit.online
    if before and before is not online:
        disconnect(before.client, context, visit.id)
    if visit.search and visit.search.has_run_out(context.now):
        visit.search = None
    copies = list_games(visit, context)
    try:
        if online and not online.client.copy.moved_at:
            copies |= _open_new_room(visit, context)
        elif online or (visit.search and visit.search.pending_room):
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


def _open_new_room(visit: Visit, context: RunContext) -> Copies:
    now = context.now
    recent = tuple(then for then in visit.rooms_made if now - then < 60)
    refusal = RoomSearch(notice="full", until=now + 60)
    if len(recent) >= ROOMS_PER_MINUTE:
        refusal = RoomSearch(notice="too fast", until=recent[0] + 60)
    else:
        with contextlib.suppress(FullError):
            copies = _exchange(visit, context)
            visit.rooms_made = (*recent, now)
            return copies
    enter(visit, None)
    visit.search = refusal
    return {}


def _exchange(visit: Visit, context: RunContext) -> Copies:
    """Choose what this browser knows, apply it to the room, and show the outcome."""
    old = visit.online.client if visit.online else None
    code = old.copy.code if old else visit.address
    secret = old.seat_secret if old and old.place is not None else visit.seat_secret
    me, now = codes.holder(secret, code), context.now
    copies = _own_copies(old, me, code, context)
    # Until the page has read its storage we do not know who this is, and it may be a link preview.
    is_read = context.report is not None and context.report.copies_of in (code, stored.ALL_ROOMS)
    address = links.read(visit.link) if is_read and code in visit.link else links.Address()
    unsent = old.unsent if old else []

    def change(room: Room | None) -> Room | None:
        if room := _merged(room, copies, address.link, me, now):
            if is_read or copies:
                room.attend(me, visit.id, not visit.is_hidden, now)
            if address.link:
                room = _take_offers(room, address.link, unsent, me, now)
            RoomClient(room, secret, now, unsent).deliver(room)
            if unsent:  # they may have seated this page
                room.attend(me, visit.id, not visit.is_hidden, now)
        return room

    room = change_room(context, code, change, visit.id, is_news=bool(unsent))
    if room is None:
        known = [*copies, address.link.position] if address.link else copies
        _look_further(visit, code, address, bool(known), is_read)
        return {}
    client = RoomClient.seeing(room, secret, now)
    online = visit.online or Online(client)
    if not visit.online:
        enter(visit, online)
    online.link_news = news.of_link(room, address, me)
    if copies:
        online.notice = news.since(copies[0], room, me, unsent) or online.notice
    elif online.notice == "seat lost" and client.place is not None:
        online.notice = None
    online.take(client, visit)
    if client.place is not None:
        return {code: stored.StoredRoom.of(room, me)}
    return {code: None} if copies else {}


def _own_copies(old: RoomClient | None, me: str, code: str, context: RunContext) -> list[Room]:
    """This page's, and then the one in storage, which another tab may have written."""
    was_seated = old is not None and old.place is not None
    found = (old.copy if old and was_seated else None, stored.copy_in(context.report, code))
    return [room for room in found if room and room.place_of(me) is not None]


def _merged(
    room: Room | None, copies: list[Room], link: Link | None, me: str, now: int
) -> Room | None:
    if link and merge.has_expired(link.position, now):
        link = None
    for copy in copies:
        if room or link or not merge.has_expired(copy, now):
            room = merge.with_copy(room, copy, me, now)
    return merge.with_link(room, link, me, now) if link else room


def _take_offers(
    room: Room, link: Link, unsent: list[actions.RoomAction], me: str, now: int
) -> Room:
    for action in unsent:
        offer = news.offer(room, link, me)
        if offer == "has pass" and isinstance(action, actions.ClaimSeat):
            room.claim(me, link.reader)
        if offer == "ahead" and isinstance(action, actions.TakeLink):
            room = merge.adopt(room, link.position, now)
    return room


def _look_further(
    visit: Visit, code: str, address: links.Address, has_expired: bool, is_read: bool
) -> None:
    """The server has no such room, and this browser cannot bring it back."""
    if visit.online and not has_expired:
        _wait(visit)  # for a seated page to rebuild it
        return
    if visit.online:
        leave(visit)
    visit.address = code
    if has_expired:
        visit.search = RoomSearch(code, "expired")
    elif address.is_incomplete:
        visit.search = RoomSearch(code, "incomplete")
    else:
        visit.search = RoomSearch(code, "asleep" if is_read else None)


def _wait(visit: Visit) -> None:
    if visit.online:
        visit.online.client.is_cut_off = True
    else:
        visit.search = RoomSearch(visit.address, "waiting")
