"""What covers the screen: a dialog, or the toast at five games."""

from functools import partial

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from tictactoe.actions import CLOSERS
from tictactoe.ui import course, games, invite, record, review
from tictactoe.ui.controls import button, queue
from tictactoe.visit.view import (
    Dialog,
    Frame,
    GamesDialog,
    InviteDialog,
    RecordDialog,
    ReviewDialog,
    View,
)


def open_dialog(view: View, has_scripts: bool) -> DeltaGenerator | None:
    """An empty dialog. The game's fragment fills it, since a whole-page run makes it blink."""
    if not view.dialog:
        return None
    name, inside = view.dialog.name, list[DeltaGenerator]()

    # The page's scripts send a dismissal as a numbered press, which Streamlit's must not repeat.
    @st.dialog(
        view.dialog.title, on_dismiss="ignore" if has_scripts else partial(queue, CLOSERS[name])
    )
    def dialog() -> None:
        inside.append(st.container(key=f"dialog-{name}"))

    dialog()
    return inside[0]


def fill_dialog(view: View, place: DeltaGenerator | None) -> None:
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
            case Dialog("chapters"):
                course.draw_chapters()
            case Dialog(name):
                with st.container(key="answers", horizontal=True):
                    button("OK", f"{name}-ok", kind="primary")
                    button("CANCEL", CLOSERS[name])


def draw_toast(view: View, held: Frame) -> None:
    if view.has_toasted and not held.has_toasted:
        st.toast("Five games finished!", duration=6)
