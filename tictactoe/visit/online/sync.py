"""Brings a visit and its rooms level: hands in the page's actions, and takes the rooms' news."""

import contextlib

from tictactoe.rooms import codes, rebuild
from tictactoe.rooms.client import RoomClient
from tictactoe.rooms.room import Room
from tictactoe.rooms.store import DownError, FullError, RoomStore
from tictactoe.visit.local.mode import Notice
from tictactoe.visit.online.context import Copies, RunContext, change_room
from tictactoe.visit.online.listing import list_games
from tictactoe.visit.online.mode import Online
from tictactoe.visit.state import Mode, Visit
from tictactoe.visit.storage import snapshot, stored
from tictactoe.visit.update import enter

ROOMS_PER_MINUTE = 5  # that one visit may make


def sync_rooms(visit: Visit, before: Mode, outside: RunContext) -> Copies:
    """`before` is the mode that the run began in. Other play never touches the store."""
    if isinstance(before, Online) and before is not visit.mode:
        part(before.client, outside.store, visit.id, outside.now)
    visit.mode.local.drop_old_notice(outside.now)
    online = visit.mode if isinstance(visit.mode, Online) else None
    is_new, copies = online is not None and not online.client.copy.moved_at, Copies()
    made = tuple(then for then in visit.rooms_made if outside.now - then < 60)
    if is_new and len(made) >= ROOMS_PER_MINUTE:
        _turn_away(visit, "too fast", until=made[0] + 60)
    elif online or visit.mode.local.sought:
        try:
            copies = _exchange(visit, online, outside)
            visit.rooms_made = (*made, *[outside.now] * is_new)
        except (DownError, FullError) as error:
            if is_new and isinstance(error, FullError):
                _turn_away(visit, "full", until=outside.now + 60)
            else:
                _wait(visit, online)
    return list_games(visit, outside) | copies


def part(client: RoomClient, store: RoomStore, page: str, now: int) -> None:
    """Tell the room that a page has gone. If that fails, its presence runs out by itself."""

    def change(room: Room | None) -> Room | None:
        if room:
            client.deliver(room).depart(client.me, page, now)
        return room

    with contextlib.suppress(DownError):
        change_room(
            store, client.copy.code, change, "", now
        )  # the page may be back, in a new session


def _exchange(visit: Visit, online: Online | None, outside: RunContext) -> Copies:
    store, now, report, link = outside
    old = online.client if online else None
    code = old.copy.code if old else visit.mode.local.sought
    key = old.key if old and old.place is not None else visit.key
    me = codes.holder(key, code)
    # Until the page has read its storage we do not know who this is, and it may be a link preview.
    is_read = report is not None and report.copies_of in (code, stored.ALL_ROOMS)
    found = (old and old.copy, stored.copy_in(report, code))
    own = [room for room in found if room and room.place_of(me) is not None]
    copy = max(own, key=lambda room: (not room.is_hearsay, rebuild.standing(room)), default=None)
    link = link if is_read and link and link.code == code else None
    copy_to_use, link_to_use = (
        None if r and rebuild.has_expired(r, now) else r for r in (copy, link)
    )

    def change(room: Room | None) -> Room | None:
        # An old copy still says what a newer link may do.
        if room := rebuild.restore(
            room, me, copy if link_to_use else copy_to_use, link_to_use, now
        ):
            RoomClient(room, key, now, old.unsent if old else []).deliver(room)
            if is_read or copy:
                room.attend(me, visit.id, not visit.is_hidden, now)
        return room

    if room := change_room(store, code, change, visit.id, now):
        client = RoomClient(room, key, now)
        if not online:
            enter(visit, online := Online(visit.mode.local, client))
        online.take(client, visit, had_seat=copy is not None)
        if client.is_playing:
            return {code: snapshot.dump(rebuild.copy_of(room))}
        return {code: ""} if copy else {}
    if online and not rebuild.has_expired(online.client.copy, now):
        _wait(visit, online)  # for a seated page to rebuild it
    else:
        has_expired = any(r and rebuild.has_expired(r, now) for r in (copy, link, old and old.copy))
        visit.mode = visit.mode.local
        visit.mode.look_for(code, "expired" if has_expired else "asleep" if is_read else None)
    return {}


def _wait(visit: Visit, online: Online | None) -> None:
    if online:
        online.client.is_cut_off = True
    else:
        visit.mode.local.notice = "waiting"


def _turn_away(visit: Visit, notice: Notice, until: int) -> None:
    enter(visit, visit.mode.local)
    visit.mode.local.look_for("", notice, until)
