"""The course's progress, which stands where the score does, and the inside of its dialog."""

import streamlit as st

from tictactoe import course, practice
from tictactoe.ui.controls import button
from tictactoe.visit.view import View


def draw_progress(view: View) -> None:
    if view.progress is None:
        return
    learnt, title, pips, size, note = view.progress
    dots = '<i class="full"></i>' * pips + "<i></i>" * (size - pips)
    with st.container(key="practice-progress"):
        st.html(
            f'<p class="learnt"><b>{learnt}</b> of {practice.TRAPS} traps learnt</p> '
            f'<h2>{title}</h2> <p class="pips" role="img" aria-label="{pips} of {size}">{dots}</p>'
        )
        st.info(note)


def draw_chapters() -> None:
    with st.container(key="chapters", horizontal=True):
        for number, title in enumerate(course.TITLES):
            button(title, f"chapter-{number}")
    with st.container(key="answers", horizontal=True):
        button("Done", "chapters-done", kind="primary")
