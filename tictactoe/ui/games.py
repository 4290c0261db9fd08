"""The inside of Your games: a row for each game with a friend."""

import streamlit as st

from tictactoe.ui.board import small_board
from tictactoe.ui.controls import button, row_button
from tictactoe.ui.text import say
from tictactoe.visit.common.view import GamesDialog
from tictactoe.words.language import _


def draw(games: GamesDialog) -> None:
    with st.container(key="list"):
        for number, row in enumerate(games.rows or ()):
            with st.container(key=f"game-row-{number}", horizontal=True):
                turn = "yours" if row.is_your_turn else ""
                st.html(f'<div class="{turn}">{small_board(row.board)}</div>')
                row_button(row.state, [row.score, row.age], f"open-game-{number}")
                button(_("End"), f"end-game-{number}", kind="tertiary")
        if not games.rows:
            say(_("Looking…") if games.rows is None else _("You have no games with friends."))
