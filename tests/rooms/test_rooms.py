"""Rooms through their whole life, in whichever store conftest.py provides."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial
from queue import SimpleQueue

import pytest

from tests.support.pages import Page, pair, take_turns
from tests.support.sequences import O_WINS
from tests.support.visits import act, offers
from tictactoe.rooms import codes
from tictactoe.rooms.seat import PRESENCE_SECONDS
from tictactoe.rules import Player
from tictactoe.visit.common import snapshot
from tictactoe.visit.exchange import inviting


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


def test_a_game_counts_once_for_each_seat_even_one_that_was_away(store):
    host, guest = pair(store, *O_WINS[:-1])
    watcher = Page(store, host.code)
    host.press(O_WINS[-1])
    for page, count in ((host, 1), (guest, 1), (watcher, 0)):
        assert [page.reopened().visit.tally.count for _ in range(3)] == [count] * 3
        assert Page(store, storage=page.storage).visit.tally.count == count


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
    assert guest.visit.search.notice == "asleep"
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
    assert host.visit.seat_secret not in snapshot.dump(guest.visit) + host.code
    assert guest.visit.seat_secret not in snapshot.dump(host.visit)


def test_at_the_limit_a_new_room_is_refused_and_games_go_on(new_store):
    store = new_store(max_rooms=1)
    host, _ = pair(store, 4, 0)
    late = Page(store).press(4, "invite")
    assert (late.visit.search.notice, late.code, late.moves) == ("full", "", (4,))
    assert host.press(8).moves == (4, 0, 8)


def test_pages_hear_of_each_others_moves_but_not_of_their_own(store):
    host, guest = pair(store, 4, 0)
    calls = SimpleQueue()
    for page in (host, guest):
        store.listen(host.code, page.visit.id, partial(calls.put, page))
    take_turns(host, guest, 8, 2)
    assert [calls.get(timeout=10), calls.get(timeout=10)] == [guest, host]
    assert calls.empty()


def test_at_the_limit_a_room_that_has_been_idle_for_a_day_gives_way(new_store):
    store = new_store(max_rooms=1, safe_seconds=0)
    old, new = (Page(store).press("invite") for _ in range(2))
    assert (Page(store, old.code).friend, bool(Page(store, new.code).friend)) == (None, True)


def test_too_many_invitations_bring_a_notice_beside_the_offer_for_as_long_as_it_is_true(store):
    page = Page(store).press(*("invite", "leave") * inviting.ROOMS_PER_MINUTE, "invite")
    assert ("wait a minute" in page.view.sentence, offers(page.visit)[-1]) == (True, "invite")
    page.now += 60
    assert page.view.sentence == ""
    assert page.press("invite").friend


def test_a_seat_is_here_while_any_of_its_tabs_is_visible_and_tabs_at_rest_tell_nobody(store):
    host, guest = pair(store, 4, 0)
    hidden, told = host.reopened(), []
    hidden.is_hidden = True
    hidden.press("wake")
    store.announce = lambda code, by: told.append(by)
    for page in (host, hidden) * 3:
        page.press("wake")
        assert guest.view.sentence == "Your friend is here"
    assert told == []
    host.close()
    assert guest.view.sentence == "Your friend is away"


def test_a_page_cannot_sit_down_by_naming_a_holder(store):
    host, guest = pair(store, 4)
    guest.press(0)
    watcher = Page(store, host.code)
    watcher.friend.seat_secret = host.friend.me
    assert watcher.press(8).moves == (4, 0)


def test_invite_in_a_full_room_makes_a_new_one_and_otherwise_shares_this_one(store):
    host, guest = pair(store, 4)
    code = host.code
    assert host.press("invite").code == code
    guest.press(0)
    assert (host.press("wake", "invite").code != code, guest.moves) == (True, (4, 0))


def test_each_player_is_told_who_won_and_a_newcomer_that_the_seat_is_free(store):
    host, guest = pair(store, 4)
    assert (guest.view.status, "invites you" in guest.view.sentence) == (
        "Tap a square to play",
        True,
    )
    host, guest = pair(store, *O_WINS)
    assert (host.view.status, guest.view.status) == ("You Win", "Your Friend Wins")


def test_sides_swap_after_every_game(store):
    pages = pair(store, *O_WINS)
    for opener in (1, 0, 1):
        for page in pages:
            page.press("wake", "start")
        assert [page.view.status for page in pages].index("Your turn") == opener
        take_turns(pages[opener], pages[1 - opener], *O_WINS)


def test_only_the_guests_key_gives_the_pass(store):
    _, guest = pair(store, 4, 0)
    assert guest.friend.room.seat_pass == codes.new_pass(guest.visit.seat_secret, guest.code)


def test_a_page_without_scripts_moves_in_the_game_on_its_board(store):
    host, guest = pair(store, 4, 0)
    act(host.press("wake").visit, 8)
    host.run()
    assert guest.moves == (4, 0, 8)


def test_the_host_hears_of_an_arrival_and_of_a_silence(store):
    host = Page(store).press("invite", "invite-cancel")
    assert host.view.sentence.startswith("Nobody has joined")
    calls = SimpleQueue()
    store.listen(host.code, host.visit.id, lambda: calls.put("look again"))
    guest = Page(store, host.code)
    assert calls.get(timeout=10)
    take_turns(host, guest, 4, 0)
    for seconds, note in ((PRESENCE_SECONDS - 1, "is here"), (PRESENCE_SECONDS, "is away")):
        host.now = guest.now + seconds
        assert host.view.sentence == f"Your friend {note}"
