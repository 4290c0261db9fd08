"""The grid: nine buttons in columns."""

from html import escape

import streamlit as st

from tictactoe.play.scene import Scene
from tictactoe.rules import EMPTY, ROWS
from tictactoe.ui import joy, marks, signs, surroundings, worths
from tictactoe.ui.controls import button
from tictactoe.visit.common.view import View
from tictactoe.words import names
from tictactoe.words.language import _


def draw(view: View) -> None:
    style = grid(view.scene, key="board", cell="cell", sends=view.squares)
    layers = joy.markup(view) + signs.markup(view) + _notes(view)
    # With a tag beside it, the style stays here and does not shift the dialog and the toast.
    st.html(f"<style>{style}{surroundings.style(view)}</style>{layers}")


def grid(scene: Scene, *, key: str, cell: str, sends: dict[int, str], enabled: bool = True) -> str:
    """Draw the buttons, and give the CSS for their marks. Claimed ones stay enabled, for focus."""
    with st.container(key=key):
        # On a phone, columns stack or keep 8rem each, so screen.css lays out the grid. One column
        # can then hold each row, and a tap sends a fifth fewer messages than with nine columns.
        for row, column in zip(ROWS, st.columns(3, wrap=False), strict=True):
            with column:
                for n in row:
                    name = spoken_name(scene, n)
                    # Unless a label may wrap, the page measures it at each tap, for a tooltip.
                    button(name, f"{cell}-{n}", sends.get(n, ""), enabled, wrap=True)
        if scene.worths:
            worths.draw(scene.worths)
    return marks.style(scene, board=key, cell=cell)


def small_board(board: str) -> str:
    cells = "".join(f'<i class="{mark}"></i>' for mark in board)
    words = escape(names.position(board))
    return f'<div class="small-board" role="img" aria-label="{words}">{cells}</div>'


def spoken_name(scene: Scene, cell: int) -> str:
    game, (row, column) = scene.game, divmod(cell, 3)
    mark = game.board[cell]
    name = _(
        "Row {row}, column {column}: {mark}",
        row=row + 1,
        column=column + 1,
        mark=_("empty") if mark == EMPTY else mark,
    )
    if cell in scene.unplayed:
        name = _("{square}, not played", square=name)
    if cell in scene.hinted:
        name = _("{square}, hint", square=name)
    if cell == game.leaving:
        name = _("{square}, leaves next", square=name)
    if cell == scene.vanished:
        name = _("{square}, {mark} vanished", square=name, mark=game.mover.other.mark)
    if marks.is_winning(scene, cell):
        name = _("{square}, winning line", square=name)
    if cell in scene.worths:
        name = _("{square}, {worth}", square=name, worth=worths.words(scene.worths[cell]))
    return name


def _notes(view: View) -> str:
    notes = {"badge": view.badge}
    if played := view.scene.played:  # the eye sees a ring around it
        mark, square = view.scene.game.board[played[-1]], names.square(played[-1])
        notes["unseen"] = _("Last move: {mark} took {square}.", mark=mark, square=square)
    return "".join(f'<p class="{kind}">{escape(text)}</p>' for kind, text in notes.items() if text)
