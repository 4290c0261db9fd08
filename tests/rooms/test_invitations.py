"""Whoever opens an invitation can play."""

import pytest

from tests.support.pages import Page, pair, take_turns
from tests.support.sequences import O_WINS
from tests.support.visits import offers, score
from tictactoe.rooms.store import MemoryStore
from tictactoe.visit.common import snapshot
from tictactoe.visit.state import Visit

STARTED_FIRST = "Your friend started first, so you are X"


def test_a_tap_is_played_only_on_the_board_that_it_was_made_on(store):
    host, guest = pair(store, 4, 0)
    seen = host.briefing.board_number
    host.reopened().press(8), guest.press(2)
    assert host.press(6, aim=seen).moves == (4, 0, 8, 2)


def test_both_screens_say_that_either_may_start(store):
    host = Page(store).press("invite", "invite-cancel")
    assert host.view.sentence == "Nobody has joined. Either of you can start, as O."
    guest = Page(store, host.link)
    assert host.view.sentence == "Your friend is here. Either of you can start, as O."
    assert guest.view.sentence == "A friend invites you to play. Either of you can start, as O."
    for page, status in ((host, "Your turn"), (guest, "Tap a square to play")):
        assert (page.view.status, page.briefing.basis.game.your_marks) == (status, "O")


@pytest.mark.parametrize("starter", [0, 1])
def test_whoever_starts_is_o_and_sides_swap_from_there_on_any_server(new_store, starter):
    pages = pair(new_store())
    first, second = take_turns(pages[starter], pages[1 - starter], *O_WINS)
    assert (first.view.status, second.view.status) == ("You Win", "Your Friend Wins")
    second.close()
    second = Page(new_store(), first.press("start").link, second.storage)
    assert (second.view.status, score(second.visit)) == ("Your turn", (0, 0, 1))


@pytest.mark.parametrize("starter", [0, 1])
def test_of_two_taps_at_once_the_later_is_no_answer(store, starter):
    pages = pair(store)
    empty = pages[0].briefing.board_number
    pages[starter].press(4, aim=empty)
    late = pages[1 - starter].press(0, aim=empty)
    assert (late.moves, late.briefing.basis.game.your_marks) == ((4,), "X")
    assert late.view.sentence == (STARTED_FIRST if starter else "A friend invites you to play as X")


@pytest.mark.parametrize("unsent", [(4,), (0,), (4, "restart", "restart-ok", 8)])
@pytest.mark.parametrize("way", ["message", "server", "host's server", "a stranger's server"])
def test_the_guests_opening_stands_against_a_move_that_was_never_sent(new_store, unsent, way):
    host = Page(new_store()).press("invite", "invite-cancel")
    invitation = host.link
    host.press(*unsent)
    guest = Page(new_store(), invitation).press(0)
    if way == "message":
        host = Page(new_store(), guest.link, host.storage)
    elif way == "server":
        host = Page(guest.store, host.code, host.storage)
    elif way == "host's server":
        host = Page(new_store(), host.code, host.storage)
        Page(host.store, host.code, guest.storage)
    else:
        host = Page(Page(new_store(), guest.link).store, guest.link, host.storage)
    assert (host.moves, host.view.status, host.view.sentence) == ((0,), "Your turn", STARTED_FIRST)
    assert "take-link" not in offers(host.visit)
    assert Page(new_store(), host.press(2).link, guest.storage).moves == (0, 2)


def test_the_hosts_move_arriving_after_the_guests_opening_changes_nothing(new_store):
    host = Page(new_store()).press("invite", "invite-cancel")
    guest = Page(new_store(), host.link).press(0)
    guest = Page(new_store(), host.press(4).link, guest.storage)
    assert (guest.moves, guest.view.status) == ((0,), "Your friend's turn")
    assert "does not fit" not in guest.view.sentence


def test_a_guests_opening_does_not_bring_the_hosts_answer_with_it_unasked(new_store):
    host = Page(new_store()).press("invite", "invite-cancel")
    guest = Page(new_store(), host.link).press(0)
    Page(guest.store, guest.link).press("claim-seat", 2)
    forged = guest.press("wake").friend.room
    forged.seats[0].claim_count = 0
    host = Page(new_store(), guest.link, host.press(4).storage)
    assert (host.moves, offers(host.visit)) == ((4,), ["take-link"])


def test_a_latecomer_is_offered_a_game_of_their_own(store):
    host = Page(store).press("invite", "invite-cancel")
    invitation = host.link
    Page(store, invitation).press(4)
    late = Page(store, invitation)
    assert (offers(late.visit), late.view.next_step) == (["invite"], "invite")
    assert late.press("invite", "invite-cancel", 0).moves == (0,)
    assert (late.code != host.code, host.moves) == (True, (4,))


def just_opened(store, address, storage):
    """The page has yet to say what its browser keeps."""
    page = Page(store, storage=storage)
    page.visit, page.report = Visit(), None
    page.run(address=address)
    return page


@pytest.mark.parametrize("early", [(8,), ("start", 8), ("play-computer", 8)])
def test_a_game_that_is_coming_says_so_and_takes_no_taps(new_store, early):
    host, guest = pair(new_store(), 4, 0, 2)
    page = just_opened(new_store(), host.link, guest.storage)
    view = page.visit.view()
    assert (view.status, view.row, view.main.enabled) == ("Your game is coming…", (), False)
    assert page.visit.briefing().basis.game.your_marks == ""
    assert (page.send(*early).moves, page.view.status) == ((4, 0, 2), "Your turn")


def test_a_game_that_cannot_be_found_leaves_a_board_whose_taps_never_reach_it(new_store):
    host = Page(new_store()).press("invite", "invite-cancel")
    guest = Page(new_store(), host.code)
    late_tap = guest.message(4)
    Page(guest.store, host.code, host.storage)
    guest.run()
    guest.run(sent=late_tap)
    assert (guest.friend.place, guest.moves) == (None, ())


def test_your_games_opens_a_game_whose_address_a_local_game_has_kept(new_store):
    host, guest = pair(new_store(), 4, 0)
    page = Page(new_store(), host.code).press(8)
    page.storage |= guest.storage
    assert page.press("your-games", "wake", "open-game-0").moves == (4, 0)


def test_a_rebuilt_rooms_older_board_is_not_shown_ahead_of_the_message(new_store):
    host = Page(new_store()).press("invite", "invite-cancel")
    answer = Page(new_store(), host.link).press(4).link
    store = Page(new_store(), host.code, host.storage).store
    page = just_opened(store, answer, host.storage)
    assert (page.visit.view().status, page.moves) == ("Your game is coming…", (4,))


def test_a_page_can_name_the_board_of_the_highest_game_that_a_link_can_claim(store):
    host, _ = pair(store, 4)
    host.friend.copy.number = 10**12
    guest = Page(MemoryStore(), host.link)
    message, _first = guest.message(0)
    assert snapshot.load(snapshot.dump(message), type(message)) == message
