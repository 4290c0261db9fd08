"""The status box: an invitation, whose turn it is, or the result."""

import streamlit as st

from tictactoe.coach import CELL_NAMES
from tictactoe.table import Table


def draw(table: Table) -> None:
    # st.info, because it is a live region that stays in the page while its text changes.
    st.container(key="status").info(f"{_headline(table)}\n\n{_detail(table)}")


def _headline(table: Table) -> str:
    game = table.game
    if game.is_over:
        return f"{game.winner} Wins" if game.winner else "It's a Tie"
    if not table.started:
        return "Tap a square to play" if table.takes_taps else "Ready when you are"
    if not table.options.computer:
        return f"{game.mover}'s turn"
    return f"Your turn, {game.mover}" if table.takes_taps else f"{game.mover} is thinking…"


def _detail(table: Table) -> str:
    if hint := table.hint:
        where = CELL_NAMES[hint.cells[0]] if len(hint.cells) == 1 else "any marked square"
        return f"Hint: {where} {hint.reason}"
    if table.in_progress and table.next_options != table.options:
        return "Your change applies from the next game"
    if not table.started and not table.takes_taps:
        return "The computer moves first"
    if table.options.computer and table.takes_taps and table.game.moves:
        return f"The computer took {CELL_NAMES[table.game.moves[-1]]}"
    return ""
