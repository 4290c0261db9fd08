"""What a run knows besides the visit, and the one way in which it changes a room."""

import contextlib
from collections.abc import Callable
from typing import NamedTuple

from tictactoe.rooms.room import Room
from tictactoe.rooms.store import DownError, RoomStore
from tictactoe.visit.storage import snapshot, stored

Copies = dict[str, str]  # for the browser to keep, by their codes; "" drops one


class RunContext(NamedTuple):
    """What a run knows besides the visit."""

    store: RoomStore
    now: int
    report: stored.Report | None = None  # the page's latest, with its copies
    position: Room | None = None  # the one in the page's address


def change_room(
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
        is_news = room.news(now) != before
        return snapshot.dump(room)

    store.update(code, change_text)
    if is_news:
        with contextlib.suppress(DownError):  # the change is made: the others will look again
            store.announce(code, by=page)
    return room
