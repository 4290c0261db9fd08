"""Turns a run of the game's fragment into a run of the whole page, when the page is out of date.

A request can make Streamlit discard the run just before it, so only the page knows what it has
been sent. It holds the name of that edition in a widget, and sends it back with every request.
"""

import secrets

import streamlit as st


def begin() -> None:
    st.session_state.is_whole_page = True


def end() -> None:
    st.session_state.is_whole_page = False


def stamp(content: object) -> None:
    """Tell the page which edition it has been sent. New content makes a new edition."""
    state = st.session_state
    if state.get("content") != content:
        state.update(content=content, edition=secrets.token_hex(4))
    state.seen = state.edition
    st.text_input("Edition", key="seen")


def rerun_unless_showing(content: object) -> None:
    state = st.session_state
    is_current = state.get("content") == content and state.get("seen") == state.get("edition")
    if not (is_current or state.is_whole_page):
        st.rerun()
