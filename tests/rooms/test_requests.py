"""Restart and rematch: one way to ask, between two people who are both here."""

import pytest

from tests.support.pages import Page, pair
from tests.support.sequences import O_WINS
from tests.support.visits import offers

ANSWERS = ["request-accept", "request-decline"]


@pytest.fixture(params=["restart", "rematch"])
def asking(request, store):
    """The asker, the person asked, and the keys that ask."""
    host, guest = pair(store, *(O_WINS if request.param == "rematch" else (4, 0)))
    return guest, host, ("start",) if request.param == "rematch" else ("restart", "restart-ok")


def test_a_request_needs_no_dialog_and_can_be_withdrawn(asking):
    asker, asked, keys = asking
    assert offers(asker.press(*keys).visit) == ["request-withdraw"]
    assert (asked.view.dialog, offers(asked.visit)) == (None, ANSWERS)
    asker.press("request-withdraw")
    assert not {*offers(asked.press("wake").visit)} & {*ANSWERS}


def test_the_asker_hears_a_yes(asking):
    asker, asked, keys = asking
    asker.press(*keys)
    asked.press("request-accept")
    assert "accepted" in asker.view.note
    assert asker.moves == ()
    assert asker.friend.is_playing


def test_the_asker_hears_a_no_and_cannot_ask_again_for_a_minute(asking):
    asker, asked, keys = asking
    for _ in range(2):
        asker.press("wake", *keys)
        asked.press("request-decline")
        assert "in a minute" in asker.press(keys[0]).view.note
        assert asker.view.dialog is None
        assert "request-accept" not in offers(asked.press("wake").visit)
        asker.now = asked.now = asker.now + 60


def test_a_move_declines_and_frees_the_asker(store):
    host, guest = pair(store, 4, 0)
    guest.press("restart", "restart-ok")
    host.press(8)
    assert (guest.moves, "declined" in guest.view.note) == ((4, 0, 8), True)
    guest.press("restart", "restart-ok")
    assert offers(host.press("wake").visit) == ANSWERS


def test_a_request_lapses_when_either_goes_and_is_in_no_copy(asking):
    asker, asked, keys = asking
    asker.press(*keys)
    assert "request" not in asked.press("wake").storage["rooms"][asked.code]
    asker.close().reopened()
    assert offers(asked.press("wake").visit) == []


@pytest.mark.parametrize("go", [Page.close, lambda page: page.press("leave")])
def test_a_game_in_which_both_have_moved_is_not_restarted_alone(store, go):
    host, guest = pair(store, 4, 0)
    go(guest)
    view = host.press("wake", "restart").view
    assert (view.dialog, view.note) == (None, "A restart needs you both here")
    assert host.press("restart-ok").moves == (4, 0)
