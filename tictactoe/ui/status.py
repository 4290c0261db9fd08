"""The status box: an invitation, whose turn it is, or the result."""

import streamlit as st

from tictactoe import coach, practice
from tictactoe.visit.state import Visit


def draw(visit: Visit) -> None:
    # st.info, because it is a live region that stays in the page while its text changes.
    # One paragraph each: a page translator's changes make a longer text fail to update.
    with st.container(key="status"):
        st.info(_headline(visit))
        if text := detail(visit):
            st.info(text)


def detail(visit: Visit) -> str:
    """The quiet line above the headline. A result never has one."""
    table, match = visit.table, visit.table.match
    if table.hint:
        return _hint(table.hint)
    if table.drill and table.drill.was_the_last:
        return "Take your wins, block every threat, and nobody can beat you."
    if table.drill:
        return lesson.rule if (lesson := table.drill.lesson) else "Some squares here would lose."
    if not match.in_progress or table.friend or table.notice:
        return ""
    if table.options.pairing != match.pairing:
        return "Your change applies from the next game"
    if match.pairing.level and match.moves:
        return f"The computer took {coach.CELL_NAMES[match.moves[-1]]}"
    return ""


def _headline(visit: Visit) -> str:
    table, game = visit.table, visit.table.game
    if table.drill and table.drill.was_the_last:
        return f"Correct! All {practice.TRAPS} learnt"
    if table.drill:
        lesson = table.drill.lesson
        return lesson.headline if lesson else f"Find the best move for {game.mover.mark}"
    if game.is_over:
        return f"{game.winner} Wins" if game.winner else "It's a Tie"
    if not table.match.started:
        return "Tap a square to play" if table.is_your_turn else "Tap to let the computer open"
    if table.friend and table.you:
        return "Your turn" if table.is_your_turn else "Your friend's turn"
    return f"Your turn, {game.mover}" if table.you else f"{game.mover}'s turn"


def _hint(hint: coach.Hint) -> str:
    *others, last = (coach.CELL_NAMES[cell].removeprefix("the ") for cell in hint.cells)
    if len(others) > 2:  # their names would not fit, and each square's label says "hint"
        return f"Hint: any marked square {hint.reason}"
    return f"Hint: the {', '.join(others)}{' or ' if others else ''}{last} {hint.reason}"
