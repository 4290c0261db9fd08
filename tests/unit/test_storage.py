import json
import tracemalloc

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.server import ROOT
from tests.support.strategies import json_values
from tictactoe import storage
from tictactoe.opponent import Level
from tictactoe.rules import Player
from tictactoe.table import Options

VISIT, OTHER = "a" * 12, "tictactoe.v1.games.bbbbbbbbbbbb"


def test_format_version_1_reads_whole():
    raw = json.loads((ROOT / "tests/fixtures/storage_v1.json").read_text())
    items = {key: json.loads(text)[key] for key, text in raw.items()}  # as the component unwraps
    assert storage.parse(items, "b27c54f6a196") == storage.Stored(
        own_games=4, other_games=13, options=Options(Level.MEDIUM, Player.TWO)
    )


def test_format_version_1_spells_every_choice_of_options():
    names = ("two-players", "easy", "medium", "unbeatable")
    texts = [f"{name} {mark}" for name in names for mark in "OX"]
    assert [storage.parse_options(text) for text in texts] == [
        Options(level, side) for level in (None, *Level) for side in Player
    ]


@pytest.mark.parametrize("value", [-1, True, 2.5, "3", [3], {}, None, "<b>3</b>", 100_001, 1e308])
def test_a_bad_total_is_ignored(value):
    items = {OTHER: 2, "tictactoe.v1.games.cccccccccccc": value}
    assert storage.parse(items, VISIT) == storage.Stored(0, 2, None)


@pytest.mark.parametrize("key", [OTHER + "b", OTHER[:-1], OTHER.replace("v1", "v2"), "games"])
def test_a_key_that_is_not_ours_is_ignored(key):
    assert storage.parse({key: 3}, VISIT).other_games == 0


@given(json_values(st.text() | st.sampled_from([OTHER, storage.OPTIONS_KEY])))
def test_the_reader_never_raises_on_any_json_value(value):
    for items in (value, {OTHER: value, storage.OPTIONS_KEY: value}):
        assert 0 <= storage.parse(items, VISIT).other_games <= storage.MAX_GAMES_PER_VISIT


def test_memory_grows_no_worse_than_linearly_with_history():
    def peak_bytes(visits):
        items = {f"{storage.GAMES_PREFIX}{visit:012x}": 3 for visit in range(visits)}
        tracemalloc.start()
        assert storage.parse(items, VISIT).other_games == 3 * visits
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return peak

    assert peak_bytes(5000) <= 5000 * 100
    assert peak_bytes(50_000) <= 50_000 * 100
