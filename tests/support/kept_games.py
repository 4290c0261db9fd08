"""A browser's storage, with many games in it."""

from tests.support.pages import NOW
from tictactoe.play.match import Match
from tictactoe.rooms import codes
from tictactoe.rooms.room import Room
from tictactoe.rooms.seat import Seat
from tictactoe.visit.exchange import stored

SECRET = "5" * 32


def kept(moves=(4, 0), age=0, ended_by=None):
    code = codes.new(SECRET)
    seats = Seat(codes.holder(SECRET, code)), Seat("f" * 24 if len(moves) > 1 else "")
    if ended_by is not None:
        seats[ended_by].has_ended = True
    return Room(code, seats, match=Match(moves, started=True), moved_at=NOW - age)


def storage_with(*rooms, under_way):
    """Those under way are the longest idle."""
    rooms = [*rooms, *(kept(age=10_000 + number) for number in range(under_way))]
    return {stored.SECRET_KEY: SECRET, "rooms": {room.code: stored.copy_of(room) for room in rooms}}
