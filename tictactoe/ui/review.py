"""The inside of the Review dialog: one move of the finished game, and the coach's verdict."""

import streamlit as st

from tictactoe import coach
from tictactoe.rules import CELLS
from tictactoe.ui import marks
from tictactoe.ui.board import spoken_name
from tictactoe.ui.controls import button
from tictactoe.visit.state import Visit


def draw(visit: Visit) -> None:
    table = visit.table
    number, last = table.reviewed_move, len(table.game.moves)
    review = coach.review(table.game)
    verdict, position = review.verdicts[number - 1], table.game.after(number)

    style = marks.style(position, verdict.better_cells, board="replay", cell="replay-cell")
    cells = "".join(f'<i class="replay-cell-{cell}"></i>' for cell in CELLS)
    spoken = ". ".join(spoken_name(position, cell, verdict.better_cells) for cell in CELLS)
    board = f'<div class="replay" role="img" aria-label="{spoken}">{cells}</div>'
    st.html(f"<style>{style}</style>{board}")
    st.container(key="review-verdict").info(f"{verdict.text}\n\n{review.summary}")
    with st.container(key="review-steps", horizontal=True):
        button("Previous", "review-previous", enabled=number > 1)
        st.text(f"Move {number} of {last}")
        button("Next", "review-next", enabled=number < last)
    if not table.friend:
        button("Try again from here", "try-again", "primary")
