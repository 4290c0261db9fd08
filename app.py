"""The page, top to bottom."""

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from tictactoe.browser import page
from tictactoe.ui import (
    board,
    controls,
    offers,
    options,
    overlays,
    record,
    score,
    screen,
    status,
    top_bar,
)
from tictactoe.visit.state import Frame


@page.fragment
def game(frame: Frame, foot: DeltaGenerator, dialog: DeltaGenerator | None) -> None:
    """What a tap can change. After most taps, Streamlit runs only this again."""
    with page.run(frame) as visit:
        top_bar.name_tab(visit)
        top_bar.draw_count(visit)
        score.draw(visit)
        record.draw_progress(visit)
        board.draw(visit)
        controls.draw_tools(visit)
        with foot:
            offers.draw(visit)
            status.draw(visit)
            controls.draw_main_button(visit)
        overlays.fill_dialog(visit, dialog)


with page.whole(screen.STYLE) as (visit, held):
    with screen.new():
        top_bar.draw_title(visit)
        head = st.container()
        options.draw(visit)
        foot = st.container()
    dialog = overlays.open_dialog(visit)
    overlays.draw_toast(visit, held)

with head:
    game(visit.frame, foot, dialog)
