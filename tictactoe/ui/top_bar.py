"""The title and the count of finished games."""

import streamlit as st

from tictactoe.ui.controls import button
from tictactoe.ui.screen import TITLE
from tictactoe.visit.view import View


def draw_title(view: View) -> None:
    st.html(f"<h1>{TITLE}</h1>")
    with st.container():
        if view.leave:
            button(view.leave, "leave", kind="tertiary")


def name_tab(view: View) -> None:
    """So that a player who is in another tab sees whose turn it is."""
    if view.tab is not None:
        st.set_page_config(page_title=f"{view.tab} · {TITLE}" if view.tab else TITLE)


def draw_count(view: View) -> None:
    count = view.count
    shown = "&ndash;" if count is None else count
    note = "" if view.is_saving else "<small>Not saved in this browser</small>"
    st.container(key="games-finished").html(f"<p>Games finished: <b>{shown}</b></p>{note}")
