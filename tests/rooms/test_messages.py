"""Every message has words, and every send an answer."""

import pytest

from tests.support.pages import Page, pair, take_turns
from tests.support.sequences import O_WINS, TIE

INVITATION = "Play Tic-Tac-Toe with me: tap a square"


def message(page):
    text = page.press("wake", "pass-turn").view.dialog.message
    page.press("invite-cancel")
    return text


def words(page):
    return message(page).splitlines()[:-3]


def test_an_invitation_says_what_it_is_and_what_to_do_until_someone_has_taken_it(store):
    host = Page(store).press("invite", "invite-cancel")
    assert message(host) == f"{INVITATION}\n⬜⬜⬜\n⬜⬜⬜\n⬜⬜⬜"
    assert message(host.press(4)) == f"{INVITATION}\n⬜⬜⬜\n⬜🔵⬜\n⬜⬜⬜"
    assert words(Page(store, host.link).press(0)) == ["Your turn!"]


@pytest.mark.parametrize(
    ("moves", "sender", "told"),
    [
        (O_WINS, 0, ["I won!", "Score: me 1, you 0, ties 0.", "You start the rematch."]),
        (O_WINS, 1, ["You won!", "Score: me 0, you 1, ties 0.", "I start the rematch."]),
        (TIE, 0, ["A tie!", "Score: me 0, you 0, ties 1.", "You start the rematch."]),
    ],
)
def test_the_result_the_score_and_who_starts_are_told_also_once_the_rematch_has_begun(
    store, moves, sender, told
):
    pages = pair(store, *moves)
    pages[1 - sender].close()
    assert words(pages[sender]) == told
    assert words(pages[sender].press("start")) == told


def test_a_result_is_told_until_the_friend_has_moved_in_the_rematch(store):
    host, guest = pair(store, *O_WINS)
    host.close()
    assert words(guest.press("wake", "start", 4)) == [
        "You won!",
        "Score: me 0, you 1, ties 0.",
        "I start the rematch.",
        "Your turn!",
    ]
    take_turns(host.press("wake"), guest, 0, 8)
    assert words(guest) == ["Your turn!"]


@pytest.mark.parametrize("is_lost", [False, True])
def test_a_restart_while_the_friend_is_away_is_told_until_they_move(new_store, is_lost):
    host, guest = pair(new_store())
    guest.press(4).close()
    host.press("wake", "restart", "restart-ok")
    assert words(host) == ["I restarted our game.", "Your turn!"]
    assert "restarted" not in host.view.sentence
    guest = Page(new_store() if is_lost else host.store, host.link, guest.storage)
    assert (guest.moves, guest.view.sentence) == ((), "Your friend restarted the game")
    assert "restarted" not in guest.press(0).view.sentence + message(guest)


def test_a_restart_that_both_agreed_to_is_no_news(store):
    host, guest = pair(store, 4, 0)
    host.press("restart", "restart-ok"), guest.press("wake", "request-accept")
    assert words(host.press(4)) == ["Your turn!"]
