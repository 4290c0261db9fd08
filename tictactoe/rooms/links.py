"""A room's link: its code, and its position, from which a lost room can be made again."""

import re
from typing import NamedTuple
from urllib.parse import unquote

import msgspec

from tictactoe.play.match import MOST_GAMES, WINNERS, Match, Options, Variant, game_of
from tictactoe.rooms import codes
from tictactoe.rooms.room import PLACES, Place, Room
from tictactoe.rooms.seat import Seat
from tictactoe.rules import Game

MAX_LENGTH = 2000  # of the address that is read
_SEPARATOR, _CHECK_LENGTH = "z", 3
_DIGITS = "0123456789abcdefghijklmnopqrstuvwxy"  # no capitals and no signs: chat apps change both
_ROOM = re.compile(r"(?:^|[/?&;])\s*room\s*=(?=(.{0,100}))", re.DOTALL)
_POSITION = re.compile(r"[?&;]at=([0-9a-z]*)")
_CUT_BEFORE_POSITION = re.compile(r"&at?=?$")
_MOST_POSITION_LENGTH = 200
_FORMAT_3_FIELDS = 10
_FIELDS_ALWAYS_SENT = 21  # the rest are rarely needed, and a link is shorter without their zeros
_VARIANTS = list(Variant)
_RESTARTERS = (None, *PLACES)


class Link(NamedTuple):
    position: Room  # with the pass, if the link has one
    reader: Place  # the seat of the friend whom it was sent to


class Received(NamedTuple):
    """What could be read of a link."""

    code: str = ""  # none, a code, or `codes.NOT_A_CODE`
    link: Link | None = None
    is_incomplete: bool = False  # it has a position that cannot be read

    @property
    def query(self) -> str:
        """Its position and pass, which the page's address does not keep."""
        if self.link:
            return query(*self.link)
        return f"?room={self.code}&at=" if self.is_incomplete else ""


class _Fields(NamedTuple):
    """The numbers in a position, in their order."""

    host: int
    guest: int
    number: int
    ones_points: int
    ties: int
    twos_points: int
    moved_at: int
    move_count: int
    choices: int  # see `_pack_moves`
    lone_restarts: int = 0
    last_winner: int = WINNERS.index(None)
    host_claims: int = 0
    guest_claims: int = 0
    host_has_ended: int = 0
    guest_has_ended: int = 0
    reader: int = 1
    seat_pass: int = 0
    variant: int = 0
    last_variant: int = 0
    host_is_locked: int = 0
    guest_is_locked: int = 0
    has_guest_started: int = 0
    restarted_by: int = 0
    host_taken_back: int = 0
    guest_taken_back: int = 0


def query(room: Room, reader: Place) -> str:
    numbers = [*_encode(room, reader)]
    while len(numbers) > _FIELDS_ALWAYS_SENT and numbers[-1] == 0:
        numbers.pop()
    text = _SEPARATOR.join(map(_spell, numbers))
    return f"?room={room.code}&at={text}{_check(room.code, text)}"


def read(address: str) -> Received:
    """In any case, encoded twice, pasted twice, or with whatever a chat app has put around it."""
    text = unspoilt(address)
    found = [codes.parse(after) for after in _ROOM.findall(text)]
    code = next((code for code in found if code != codes.NOT_A_CODE), None)
    if code is None:
        return Received(codes.NOT_A_CODE if found else "")
    positions = _POSITION.findall(text)
    for position in positions:
        if link := _link(code, position):
            return Received(code, link)
    return Received(code, is_incomplete=bool(positions or _CUT_BEFORE_POSITION.search(text)))


def unspoilt(address: str) -> str:
    return unquote(unquote(address[:MAX_LENGTH])).lower()


def without_room(path: str) -> str:
    """A link that lost its question mark has the room in its path."""
    return re.sub(r"(?i)room(=|%3d).*", "", path)


def _link(code: str, text: str) -> Link | None:
    text, check = text[:-_CHECK_LENGTH], text[-_CHECK_LENGTH:]
    if len(text) > _MOST_POSITION_LENGTH or check != _check(code, text):
        return None  # cut short, or mistyped
    parts = text.split(_SEPARATOR)
    try:
        if len(parts) == _FORMAT_3_FIELDS:
            return _decode(code, _fields_of_format_3(parts))
        return _decode(code, _Fields(*(int(part, len(_DIGITS)) for part in parts)))
    except (ValueError, IndexError, TypeError):  # the rules' and msgspec's are ValueErrors
        return None


def _encode(room: Room, reader: Place) -> _Fields:
    host, guest = room.seats
    ones_points, ties, twos_points = room.match.points
    return _Fields(
        host=int(host.holder or "0", 16),
        guest=int(guest.holder or "0", 16),
        number=room.number,
        ones_points=ones_points,
        ties=ties,
        twos_points=twos_points,
        moved_at=room.moved_at,
        move_count=len(room.match.moves),
        choices=_pack_moves(room.match.game),
        lone_restarts=room.lone_restarts,
        last_winner=WINNERS.index(room.last_winner),
        host_claims=host.claim_count,
        guest_claims=guest.claim_count,
        host_has_ended=int(host.has_ended),
        guest_has_ended=int(guest.has_ended),
        reader=reader,
        seat_pass=int(room.seat_pass or "0", 16),
        variant=_VARIANTS.index(room.match.variant),
        last_variant=_VARIANTS.index(room.last_variant),
        host_is_locked=int(host.is_locked),
        guest_is_locked=int(guest.is_locked),
        has_guest_started=int(room.has_guest_started),
        restarted_by=_RESTARTERS.index(room.restarted_by),
        host_taken_back=host.taken_back_count,
        guest_taken_back=guest.taken_back_count,
    )


def _decode(code: str, fields: _Fields) -> Link:
    variant = _VARIANTS[fields.variant]
    game = _unpack_moves(game_of((), variant), fields.move_count, fields.choices)
    points = fields.ones_points, fields.ties, fields.twos_points
    host = _seat(fields.host, fields.host_claims, fields.host_has_ended, fields.host_is_locked)
    guest = _seat(fields.guest, fields.guest_claims, fields.guest_has_ended, fields.guest_is_locked)
    host.taken_back_count, guest.taken_back_count = fields.host_taken_back, fields.guest_taken_back
    room = Room(
        code,
        (host, guest),
        _hex(fields.seat_pass, codes.PASS_LENGTH),
        Match(game.moves, started=True, pairing=Options(variant=variant), points=points),
        number=fields.number,
        lone_restarts=fields.lone_restarts,
        restarted_by=_RESTARTERS[fields.restarted_by],
        finished=sum(points),
        finished_by_link=sum(points),
        last_winner=WINNERS[fields.last_winner],
        last_variant=_VARIANTS[fields.last_variant],
        moved_at=fields.moved_at or 1,
    )
    room.opener = PLACES[(room.earlier_games + fields.has_guest_started) % 2]
    has_players = host.holder not in ("", guest.holder)
    needs_guest = room.finished or room.have_both_moved or room.seat_pass or room.opener
    is_counted = 0 <= room.earlier_games <= room.number and room.finished <= MOST_GAMES
    if not has_players or (needs_guest and not guest.holder) or not is_counted:
        raise ValueError("No room comes to this position.")
    checked = msgspec.convert(msgspec.to_builtins(room), Room)  # against each field's limits
    return Link(checked, PLACES[fields.reader])


def _fields_of_format_3(parts: list[str]) -> _Fields:
    """It spelt the cells out, and carried a request, which no longer travels."""
    *seats_and_score, _requests, _asker, moved_at = (int(n, len(_DIGITS)) for n in parts[:-1])
    game = Game(tuple(int(cell) for cell in parts[-1]))
    numbers = [*seats_and_score, moved_at, len(game.moves), _pack_moves(game)]
    return _Fields(*numbers)


def _seat(holder: int, claim_count: int, has_ended: int, is_locked: int) -> Seat:
    name = _hex(holder, codes.HOLDER_LENGTH)
    return Seat(name, claim_count=claim_count, has_ended=bool(has_ended), is_locked=bool(is_locked))


def _pack_moves(game: Game) -> int:
    """One digit for each move: which of the free cells it took, with their number as its base."""
    packed = 0
    for count in reversed(range(len(game.moves))):
        free = game.after(count).legal_moves
        packed = packed * len(free) + free.index(game.moves[count])
    return packed


def _unpack_moves(game: Game, count: int, packed: int) -> Game:
    for _ in range(count):
        if game.is_over:
            raise ValueError("A move after the end.")
        packed, choice = divmod(packed, len(game.legal_moves))
        game = game.play(game.legal_moves[choice])
    return game


def _hex(number: int, length: int) -> str:
    return f"{number:0{length}x}" if number else ""


def _spell(number: int) -> str:
    rest, digit = divmod(number, len(_DIGITS))
    return (_spell(rest) if rest else "") + _DIGITS[digit]


def _check(code: str, text: str) -> str:
    return codes.digest(code, text)[:_CHECK_LENGTH]
