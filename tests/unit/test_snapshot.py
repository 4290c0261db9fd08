import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.sequences import O_WINS
from tests.support.strategies import json_values
from tests.support.visits import act, carried, visit_after
from tictactoe.browser import ack
from tictactoe.play import actions
from tictactoe.visit.common import snapshot
from tictactoe.visit.state import Visit

SOUND = snapshot.dump(visit_after(4, 0))


def load_with(path, value):
    fields = place = json.loads(SOUND)
    *parents, name = path.split(".")
    for parent in parents:
        place = place[parent]
    place[name] = value
    return snapshot.load(json.dumps(fields), Visit)


def test_a_sound_snapshot_loads():
    assert load_with("presses_applied", 7).view().scene.game.moves == (4, 0)


@pytest.mark.parametrize(
    ("path", "value"),
    [
        ("local.match.moves", [4, 4]),
        ("local.match.moves", [9]),
        ("local.match.moves", [*O_WINS, 5]),
        ("local.match.moves", ""),
        ("local.match.started", False),
        ("local.match.points", [0, 0]),
        ("local.match.points", ["<b>", 0, 0]),
        ("other_mode", {"type": "Chapter", "chapter": 0, "moves": [*O_WINS]}),
        ("dialog", "review"),
        ("dialog", {"moves": [4, 0], "move": 1}),
        ("dialog", "<b>"),
        ("options", {"level": "Cheat"}),
        ("id", "<script>"),
        ("presses_applied", -1),
        ("tally.others", {"games": "7"}),
    ],
    ids=str,
)
def test_an_impossible_snapshot_is_refused(path, value):
    assert load_with(path, value) is None


@pytest.mark.exhaustive
@given(
    st.text() | json_values().map(json.dumps) | st.sampled_from(["[" * 30_000, " " * 10**5 + SOUND])
)
def test_any_other_text_gives_no_game(text):
    visit = snapshot.load(text, Visit)
    assert visit is None or not visit.mode.match.started


@pytest.mark.exhaustive
@given(
    st.sampled_from([*Visit.__struct_fields__, "local.saved_game", "local.is_hinted"]),
    json_values() | st.integers(0, 9),
)
def test_whatever_one_field_holds_what_loads_can_be_played_and_carried(name, value):
    if visit := load_with(name, value):
        for action in actions.BY_ID:
            after = act(carried(visit), action)
            assert ack.of(after, after.view(), after.briefing())["snapshot"] == snapshot.dump(
                carried(after)
            )
