"""The inside of the Review dialog: one move of the finished game, and the coach's lesson on it."""

import streamlit as st

from tictactoe.rules import Player
from tictactoe.ui import board
from tictactoe.ui.controls import button
from tictactoe.visit.state import Visit
from tictactoe.visit.table import Table


def draw(visit: Visit) -> None:
    table, study, game = visit.table, visit.table.study, visit.table.game
    lesson, verdict, last = study.lesson(game, _names(table)), study.verdict(game), len(game.moves)
    style = board.grid(lesson.scene, key="replay", cell="guess", enabled=study.awaits_guess)
    st.html(f"<style>{style}</style><i></i>")
    with st.container(key="review-verdict"):
        for text in (lesson.headline, lesson.cause, lesson.rule):
            st.info(text or "&nbsp;")  # each keeps its place, and so its look
    with st.container(key="review-steps", horizontal=True):
        button("Previous", "review-previous", enabled=study.move > 1)
        st.text(f"Move {study.move} of {last}")
        button("Next", "review-next", enabled=study.move < last)
    with st.container(key="review-actions", horizontal=True):
        button("Find a better move", "find-better", enabled=bool(verdict.better_cells))
        button("Show me", "show-me", enabled=bool(verdict.punishment))
        if not table.friend:
            button("Try again from here", "try-again", "primary", enabled=study.move < last)
        button("Practice", "review-practice")


def _names(table: Table) -> dict[Player, str]:
    if table.you is None:
        return {player: str(player) for player in Player}
    return {table.you: "you", table.you.other: "your friend" if table.friend else "the computer"}
