"""The page, top to bottom."""

import streamlit as st

from tictactoe import session, whole_page
from tictactoe.ui import board, controls, look, options, overlays, score, status, top_bar


@st.fragment
def game() -> None:
    """What a tap can change. After most taps, Streamlit runs only this again."""
    table, tally = session.resume()
    top_bar.draw_count(tally.count(table.games_finished), tally.is_saving)
    score.draw(table)
    board.draw(table)
    controls.draw_tools(table)
    status.draw(table)
    controls.draw_main_button(table)


whole_page.begin()

with look.new_screen():
    top_bar.draw_title()
    game()
    table, tally = session.current()
    options.draw(table)

overlays.draw(table, tally)
session.mount_page_backstage()

whole_page.end()
