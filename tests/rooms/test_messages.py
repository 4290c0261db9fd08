"""Every message has words, and every send an answer."""

import pytest

from tests.support.pages import Page, pair, take_turns
from tests.support.sequences import O_WINS, TIE
from tests.support.visits import row

INVITATION = "Play Tic-Tac-Toe with me: tap a square"


def message(page):
    text = page.press("wake", "show-link").view.dialog.message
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


def bottom(page):
    """The label of the bottom button, if it is shown, and whether it is filled."""
    view = page.view
    return (view.main.label, view.next_step == view.main.widget_key) if view.main.enabled else None


def test_the_bottom_button_sends_a_move_and_nothing_offers_to_on_your_own_turn(store):
    host = Page(store).press("invite", "invite-cancel")
    assert (bottom(host), row(host.visit)) == (None, ["show-link"])
    assert bottom(host.press(4)) == ("Send your move", True)
    assert row(host.visit) == ["show-link", "main-button"]
    guest = Page(store, host.link).press(0)
    assert bottom(host) == bottom(guest) == ("Restart Game", False)
    guest.close()
    assert (bottom(host), row(host.visit)) == (None, ["show-link"])
    assert (bottom(host.press(8)), row(host.visit)) == (("Send your move", True), ["show-link"])


def test_after_a_game_the_main_button_is_rematch_and_makes_way_for_the_message(store):
    host, guest = pair(store, *O_WINS)
    assert bottom(host) == bottom(guest) == ("Rematch", True)
    guest.close()
    assert bottom(host) == ("Send your move", True)
    assert [control.label for control in host.view.row] == ["Review", "Link", "Rematch"]
    assert bottom(host.press("start")) == ("Tell your friend", True)


@pytest.mark.parametrize("moves", [(4, 0), O_WINS])
def test_a_new_game_is_not_offered_while_it_could_only_be_refused(store, moves):
    host, guest = pair(store, *moves)
    host.press(host.view.main.action_id, "restart-ok"), guest.press("wake", "request-decline")
    assert bottom(host) is None
    host.now = guest.now = host.now + 60
    assert bottom(host)


def test_once_shared_it_steps_back_until_the_next_move_also_after_a_reload(new_store):
    host, guest = pair(new_store(), 4, 0, 8)
    guest.close()
    for page in (host.press("shared"), host.reloaded()):
        assert (bottom(page), page.view.sentence) == (
            ("Send again", False),
            "Waiting for your friend",
        )
    friends_server = Page(new_store(), guest.code, guest.storage).close().store
    host = Page(friends_server, host.code, host.storage)
    assert bottom(host) == ("Send again", False)
    Page(friends_server, host.code, guest.storage).press(2).close()
    assert bottom(host.press(1)) == ("Send your move", True)


def test_on_a_server_that_has_lost_the_game_the_wait_says_that_an_answer_may_have_come(new_store):
    host, _ = pair(new_store(), 4, 0, 8)
    host = Page(new_store(), host.code, host.press("shared").storage, host.now + 60)
    assert host.view.sentence == "Waiting for your friend: look for their message"


def test_an_ending_needs_a_message_of_its_own_and_another_games_is_not_this_ones(store):
    host, guest = pair(store, 4, 0, 8)
    guest.close()
    first = host.press("shared").code
    host.press("invite", "invite-cancel", 4, "your-games", "wake")
    number = [game.code for game in host.visit.games].index(first)
    host.press(f"end-game-{number}", "end-game-ok", "shared", "invite-cancel")
    assert bottom(host) == ("Send your move", True)
    host = host.reloaded(first)
    assert bottom(host) == ("Tell your friend", True)
    assert bottom(host.press("shared")) == ("Send again", False)
