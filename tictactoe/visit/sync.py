"""Brings a visit and its room level: hands in the page's actions, and takes the room's news."""

import contextlib
from collections.abc import Callable
from copy import deepcopy

from tictactoe.rooms import codes
from tictactoe.rooms.client import RoomClient
from tictactoe.rooms.room import Room
from tictactoe.rooms.store import DownError, FullError, RoomStore
from tictactoe.visit.modes.local import Notice
from tictactoe.visit.modes.online import Online
from tictactoe.visit.state import Mode, Visit
from tictactoe.visit.storage import snapshot
from tictactoe.visit.update import enter

ROOMS_PER_MINUTE = 5  # that one visit may make


class _TooFastError(Exception):
    pass


def sync_room(visit: Visit, before: Mode, store: RoomStore, now: int) -> None:
    """`before` is the mode that the run began in. Other play never touches the store."""
    if isinstance(before, Online) and before is not visit.mode:
        part(before.client, store, visit.id, now)
    online = visit.mode if isinstance(visit.mode, Online) else None
    if not (online or visit.mode.local.sought):
        return
    try:
        _exchange(visit, online, store, now)
    except DownError:
        _wait(visit, online)
    except (FullError, _TooFastError) as refusal:
        if online and online.client.copy.touched:
            _wait(visit, online)  # a running game, to be rebuilt as soon as there is space
        else:
            _turn_away(visit, "full" if isinstance(refusal, FullError) else "too fast")


def part(friend: RoomClient, store: RoomStore, page: str, now: int) -> None:
    """Tell the room that a page has gone. If that fails, its presence runs out by itself."""

    def change(room: Room | None) -> Room | None:
        if room:
            friend.deliver(room).attend(friend.me, False, now)
        return room

    with contextlib.suppress(DownError):
        _update(store, friend.copy.code, change, page, now)


def _exchange(visit: Visit, online: Online | None, store: RoomStore, now: int) -> None:
    friend = online.client if online else None
    code = friend.copy.code if friend else visit.address
    copy = friend.copy if friend and friend.place is not None else visit.stored_room
    me = friend.me if friend and friend.place is not None else codes.holder(visit.key, code)
    if copy and (copy.code != code or copy.place_of(me) is None):
        copy = None
    made = [then for then in visit.rooms_made if now - then < 60]

    def change(room: Room | None) -> Room | None:
        if room and copy:
            room.merge(me, copy)
        elif copy and not 0 < copy.touched < now - store.idle_seconds:
            if len(made) >= ROOMS_PER_MINUTE:
                raise _TooFastError
            room, visit.rooms_made = deepcopy(copy).rebuilt_by(me), (*made, now)
        if room and friend:
            friend.me, friend.now = me, now
            friend.deliver(room)
        if room and (visit.tally.others is not None or room.place_of(me) is not None):
            room.attend(me, not visit.is_hidden, now)  # a link preview never gets this far
        return room

    if room := _update(store, code, change, visit.id, now):
        client = RoomClient(room, me, now)
        if not online:
            enter(visit, online := Online(visit.mode.local, client))
        online.take(client, visit)
        visit.stored_room = None
    elif friend and not 0 < friend.copy.touched < now - store.idle_seconds:
        _wait(visit, online)  # for a seated page to rebuild it
    else:
        visit.mode = visit.mode.local
        visit.mode.look_for(code, None if visit.tally.others is None else "expired")


def _wait(visit: Visit, online: Online | None) -> None:
    if online:
        online.client.is_cut_off = True
    else:
        visit.mode.local.notice = "waiting"


def _turn_away(visit: Visit, notice: Notice) -> None:
    enter(visit, visit.mode.local)
    visit.mode.local.look_for("", notice)


def _update(
    store: RoomStore, code: str, change: Callable[[Room | None], Room | None], page: str, now: int
) -> Room | None:
    room: Room | None = None
    is_news = False

    def change_text(text: str | None) -> str | None:
        nonlocal room, is_news
        old = snapshot.load(text, Room)
        before = old and old.news(now)
        if not (room := change(old)):
            return None
        room.touched, is_news = now, room.news(now) != before
        return snapshot.dump(room)

    store.update(code, change_text)
    if is_news:
        with contextlib.suppress(DownError):  # the change is made: the others will look again
            store.announce(code, by=page)
    return room
