"""The title and the count of finished games."""

import streamlit as st

from tictactoe.ui.screen import TITLE
from tictactoe.visit.state import Visit


def draw_title() -> None:
    st.html(f"<h1>{TITLE}</h1>")


def draw_count(visit: Visit) -> None:
    count = visit.tally.count
    shown = "&ndash;" if count is None else count
    note = "" if visit.tally.is_saving else "<small>Not saved in this browser</small>"
    st.container(key="games-finished").html(f"<p>Games finished: <b>{shown}</b></p>{note}")
