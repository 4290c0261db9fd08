"""The course's heading, which stands where the score does, and the inside of its two dialogs."""

from html import escape

import streamlit as st

from tictactoe.rules import ROWS
from tictactoe.ui import joy
from tictactoe.ui.board import small_board
from tictactoe.ui.controls import button, row_button
from tictactoe.ui.text import marked_up, say
from tictactoe.visit.common.view import MapDialog, MapRow, Progress, View
from tictactoe.words.language import N_, _

_STANDINGS = {"done": N_("Finished"), "next": N_("Up next")}


def draw_progress(view: View) -> None:
    if view.progress is None:
        return
    with st.container(key="practice-progress"):
        st.html(_heading(view.progress))
        say(view.progress.note)
        button(_("Map"), "course-map", kind="tertiary")


def _heading(progress: Progress) -> str:
    count = _count(progress)
    return (
        f'<h2>{escape(progress.title)}</h2> <p class="place">{escape(progress.place)}</p> '
        f'<p class="count">{escape(count)}</p> <p class="track">{_steps(progress)}</p>'
    )


def _count(progress: Progress | MapRow) -> str:
    return _("{number} of {total}", number=progress.right, total=progress.needed)


def _steps(progress: Progress) -> str:
    """One for each right answer, in a group for each round."""
    steps = ['<i class="full"></i>'] * progress.right
    steps += ["<i></i>"] * (progress.needed - progress.right)
    starts = range(0, progress.needed, progress.round)
    return "".join(f"<span>{''.join(steps[n : n + progress.round])}</span>" for n in starts)


def draw_map(dialog: MapDialog) -> None:
    with st.container(key="list"):
        for number, row in enumerate(dialog.rows):
            with st.container(key=f"chapter-row-{number}", horizontal=True):
                picture = small_board(row.board) if row.board else '<i class="trophy"></i>'
                if row.standing in _STANDINGS:
                    picture += f'<p class="unseen">{marked_up(_STANDINGS[row.standing])}</p>'
                st.html(f'<div class="{row.standing}">{picture}</div>')
                row_button(row.title, [_count(row), row.rule], f"chapter-{number}")
                button(row.share, f"share-chapter-{number}", kind="tertiary")
        if all(row.standing == "done" for row in dialog.rows):
            button(_("See Your Prize"), "prize", kind="primary")


def draw_prize(dialog: MapDialog) -> None:
    rules = "".join(
        f"<li>{small_board(row.board)}<span>{escape(row.rule)}</span></li>" for row in dialog.rows
    )
    confetti = f'<div class="joy">{joy.confetti(ROWS[1])}</div>'
    st.html(f'<div class="prize"><i class="trophy"></i>{confetti}<ol>{rules}</ol></div>')
    with st.container(key="answers", horizontal=True):
        button(_("Dare a friend"), "course-dare", kind="primary")
