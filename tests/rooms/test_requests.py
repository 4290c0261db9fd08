"""Restart, rematch and the away seat: one way to ask."""

import pytest

from tests.support.pages import Page, pair
from tests.support.sequences import O_WINS
from tests.support.visits import offers

ANSWERS = ["request-accept", "request-decline"]


@pytest.fixture(params=["restart", "rematch", "seat"])
def asking(request, store):
    """The asker, the person asked, and the keys that ask."""
    host, guest = pair(store, *(O_WINS if request.param == "rematch" else (4, 0)))
    if request.param == "seat":
        return Page(store, guest.close().code), host, ("ask-seat",)
    return guest, host, ("start",) if request.param == "rematch" else ("restart", "restart-ok")


def answer(page, key):
    return page.press(next(offer.press for offer in page.view.offers if offer.key == key))


def test_a_request_needs_no_dialog_and_can_be_withdrawn(asking):
    asker, asked, keys = asking
    assert offers(asker.press(*keys).visit) == ["request-withdraw"]
    assert (asked.view.dialog, offers(asked.visit)) == (None, ANSWERS)
    asker.press("request-withdraw")
    assert not {*offers(asked.press("wake").visit)} & {*ANSWERS}


def test_the_asker_hears_a_yes(asking):
    asker, asked, keys = asking
    asker.press(*keys)
    answer(asked, "request-accept")
    assert "accepted" in asker.view.note
    assert asker.moves == (() if keys != ("ask-seat",) else (4, 0))
    assert asker.friend.is_playing


def test_the_asker_hears_a_no_and_cannot_ask_again_for_a_minute(asking):
    asker, asked, keys = asking
    for _ in range(2):
        asker.press(*keys)
        answer(asked, "request-decline")
        assert "declined" in asker.press(*keys).view.note
        assert "request-accept" not in offers(asked.press("wake").visit)
        asker.now = asked.now = asker.now + 60


def test_a_move_declines_and_frees_the_asker(store):
    host, guest = pair(store, 4, 0)
    guest.press("restart", "restart-ok")
    host.press(8)
    assert (guest.moves, "declined" in guest.view.note) == ((4, 0, 8), True)
    guest.press("restart", "restart-ok")
    assert offers(host.press("wake").visit) == ANSWERS


def test_an_answer_is_only_for_the_request_that_it_was_shown(store):
    host, guest = pair(store, 4, 0)
    Page(store, guest.close().code).press("ask-seat")
    assert host.press("accept-game").friend.asked_about == "seat"


def test_a_request_waits_while_both_are_away_but_goes_with_an_asker_who_was_seen(store):
    host, guest = (page.close() for page in pair(store, 4, 0))
    other_browser = Page(store, host.code).press("ask-seat").close()
    host = host.reopened()
    assert offers(host.visit) == ANSWERS
    other_browser.reopened().close()
    assert "request-accept" not in offers(host.press("wake").visit)
    other_browser.reopened().press("ask-seat")
    guest.reopened()
    assert "request-accept" not in offers(host.press("wake").visit)


def test_nobody_waits_for_a_friend_who_has_left(store):
    host, guest = pair(store, 4, 0)
    guest.press("leave")
    assert (guest.friend, guest.code, host.view.note) == (None, "", "Your friend has left")
    assert host.press("restart", "restart-ok").moves == ()


def test_a_seat_that_changes_hands_counts_only_games_with_a_move_of_its_own(store):
    host, guest = pair(store, *O_WINS[:-1])
    heir = Page(store, guest.close().code).press("ask-seat")
    answer(host, "request-accept").press(O_WINS[-1])
    assert (heir.press("wake", "wake").view.count, host.view.count) == (0, 1)
    guest = guest.reopened()
    assert (guest.view.count, guest.view.note[:21]) == (0, "Someone has your seat")
