"""The browser's games with friends: brought up to date, ended, and dropped when too many."""

import contextlib

from tictactoe.play.actions import MAX_GAMES
from tictactoe.rooms import codes, merge
from tictactoe.rooms.client import RoomClient
from tictactoe.rooms.room import Room
from tictactoe.rooms.store import DownError, FullError
from tictactoe.visit.common import games
from tictactoe.visit.exchange import news, stored
from tictactoe.visit.exchange.context import RunContext, change_room
from tictactoe.visit.exchange.stored import Copies
from tictactoe.visit.online.counting import count_games
from tictactoe.visit.state import Visit


def list_games(visit: Visit, context: RunContext) -> Copies:
    """Each stored game as it stands now. Looking at the list is not being in the rooms."""
    report, listed = context.report, []
    copies: Copies = dict.fromkeys(_giving_way(visit, report))
    if not visit.lists_games:
        visit.games = None
        return copies
    if report is None or not report.covers(stored.ALL_ROOMS):
        return copies  # the page has yet to send them
    for code in sorted(report.copies.keys() - copies.keys()):
        copy, me = stored.copy_in(report, code), codes.holder(visit.seat_secret, code)
        if copy is None or copy.place_of(me) is None or merge.has_expired(copy, context.now):
            continue
        kept = stored.copy_of(copy)
        if code in visit.ended_rooms:
            copy.end(me)
        client = RoomClient(_look_at(copy, me, context), visit.seat_secret, context.now)
        count_games(visit.tally, client)
        latest = stored.copy_of(client.room)
        # News waits in the room, where the player will be told it.
        if latest != kept and (client.has_ended or not news.since(copy, client.room, me, [])):
            copies[code] = latest
        if not client.has_ended:
            listed.append(games.Listed.of(client))
    visit.games = games.in_order(listed, visit.games if visit.dialog else None)
    return copies


def _giving_way(visit: Visit, report: stored.Report | None) -> list[str]:
    """Unused invitations go first, and then the longest idle. Ended games have places apart."""
    if report is None or len(report.copies) <= MAX_GAMES:
        return []
    open_rooms, ended_rooms = [], []
    for code in report.copies:
        room = stored.copy_in(report, code) or Room(code)  # an unreadable one counts as unused
        if RoomClient(room, visit.seat_secret).has_ended:
            ended_rooms.append(room)
        else:
            open_rooms.append(room)

    def order(room: Room) -> tuple[int, ...]:
        return room.code != visit.room_code, room.is_unused, -room.moved_at

    surplus = sorted(open_rooms, key=order)[MAX_GAMES:] + sorted(ended_rooms, key=order)[MAX_GAMES:]
    return [room.code for room in surplus]


def _look_at(copy: Room, me: str, context: RunContext) -> Room:
    """It changes nothing, except to tell each new server of an ending."""
    seen, now = copy, context.now

    def change(room: Room | None) -> Room | None:
        nonlocal seen
        was_ended = room is not None and room.is_ended
        merged = merge.with_copy(room, copy, me, now)
        if merged.place_of(me) is not None:  # whoever has lost the seat hears of it in the room
            seen = merged
        return merged if merged.is_ended and not was_ended else None

    with contextlib.suppress(DownError, FullError):
        change_room(context, copy.code, change)
    return seen
