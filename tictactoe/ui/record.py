"""The inside of the Record dialog."""

import streamlit as st

from tictactoe import practice
from tictactoe.ui.controls import button
from tictactoe.visit.view import RecordDialog

_OUTCOMES = ("Won", "Tied", "Lost")


def draw(record: RecordDialog) -> None:
    head = "".join(f'<th scope="col" class="{name.lower()}">{name}</th>' for name in _OUTCOMES)
    rows = "".join(_row(opponent, results) for opponent, results in record.results.items())
    bar = _bar(won=record.learnt, rest=practice.TRAPS - record.learnt)
    finished = '. <b class="won">Course finished!</b>' * record.has_finished_course
    st.html(
        f'<div class="record"><table><tr><td></td>{head}</tr>{rows}</table>'
        f"<p>Longest unbeaten run v Unbeatable: <b>{record.best_run}</b>"
        "<small>A tie with Unbeatable is the best result there is.</small></p>"
        f"<p><b>{record.learnt}</b> of {practice.TRAPS} traps learnt{finished}{bar}</p></div>"
    )
    with st.container(key="answers", horizontal=True):
        button("Done", "record-done", kind="primary")
        button("Erase", "erase", kind="tertiary")


def _row(opponent: str, results: tuple[int, ...]) -> str:
    numbers = "".join(f"<td>{number}</td>" for number in results)
    bar = _bar(**{name.lower(): n for name, n in zip(_OUTCOMES, results, strict=True)})
    return f'<tr><th scope="row">{opponent}{bar}</th>{numbers}</tr>'


def _bar(**parts: int) -> str:
    spans = "".join(f'<i class="{name}" style="flex:{size}"></i>' for name, size in parts.items())
    return f'<span class="bar">{spans}</span>'
