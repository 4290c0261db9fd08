"""Brings the list of Your games up to date, and ends those that the visitor has ended."""

import contextlib

from tictactoe.rooms import codes, rebuild
from tictactoe.rooms.client import RoomClient
from tictactoe.rooms.room import Room
from tictactoe.rooms.store import DownError, FullError
from tictactoe.visit.online import games
from tictactoe.visit.online.context import Copies, RunContext, change_room
from tictactoe.visit.state import Visit
from tictactoe.visit.storage import snapshot, stored


def list_games(visit: Visit, outside: RunContext) -> Copies:
    """Each stored game as it stands now. Looking at the list is not being in the rooms."""
    report, copies = outside.report, Copies()
    if not visit.lists_games:
        visit.games = None
    elif report and (report.copies_of == stored.ALL_ROOMS or not report.has_games):
        ending = {game.code for game in visit.games or () if game.is_ended}
        listed = []
        for code in report.copies:
            copy = stored.copy_in(report, code)
            if copy and copy.place_of(codes.holder(visit.key, code)) is not None:
                client = _look_at(RoomClient(copy, visit.key, outside.now), code in ending, outside)
                if (latest := rebuild.copy_of(client.copy)) != rebuild.copy_of(copy):
                    copies[code] = snapshot.dump(latest)
                if not client.is_playing:
                    copies[code] = ""
                elif not rebuild.has_expired(client.copy, outside.now):
                    listed.append(games.Listed.of(client, is_ended=code in ending))
        visit.games = games.in_order(listed, visit.games if visit.dialog else None)
    return copies


def _look_at(client: RoomClient, is_ending: bool, outside: RunContext) -> RoomClient:
    copy, me, now = client.copy, client.me, outside.now
    seen = copy

    def change(room: Room | None) -> Room | None:
        nonlocal seen
        if is_ending and (room := rebuild.restore(room, me, copy, None, now)):
            room.end(me)
            return room
        # A player who has lost the seat hears of it by opening the game.
        is_mine = room and room.place_of(me) is not None and not room.is_hearsay
        if room and is_mine and rebuild.standing(room) >= rebuild.standing(copy):
            seen = room
        return None

    with contextlib.suppress(DownError, FullError):
        if change_room(outside.store, copy.code, change, "", now):
            seen.end(me)
    return RoomClient(seen, client.key, now)
