"""The inside of the Record dialog, and the progress bar of practice."""

import streamlit as st

from tictactoe import practice
from tictactoe.ui.controls import button
from tictactoe.visit.state import Visit
from tictactoe.visit.storage import record
from tictactoe.visit.storage.tally import Tally

_OUTCOMES = ("Won", "Tied", "Lost")


def draw(visit: Visit) -> None:
    tally = visit.tally
    head = "".join(f'<th scope="col" class="{name.lower()}">{name}</th>' for name in _OUTCOMES)
    rows = "".join(_row(tally, opponent) for opponent in record.OPPONENTS)
    st.html(
        f'<div class="record"><table><tr><td></td>{head}</tr>{rows}</table>'
        f"<p>Longest unbeaten run v Unbeatable: <b>{record.best_run(tally)}</b>"
        "<small>A tie with Unbeatable is the best result there is.</small></p>"
        f"{_progress(tally)}</div>"
    )
    with st.container(key="answers", horizontal=True):
        button("Done", "record-done", "primary", action="dismiss")
        button("Erase", "erase")


def draw_progress(visit: Visit) -> None:
    if visit.table.drill:
        st.container(key="practice-progress").html(_progress(visit.tally))


def _row(tally: Tally, opponent: str) -> str:
    results = record.results(tally, opponent)
    numbers = "".join(f"<td>{number}</td>" for number in results)
    bar = _bar(**{name.lower(): n for name, n in zip(_OUTCOMES, results, strict=True)})
    return f'<tr><th scope="row">{opponent}{bar}</th>{numbers}</tr>'


def _progress(tally: Tally) -> str:
    learnt = record.learnt(tally)
    bar = _bar(won=learnt, rest=practice.TRAPS - learnt)
    return f"<p><b>{learnt}</b> of {practice.TRAPS} traps learnt{bar}</p>"


def _bar(**parts: int) -> str:
    spans = "".join(f'<i class="{name}" style="flex:{size}"></i>' for name, size in parts.items())
    return f'<span class="bar">{spans}</span>'
