"""A room's link: its code, and its position, from which a lost room can be made again."""

import re
from typing import NamedTuple
from urllib.parse import unquote

import msgspec

from tictactoe.rooms import codes
from tictactoe.rooms.room import Room
from tictactoe.rules import Game

MAX_LENGTH = 2000  # of the address that is read
_SEPARATOR, _CHECK_LENGTH = "z", 3
_DIGITS = "0123456789abcdefghijklmnopqrstuvwxy"  # no capitals and no signs: chat apps change both
_ROOM = re.compile(r"(?:^|[/?&;])\s*room\s*=(.*)", re.DOTALL)
_POSITION = re.compile(r"[?&;]at=([0-9a-z]{1,120})(?![0-9a-z])")


class Address(NamedTuple):
    code: str = ""  # none, a code, or `codes.NOT_A_CODE`
    position: Room | None = None


def query(room: Room) -> str:
    holders = [seat.holder for seat in room.seats]
    asker = holders.index(by) + 1 if (by := room.asker("game")) in {*holders} - {""} else 0
    numbers = (*(int(h or "0", 16) for h in holders), room.number, *room.match.points)
    fields = [*map(_spell, (*numbers, room.said, asker, room.moved_at))]
    text = _SEPARATOR.join((*fields, "".join(map(str, room.match.moves))))
    return f"?room={room.code}&at={text}{_check(room.code, text)}"


def read(address: str) -> Address:
    """In any case, encoded twice, or with whatever a chat app has put around it."""
    text = unquote(unquote(address[:MAX_LENGTH])).lower()
    if not (room := _ROOM.search(text)):
        return Address()
    code, position = codes.parse(room[1]), _POSITION.search(room[1])
    return Address(code, _position(code, position[1]) if position else None)


def without_room(path: str) -> str:
    """A link that lost its question mark has the room in its path."""
    return re.sub(r"(?i)room(=|%3d).*", "", path)


def _position(code: str, text: str) -> Room | None:
    text, check = text[:-_CHECK_LENGTH], text[-_CHECK_LENGTH:]
    if check != _check(code, text):
        return None  # cut short, or mistyped
    *fields, cells = text.split(_SEPARATOR)
    try:
        host, guest, number, *points, said, asker, moved_at = (int(f, len(_DIGITS)) for f in fields)
        game, finished = Game(tuple(map(int, cells))), sum(points)
        holders = [f"{holder:024x}" if holder else "" for holder in (host, guest)]
        room = {
            "code": code,
            "seats": [{"holder": holder, "since": finished} for holder in holders],
            "match": {"moves": game.moves, "started": True, "points": points},
            "number": number,
            "finished": finished,
            "opener": (finished - game.is_over) % 2,
            "requests": {"game": {"by": holders[asker - 1]}} if asker else {},
            "said": said,
            "moved_at": moved_at or 1,
            "is_hearsay": True,
        }
        is_possible = host and host != guest and game.is_over <= finished <= number + game.is_over
        has_moved_for_nobody = not guest and (finished or len(game.moves) > 1)
        return msgspec.convert(room, Room) if is_possible and not has_moved_for_nobody else None
    except (ValueError, IndexError):  # the rules' errors and msgspec's are ValueErrors too
        return None


def _spell(number: int) -> str:
    rest, digit = divmod(number, len(_DIGITS))
    return (_spell(rest) if rest else "") + _DIGITS[digit]


def _check(code: str, text: str) -> str:
    return codes.digest(code, text)[:_CHECK_LENGTH]
