"""The title and the count of finished games."""

import streamlit as st

from tictactoe.ui.controls import button
from tictactoe.ui.screen import TITLE
from tictactoe.visit.state import Visit


def draw_title(visit: Visit) -> None:
    st.html(f"<h1>{TITLE}</h1>")
    with st.container():
        if visit.frame.mode:
            button(f"Leave {visit.frame.mode}", "leave", "tertiary")


def name_tab(visit: Visit) -> None:
    """So that a player who is in another tab sees whose turn it is."""
    if visit.table.friend:
        st.set_page_config(page_title=f"Your turn · {TITLE}" if visit.table.is_your_turn else TITLE)


def draw_count(visit: Visit) -> None:
    count = visit.tally.count
    shown = "&ndash;" if count is None else count
    note = "" if visit.tally.is_saving else "<small>Not saved in this browser</small>"
    st.container(key="games-finished").html(f"<p>Games finished: <b>{shown}</b></p>{note}")
