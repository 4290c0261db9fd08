"""The inside of the Review dialog: one move of the finished game, and the coach's lesson on it."""

import streamlit as st

from tictactoe.ui import board
from tictactoe.ui.controls import button
from tictactoe.ui.text import marked_up, say
from tictactoe.visit.common.view import ReviewDialog
from tictactoe.words.language import _


def draw(review: ReviewDialog) -> None:
    lesson = review.lesson
    style = board.grid(lesson.scene, key="replay", cell="replay", sends={}, enabled=False)
    st.html(f"<style>{style}</style><i></i>")
    with st.container(key="review-move"):  # for a screen reader
        say(review.move_in_words)
    with st.container(key="review-verdict"):
        for text in (lesson.headline, lesson.cause, lesson.rule):
            say(text)  # each keeps its place, and so its look
    with st.container(key="review-steps", horizontal=True):
        button(_("Previous"), "review-previous", enabled=review.move > 1, kind="tertiary")
        step = marked_up("Move {number} of {total}", number=review.move, total=review.moves)
        st.html(f"<p>{step}</p>")
        button(_("Next"), "review-next", enabled=review.move < review.moves, kind="tertiary")
    with st.container(key="review-actions", horizontal=True):
        for action in review.actions:
            button(*action, kind="primary" if action.widget_key == "try-again" else "secondary")
