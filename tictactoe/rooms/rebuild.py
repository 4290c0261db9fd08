"""A room that its server has lost, made again from its players' copies and links."""

from copy import deepcopy

from msgspec.structs import replace

from tictactoe.rooms import codes
from tictactoe.rooms.room import PLACES, Place, Room
from tictactoe.rooms.store import KEEP_SECONDS

# The host may have missed the guest's first move. Until this many are made, another guest's copy
# may therefore have seen as much as the room has.
_MOVES_TO_SETTLE = 3


def copy_of(room: Room) -> Room:
    """What a browser keeps. It changes only with the play, not with who is looking."""
    seats = tuple(replace(seat, pages={}, owes_copy=False) for seat in room.seats)
    return replace(room, seats=seats, requests={**room.requests}, is_stale=False)


def has_expired(room: Room, now: int) -> bool:
    return 0 < room.moved_at < now - KEEP_SECONDS


def standing(room: Room) -> tuple[int, ...]:
    """Of two copies, the greater has seen more of the play, or saw as much of it first."""
    is_founders = codes.is_founder(room.seats[0].holder, room.code)
    return room.finished, room.number, len(room.match.moves), room.said, is_founders, -room.moved_at


def restore(
    room: Room | None, me: str, copy: Room | None, link: Room | None, now: int
) -> Room | None:
    """The server's room, with what the visitor's own copy and the link that they opened can add."""
    if room is None and copy:
        room = _from(copy, now)
    elif room is None:
        # Without a copy, a player could not tell whether the link makes moves for them.
        return _from(link, now) if link and link.place_of(me) is None else None
    elif copy and room.is_hearsay and not copy.is_hearsay:
        hearsay, room = room, _from(copy, now)
        _follow(room, hearsay, me, now)
        room.requests |= {topic: r for topic, r in hearsay.requests.items() if topic == "seat"}
    if copy:
        room = _admit(room, me, copy, now)
    if link:
        _follow(room, link, me, now)
    return room


def _from(copy: Room, now: int) -> Room:
    room, was_lost = copy_of(copy), copy.moved_at > 0
    room.moved_at, room.is_stale = min(copy.moved_at or now, now), was_lost and not copy.is_hearsay
    for seat in room.seats:
        seat.owes_copy = was_lost
    return room


def _admit(room: Room, me: str, copy: Room, now: int) -> Room:
    """Once both players are back, no copy changes the room."""
    if not any(seat.owes_copy for seat in room.seats):
        return room
    if standing(copy) > standing(room):
        old, room = room, _from(copy, now)
        for seat, was in zip(room.seats, old.seats, strict=True):
            if seat.holder == was.holder:
                seat.pages, seat.owes_copy = was.pages, was.owes_copy
    if (place := room.place_of(me)) is not None:
        is_settled = room.number > 0 or len(room.match.moves) >= _MOVES_TO_SETTLE
        room.seats[place].owes_copy = place == 1 and not is_settled
        room.is_stale &= room.seats[not place].owes_copy
    return room


def _follow(room: Room, link: Room, me: str, now: int) -> None:
    """Do what the link's sender did, if the room has yet to hear from them."""
    for place in PLACES:
        sender, seat = link.seats[place].holder, room.seats[place]
        is_theirs = sender not in ("", me) and seat.holder in ("", sender)
        if is_theirs and seat.owes_copy and _replay(deepcopy(room), link, place, now):
            _replay(room, link, place, now)


def _replay(room: Room, link: Room, place: Place, now: int) -> bool:
    """Says whether that player alone could have brought the room to the link's position."""
    sender, moves, then = link.seats[place].holder, link.match.moves, min(link.moved_at, now)
    if link.number == room.number + 1:
        room.ask(sender, "game", then)  # it starts one only if the friend had asked, or had left
    if link.number == room.number and moves and moves[:-1] == room.match.moves:
        room.play(sender, moves[-1], then)
    if (link.number, moves) != (room.number, room.match.moves):
        return False
    if link.said >= room.said and link.asker("game") == sender:
        room.ask(sender, "game", now)
    room.said = max(room.said, link.said)
    return True
