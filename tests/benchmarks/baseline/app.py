"""The least that any Streamlit tic-tac-toe does: nine buttons, on default settings."""

import streamlit as st

board = st.session_state.setdefault("board", ["empty"] * 9)


def tap(cell):
    if board[cell] != "empty":
        board[:] = ["empty"] * 9
    board[cell] = "O" if board.count("empty") % 2 else "X"


for row in range(3):
    for cell, column in enumerate(st.columns(3), 3 * row):
        column.button(board[cell], key=f"cell-{cell}", on_click=tap, args=(cell,))
