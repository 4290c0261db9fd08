"""The grid: nine buttons in columns."""

import streamlit as st

from tictactoe.presses import press
from tictactoe.rules import EMPTY, ROWS, Game
from tictactoe.table import Table
from tictactoe.ui import marks, scripts


def draw(table: Table) -> None:
    game, hint = table.game, table.hint
    hinted = hint.cells if hint else ()
    with st.container(key="board"):
        # board.css lays out the grid, so one column can hold each row. That keeps the reading
        # order, and a tap sends a fifth fewer messages than with three sets of columns.
        for row, column in zip(ROWS, st.columns(3, wrap=False), strict=True):
            for cell in row:
                # Never disabled: that would drop the keyboard focus.
                name, key = spoken_name(game, cell, hinted), f"cell-{cell}"
                column.button(name, key, on_click=press, args=(table, key))
    # One element, so a pending mark is released in the very frame that confirms it.
    st.html(f"<style>{_style(table, hinted)}</style>{scripts.receipt(table)}")


def spoken_name(game: Game, cell: int, hinted: tuple[int, ...]) -> str:
    row, column = divmod(cell, 3)
    mark = game.board[cell]
    name = f"Row {row + 1}, column {column + 1}: {'empty' if mark == EMPTY else mark}"
    if cell in hinted:
        name += ", hint"
    if marks.is_winning(game, cell):
        name += ", winning line"
    return name


def _style(table: Table, hinted: tuple[int, ...]) -> str:
    """The marks, and the colours around the board that follow the game."""
    game = table.game
    style = marks.style(game, hinted, board="st-key-board", cell="st-key-cell")
    if table.takes_taps:
        style += f".st-key-board{{--preview:var(--ghost-{game.mover.mark})}}"
    if game.winner:
        style += f".st-key-status{{--headline:var(--colour-{game.winner.mark})}}"
    if table.in_progress:
        style += ".st-key-main-button{--fill:var(--well);--label:var(--text)}"
    return style
