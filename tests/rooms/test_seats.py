"""The seat follows the person, into any browser that opens their friend's message."""

import pytest

from tests.support.pages import Page, pair
from tests.support.sequences import O_WINS
from tests.support.visits import offers
from tictactoe.rooms import links
from tictactoe.rooms.seat import MAX_BROWSERS
from tictactoe.visit.common import snapshot


@pytest.mark.parametrize("is_lost", [False, True])
def test_another_browser_claims_the_seat_and_the_others_are_told_once(new_store, is_lost):
    host, guest = pair(new_store(), *O_WINS[:3])
    guest.close(), host.close()
    store = new_store() if is_lost else host.store
    second = Page(store, host.link)
    assert (offers(second.visit), second.press(8).moves) == (["claim-seat"], O_WINS[:3])
    assert second.reloaded().press("claim-seat", O_WINS[3]).moves == O_WINS[:4]
    for page, words in ((host, "from another browser"), (guest, "plays your seat too")):
        assert words in Page(store, page.code, page.storage).view.note
        assert words not in Page(store, page.code, page.storage).view.note
    Page(store, host.code, host.storage).press(O_WINS[4])
    for page in (host, guest, second) * 2:
        assert Page(store, host.code, page.storage).view.count == 1


def test_browsers_can_take_turns_at_one_seat_with_a_new_server_each_time(new_store):
    host, guest = pair(new_store(), 4, 0, 8)
    second = Page(new_store(), host.link).press("claim-seat", 2)
    host = Page(new_store(), second.link, host.storage).press(1)
    guest = Page(new_store(), host.link, guest.storage)
    assert (guest.moves, guest.view.status) == ((4, 0, 8, 2, 1), "Your turn")


def test_the_earliest_of_five_browsers_gives_way_and_can_claim_again(store):
    host, guest = pair(store, 4, 0, 8)
    others = [Page(store, host.link).press("claim-seat") for _ in range(MAX_BROWSERS)]
    assert all(page.view.status == "Your turn" for page in others)
    assert guest.press(2).moves == (4, 0, 8)
    assert guest.reloaded(host.link).press("claim-seat", 2).moves == (4, 0, 8, 2)


@pytest.mark.parametrize("is_lost", [False, True])
def test_no_pass_is_in_the_invitation_or_anything_that_a_watcher_holds(new_store, is_lost):
    host, guest = pair(new_store(), 4)
    invitation = host.link
    seat_pass = guest.press(0).friend.room.seat_pass
    host.press("wake")
    store = new_store() if is_lost else host.store
    host = Page(store, host.code, host.storage)
    watcher = Page(store, invitation).press("claim-seat", "pass-turn", 8)
    assert seat_pass not in snapshot.dump([watcher.visit, watcher.view.dialog])
    assert (watcher.friend.place, offers(watcher.visit)) == (None, [])
    guessed = watcher.friend.room
    guessed.seat_pass = "1" * len(seat_pass)
    assert Page(store, links.query(guessed, 0)).press("claim-seat", 8).moves == (4, 0)


def test_whoever_is_here_can_send_the_pass_on_either_turn(store):
    host, guest = pair(store, 4, 0)
    guest.close()
    assert offers(host.press("wake").visit) == ["pass-turn"]
    assert offers(Page(store, host.press("pass-turn").view.dialog.query).visit) == ["claim-seat"]
