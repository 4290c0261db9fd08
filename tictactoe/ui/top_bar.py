"""The title and the count of finished games."""

import streamlit as st


def draw_title() -> None:
    st.html("<h1>Tic-Tac-Toe</h1>")


def draw_count(count: int | None, is_saving: bool) -> None:
    shown = "&ndash;" if count is None else count
    note = "" if is_saving else "<small>Not saved in this browser</small>"
    st.container(key="games-finished").html(f"<p>Games finished: <b>{shown}</b></p>{note}")
