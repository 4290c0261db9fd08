"""The inside of the Record dialog, and the progress bar of practice."""

import streamlit as st

from tictactoe import practice
from tictactoe.ui.controls import button
from tictactoe.visit.view import RecordDialog, View

_OUTCOMES = ("Won", "Tied", "Lost")


def draw(record: RecordDialog) -> None:
    head = "".join(f'<th scope="col" class="{name.lower()}">{name}</th>' for name in _OUTCOMES)
    rows = "".join(_row(opponent, results) for opponent, results in record.results.items())
    st.html(
        f'<div class="record"><table><tr><td></td>{head}</tr>{rows}</table>'
        f"<p>Longest unbeaten run v Unbeatable: <b>{record.best_run}</b>"
        "<small>A tie with Unbeatable is the best result there is.</small></p>"
        f"{_progress(record.learnt)}</div>"
    )
    with st.container(key="answers", horizontal=True):
        button("Done", "record-done", kind="primary")
        button("Erase", "erase")


def draw_progress(view: View) -> None:
    if view.progress is not None:
        st.container(key="practice-progress").html(_progress(view.progress))


def _row(opponent: str, results: tuple[int, ...]) -> str:
    numbers = "".join(f"<td>{number}</td>" for number in results)
    bar = _bar(**{name.lower(): n for name, n in zip(_OUTCOMES, results, strict=True)})
    return f'<tr><th scope="row">{opponent}{bar}</th>{numbers}</tr>'


def _progress(learnt: int) -> str:
    bar = _bar(won=learnt, rest=practice.TRAPS - learnt)
    return f"<p><b>{learnt}</b> of {practice.TRAPS} traps learnt{bar}</p>"


def _bar(**parts: int) -> str:
    spans = "".join(f'<i class="{name}" style="flex:{size}"></i>' for name, size in parts.items())
    return f'<span class="bar">{spans}</span>'
