"""Tic-Tac-Toe for two on one screen, in plain Streamlit: `make dev APP=docs/first_app.py`."""

import streamlit as st

from tictactoe.rules import ROWS, Game

LABELS = {"O": ":blue[**O**]", "X": ":red[**X**]", " ": "·"}

# Streamlit runs this file from the top at every click. Only session state outlasts a run.
if "game" not in st.session_state:
    st.session_state.game = Game()
    st.session_state.finished = 0


def play(cell: int) -> None:
    """A callback runs before the page is drawn, so the page shows what it did."""
    if cell not in st.session_state.game.legal_moves:
        return
    st.session_state.game = st.session_state.game.play(cell)
    if st.session_state.game.is_over:
        st.session_state.finished += 1
        if st.session_state.finished == 5:
            st.toast("Five games finished!")


def start() -> None:
    st.session_state.game = Game()


@st.dialog("Do you want to restart the game?")
def ask_to_restart() -> None:
    """A click in here runs only this function. `st.rerun` runs the page, which closes it."""
    if st.button("OK", key="restart-ok", type="primary"):
        start()
        st.rerun()
    if st.button("CANCEL", key="restart-cancel"):
        st.rerun()


game = st.session_state.game
st.title("Tic-Tac-Toe")
st.write(f"Games finished: {st.session_state.finished}")

for row in ROWS:
    for cell, column in zip(row, st.columns(3, wrap=False), strict=True):
        label = LABELS[game.board[cell]]
        column.button(label, key=f"cell-{cell}", on_click=play, args=(cell,), width="stretch")

if game.winner:
    st.info(f"{game.winner} wins!")
elif game.is_over:
    st.info("It's a Tie")
else:
    st.info(f"{game.mover}'s turn")

if game.is_over or not game.moves:
    st.button("Start New Game", key="start", on_click=start, type="primary", width="stretch")
elif st.button("Restart Game", key="restart", width="stretch"):
    ask_to_restart()
