"""The page, top to bottom."""

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from tictactoe.browser import page
from tictactoe.ui import (
    board,
    controls,
    course,
    dialogs,
    offers,
    options,
    score,
    screen,
    status,
    top_bar,
)
from tictactoe.visit.view import Frame


@page.fragment
def game(
    unused: list[page.Run], frame: Frame, foot: DeltaGenerator, dialog: DeltaGenerator | None
) -> None:
    """What a tap can change. After most taps, Streamlit runs only this again."""
    with page.game(unused, frame) as view:
        top_bar.name_tab(view)
        top_bar.draw_count(view)
        score.draw(view)
        course.draw_progress(view)
        board.draw(view)
        controls.draw_tools(view)
        with foot:
            offers.draw(view)
            status.draw(view)
            controls.draw_main_button(view)
        dialogs.fill_dialog(view, dialog)


with page.whole(screen.STYLE) as run:
    with screen.new():
        top_bar.draw_title(run.view)
        head = st.container()
        options.draw(run.view)
        foot = st.container()
    dialog = dialogs.open_dialog(run.view, has_scripts=run.visit.landed > 0)
    dialogs.draw_toast(run.view, run.held)

with head:
    game([run], run.view.frame, foot, dialog)
