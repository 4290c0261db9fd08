import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.strategies import json_values
from tests.support.visits import act, carried, message, visit_after
from tictactoe.visit.common import snapshot
from tictactoe.visit.exchange import presses


def test_repeated_overlapping_and_late_messages_land_each_press_once():
    visit = visit_after()
    presses.apply(visit, message(visit, "cell-0", "cell-1"), first=0)
    overlapping = message(visit, "cell-1", "undo", "cell-2")
    assert presses.apply(visit, overlapping, first=1)
    assert not presses.apply(visit, overlapping, first=1)
    assert not presses.apply(visit, message(visit, "cell-0"), first=0)
    assert (visit.view().scene.game.moves, visit.presses_applied) == ((0, 2), 4)


def test_a_press_that_lands_again_in_a_new_session_gets_the_same_reply():
    for _ in range(20):
        visit = visit_after("easy")
        assert act(carried(visit), 4) == act(carried(visit), 4)


def test_a_message_with_too_many_presses_is_refused():
    for length, is_taken in ((presses.MAX_PRESSES, True), (presses.MAX_PRESSES + 1, False)):
        text = snapshot.dump(message(visit_after(), *["hint"] * length))
        assert bool(snapshot.load(text, presses.Message)) == is_taken


@pytest.mark.exhaustive
@given(st.sampled_from(["snapshot", "presses", "report", "shell"]), json_values())
def test_junk_changes_no_game(field, junk):
    visit = visit_after()
    fields = json.loads(snapshot.dump(message(visit, "wake"))) | {field: junk}
    if loaded := snapshot.load(json.dumps(fields), presses.Message):
        presses.apply(visit, loaded, first=0)
    assert not visit.mode.match.started


def test_a_page_that_is_ahead_of_its_session_is_believed():
    in_session = visit_after()
    on_page = carried(in_session)
    presses.apply(on_page, message(on_page, "cell-4"), first=0)
    visit, _, _ = presses.newest(in_session, message(on_page))
    assert visit.view().scene.game.moves == (4,)
