"""The status box: an invitation, whose turn it is, or the result."""

import streamlit as st

from tictactoe.visit.view import View


def draw(view: View) -> None:
    # st.info, because it is a live region that stays in the page while its text changes.
    # One paragraph each: a page translator's changes make a longer text fail to update.
    with st.container(key="status"):
        st.info(view.status)
        if view.detail:
            st.info(view.detail)
