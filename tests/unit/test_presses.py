from concurrent.futures import ThreadPoolExecutor

from hypothesis import given
from hypothesis import strategies as st

from tests.support.strategies import json_values
from tictactoe import presses
from tictactoe.table import Table


def message(table, first, *keys):
    return {"table": table.id, "first": first, "keys": list(keys)}


def test_repeated_overlapping_and_late_messages_land_each_press_once():
    table = Table()
    presses.land(table, message(table, 1, "cell-0", "cell-1"))
    presses.land(table, message(table, 2, "cell-1", "undo", "cell-2"))
    presses.land(table, message(table, 2, "cell-1", "undo", "cell-2"))
    presses.land(table, message(table, 1, "cell-0"))
    assert (table.game.moves, table.last_press) == ((0, 2), 4)


def test_racing_runs_land_each_press_once():
    table = Table()
    keys = ["cell-0", "cell-1", "cell-2", "undo"]
    with ThreadPoolExecutor(8) as runs:
        list(runs.map(lambda _: presses.land(table, message(table, 1, *keys)), range(64)))
    assert table.game.moves == (0, 1)


def test_presses_meant_for_another_table_are_ignored():
    table = Table()
    presses.land(table, message(Table(), 1, "cell-0"))
    assert not table.started


def test_a_long_message_lands_in_bounded_parts():
    table = Table()
    presses.land(table, message(table, 1, *["hint"] * 10_000))
    assert table.last_press == presses.MAX_PRESSES_PER_RUN


@given(json_values(), json_values() | st.integers(0, 3), json_values())
def test_junk_changes_no_game(whole, first, keys):
    table = Table()
    presses.land(table, whole)
    presses.land(table, {"table": table.id, "first": first, "keys": keys})
    assert not table.started
    assert 0 <= table.last_press <= presses.MAX_PRESSES
