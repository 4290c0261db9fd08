"""The line above the status: a sentence, and the likely next steps."""

import streamlit as st

from tictactoe.ui import invite
from tictactoe.ui.controls import button
from tictactoe.ui.text import say
from tictactoe.visit.common.view import View


def draw(view: View) -> None:
    if view.dialog and view.is_asked:
        st.empty()  # it is in the dialog, and what follows must keep its place
    else:
        draw_line(view)


def draw_line(view: View) -> None:
    with st.container(key="offers", horizontal=True):
        if view.to_send:
            invite.draw_unseen(view.to_send)
        if view.note:
            say(view.note)
        for offer in view.offers:
            button(*offer, kind="primary" if offer.widget_key == view.next_step else "secondary")
