"""The row: the tools and the offers. Options stands at its end, but is drawn by itself."""

import streamlit as st

from tictactoe.ui import invite
from tictactoe.ui.controls import button
from tictactoe.ui.text import say
from tictactoe.visit.common.ranks import Control, Rank
from tictactoe.visit.common.view import View


def draw(view: View) -> None:
    with st.container(key="row"):
        if not (view.dialog and view.is_asked):  # or the answers are in the dialog
            for control in view.row:
                _draw_control(control, view)
        if view.to_send:
            invite.draw_unseen(view.to_send)


def draw_request(view: View) -> None:
    """For the inside of a dialog, since nothing outside one can be reached."""
    with st.container(key="request"):
        say(view.sentence)
        for control in view.row:
            if control.rank is Rank.ANSWER:
                _draw_control(control, view)


def _draw_control(control: Control, view: View) -> None:
    rank, label, widget_key, action_id, _about = control
    if rank is Rank.TOOL:
        button(label, widget_key, action_id, kind="tertiary")
    elif widget_key == view.next_step:
        button(label, widget_key, action_id, kind="primary")
    else:
        button(label, widget_key, action_id)
