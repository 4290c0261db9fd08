import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.sequences import O_WINS
from tests.support.strategies import json_values
from tests.support.visits import act, carried, visit_after
from tictactoe.browser import receipt
from tictactoe.visit import presses
from tictactoe.visit.state import Visit
from tictactoe.visit.storage import snapshot
from tictactoe.visit.table import Table

SOUND = snapshot.dump(visit_after(4, 0))


def load_with(path, value):
    fields = place = json.loads(SOUND)
    *parents, name = path.split(".")
    for parent in parents:
        place = place[parent]
    place[name] = value
    return snapshot.load(json.dumps(fields), Visit)


def test_a_sound_snapshot_loads():
    assert load_with("landed", 7).table.game.moves == (4, 0)


@pytest.mark.parametrize(
    ("path", "value"),
    [
        ("table.local.moves", [4, 4]),
        ("table.local.moves", [9]),
        ("table.local.moves", [*O_WINS, 5]),
        ("table.local.moves", ""),
        ("table.local.started", False),
        ("table.local.points", [0, 0]),
        ("table.local.points", ["<b>", 0, 0]),
        ("table.drill", {"moves": [0, 1, 2, 3, 4, 5]}),
        ("table.dialog", "<b>"),
        ("table.options", {"level": "Cheat"}),
        ("id", "<script>"),
        ("landed", -1),
        ("tally.others", {"games": "7"}),
    ],
    ids=str,
)
def test_an_impossible_snapshot_is_refused(path, value):
    assert load_with(path, value) is None


@given(
    st.text() | json_values().map(json.dumps) | st.sampled_from(["[" * 30_000, " " * 10**5 + SOUND])
)
def test_any_other_text_gives_no_game(text):
    visit = snapshot.load(text, Visit)
    assert visit is None or not visit.table.match.started


@given(st.sampled_from(Table.__struct_fields__), json_values() | st.integers(0, 9))
def test_whatever_one_field_holds_what_loads_can_be_played_and_carried(name, value):
    if visit := load_with(f"table.{name}", value):
        for action in presses.ACTIONS:
            after = act(carried(visit), action)
            assert receipt.of(after)["snapshot"] == snapshot.dump(carried(after))


def test_a_review_of_an_unfinished_game_is_closed():
    assert load_with("table.dialog", "review").table.dialog == ""
