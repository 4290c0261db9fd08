"""The seat follows the person, into any browser that opens their friend's message."""

import pytest

from tests.support.pages import Page, pair
from tests.support.sequences import O_WINS
from tests.support.visits import offers, offers_in, row
from tictactoe.rooms import links
from tictactoe.rooms.seat import MAX_BROWSERS
from tictactoe.visit.common import snapshot

WHO = ["claim-seat", "claim-own-seat"]


@pytest.mark.parametrize("is_lost", [False, True])
def test_another_browser_claims_the_seat_and_the_others_are_told_once(new_store, is_lost):
    host, guest = pair(new_store(), *O_WINS[:3])
    guest.close(), host.close()
    store = new_store() if is_lost else host.store
    second = Page(store, host.link)
    assert (offers(second.visit), second.press(8).moves) == (WHO, O_WINS[:3])
    assert second.reloaded().press("claim-seat", O_WINS[3]).moves == O_WINS[:4]
    for page, words in ((host, "from another browser"), (guest, "has joined as you")):
        assert words in Page(store, page.code, page.storage).view.sentence
        assert words not in Page(store, page.code, page.storage).view.sentence
    Page(store, host.code, host.storage).press(O_WINS[4])
    for page in (host, guest, second) * 2:
        assert Page(store, host.code, page.storage).view.count == 1


def test_browsers_can_take_turns_at_one_seat_with_a_new_server_each_time(new_store):
    host, guest = pair(new_store(), 4, 0, 8)
    second = Page(new_store(), host.link).press("claim-seat", 2)
    host = Page(new_store(), second.link, host.storage).press(1)
    guest = Page(new_store(), host.link, guest.storage)
    assert (guest.moves, guest.view.status) == ((4, 0, 8, 2, 1), "Your turn")


def test_the_second_of_five_browsers_gives_way_and_can_claim_again(store):
    host, guest = pair(store, 4, 0, 8)
    second, *later = (Page(store, host.link).press("claim-seat") for _ in range(MAX_BROWSERS))
    assert all(page.view.status == "Your turn" for page in (guest, *later))
    assert second.press(2).moves == (4, 0, 8)
    assert second.reloaded(host.link).press("claim-seat", 2).moves == (4, 0, 8, 2)


def test_a_first_browser_keeps_its_seat_whatever_a_link_says_of_the_others(new_store):
    host, guest = pair(new_store(), 4, 0, 8)
    for _ in range(2 * MAX_BROWSERS):
        Page(host.store, host.link).press("claim-seat")
    guest = Page(new_store(), host.press("wake").link, guest.storage)
    assert guest.press(2).moves == (4, 0, 8, 2)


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
    assert (watcher.friend.place, offers(watcher.visit)) == (None, ["invite"])
    guessed = watcher.friend.room
    guessed.seat_pass = "1" * len(seat_pass)
    assert Page(store, links.query(guessed, 0)).press("claim-seat", 8).moves == (4, 0)


def test_whoever_is_here_can_send_the_pass_on_either_turn(store):
    host, guest = pair(store, 4, 0)
    guest.close()
    assert row(host.press("wake").visit) == ["show-link"]
    assert offers(Page(store, host.press("show-link").view.dialog.query).visit) == WHO


def labels(page):
    return [offer.label for offer in offers_in(page.view)]


def test_a_message_asks_who_you_are_with_the_marks_of_the_game_on_the_board(store):
    host, guest = pair(store, *O_WINS)
    assert labels(Page(store, guest.link)) == ["O: I got this message", "X: I sent this message"]
    guest.close(), host.press("start")
    assert labels(Page(store, guest.link)) == ["X: I got this message", "O: I sent this message"]


@pytest.mark.parametrize("is_lost", [False, True])
def test_whoever_sent_a_message_plays_their_own_side_from_it(new_store, is_lost):
    host, guest = pair(new_store(), 4, 0, 8)
    store = new_store() if is_lost else host.store
    in_chat = Page(store, host.link).press("claim-own-seat", "claim-seat", 2)
    assert (in_chat.view.status, in_chat.moves) == ("Your friend's turn", (4, 0, 8))
    Page(store, host.link, guest.storage).press(2)
    assert in_chat.press("wake", 1).moves == (4, 0, 8, 2, 1)


@pytest.mark.parametrize("has_link", [True, False])
def test_a_wrong_answer_is_taken_back_and_the_question_is_asked_again(store, has_link):
    host, guest = pair(store, 4, 0, 8)
    guest.close()
    in_chat = Page(store, host.link).press("claim-seat")
    in_chat = in_chat if has_link else in_chat.close().reopened()
    for _ in range(2):
        assert labels(in_chat)[0] == "I am not X"
        assert offers(in_chat.press("give-up-seat").visit) == WHO
        assert (in_chat.press(2).moves, in_chat.storage["rooms"]) == ((4, 0, 8), {})
        assert host.press("wake").friend.presence == "away"
        in_chat.press("claim-seat")
    assert labels(in_chat.press("give-up-seat", "claim-own-seat"))[0] == "I am not O"


@pytest.mark.parametrize("is_lost", [False, True])
def test_after_a_move_the_answer_stands_and_a_first_browser_gave_none(new_store, is_lost):
    host, guest = pair(new_store(), 4, 0, 8)
    second = Page(host.store, host.link).press("claim-seat", 2)
    store = new_store() if is_lost else host.store
    for page in (guest, second):
        page = Page(store, host.link, page.storage)
        assert "give-up-seat" not in offers(page.visit)
        assert page.press("give-up-seat").friend.place == 1


@pytest.mark.parametrize("answer", ["wake", "claim-own-seat"])
def test_nobody_elses_copy_brings_back_an_answer_that_was_taken_back(new_store, answer):
    host, guest = pair(new_store(), 4, 0, 8)
    in_chat = Page(host.store, host.link).press("claim-seat")
    guest.press("wake").close()
    in_chat.press("give-up-seat", answer)
    store = Page(new_store(), guest.code, guest.storage).store
    assert Page(store, host.code, in_chat.storage).press(2).moves == (4, 0, 8)


def test_another_tab_does_not_bring_back_an_answer_that_was_taken_back(new_store):
    host, _ = pair(new_store(), 4, 0, 8)
    in_chat = Page(new_store(), host.link).press("claim-seat")
    other_tab = in_chat.reopened()
    in_chat.press("give-up-seat")
    assert other_tab.press(2).moves == (4, 0, 8)
    assert other_tab.view.sentence == "Two others are playing: you are watching"


def test_answers_that_were_taken_back_push_no_other_browser_out(store):
    host, _ = pair(store, 4, 0, 8)
    second = Page(store, host.link).press("claim-seat")
    for _ in range(MAX_BROWSERS):
        Page(store, host.link).press("claim-seat", "give-up-seat")
    assert second.press(2).moves == (4, 0, 8, 2)
