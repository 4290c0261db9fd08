"""Brings a visit and its room level: hands in the page's actions, and takes the room's news."""

import contextlib
from collections.abc import Callable
from copy import deepcopy

from tictactoe.rooms import codes
from tictactoe.rooms.room import Room
from tictactoe.rooms.store import DownError, FullError, RoomStore
from tictactoe.visit import results
from tictactoe.visit.friend import RoomClient
from tictactoe.visit.state import Visit
from tictactoe.visit.storage import snapshot

ROOMS_PER_MINUTE = 5  # that one visit may make


class _TooFastError(Exception):
    pass


def sync_room(visit: Visit, store: RoomStore, now: int) -> None:
    """A visit that has nothing to do with rooms never touches the store."""
    if visit.parting:
        part(visit.parting, store, visit.id, now)
        visit.parting = None
    if not (visit.table.friend or visit.seeks_room):
        return
    try:
        _exchange(visit, store, now)
    except DownError:
        _wait(visit)
    except (FullError, _TooFastError) as refusal:
        if visit.table.friend and visit.table.friend.copy.touched:
            _wait(visit)  # a running game, to be rebuilt as soon as there is space
        else:
            visit.turn_away("full" if isinstance(refusal, FullError) else "too fast")


def part(friend: RoomClient, store: RoomStore, page: str, now: int) -> None:
    """Tell the room that a page has gone. If that fails, its presence runs out by itself."""

    def change(room: Room | None) -> Room | None:
        if room:
            friend.deliver(room).attend(friend.me, False, now)
        return room

    with contextlib.suppress(DownError):
        _update(store, friend.copy.code, change, page, now)


def _exchange(visit: Visit, store: RoomStore, now: int) -> None:
    friend = visit.table.friend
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
            room, visit.rooms_made = deepcopy(copy).rebuilt_by(me), [*made, now]
        if room and friend:
            friend.me, friend.now = me, now
            friend.deliver(room)
        if room and (visit.tally.others is not None or room.place_of(me) is not None):
            room.attend(me, not visit.is_hidden, now)  # a link preview never gets this far
        return room

    if room := _update(store, code, change, visit.id, now):
        visit.take_room(friend := RoomClient(room, me, now))
        results.add_games_in_room(visit, friend)
    elif friend and not 0 < friend.copy.touched < now - store.idle_seconds:
        _wait(visit)  # for a seated page to rebuild it
    else:
        visit.table.friend = None
        visit.table.notice = "" if visit.tally.others is None else "expired"


def _wait(visit: Visit) -> None:
    if friend := visit.table.friend:
        friend.is_cut_off, visit.address = True, friend.copy.code
    else:
        visit.table.notice = "waiting"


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
