"""The inside of the Record dialog."""

from html import escape

import streamlit as st

from tictactoe import practice
from tictactoe.ui.controls import button
from tictactoe.ui.text import bold, marked_up
from tictactoe.visit.common.view import RecordDialog
from tictactoe.words.language import N_, _

_OUTCOMES = {"won": N_("Won"), "tied": N_("Tied"), "lost": N_("Lost")}  # by their CSS classes


def draw(record: RecordDialog) -> None:
    classic, vanishing = (_table(game, results) for game, results in record.results.items())
    run = marked_up(
        "Most games in a row without losing to Unbeatable: {run}", run=bold(record.best_run)
    )
    wins = marked_up("Wins over Perfect with no help: {wins}", wins=bold(record.wins_over_perfect))
    crown = '<i class="crown"></i>' if record.wins_over_perfect else ""
    learnt = marked_up(
        "{learnt} of {total} puzzles learnt", learnt=bold(record.learnt), total=practice.TRAPS
    )
    if record.has_finished_course:
        finished = marked_up("Course finished!")
        learnt += f' <b class="won finished">{finished}</b>'
    bar = _bar(won=record.learnt, rest=practice.TRAPS - record.learnt)
    st.html(
        f'<div class="record">{classic}<p>{run}</p>{vanishing}<p>{wins}{crown}</p>'
        f'<p class="course">{learnt}{bar}</p></div>'
    )
    button(_("Erase"), "erase", kind="tertiary")


def _table(game: str, results: dict[str, tuple[int, ...]]) -> str:
    head = "".join(
        f'<th scope="col" class="{kind}">{marked_up(heading)}</th>'
        for kind, heading in _OUTCOMES.items()
    )
    rows = "".join(_row(opponent, numbers) for opponent, numbers in results.items())
    return f'<table><tr><th scope="col">{escape(game)}</th>{head}</tr>{rows}</table>'


def _row(opponent: str, results: tuple[int, ...]) -> str:
    numbers = "".join(f"<td>{number}</td>" for number in results)
    bar = _bar(**dict(zip(_OUTCOMES, results, strict=True)))
    return f'<tr><th scope="row"><span>{escape(opponent)}{bar}</span></th>{numbers}</tr>'


def _bar(**parts: int) -> str:
    spans = "".join(f'<i class="{name}" style="flex:{size}"></i>' for name, size in parts.items())
    return f'<span class="bar">{spans}</span>'
