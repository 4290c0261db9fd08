"""What a run knows besides the visit, and the one way in which it changes a room."""

import contextlib
from collections.abc import Callable
from typing import NamedTuple

from tictactoe.rooms.room import Room
from tictactoe.rooms.store import DownError, RoomStore
from tictactoe.visit.common import snapshot
from tictactoe.visit.exchange import stored


class RunContext(NamedTuple):
    store: RoomStore
    now: int
    report: stored.Report | None = None  # the page's latest, with its copies


def change_room(
    context: RunContext,
    code: str,
    change: Callable[[Room | None], Room | None],
    page: str = "",
    is_news: bool = False,
) -> Room | None:
    """Every page but `page` is told of news, also of a try that was stored and never answered."""
    room: Room | None = None

    def change_text(text: str | None) -> str | None:
        nonlocal room, is_news
        old = snapshot.load(text, Room)
        before = old and old.news(context.now)
        if not (room := change(old)):
            return None
        is_news = is_news or room.news(context.now) != before
        return snapshot.dump(room)

    context.store.update(code, change_text)
    if is_news:
        with contextlib.suppress(DownError):  # the change is made: the others will look again
            context.store.announce(code, by=page)
    return room
