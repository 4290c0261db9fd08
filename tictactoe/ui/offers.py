"""The quiet line above the status, which offers the next likely step."""

import streamlit as st

from tictactoe.ui import status
from tictactoe.ui.controls import button
from tictactoe.visit.state import Visit


def draw(visit: Visit) -> None:
    table = visit.table
    with st.container(key="offers", horizontal=True):
        if status.detail(visit):  # it stands in the same place
            return
        if table.kept:
            button("Resume", "resume", "tertiary")
        if table.offers_computer:
            button("Play the computer", "play-computer", "tertiary")
