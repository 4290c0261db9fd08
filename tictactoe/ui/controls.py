"""Buttons, which every part draws through here, and the main one."""

from typing import Literal

import streamlit as st

from tictactoe.play.actions import CLICKS
from tictactoe.ui.text import plain
from tictactoe.visit.common.view import View


def queue(action_id: str) -> None:
    """A widget's callback. It counts only on a page without scripts: they take every click."""
    st.session_state[CLICKS] = (*st.session_state.get(CLICKS, ()), action_id)


def button(
    label: str,
    widget_key: str,
    action_id: str = "",
    enabled: bool = True,
    kind: Literal["primary", "secondary", "tertiary"] = "secondary",
    wrap: bool | None = None,
) -> None:
    st.button(
        plain(label),
        widget_key,
        on_click=queue,
        args=(action_id or widget_key,),
        type=kind,
        disabled=not enabled,
        wrap=wrap,
    )


def row_button(title: str, lines: list[str], widget_key: str) -> None:
    """Each text alone in its element, or it would go stale under a page translator."""
    label = " ".join([f"**{plain(title)}**", *(f"*{plain(line)}*" for line in lines)])
    st.button(label, widget_key, on_click=queue, args=(widget_key,))


def draw_main_button(view: View) -> None:
    button(*view.main, kind="primary")
