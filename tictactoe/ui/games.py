"""The inside of Your games: a row for each game with a friend."""

import streamlit as st

from tictactoe.rules import EMPTY
from tictactoe.ui.controls import button
from tictactoe.visit.view import GamesDialog


def draw(games: GamesDialog) -> None:
    with st.container(key="game-rows"):
        for number, row in enumerate(games.rows or ()):
            with st.container(key=f"game-row-{number}", horizontal=True):
                cells = "".join(f'<i class="{mark * (mark != EMPTY)}"></i>' for mark in row.board)
                turn = " yours" * row.is_your_turn
                st.html(f'<div class="small-board{turn}" aria-hidden="true">{cells}</div>')
                # Each text alone in its element, or it would go stale under a page translator.
                button(f"**{row.state}** *{row.facts}*", f"open-game-{number}")
                button("End", f"end-game-{number}", kind="tertiary")
        if not games.rows:
            st.info("Looking…" if games.rows is None else "You have no games with friends.")
    with st.container(key="answers", horizontal=True):
        button("Done", "games-done", kind="primary")
