"""In a review: what each square led to, laid over the board."""

from html import escape

import streamlit as st

from tictactoe.play.scene import Worth
from tictactoe.rules import CELLS
from tictactoe.solver import Result
from tictactoe.words.language import N_, _

_CLASSES = {Result.WIN: "won", Result.TIE: "tied", Result.LOSS: "lost"}
_RESULTS = {Result.WIN: N_("Win"), Result.TIE: N_("Tie"), Result.LOSS: N_("Loss")}
_TIMED = {Result.WIN: N_("Win in {moves}"), Result.LOSS: N_("Loss in {moves}")}


def words(worth: Worth) -> str:
    if worth.moves is None:
        return _(_RESULTS[worth.result])
    return _(_TIMED[worth.result], moves=worth.moves)


def draw(worths: dict[int, Worth]) -> None:
    """For the eye alone: each square's label has the same words."""
    labels = "".join(_label(worths[cell]) if cell in worths else "<p></p>" for cell in CELLS)
    st.html(f'<div class="worths" aria-hidden="true">{labels}</div>')


def _label(worth: Worth) -> str:
    return f'<p class="{_CLASSES[worth.result]}" dir="auto"><span>{escape(words(worth))}</span></p>'
