"""The status box: an invitation, whose turn it is, or the result."""

import streamlit as st

from tictactoe.ui.text import say
from tictactoe.visit.common.view import View


def draw(view: View) -> None:
    # One paragraph each: a page translator's changes make a longer text fail to update.
    with st.container(key="status"):
        say(view.status)
        if view.detail:
            say(view.detail)
