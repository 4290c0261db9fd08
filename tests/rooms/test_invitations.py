"""Whoever opens an invitation can play."""

from tests.support.pages import pair


def test_a_tap_is_played_only_on_the_board_that_it_was_made_on(store):
    host, guest = pair(store, 4, 0)
    seen = host.view.board_number
    host.reopened().press(8), guest.press(2)
    assert host.press(6, aim=seen).moves == (4, 0, 8, 2)
