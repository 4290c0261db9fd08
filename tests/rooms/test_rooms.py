"""Rooms through their whole life, in whichever store conftest.py provides."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial
from queue import SimpleQueue

import pytest

from tests.support.pages import NOW, Page, pair, take_turns
from tests.support.sequences import O_WINS
from tictactoe.rooms import store as limits
from tictactoe.rooms.room import PRESENCE_SECONDS
from tictactoe.rules import Player
from tictactoe.visit import sync
from tictactoe.visit.storage import snapshot


def test_the_second_seat_goes_to_the_first_move_and_not_to_a_look(store):
    host, looker = pair(store, 4)
    guest = Page(store, host.code).press(0)
    assert (guest.friend.place, looker.press(1).friend.side, host.moves) == (1, None, (4, 0))


def test_of_many_newcomers_moving_at_once_one_is_seated(store):
    host, _ = pair(store, 8)
    newcomers = [Page(store, host.code) for _ in range(8)]
    with ThreadPoolExecutor(8) as threads:
        list(threads.map(Page.press, newcomers, range(8)))
    (seated,) = (cell for cell, page in enumerate(newcomers) if page.friend.place == 1)
    assert host.moves == (8, seated)


def test_nobody_moves_out_of_turn_or_plays_themselves(store):
    host, guest = pair(store, 4)
    host.reopened().press(0)
    guest.press(1, 2)
    assert host.press("undo", "hint").moves == (4, 1)
    assert not host.view.scene.hinted


def test_the_next_game_needs_both_and_the_score_follows_the_person(store):
    host, guest = pair(store, *O_WINS)
    assert host.press("start", "start").moves == O_WINS
    assert guest.press("wake").friend.is_asked
    guest.press("start", aim=0).press("start", aim=0)
    assert (host.moves, host.friend.side, host.friend.room.number) == ((), Player.TWO, 1)
    assert host.friend.room.match.score == (0, 0, 1)
    assert guest.press(4, aim=0).moves == ()


@pytest.mark.parametrize("who_cancels", [0, 1])
def test_a_restart_asks_both_and_either_can_cancel(store, who_cancels):
    host, guest = pages = pair(store, 4, 0)
    host.press("restart", "restart-ok")
    assert (host.visit.view().frame.dialog, guest.press("wake").visit.view().frame.dialog) == (
        "",
        "restart",
    )
    pages[who_cancels].press(("request-withdraw", "restart-cancel")[who_cancels])
    assert (guest.moves, guest.visit.view().frame.dialog) == ((4, 0), "")
    host.press("restart", "restart-ok")
    guest.press("wake", "restart-ok")
    assert (host.moves, host.friend.side, host.visit.tally.count) == ((), Player.ONE, 0)


def test_nobody_waits_for_a_friend_who_has_left(store):
    host, guest = pair(store, 4, 0)
    guest.press("leave")
    assert (guest.friend, guest.code, guest.visit.mode.match.started) == (None, "", False)
    assert host.press("wake").friend.presence == "gone"
    assert host.press("restart", "restart-ok").moves == ()


def test_a_game_counts_once_for_each_seat_even_one_that_was_away(store):
    host, guest = pair(store, *O_WINS[:-1])
    watcher = Page(store, host.code)
    host.press(O_WINS[-1])
    for page, count in ((host, 1), (guest, 1), (watcher, 0)):
        assert [page.reopened().visit.tally.count for _ in range(3)] == [count] * 3
        assert Page(store, storage=page.storage).visit.tally.count == count


def test_an_away_seat_changes_hands_only_with_the_opponents_consent(store):
    host, guest = pair(store, 4, 0, 8)
    same_person = Page(store, host.code).press("ask-seat")
    assert host.press("wake").visit.view().frame.dialog == ""
    host.now = same_person.now = NOW + PRESENCE_SECONDS
    for answer, place in (("seat-cancel", None), ("seat-ok", 1)):
        host.press("wake")
        same_person.press("ask-seat", "seat-ok")
        assert (host.press("wake").visit.view().frame.dialog, same_person.friend.place) == (
            "seat",
            None,
        )
        host.press(answer)
        assert same_person.press("wake").friend.place == place
    assert (same_person.press(2).moves, guest.press("wake").friend.side) == ((4, 0, 8, 2), None)


@pytest.mark.parametrize("first", [0, 1])
def test_a_lost_room_is_rebuilt_from_the_longer_copy(new_store, first):
    pages = pair(new_store(), 0, 3)
    pages[0].press(1)  # which the guest has not seen
    pages[0].store = pages[1].store = new_store()
    pages[first].press("wake")
    pages[not first].press("wake")
    assert pages[1].press(4).moves == pages[0].moves == (0, 3, 1, 4)


def test_a_closed_tab_rebuilds_its_room_from_storage_and_a_waiting_guest_gets_in(new_store):
    host = Page(new_store()).press("invite", 4)
    host.store = new_store()
    guest = Page(host.store, host.code)
    assert guest.visit.mode.notice == "expired"
    assert host.reopened().moves == guest.moves == (4,)


def test_a_copy_cannot_change_a_live_room_nor_take_the_founders_seat(new_store):
    host, guest = pair(new_store(), 4, 0)
    guest.friend.copy.match = guest.friend.copy.match.start((4, 0, 8, 2, 1))
    assert guest.moves == (4, 0)
    thief = Page(host.store, host.code)
    thief.friend.copy.seats[0].holder = thief.friend.me
    host.store = thief.store = new_store()
    thief.press("wake")
    host.press("wake")
    assert (host.friend.place, thief.press("wake").friend.place) == (0, None)


def test_no_key_reaches_another_page(store):
    host, guest = pair(store, 4, 0)
    assert host.visit.key not in snapshot.dump(guest.visit) + host.code
    assert guest.visit.key not in snapshot.dump(host.visit)


def test_at_the_limit_a_new_room_is_refused_and_games_go_on(new_store):
    store = new_store(max_rooms=1)
    host, _ = pair(store, 4, 0)
    late = Page(store).press(4, "invite", "abandon-for-invite-ok")
    assert (late.visit.mode.notice, late.code, late.moves) == ("full", "", (4,))
    assert host.press(8).moves == (4, 0, 8)


def test_one_visit_makes_only_so_many_rooms_a_minute(store):
    page = Page(store).press(*("invite", "leave") * sync.ROOMS_PER_MINUTE, "invite")
    assert (page.friend, page.visit.mode.notice) == (None, "too fast")
    page.now += 60
    assert page.press("invite").friend


def test_an_idle_room_expires_and_no_copy_brings_it_back(new_store):
    host = Page(new_store(idle_seconds=0)).press("invite")
    assert Page(host.store, host.code).visit.mode.notice == "expired"
    host.store, host.now = new_store(), NOW + limits.IDLE_SECONDS + 1
    assert host.reopened().visit.mode.notice == "expired"
    assert host.press("wake", 4).visit.mode.local.match.moves == (4,)


def test_pages_hear_of_each_others_moves_but_not_of_their_own(store):
    host, guest = pair(store, 4, 0)
    calls = SimpleQueue()
    for page in (host, guest):
        store.listen(host.code, page.visit.id, partial(calls.put, page))
    take_turns(host, guest, 8, 2)
    assert [calls.get(timeout=10), calls.get(timeout=10)] == [guest, host]
    assert calls.empty()
