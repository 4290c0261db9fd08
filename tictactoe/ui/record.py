"""The inside of Your results: the record."""

from html import escape

import streamlit as st

from tictactoe import practice
from tictactoe.play.match import Variant
from tictactoe.ui.controls import button
from tictactoe.ui.text import bold, marked_up
from tictactoe.visit.common import labels
from tictactoe.visit.common.view import RecordDialog
from tictactoe.words.language import N_, _

_OUTCOMES = {"won": N_("Won"), "tied": N_("Tied"), "lost": N_("Lost")}  # by their CSS classes


def draw(record: RecordDialog) -> None:
    feats = {
        labels.variant(Variant.CLASSIC): _best_run(record),
        labels.variant(Variant.VANISHING): _wins_over_perfect(record),
    }
    games = "".join(
        f"<section>{_table(game, results)}{feats[game]}</section>"
        for game, results in record.results.items()
    )
    st.html(f'<div class="record">{games or _none_yet()}{_course(record)}</div>')
    button(_("Erase"), "erase", kind="tertiary")


def _none_yet() -> str:
    words = marked_up(
        "You have no results yet. Play the computer or invite a friend, and they will be here."
    )
    return f'<p class="none-yet">{words}</p>'


def _best_run(record: RecordDialog) -> str:
    if record.best_run is None:
        return ""
    words = marked_up(
        "Most games in a row with no help and no loss to Unbeatable: {run}",
        run=bold(record.best_run),
    )
    return f"<p>{words}</p>"


def _wins_over_perfect(record: RecordDialog) -> str:
    if record.wins_over_perfect is None:
        return ""
    words = marked_up("Wins over Perfect with no help: {wins}", wins=bold(record.wins_over_perfect))
    crown = '<i class="crown"></i>' if record.wins_over_perfect else ""
    return f"<p>{words}{crown}</p>"


def _course(record: RecordDialog) -> str:
    learnt = marked_up(
        "{learnt} of {total} puzzles learnt", learnt=bold(record.learnt), total=practice.TRAPS
    )
    if record.has_finished_course:
        finished = marked_up("Course finished!")
        learnt += f' <b class="won finished">{finished}</b>'
    bar = _bar(won=record.learnt, rest=practice.TRAPS - record.learnt)
    return f'<p class="course">{learnt}{bar}</p>'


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
