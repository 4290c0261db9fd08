"""A room that its server has lost, made again from its players' copies and links.

The rule. Any two positions of a room have an order, `rank`, which every step of play raises.

1. A room that the server has kept throughout takes nothing from a copy or a link.
2. A player's copy replaces a position that only links vouch for. It also replaces a lower one, if
   it has the same players or the room's are not yet certain. A locked-out browser's does nothing.
3. A link never replaces a position that is as high. It replaces a lower one at once if it carries
   on from there, may speak for the room, and is explained. If not, its reader has to say yes.
4. What is known only grows: the guest, the pass, a lock, an ending, which games a server saw end,
   and the claims. A claim comes back only with its own browser, which alone knows if it stands.

So two browsers that have heard from each other both hold the higher position, in any order.
"""

from copy import deepcopy
from typing import Literal, NamedTuple

from msgspec.structs import replace

from tictactoe.rooms import codes
from tictactoe.rooms.links import Link
from tictactoe.rooms.room import Place, Room, other
from tictactoe.rooms.store import KEEP_SECONDS

# The host may have missed the guest's first move. Until this many are made, another guest's copy
# may therefore have seen as much as the room has.
_MOVES_TO_SETTLE = 3

Fit = Literal["older", "follows", "ahead", "behind"]  # the last two do not fit


class Rank(NamedTuple):
    """Of two positions, the first of these that differs says which is higher."""

    finished_games: int
    agreed_games: int
    have_both_moved: bool  # so a move that both have made outranks a restart that one made alone
    has_guest_started: bool  # and the guest's opening outranks a move that the host never sent
    games_begun: int
    move_count: int
    is_founders: bool
    earliness: int  # of the last move
    tie_break: tuple[tuple[int, ...], str, str]


def rank(room: Room) -> Rank:
    host, guest = room.seats
    return Rank(
        finished_games=room.finished,
        agreed_games=room.number - room.lone_restarts,
        have_both_moved=room.have_both_moved,
        has_guest_started=room.has_guest_started,
        games_begun=room.number,
        move_count=len(room.match.moves),
        is_founders=codes.is_founder(host.holder, room.code),
        earliness=-room.moved_at,
        tie_break=(room.match.moves, room.match.variant.value, guest.holder),
    )


def leads_to(earlier: Room, later: Room) -> bool:
    if not _have_same_players(earlier, later) or earlier.finished > later.finished:
        return False
    if earlier.has_guest_started != later.has_guest_started:
        return later.has_guest_started and not (earlier.have_both_moved or earlier.finished)
    if earlier.number != later.number:
        return earlier.number < later.number
    moves = earlier.match.moves
    is_same_game = earlier.opener == later.opener and earlier.match.variant is later.match.variant
    return is_same_game and later.match.moves[: len(moves)] == moves


def copy_of(room: Room) -> Room:
    """What a browser keeps. It changes only with the play, not with who is looking."""
    copy = replace(deepcopy(room), request=None, rebuilt_at=0, is_from_link=False)
    for seat in copy.seats:
        seat.pages, seat.has_left, seat.is_awaited = {}, False, False
    return copy


def has_expired(room: Room, now: int) -> bool:
    return 0 < room.moved_at < now - KEEP_SECONDS


def with_copy(room: Room | None, copy: Room, me: str, now: int) -> Room:
    copy = deepcopy(copy)
    for seat in copy.seats:
        seat.claims = {who: claim for who, claim in seat.claims.items() if who == me}
    if room is None:
        room = _rebuilt(copy, now)
    elif room.rebuilt_at and not is_locked_out(room, copy, me):
        may_replace = _have_same_players(room, copy) or not _are_players_certain(room)
        if room.is_from_link or (may_replace and rank(copy) > rank(room)):
            room = adopt(room, copy, now)
        _learn(room, copy, is_trusted=True)
    if (place := room.place_of(me)) is not None:
        seat, own = room.seats[place], copy.seats[place]
        if own.has_ended:
            room.end(me)
        is_as_shared = rank(copy) == rank(room) and own.has_ended == seat.has_ended
        seat.has_shared |= own.has_shared and is_as_shared
        seat.is_awaited = False
    return room


def with_link(room: Room | None, link: Link, me: str, now: int) -> Room:
    if room is None:
        return replace(_rebuilt(link.position, now), is_from_link=True)
    if fit(room, link, me) == "follows":
        room = replace(adopt(room, link.position, now), is_from_link=room.is_from_link)
    if room.rebuilt_at and _may_speak(room, link, me):
        _learn(room, link.position, is_trusted=room.place_of(me) is not None)
    return room


def fit(room: Room, link: Link, me: str) -> Fit:
    position = link.position
    if not room.rebuilt_at or rank(position) <= rank(room):
        return "older" if leads_to(position, room) else "behind"
    if leads_to(room, position) and _may_speak(room, link, me) and _is_explained(room, link, me):
        return "follows"
    return "ahead"


def has_pass(room: Room, link: Link) -> bool:
    return bool(room.seat_pass) and link.position.seat_pass == room.seat_pass


def is_locked_out(room: Room, copy: Room, me: str) -> bool:
    place = copy.place_of(me)
    return place is not None and copy.seats[place].holder != me and room.seats[place].is_locked


def adopt(room: Room, position: Room, now: int) -> Room:
    """The room at another position, with whoever is in it."""
    new = _rebuilt(position, now)
    new.rebuilt_at = room.rebuilt_at
    _learn(new, room, is_trusted=not room.is_from_link)
    for seat, old in zip(new.seats, room.seats, strict=True):
        if seat.holder == old.holder:
            seat.pages, seat.is_awaited = old.pages, old.is_awaited
    return new


def _rebuilt(position: Room, now: int) -> Room:
    room = copy_of(position)
    room.request = position.request  # an open page's copy has it, and its player must hear of it
    room.moved_at = min(position.moved_at or now, now)
    if position.moved_at:  # or else it is a new invitation
        room.rebuilt_at = now
        for seat in room.seats:
            seat.is_awaited = True
    return room


def _are_players_certain(room: Room) -> bool:
    is_settled = room.finished > 0 or len(room.match.moves) >= _MOVES_TO_SETTLE
    return is_settled and not any(seat.is_awaited for seat in room.seats)


def _have_same_players(one: Room, two: Room) -> bool:
    """One of them may not have heard of the guest or the pass yet."""
    pairs = (
        (one.seats[0].holder, two.seats[0].holder),
        (one.seats[1].holder, two.seats[1].holder),
        (one.seat_pass, two.seat_pass),
    )
    return all(ours == theirs or not ours or not theirs for ours, theirs in pairs)


def _may_speak(room: Room, link: Link, me: str) -> bool:
    """A watcher's link says nothing about a room that its players have brought back."""
    return room.is_from_link or room.place_for(me) is not None or has_pass(room, link)


def _is_explained(room: Room, link: Link, me: str) -> bool:
    """No player's copy says otherwise, or the reader played on elsewhere, or the friend alone."""
    place = room.place_of(me)
    reader = link.reader if place is None else place
    is_shared = link.position.seats[reader].claim_count > 0 and not room.seats[reader].is_locked
    has_played_elsewhere = has_pass(room, link) and is_shared
    is_friends_doing = _is_friends_doing(room, link.position, reader)
    return room.is_from_link or has_played_elsewhere or is_friends_doing


def _learn(room: Room, source: Room, is_trusted: bool) -> None:
    if not _have_same_players(room, source):
        return
    if source.finished >= room.finished_by_link:
        room.finished_by_link = min(room.finished_by_link, source.finished_by_link)
    room.seats[1].holder = room.seats[1].holder or source.seats[1].holder
    room.seat_pass = room.seat_pass or source.seat_pass
    if room.seat_pass != source.seat_pass:  # a host can end a game before hearing of the guest
        room.seats[0].has_ended |= is_trusted and source.seats[0].has_ended
        return
    for seat, theirs in zip(room.seats, source.seats, strict=True):
        seat.since = max(seat.since, theirs.since)
        seat.has_ended |= theirs.has_ended
        seat.is_locked |= theirs.is_locked
        seat.claim_count = max(seat.claim_count, theirs.claim_count)
        seat.taken_back_count = max(seat.taken_back_count, theirs.taken_back_count)
        for who, claim in theirs.claims.items():
            seat.admit(who, claim)


def _is_friends_doing(room: Room, later: Room, reader: Place) -> bool:
    """Whether the friend alone could have played from the one position to the other."""
    game, added = room.match.game, len(later.match.moves)
    friend_moves = 1 if room.side(other(reader)) is game.mover else 0
    if later.number == room.number and later.opener == room.opener:
        return added - len(game.moves) <= friend_moves
    if later.finished > room.finished:
        could_end = friend_moves and any(game.play(cell).is_over for cell in game.legal_moves)
        could_leave = bool(could_end) and later.finished == room.finished + 1
    else:
        could_leave = game.is_over or not room.have_both_moved
    return could_leave and added <= (0 if later.opener == reader else 1)
