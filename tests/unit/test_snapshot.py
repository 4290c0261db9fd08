import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.sequences import O_WINS
from tests.support.strategies import json_values
from tictactoe import snapshot
from tictactoe.rules import Game
from tictactoe.table import Table
from tictactoe.tally import Tally

FIELDS = json.loads(snapshot.dump(Table(game=Game((4, 0)), started=True), Tally(others=7)))


def is_opening_state(text):
    table, tally = snapshot.load(text)
    return (table, tally) == (Table(id=table.id), Tally()) and table.id != FIELDS["id"]


def test_a_sound_snapshot_loads():
    table, tally = snapshot.load(json.dumps(FIELDS))
    assert (table.id, table.game.moves, tally.others) == (FIELDS["id"], (4, 0), 7)


@pytest.mark.parametrize(
    "change",
    [
        {"moves": [4, 4]},
        {"moves": [9]},
        {"moves": [*O_WINS, 5], "games": 1},
        {"moves": O_WINS},
        {"moves": ""},
        {"started": False},
        {"id": "<script>"},
        {"games": -1},
        {"games": 10**9},
        {"score": [1, 0, 0]},
        {"score": [0, 0]},
        {"review": 1},
        {"options": "cheat X"},
        {"others": "7"},
        {"judged": 1},
    ],
    ids=str,
)
def test_an_impossible_snapshot_gives_the_opening_state(change):
    assert is_opening_state(json.dumps(FIELDS | change))


@given(st.text() | json_values().map(json.dumps) | st.just("[" * 100_000))
def test_any_other_text_gives_the_opening_state(text):
    assert is_opening_state(text)


@given(st.sampled_from(sorted(FIELDS)), json_values())
def test_whatever_one_field_holds_what_loads_can_be_carried_again(name, value):
    table, tally = snapshot.load(json.dumps(FIELDS | {name: value}))
    assert snapshot.load(snapshot.dump(table, tally)) == (table, tally)
