"""The page, top to bottom: load the state, draw the parts, save."""

import streamlit as st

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


@st.fragment
def game() -> None:
    """What a tap can change. After most taps, Streamlit runs only this again."""
    with page.apology_on_error():
        view = page.load()
        top_bar.name_tab(view)
        top_bar.draw_count(view)
        score.draw(view)
        course.draw_progress(view)
        board.draw(view)
        controls.draw_tools(view)
        with below_options:
            offers.draw(view)
            status.draw(view)
            controls.draw_main_button(view)
        dialogs.fill(dialog, view)
        page.save(view)


with page.apology_on_error():
    view = page.start(screen.STYLE)
    with screen.new():
        top_bar.draw_title(view)
        above_options = st.container()
        options.draw(view)
        below_options = st.container()
    dialog = dialogs.open_empty(view)
    dialogs.draw_toast(view)

with above_options:
    game()
page.finish()
