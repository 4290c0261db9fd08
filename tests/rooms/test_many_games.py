"""A browser keeps twenty games, and never drops one that is under way."""

import pytest

from tests.support.kept_games import kept, storage_with
from tests.support.pages import Page, pair
from tests.support.sequences import O_WINS
from tests.support.visits import offers
from tictactoe.play.actions import MAX_GAMES
from tictactoe.rooms.store import KEEP_SECONDS

TOO_MANY = "You have too many games: end one first"


def test_unused_and_then_finished_games_give_way_and_the_longest_idle_of_each_first(store):
    spare = [kept((), 2), kept((), 1), kept(O_WINS, 5), kept(age=4, ended_by=1), kept(O_WINS, 3)]
    storage = storage_with(*spare, kept((4,), 20_000), under_way=MAX_GAMES - 6)
    for room in spare:
        before = {*storage["rooms"]}
        Page(store, storage=storage).press("invite", "wake", "invite-cancel", 4)
        assert before - storage["rooms"].keys() == {room.code}


def test_games_that_you_ended_have_places_of_their_own(store):
    ended = [kept(age=age, ended_by=0) for age in range(MAX_GAMES + 1)]
    storage = storage_with(*ended, under_way=MAX_GAMES)
    before = {*storage["rooms"]}
    Page(store, storage=storage)
    assert before - storage["rooms"].keys() == {ended[-1].code}


def test_a_game_that_has_expired_takes_no_place(store):
    expired = kept(age=KEEP_SECONDS + 1)
    page = Page(store, storage=storage_with(expired, under_way=MAX_GAMES - 1))
    assert page.press("invite", "wake").view.dialog.name == "invite"
    assert expired.code not in page.storage["rooms"]


@pytest.mark.parametrize("moves", [(), (4, 0)])
def test_an_invitation_is_refused_until_a_game_has_been_ended(store, moves):
    page = Page(store, storage=storage_with(under_way=MAX_GAMES)).press(*moves, "wake")
    before = {*page.storage["rooms"]}
    for _ in range(2):
        view = page.press("options-invite").view
        assert (view.sentence, view.dialog) == (TOO_MANY, None)
        assert offers(page.visit) == ["your-games"] + ([] if moves else ["play-computer"])
        assert (page.moves, page.storage["rooms"].keys()) == (moves, before)
    page.press("your-games", "wake", "end-game-0", "end-game-ok", "invite-cancel")
    assert page.view.sentence != TOO_MANY
    assert page.press("invite").view.dialog.name == "invite"


@pytest.mark.parametrize("joining", [(0,), ("claim-seat", 2)])
def test_a_link_can_be_looked_at_but_not_joined_until_a_game_has_been_ended(store, joining):
    host, _ = pair(store, *((4,) if joining == (0,) else (4, 0, 8)))
    moves, storage = host.moves, storage_with(under_way=MAX_GAMES)
    before = {*storage["rooms"]}
    page = Page(store, host.link, storage)
    assert (page.view.sentence, offers(page.visit)) == (TOO_MANY, ["your-games"])
    assert (page.briefing.basis.game.your_marks, page.press(*joining).moves) == ("", moves)
    assert storage["rooms"].keys() == before
    page.press("your-games", "end-game-0", "end-game-ok", "invite-cancel")
    assert page.press(*joining).moves == (*moves, joining[-1])
    assert storage["rooms"].keys() == {*before, host.code}


def test_a_watcher_needs_no_place_and_each_of_the_twenty_can_be_played(store):
    host, _ = pair(store, 4, 0)
    storage = storage_with(under_way=MAX_GAMES)
    assert "watching" in Page(store, host.code, storage).view.sentence
    assert Page(store, next(iter(storage["rooms"])), storage).press(8).moves == (4, 0, 8)


def test_a_game_too_many_that_two_tabs_let_in_is_kept(store):
    page = Page(store, storage=storage_with(under_way=MAX_GAMES + 1)).press("your-games")
    assert (len(page.view.dialog.rows), len(page.storage["rooms"])) == (MAX_GAMES, MAX_GAMES + 1)


@pytest.mark.parametrize("way_in", ["open-game-0", "chapter-1"])
def test_a_refused_invitation_leaves_you_where_you_were_with_its_address(store, way_in):
    page = Page(store, storage=storage_with(under_way=MAX_GAMES)).press(way_in, "wake", "wake")
    address, moves = page.visit.address, page.moves
    for key in ("options-invite", "wake") * 2:
        assert (page.send(key).visit.address, page.visit.dialog) == (address, None)
    assert (page.view.sentence, page.moves, "your-games" in offers(page.visit)) == (
        TOO_MANY,
        moves,
        True,
    )
    assert page.press(8).view.sentence != TOO_MANY


def test_a_full_server_leaves_you_in_your_game(new_store):
    host, guest = pair(new_store(max_rooms=1), 4, 0)
    assert "Too many people" in host.press("options-invite", "wake").view.sentence
    assert (guest.view.sentence, host.press(8).moves) == ("Your friend is here", (4, 0, 8))


def test_a_refused_invitation_hides_no_later_news_of_your_game(new_store):
    host, guest = pair(new_store(max_rooms=1), 4, 0, 8)
    host.press("options-invite"), guest.press("restart", "restart-ok")
    assert host.view.sentence == "Your friend wants a restart"
    guest.close()
    assert host.press("options-invite", "shared").view.sentence == "Waiting for your friend"
