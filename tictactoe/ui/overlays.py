"""What covers the screen: the restart question, the review, or the toast at five games."""

import time

import streamlit as st

from tictactoe.table import Table
from tictactoe.tally import Tally
from tictactoe.ui import review
from tictactoe.ui.controls import button


def draw(table: Table, tally: Tally) -> None:
    # Dialogs open from the table's state: one opened by a click is closed by any other rerun.
    if table.confirming_restart:
        st.dialog("Do you want to restart the game?", on_dismiss=table.close_dialog)(_ask)(table)
    elif table.reviewed_move:
        st.dialog("Review", on_dismiss=table.close_dialog)(review.draw)(table)
    # Streamlit knows a toast by its position, which a dialog would shift, so the toast waits.
    elif tally.show_toast(time.monotonic()):
        st.toast("Five games finished!", duration=6)


def _ask(table: Table) -> None:
    with st.container(key="restart-answers", horizontal=True):
        ok = button(table, "OK", "restart-ok", "primary")
        cancel = button(table, "CANCEL", "restart-cancel")
    if ok or cancel:
        st.rerun()  # a click in a dialog reruns only the dialog
