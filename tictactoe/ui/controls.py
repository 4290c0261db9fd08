"""Buttons: the quiet row of tools and the main button."""

from typing import Literal

import streamlit as st

from tictactoe.visit import presses
from tictactoe.visit.state import Visit

_MAIN_LABELS = {
    "start": "Start New Game",
    "restart": "Restart Game",
    "skip": "Skip",
    "next": "Next Position",
    "face": "Face Unbeatable",
}


def queue(action: str) -> None:
    """A widget's callback. The run that follows lands the action, like one from the script."""
    st.session_state[presses.CLICKS] = (*st.session_state.get(presses.CLICKS, ()), action)


def button(
    label: str,
    key: str,
    kind: Literal["primary", "secondary", "tertiary"] = "secondary",
    enabled: bool = True,
    action: str = "",
) -> None:
    st.button(label, key, on_click=queue, args=(action or key,), type=kind, disabled=not enabled)


def draw_tools(visit: Visit) -> None:
    table = visit.table
    button("Undo", "undo", "tertiary", table.can_undo)
    button("Hint", "hint", "tertiary", table.can_hint)
    button("Review", "review", "tertiary", table.game.is_over)


def draw_main_button(visit: Visit) -> None:
    action = presses.main_action(visit)
    is_seated = not visit.table.friend or visit.table.friend.place is not None
    button(_MAIN_LABELS[action], "main-button", "primary", is_seated, action)
