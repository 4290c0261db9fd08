"""A link carries its room whole, and only a position that play could reach is read."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.sequences import CIRCLE, O_WINS, SIXTY
from tictactoe.play.match import MOST_GAMES, WINNERS, Match, Options, Variant
from tictactoe.rooms import codes, links
from tictactoe.rooms.room import Room
from tictactoe.rooms.seat import MAX_BROWSERS, Claim, Seat
from tictactoe.visit.common import snapshot
from tictactoe.visit.exchange import stored

CODE = "0123456789abcdef0123"
SMALL = st.integers(0, 40)
GAMES = st.sampled_from([(Variant.CLASSIC, (8, 7)), (Variant.VANISHING, CIRCLE * 2)])


def seats(holder):
    flags = {"has_ended": st.booleans(), "is_locked": st.booleans()}
    return st.builds(Seat, st.just(holder), claim_count=SMALL, taken_back_count=SMALL, **flags)


@st.composite
def rooms(draw):
    (variant, moves), points = draw(GAMES), draw(st.tuples(SMALL, SMALL, SMALL))
    return Room(
        CODE,
        (draw(seats("0a" * 12)), draw(seats("b1" * 12))),
        seat_pass="0c" * 8,
        match=Match(moves, True, Options(variant=variant), points),
        number=sum(points) + draw(SMALL),
        lone_restarts=draw(SMALL),
        restarted_by=draw(st.sampled_from([None, 0, 1])),
        finished=sum(points),
        finished_by_link=sum(points),
        last_winner=draw(st.sampled_from(WINNERS)),
        last_variant=draw(st.sampled_from(Variant)),
        opener=draw(st.integers(0, 1)),
        moved_at=1 + draw(SMALL),
    )


@given(rooms(), st.integers(0, 1))
def test_a_link_gives_back_its_room_and_its_reader(room, reader):
    assert links.read(links.query(room, reader)).link == (room, reader)


def read(**changes):
    fields = links._Fields(1, 2, 0, 0, 0, 0, 1, move_count=2, choices=0)._replace(**changes)
    text = "z".join(map(links._spell, fields))
    return links.read(f"?room={CODE}&at={text}{links._check(CODE, text)}").link


@pytest.mark.parametrize(
    "impossible",
    [
        {"host": 0},
        {"guest": 1},
        {"host": 16**24},
        {"ties": 1},
        {"guest": 0},
        {"guest": 0, "move_count": 1, "seat_pass": 1},
        {"guest": 0, "move_count": 1, "ties": 1, "number": 1},
        {"guest": 0, "move_count": 1, "has_guest_started": 1},
        {"move_count": 7},
        {"move_count": 8, "ones_points": 1},
        {"reader": 2},
        {"variant": 2},
        {"moved_at": 10**13},
    ],
)
def test_a_position_that_no_room_comes_to_is_not_read(impossible):
    assert read()
    assert read(**impossible) is None


def test_an_address_without_a_room_names_none_and_a_spoilt_one_says_so():
    assert [links.read(text).code for text in ("?chapter=1", "?room=12")] == ["", codes.NOT_A_CODE]
    assert links.without_room(f"/game/Room%3D{CODE}") == "/game/"


def test_a_pass_is_made_as_in_every_release_from_the_guests_key_and_the_room():
    """A guest who sits down on an old server and on a new one must make only one."""
    assert codes.new_pass("5" * 32, CODE) == "ee692e4946c7195c"


@pytest.mark.parametrize(
    "fields",
    [
        '"match": {}',
        '"match": {"started": true, "pairing": {"level": "Easy"}}',
        '"seats": [{"claims": {"ab": {"number": 1, "since": 0}}}, {}]',
        f'"match": {{"started": true, "moves": {[*O_WINS, 8]}}}',
    ],
)
def test_a_copy_that_no_room_comes_to_is_not_read(fields):
    assert snapshot.load(f'{{"code": "{CODE}"}}', Room)
    assert snapshot.load(f'{{"code": "{CODE}", {fields}}}', Room) is None


def test_the_longest_copy_is_one_that_a_page_will_read_back():
    most, vanishing = MOST_GAMES, Options(variant=Variant.VANISHING)
    seat = Seat(
        "a" * 24, since=most, taken_back_count=most, has_shared=True, has_ended=True, is_locked=True
    )
    for browser in range(2 * MAX_BROWSERS):
        seat.admit(f"{browser:024}", Claim(most + browser, most, "taken back"))
    counts = ("number", "lone_restarts", "finished", "finished_by_link")
    room = Room(
        CODE,
        (seat, seat),
        seat_pass="c" * 16,
        match=Match(SIXTY, True, vanishing, (most, most, most), vanishing),
        last_winner=WINNERS[0],
        last_variant=Variant.VANISHING,
        opener=1,
        restarted_by=1,
        moved_at=10**10,
        **dict.fromkeys(counts, most),
    )
    assert len(stored.copy_of(room)) <= stored.FORMAT["mostCopyLength"]
