"""Buttons: the quiet row of tools and the main button."""

from typing import Literal

import streamlit as st

from tictactoe.visit import presses
from tictactoe.visit.view import View


def queue(key: str) -> None:
    """A widget's callback. It counts only on a page without scripts: they take every click."""
    st.session_state[presses.CLICKS] = (*st.session_state.get(presses.CLICKS, ()), key)


def button(
    label: str,
    key: str,
    press: str = "",
    enabled: bool = True,
    kind: Literal["primary", "secondary", "tertiary"] = "secondary",
) -> None:
    st.button(label, key, on_click=queue, args=(press or key,), type=kind, disabled=not enabled)


def draw_tools(view: View) -> None:
    button("Undo", "undo", enabled=view.can_undo, kind="tertiary")
    button("Hint", "hint", enabled=view.can_hint, kind="tertiary")
    button("Review", "review", enabled=view.can_review, kind="tertiary")


def draw_main_button(view: View) -> None:
    button(*view.main, kind="primary")
