"""Restart and rematch: one way to ask, between two people who are both here."""

import pytest

from tests.support.pages import Page, pair, take_turns
from tests.support.sequences import O_WINS, TIE
from tests.support.visits import offers

ANSWERS = ["request-accept", "request-decline"]
LAPSED = "The request got no answer."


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
    assert "said yes" in asker.view.sentence
    assert asker.moves == ()
    assert asker.friend.is_playing


def test_the_asker_hears_a_no_and_cannot_ask_again_for_a_minute(asking):
    asker, asked, keys = asking
    for _ in range(2):
        asker.press("wake", *keys)
        asked.press("request-decline")
        assert "in a minute" in asker.press(keys[0]).view.sentence
        assert asker.view.dialog is None
        assert "request-accept" not in offers(asked.press("wake").visit)
        asker.now = asked.now = asker.now + 60


def test_a_move_declines_and_frees_the_asker(store):
    host, guest = pair(store, 4, 0)
    guest.press("restart", "restart-ok")
    host.press(8)
    assert (guest.moves, guest.view.sentence) == ((4, 0, 8), "Your friend played on")
    guest.press("restart", "restart-ok")
    assert offers(host.press("wake").visit) == ANSWERS


def test_a_request_is_in_no_stored_copy(asking):
    asker, asked, keys = asking
    asker.press(*keys)
    assert "request" not in asked.press("wake").storage["rooms"][asked.code]


def switch_apps(page, other, _):
    for page.is_hidden in (True, False):
        page.press("wake"), other.press("wake")


def switch_apps_unnoticed(page, *_):
    for page.is_hidden in (True, False):
        page.press("wake")


def lose_the_server(page, other, new_store):
    page.store = other.store = new_store()
    page.press("wake"), other.press("wake")


@pytest.mark.parametrize("who", [0, 1])
@pytest.mark.parametrize("go", [switch_apps, switch_apps_unnoticed, lose_the_server])
def test_both_are_told_that_a_request_has_lapsed_and_it_can_be_made_again(
    asking, go, who, new_store
):
    asker, asked, keys = asking
    for _ in range(2):
        asker.press(*keys)
        assert offers(asked.press("wake").visit) == ANSWERS
        go(asking[who], asking[1 - who], new_store)
        for page in (asker, asked):
            assert (page.view.sentence, offers(page.visit)) == (f"{LAPSED} Your friend is here", [])


def test_a_lapse_is_said_once_to_each_when_they_are_there_to_read_it(asking):
    asker, asked, keys = asking
    asker.press(*keys), asked.press("wake").close()
    assert asker.view.sentence == f"{LAPSED} Your friend is away"
    asker.now = asked.now = asker.now + asker.briefing.wake_seconds
    assert asker.view.sentence == "Your friend is away"
    asked = asked.reloaded()
    assert (asker.view.sentence, asked.view.sentence) == (
        "Your friend is here",
        f"{LAPSED} Your friend is here",
    )
    assert asked.close().reloaded().view.sentence == "Your friend is here"


def test_no_offer_hides_what_became_of_a_request(store):
    host = Page(store).press("vanishing", "invite", "invite-cancel")
    host, guest = take_turns(host, Page(store, host.code), *O_WINS)
    host.press("start"), guest.close()
    assert (host.view.sentence, offers(host.visit)) == (
        f"{LAPSED} Your friend is away",
        ["main-button"],
    )


@pytest.mark.parametrize("go", [Page.close, lambda page: page.press("leave")])
def test_a_game_in_which_both_have_moved_is_not_restarted_alone(store, go):
    host, guest = pair(store, 4, 0)
    go(guest)
    view = host.press("wake", "restart").view
    assert (view.dialog, view.sentence) == (None, "A restart needs you both here")
    assert host.press("restart-ok").moves == (4, 0)


@pytest.mark.parametrize("dialog", ["record", "language", "your-games", "pass-turn"])
def test_a_yes_from_over_a_dialog_leads_to_the_board_and_a_no_leaves_the_dialog(asking, dialog):
    asker, asked, keys = asking
    title = asked.press(dialog).view.dialog.title
    asker.press(*keys)
    assert asked.press("wake", "request-decline").view.dialog.title == title
    asker.now = asked.now = asker.now + 60
    asker.press("wake", *keys)
    assert (asked.press("wake", "request-accept").view.dialog, asked.moves) == (None, ())


def test_an_older_notice_hides_neither_a_lapse_nor_an_ending(store):
    host, guest = pair(store, *O_WINS)
    Page(store, host.link).press("claim-seat")
    assert "Another browser" in guest.view.sentence
    host.press("wake", "start"), guest.press("wake"), host.close()
    assert guest.view.sentence == f"{LAPSED} Your friend is away"
    Page(store, host.link).press("claim-seat")
    assert "Another browser" in guest.view.sentence
    host.press("your-games", "wake", "end-game-0", "end-game-ok")
    assert guest.view.sentence == "Your friend has ended this game"


@pytest.mark.parametrize("key", ["start", "try-vanishing", "restart-ok", "request-accept"])
def test_a_press_that_was_for_another_game_asks_and_answers_nothing(asking, key):
    asker, asked, keys = asking
    moves = asker.moves
    asker.press(*keys)
    asked.press("wake", *["restart"] * (key == "restart-ok")).press(key, aim=700)
    assert (asked.moves, offers(asked.visit)) == (moves, ANSWERS)


@pytest.mark.parametrize("key", ["start", "try-vanishing"])
def test_a_late_offer_of_a_rematch_asks_for_no_restart(store, key):
    host, guest = pair(store, 4, 0)
    host.press(key)
    assert offers(guest.press("wake").visit) == []


def test_a_watcher_asks_and_answers_nothing(asking):
    asker, asked, keys = asking
    asker.press(*keys)
    Page(asker.store, asker.code).press("request-accept", "start", "leave")
    assert offers(asked.press("wake").visit) == ANSWERS


def test_the_guests_move_declines_too(store):
    host, guest = pair(store, 4, 0, 8)
    host.press("restart", "restart-ok")
    guest.press(2)
    assert host.view.sentence == "Your friend played on"
    guest.close()
    assert host.view.sentence == "Your friend is away"


def test_two_who_ask_for_the_same_other_game_get_it(store):
    host, guest = pair(store, *O_WINS)
    host.press("try-vanishing"), guest.press("try-vanishing")
    assert (host.moves, host.view.badge) == ((), "Vanishing")


def newly_placed(page, change):
    """The keys of the controls that the page will guard after this."""
    before = dict(page.press("wake").visit.placed)
    change()
    after = page.press("wake").visit.placed
    return {key for key, times in after.items() if times != before.get(key)}


def test_what_the_friend_puts_on_your_screen_is_guarded_and_what_you_put_there_is_not(store):
    host, guest = pair(store, *TIE)
    host.press("start"), guest.press("wake", "request-accept")
    take_turns(guest, host, *TIE[:-1])
    assert newly_placed(host, lambda: guest.press(TIE[-1])) == {
        "review",
        "show-link",
        "try-vanishing",
        "main-button",
    }
    in_their_place = {"show-link", "try-vanishing"}
    for _ in range(2):
        assert newly_placed(host, lambda: guest.press("start")) == {*ANSWERS}
        assert newly_placed(host, lambda: guest.press("try-vanishing")) == {*ANSWERS}
        assert newly_placed(host, lambda: guest.press("request-withdraw")) == in_their_place
    assert newly_placed(host, lambda: host.press("start", "request-withdraw")) == set()
    assert newly_placed(guest, host.close) == {"pass-turn", "main-button"}
    assert guest.reloaded().press("wake").visit.placed == {}


def test_a_request_that_comes_with_the_answer_to_your_own_press_is_guarded_too(asking):
    asker, asked, keys = asking
    assert newly_placed(asked, lambda: (asker.press(*keys), asked.press("shared"))) == {*ANSWERS}
