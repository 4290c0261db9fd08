"""What a browser counts of a room's games, when nothing but a link vouches for them."""

from copy import deepcopy

import pytest
from msgspec.structs import replace

from tests.support.pages import Page, pair, take_turns
from tests.support.sequences import O_WINS
from tictactoe.progress import record
from tictactoe.rooms import links


def with_ties(page, ties):
    """The page's link, edited."""
    room = deepcopy(page.friend.room)
    room.match, room.number = replace(room.match.start(()), points=(0, ties, 0)), ties
    return links.query(room, page.friend.friends_place)


def totals(page):
    page.press("wake", "wake")
    return page.view.count, sum(record.results(page.visit.tally, record.FRIENDS))


def play_a_game(one, two):
    """Whoever is O wins it, and the next begins."""
    pages = sorted((one, two), key=lambda page: page.press("wake").friend.side.mark)
    take_turns(*pages, *O_WINS)
    for page in pages:
        page.press("wake", "start")


@pytest.mark.parametrize("has_copy", [True, False])
def test_a_link_adds_one_game_however_often_it_is_opened(new_store, has_copy):
    host, guest = pair(new_store(), 4, 0)
    for _ in range(3):
        if not has_copy:
            guest.storage["rooms"] = {}
        guest = Page(new_store(), with_ties(host, 5000), guest.storage).press("take-link")
        assert totals(guest) == (1, 1)
    assert totals(guest.press("record", "erase", "erase-ok").reopened()) == (1, 0)


def test_a_link_adds_one_game_also_by_way_of_the_friends_copy_and_the_list(new_store):
    host, guest = pair(new_store(), 4, 0)
    host = Page(new_store(), with_ties(guest, 5000), host.storage).press("take-link", 4)
    store = Page(new_store(), host.code, host.storage).store
    assert totals(Page(store, "", guest.storage)) == (1, 1)
    assert totals(Page(store, host.code, guest.storage)) == (1, 1)


def test_the_games_after_such_a_link_all_count(new_store):
    host, guest = pair(new_store(), 4, 0)
    guest = Page(new_store(), with_ties(host, 5000), guest.storage).press("take-link")
    host = Page(guest.store, host.code, host.storage)
    for played in (2, 3):
        play_a_game(host, guest)
        assert totals(host) == totals(guest) == (played, played)


def test_a_link_with_more_games_than_a_browser_can_count_is_refused(new_store):
    host, _ = pair(new_store(), 4, 0)
    assert links.read(with_ties(host, 100_000)).link
    assert "incomplete" in Page(new_store(), with_ties(host, 100_001)).view.sentence


@pytest.mark.parametrize(
    "back", ["kept", "by copy", "by link and then copy", "by copy and then link"]
)
def test_games_that_a_server_saw_end_count_in_a_browser_that_was_away(new_store, back):
    host, guest = pair(new_store(), 4, 0)
    second = Page(host.store, host.link).press("claim-seat")
    take_turns(host, second, 3, 1, 5)
    second.press("start"), host.press("wake", "start")
    for _ in range(2):
        play_a_game(host, second)
    store, address = host.store if back == "kept" else new_store(), host.code
    if back == "by link and then copy":
        Page(store, host.link).press("claim-seat", 4)
    Page(store, host.code, deepcopy(host.storage))
    if back == "by copy and then link":
        address = take_turns(second, host, 4, 0)[1].link
    assert totals(Page(store, address, guest.storage).press("take-link"))[0] == 3


def test_a_browser_counts_the_games_from_each_of_its_claims_on(store):
    host, guest = pair(store, 4, 0, 3, 1)
    second = Page(store, host.link).press("claim-seat")
    host.press(5, "start"), guest.press("wake", "start")
    assert totals(second)[0] == 1
    second.press("give-up-seat")
    play_a_game(host, guest)
    assert totals(second.press("wake", "claim-seat"))[0] == 1
    play_a_game(host, guest)
    assert totals(second)[0] == totals(second.reopened())[0] == 2


@pytest.mark.parametrize("ends_after_the_answer", [False, True])
def test_an_answer_that_is_taken_back_leaves_no_result_in_the_record(store, ends_after_the_answer):
    winner, _ = pair(store, *(O_WINS[:-1] if ends_after_the_answer else O_WINS))
    in_chat = Page(store, winner.link).press("claim-seat")
    winner.press(O_WINS[-1])
    in_chat.press("wake", "wake", "give-up-seat", "claim-own-seat")
    assert totals(in_chat) == (1, 0)


def test_a_second_browser_records_a_game_in_which_it_has_moved(store):
    host, _ = pair(store, *O_WINS[:3])
    second = Page(store, host.link).press("claim-seat", O_WINS[3])
    host.press(O_WINS[4])
    assert totals(second) == (1, 1)
    assert record.results(second.visit.tally, record.FRIENDS) == (0, 0, 1)
