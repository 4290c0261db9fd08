"""What covers the screen: a dialog, or the toast at five games."""

from collections.abc import Callable
from functools import partial

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from tictactoe.ui import invite, record, review
from tictactoe.ui.controls import button, queue
from tictactoe.visit.state import Frame, Visit


def _question(visit: Visit) -> None:
    name = visit.frame.dialog
    with st.container(key="answers", horizontal=True):
        button("OK", f"{name}-ok", "primary")
        button("CANCEL", f"{name}-cancel")


_DIALOGS: dict[str, tuple[str, Callable[[Visit], None]]] = {
    "restart": ("Do you want to restart the game?", _question),
    "review": ("Review", review.draw),
    "invite": ("Invite a friend", invite.draw),
    "abandon-for-invite": ("Do you want to leave this game and invite a friend?", _question),
    "abandon-for-practice": ("Do you want to leave this game and practise?", _question),
    "record": ("Your record", record.draw),
    "erase": ("Erase your record and practice? The count of games stays.", _question),
    "seat": ("Your friend is away. Give their seat to the visitor who asks for it?", _question),
}


def open_dialog(visit: Visit) -> DeltaGenerator | None:
    """An empty dialog. The game's fragment fills it, since a whole-page run makes it blink."""
    if not (name := visit.frame.dialog):
        return None
    inside: list[DeltaGenerator] = []

    @st.dialog(_DIALOGS[name][0], on_dismiss=partial(queue, "dismiss"))
    def dialog() -> None:
        inside.append(st.container(key=f"dialog-{name}"))

    dialog()
    return inside[0]


def fill_dialog(visit: Visit, dialog: DeltaGenerator | None) -> None:
    if dialog is not None:
        with dialog:
            _DIALOGS[visit.frame.dialog][1](visit)


def draw_toast(visit: Visit, held: Frame) -> None:
    if visit.frame.has_toasted and not held.has_toasted:
        st.toast("Five games finished!", duration=6)
