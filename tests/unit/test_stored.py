import json
from copy import deepcopy

import pytest

from tests.support.pages import Page, pair, take_turns
from tests.support.sequences import O_WINS
from tests.support.server import ROOT
from tests.support.visits import act, report, visit_after
from tictactoe.opponent import Level
from tictactoe.play.match import Options
from tictactoe.rooms import links
from tictactoe.rooms.store import MemoryStore
from tictactoe.rules import Player
from tictactoe.visit.exchange import stored


def sample_of(version):
    return json.loads((ROOT / f"tests/fixtures/storage_v{version}.json").read_text())


def storage_in(sample):
    storage = {key: json.loads(text)[key] for key, text in sample["local"].items()}
    rooms = {key[-20:]: kept["copy"] for key, kept in storage.items() if ".room." in key}
    return storage | {"rooms": rooms}


def recalled(visit, text):
    stored.apply_report(visit, report(visit, items={stored.OPTIONS_KEY: text}))
    return visit.options


def test_format_version_1_spells_every_choice_of_options():
    names = ("two-players", "easy", "medium", "unbeatable")
    texts = [f"{name} {mark}" for name in names for mark in "OX"]
    assert [recalled(visit_after(), text) for text in texts] == [
        Options(level, side) for level in (None, *Level) for side in Player
    ]


def test_a_visit_writes_the_keys_of_format_version_1():
    sample = sample_of(1)
    visit = visit_after(*O_WINS, "medium", "side-X")
    for key, value in stored.entries(visit).items():
        key = key.replace(visit.id, "78657f41b8e6")
        assert json.loads(sample[key]) == {key: value}
    assert len(stored.entries(visit)) == 2


def test_a_look_stores_nothing():
    visit = visit_after("hint")
    recalled(visit, "easy X")
    assert (stored.entries(visit), stored.saved_game(visit)) == ({}, None)


def test_remembered_options_yield_to_a_fresh_choice_and_other_tabs_change_nothing():
    assert recalled(visit_after("easy"), "medium X") == Options(Level.EASY)
    visit = visit_after()
    recalled(visit, "easy O")
    assert recalled(visit, "medium X") == Options(Level.EASY)


@pytest.mark.parametrize("kept", ["", "{", '{"moves":[4,4],"started":true}', '{"started":true}'])
def test_only_a_match_worth_resuming_is_offered(kept):
    visit = visit_after()
    stored.apply_report(visit, report(visit, saved_game=kept))
    assert visit.mode.saved_game is None


def test_a_resumed_finished_game_is_not_counted_again():
    visit = visit_after()
    stored.apply_report(
        visit, report(visit, others=1, saved_game=stored.saved_game(visit_after(*O_WINS)))
    )
    act(visit, "resume", 8)
    assert (visit.view().scene.game.moves, visit.tally.count) == (O_WINS, 1)


def room_in_sample(version):
    storage = storage_in(sample_of(version))
    ((code, copy),) = storage["tictactoe.v2.rooms"]
    return Page(MemoryStore(), code, storage | {"rooms": {code: copy}})


def test_a_room_in_format_version_2_is_rebuilt_with_its_seat_and_counts_nothing_again():
    page = room_in_sample(2)
    assert (page.moves, page.friend.place, page.visit.tally.count) == (O_WINS, 0, 3)


def test_a_room_in_format_version_3_is_rebuilt_with_its_seat():
    page = room_in_sample(3)
    assert (page.moves, page.friend.place) == ((4, 0, 8), 0)


def test_a_room_in_format_version_4_is_rebuilt_with_its_seat_and_its_pass():
    sample = sample_of(4)
    storage = storage_in(sample)
    page = Page(MemoryStore(), *storage["rooms"], storage)
    assert (page.moves, page.friend.place) == ((4, 0, 8), 0)
    friend = Page(MemoryStore(), sample["link"]).press("claim-seat", 2)
    assert (friend.moves, friend.friend.place) == ((4, 0, 8, 2), 1)


def test_the_final_in_format_version_4_comes_back_with_its_unanswered_tap():
    sample = sample_of(4)
    page = Page(MemoryStore(), saved_game=sample["session_in_the_final"]["tictactoe.v2.match"])
    assert (page.press("resume").moves, page.view.status) == ((0, 4, 1, 2), "Your turn")
    assert page.press("leave").reloaded().press("resume").moves == (0, 4, 1, 2)


@pytest.mark.parametrize("press", ["resume", "chapter-6", "practice"])
def test_a_saved_press_that_opens_the_final_does_not_replay_itself(press):
    final = {"match": {"pairing": {"level": "Unbeatable"}}, "presses": ["leave", press] * 3}
    page = Page(MemoryStore(), saved_game=json.dumps({"final": final}))
    assert page.press("resume", "chapter-6", 0).moves == (0, 4)


def reloaded_with_the_move_of_format_version_5():
    sample = sample_of(5)
    storage = storage_in(sample)
    (moved_at,) = (kept["moved_at"] for key, kept in storage.items() if ".room." in key)
    saved = sample["session"]["tictactoe.v2.match"]
    return Page(MemoryStore(), "", storage, moved_at, saved)


def test_a_move_in_format_version_5_waits_through_reloads_until_its_game_is_opened():
    page = reloaded_with_the_move_of_format_version_5().reloaded()
    assert page.press("your-games", "open-game-0").moves == (4, 0, 8)
    assert page.reloaded().press("leave", "resume").moves == (2,)


def test_a_room_in_format_version_6_opens_and_is_written_as_it_was_read():
    storage = storage_in(sample_of(6))
    ((code, copy),) = storage["rooms"].items()
    page = Page(MemoryStore(), code, storage, json.loads(copy)["moved_at"])
    key = stored.ROOM_PREFIX + code
    assert (page.moves, page.to_store.entries[key]) == ((4, 0), storage[key])


@pytest.mark.parametrize("name", ["second_browser_v6", "storage_v7"])
def test_a_second_browser_plays_on_and_counts_from_where_it_joined(name):
    sample = json.loads((ROOT / f"tests/fixtures/{name}.json").read_text())
    storage = storage_in(sample)
    page = Page(MemoryStore(), *storage["rooms"], storage)
    assert (page.moves, page.view.status, page.view.count) == ((4, 0), "Your turn", 1)
    friend = Page(page.store, sample["link"]).press("claim-own-seat")
    assert friend.friend.is_playing == (name != "storage_v7")  # there, its side is locked
    take_turns(page, friend, 3, 1, 5)
    assert page.reopened().view.count == (1 if name == "storage_v7" else 2)


def test_format_version_7_is_written_as_it_was_read():
    sample = sample_of(7)
    storage = storage_in(sample)
    page = Page(MemoryStore(), sample["link"], deepcopy(storage))
    assert page.press("wake").storage == storage
    assert links.query(*links.read(sample["link"]).link) == sample["link"]


def test_format_version_10_opens_whole_from_its_copy_and_from_its_link():
    sample = sample_of(10)
    storage = storage_in(sample)
    host = Page(MemoryStore(), *storage["rooms"], storage)
    assert (host.view.status, host.view.main.label) == ("Your friend's turn", "Send again")
    assert (host.view.in_options, host.link) == ((), sample["link"])
    guest = Page(MemoryStore(), sample["link"]).press("claim-seat")
    assert (guest.view.status, guest.view.sentence) == (
        "Your turn",
        "Your friend restarted the game",
    )


def test_a_saved_move_is_not_made_in_any_other_position():
    host, guest = pair(MemoryStore(), 4, 0)
    saved = stored.game_so_far(host.visit).game
    saved["room"]["presses"] = ["cell-8"]
    take_turns(host.reopened(), guest, 1, 7)
    host.saved_game = json.dumps(saved)
    assert host.reloaded().moves == (4, 0, 1, 7)


def test_the_choices_that_a_page_once_saved_among_its_presses_still_replay():
    presses = ["sound-on", "easy", "side-X", "two-players", "vanishing", "cell-0", "cell-4"]
    page = Page(MemoryStore(), saved_game=json.dumps({"options": {}, "presses": presses}))
    view = page.press("resume").view
    assert (page.moves, view.badge, view.switches["sound"]) == ((0, 4), "Vanishing", True)
