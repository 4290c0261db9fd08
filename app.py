"""The page, top to bottom: catch up with what has happened, and draw the parts."""

import streamlit as st

from tictactoe.browser import page
from tictactoe.ui import (
    board,
    controls,
    course,
    dialogs,
    options,
    row,
    score,
    screen,
    status,
    top_bar,
)
from tictactoe.visit.common.view import View


@st.fragment
def game(around: View) -> None:
    """What a tap can change. After most taps, Streamlit runs only this again."""
    with page.apology_on_error(), page.caught_up(around) as view:
        top_bar.name_tab(view)
        top_bar.draw_count(view)
        score.draw(view)
        board.draw(view)
        row.draw(view)
        status.draw(box, view)
        with below_box:
            controls.draw_main_button(view)
            course.draw_progress(view)  # these last, so that nothing changes places when they come
            top_bar.draw_trophy(view)
        dialogs.fill(dialog, view)


with page.apology_on_error():
    view = page.start(screen.STYLE)
    with screen.new():
        top_bar.draw_title(view)
        above_options = st.container()
        options.draw(view)
        box = status.new_box()
        below_box = st.container()
    dialog = dialogs.open_empty(view)
    dialogs.draw_toast(view)

with above_options:
    game(view)
page.finish()
