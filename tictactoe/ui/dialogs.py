"""What lies over the screen: a dialog, or the toast at five games."""

from functools import partial
from typing import get_args

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from tictactoe.play.actions import CLOSERS, DialogName, Question
from tictactoe.ui import course, games, invite, options, record, review, row
from tictactoe.ui.board import small_board
from tictactoe.ui.controls import button, queue
from tictactoe.ui.text import marked_up, plain
from tictactoe.visit.common.view import (
    Dialog,
    EndDialog,
    GamesDialog,
    InviteDialog,
    MapDialog,
    RecordDialog,
    ReviewDialog,
    View,
)
from tictactoe.words.language import _


def open_empty(view: View) -> DeltaGenerator | None:
    """Opened from the view, since any rerun closes a dialog that a click has opened.

    The game's fragment fills it, since a run of the whole page makes it blink.
    """
    if not view.dialog:
        return None
    name, inside = view.dialog.name, None

    # The page's scripts send a dismissal as a numbered press, which Streamlit's must not repeat.
    @st.dialog(
        plain(view.dialog.title),
        on_dismiss="ignore" if view.has_scripts else partial(queue, CLOSERS[name]),
    )
    def dialog() -> None:
        nonlocal inside
        shape = "question" if name in get_args(Question) else "sheet"
        inside = st.container(key=shape).container(key=f"dialog-{name}")
        # Streamlit names the close button in English, and browser/keyboard.js points it here.
        close = marked_up("Close")
        st.html(f'<span id="close-name" hidden>{close}</span>')

    dialog()
    return inside


def fill(place: DeltaGenerator | None, view: View) -> None:
    if place is None:
        return
    with place:
        match view.dialog:
            case ReviewDialog():
                review.draw(view.dialog)
            case RecordDialog():
                record.draw(view.dialog)
            case GamesDialog():
                games.draw(view.dialog)
            case InviteDialog():
                invite.draw(view.dialog)
            case MapDialog("chapters"):
                course.draw_map(view.dialog)
            case MapDialog("prize"):
                course.draw_prize(view.dialog)
            case Dialog("languages"):
                options.draw_languages(view)
            case EndDialog(name, board=board):
                st.container(key="end-board").html(small_board(board))
                _draw_answers(name)
            case Dialog(name):
                _draw_answers(name)
        if view.is_asked:
            row.draw_request(view)


def _draw_answers(name: DialogName) -> None:
    with st.container(key="answers", horizontal=True):
        button(_("OK"), f"{name}-ok", kind="primary")
        button(_("CANCEL"), CLOSERS[name])


def draw_toast(view: View) -> None:
    if view.shows_toast:
        st.toast(plain(_("Five games finished!")), duration=6)
