"""The rule at the top of merge.py, clause by clause."""

import pytest
from msgspec.structs import replace

from tests.support.sequences import O_WINS
from tictactoe.play import actions
from tictactoe.play.match import Match, Options, Variant
from tictactoe.rooms import merge
from tictactoe.rooms.links import Link
from tictactoe.rooms.room import Room
from tictactoe.rooms.seat import Seat

HOST, GUEST, RIVAL, NOW = "a" * 24, "b" * 24, "c" * 24, 1000
ONE_TO_WIN = O_WINS[:-1]
REMATCH = {"number": 1, "finished": 1, "opener": 1}


def room(moves, guest=GUEST, variant=Variant.CLASSIC, **fields):
    match = Match(moves, started=True, pairing=Options(variant=variant))
    fields = {"finished": int(match.game.is_over), "seat_pass": guest[:16], "moved_at": 1} | fields
    return Room("0" * 20, (Seat(HOST), Seat(guest)), match=match, **fields)


def rebuilt(copy, *back):
    """On a new server, from the copies of these players."""
    merged = None
    for me in back:
        merged = merge.with_copy(merged, copy, me, NOW)
    return merged


@pytest.mark.parametrize(
    ("reader", "known", "position", "fit"),
    [
        (GUEST, room((4, 0)), room((4, 0)), "older"),
        (GUEST, room((4, 0)), room((4, 0, 8)), "follows"),
        (GUEST, room((4, 0)), room((4, 0, 8, 1)), "ahead"),
        (HOST, room((4, 0)), room((4, 0, 8)), "ahead"),
        (GUEST, room((4, 0)), room((4, 0, 8), RIVAL), "ahead"),
        (GUEST, room((4, 0)), room((4, 0, 8), variant=Variant.VANISHING), "ahead"),
        (GUEST, room((4, 0)), room((), number=1), "ahead"),
        (GUEST, room((4, 0)), room((), **REMATCH), "ahead"),
        (GUEST, room((4,)), room((2,), number=1), "follows"),
        (GUEST, room((4,)), room((2, 3), number=1), "ahead"),
        (GUEST, room(ONE_TO_WIN), room((), **REMATCH), "follows"),
        (GUEST, room(ONE_TO_WIN), room((4,), **REMATCH), "ahead"),
        (GUEST, room(ONE_TO_WIN), room((), number=2, finished=2), "ahead"),
        (HOST, room(ONE_TO_WIN), room((), **REMATCH), "ahead"),
        (HOST, room(O_WINS), room((4,), **REMATCH), "follows"),
        (HOST, room((), **REMATCH), room(O_WINS), "older"),
        (HOST, room(O_WINS), room((4, 0), number=1), "behind"),
        (HOST, room((4, 0, 8)), room((4, 0), RIVAL), "behind"),
    ],
)
def test_a_link_applies_unasked_only_if_the_friend_alone_could_have_played_it(
    reader, known, position, fit
):
    for addressee in (0, 1):  # a player knows their side, whoever the link was for
        assert merge.fit(rebuilt(known, reader), Link(position, addressee), reader) == fit


@pytest.mark.parametrize(("addressee", "fit"), [(1, "follows"), (0, "ahead")])
def test_a_new_browser_reads_a_link_as_the_one_whom_it_was_sent_to(addressee, fit):
    assert merge.fit(rebuilt(room((4, 0)), HOST), Link(room((4, 0, 8)), addressee), RIVAL) == fit


def test_a_watchers_link_moves_nothing():
    known, link = rebuilt(room((4, 0)), HOST), Link(room((4, 0, 8), seat_pass=""), 1)
    assert merge.with_link(known, link, RIVAL, NOW).match.moves == (4, 0)


def test_a_kept_room_learns_nothing_from_a_link():
    position = room((4, 0))
    position.seats[0].has_ended = True
    assert not merge.with_link(room((4, 0)), Link(position, 1), GUEST, NOW).is_ended


def test_links_that_follow_a_link_still_give_way_to_a_players_copy():
    merged = None
    for moves in ((4, 0, 8), (4, 0, 8, 1, 2)):
        merged = merge.with_link(merged, Link(room(moves), 1), RIVAL, NOW)
    assert merge.with_copy(merged, room((4, 0)), GUEST, NOW).match.moves == (4, 0)


@pytest.mark.parametrize(
    ("known", "back", "guest"),
    [
        (room((4, 0, 8)), (HOST, GUEST), GUEST),
        (room((), **REMATCH), (HOST, GUEST), GUEST),
        (room((4, 0, 8)), (HOST,), RIVAL),
        (room((4, 0)), (HOST, GUEST), RIVAL),
    ],
)
def test_another_guests_copy_counts_until_both_are_back_and_have_played_on(known, back, guest):
    rivals = room((4, 1, 8, 2), RIVAL, **REMATCH)
    assert merge.with_copy(rebuilt(known, *back), rivals, RIVAL, NOW).seats[1].holder == guest


def test_a_new_position_keeps_those_who_are_here_unless_it_has_another_guest():
    for guest, presence in ((GUEST, "here"), (RIVAL, "away")):
        known = rebuilt(room((4, 0)), HOST)
        for who in (HOST, GUEST):
            known.attend(who, who, True, NOW)
        adopted = merge.adopt(known, room((4, 0, 8), guest), NOW)
        assert [seat.presence(NOW) for seat in adopted.seats] == ["here", presence]


def test_an_older_copy_takes_no_ending_back():
    ended = room((4, 0))
    ended.end(HOST)
    assert merge.with_copy(ended, room((4, 0)), HOST, NOW).is_ended


@pytest.mark.parametrize("is_ending_first", [True, False])
def test_a_hosts_ending_stands_in_any_order_with_a_guest_whom_it_never_saw(is_ending_first):
    ended = room((4,), guest="")
    ended.end(HOST)
    copies = [(ended, RIVAL), (room((4,), guest=""), HOST)]
    merged = rebuilt(room((4, 0)), GUEST)
    for copy, me in copies if is_ending_first else reversed(copies):
        merged = merge.with_copy(merged, copy, me, NOW)
    assert merged.is_ended


def test_restarts_made_alone_never_put_a_room_behind_its_own_past():
    played = room((4,))
    earlier = merge.copy_of(played)
    played.act(HOST, actions.of("restart-ok", played.board_number), NOW)
    assert merge.rank(earlier) < merge.rank(played) < merge.rank(room((4, 0)))


def test_a_copy_holds_nothing_of_the_server_that_it_came_from():
    assert merge.copy_of(replace(rebuilt(room((4,)), HOST), is_from_link=True)) == room((4,))
