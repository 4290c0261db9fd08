"""The quiet row of tools, and the main button."""

from typing import Literal

import streamlit as st

from tictactoe.presses import press
from tictactoe.table import Table


def button(
    table: Table,
    label: str,
    key: str,
    kind: Literal["primary", "secondary", "tertiary"] = "secondary",
    enabled: bool = True,
) -> bool:
    return st.button(label, key, on_click=press, args=(table, key), type=kind, disabled=not enabled)


def draw_tools(table: Table) -> None:
    button(table, "Undo", "undo", "tertiary", table.can_undo)
    button(table, "Hint", "hint", "tertiary", table.takes_taps)
    button(table, "Review", "review", "tertiary", table.game.is_over)


def draw_main_button(table: Table) -> None:
    button(
        table, "Restart Game" if table.in_progress else "Start New Game", "main-button", "primary"
    )
