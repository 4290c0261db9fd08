"""The browser's games with friends: brought up to date, ended, and dropped when too many."""

import contextlib
from collections.abc import Iterator

from msgspec.structs import replace

from tictactoe.play.actions import MAX_GAMES
from tictactoe.rooms import merge
from tictactoe.rooms.client import RoomClient
from tictactoe.rooms.room import Room
from tictactoe.rooms.store import DownError, FullError
from tictactoe.visit import dialogs
from tictactoe.visit.common import games
from tictactoe.visit.exchange import news, stored
from tictactoe.visit.exchange.context import RunContext, change_room
from tictactoe.visit.exchange.stored import Copies
from tictactoe.visit.online.counting import count_games
from tictactoe.visit.state import Visit


def list_games(visit: Visit, context: RunContext) -> Copies:
    """Each stored game as it stands now. Looking at the list is not being in the rooms."""
    report, listed = context.report, []
    copies: Copies = dict.fromkeys(_giving_way(visit, context))
    if not visit.lists_games:
        visit.games = None
        return copies
    if report is None or not report.covers(stored.ALL_ROOMS):
        return copies  # the page has yet to send them
    for kept in _kept_games(visit, context):
        code = kept.copy.code
        if code in copies:
            continue
        as_stored = stored.copy_of(kept.copy)
        if code in visit.ended_rooms:
            kept.copy.end(kept.me)
        client = replace(kept, copy=_look_at(kept.copy, kept.me, context))
        count_games(visit.tally, client)
        has_ended = kept.has_ended or client.has_ended
        latest = None if client.place is None else stored.copy_of(client.copy)
        is_changed = latest != as_stored
        # News, such as a lost seat, waits in the room, where the player will be told it.
        if is_changed and (has_ended or not news.since(kept.copy, client.copy, kept.me, [])):
            copies[code] = latest
        if not has_ended:
            listed.append(games.Listed.of(client if latest else kept))
        else:
            dialogs.after_ending(visit, client)
    visit.games = games.in_order(listed, visit.games if visit.dialog else None)[:MAX_GAMES]
    return copies


def has_space(visit: Visit, context: RunContext) -> bool:
    """For a game that is new to this browser."""
    return sum(game.copy.is_under_way for game in _kept_games(visit, context)) < MAX_GAMES


def _kept_games(visit: Visit, context: RunContext) -> Iterator[RoomClient]:
    """As the browser has stored them, without any that has expired or cannot be read."""
    for code in sorted(context.report.copies if context.report else ()):
        copy = stored.copy_in(context.report, code)
        if copy and not merge.has_expired(copy, context.now):
            client = RoomClient(copy, visit.seat_secret, context.now)
            if client.place is not None:
                yield client


def _giving_way(visit: Visit, context: RunContext) -> list[str]:
    """Beyond the limit: unused games, then finished ones. Those ended here have places apart."""
    if context.report is None or len(context.report.copies) <= MAX_GAMES:
        return []
    kept = {game.copy.code: game for game in _kept_games(visit, context)}
    staying = {visit.room_code} | {code for code, game in kept.items() if game.copy.is_under_way}

    def order(code: str) -> tuple[int, ...]:
        room = stored.copy_in(context.report, code) or Room(code)
        return code not in staying, code not in kept, room.is_unused, -room.moved_at

    ended = {code for code, game in kept.items() if game.has_ended}
    others = context.report.copies.keys() - ended
    surplus = sorted(others, key=order)[MAX_GAMES:] + sorted(ended, key=order)[MAX_GAMES:]
    return [code for code in surplus if code not in staying]


def _look_at(copy: Room, me: str, context: RunContext) -> Room:
    """It changes nothing, except to tell each new server of an ending."""
    seen, now = copy, context.now

    def change(room: Room | None) -> Room | None:
        nonlocal seen
        was_ended = room is not None and room.is_ended
        seen = merge.with_copy(room, copy, me, now)
        return seen if seen.is_ended and not was_ended else None

    with contextlib.suppress(DownError, FullError):
        change_room(context, copy.code, change)
    return seen
