"""The grid: nine buttons in columns."""

import streamlit as st

from tictactoe.lessons import Scene
from tictactoe.rules import EMPTY, ROWS, Game
from tictactoe.ui import marks
from tictactoe.ui.controls import button
from tictactoe.visit.state import Visit


def draw(visit: Visit) -> None:
    style = grid(visit.table.scene, key="board", cell="cell")
    # With a tag beside it, the style stays here and does not shift the dialog and the toast.
    confetti = f'<i class="confetti" data-position="{visit.table.position}"></i>'
    st.html(f"<style>{style}{_surroundings(visit)}</style>{confetti}")


def grid(scene: Scene, *, key: str, cell: str, enabled: bool = True) -> str:
    """Draw the buttons, and give the CSS for their marks. Claimed ones stay enabled, for focus."""
    with st.container(key=key):
        # screen.css lays out the grid, so one column can hold each row. That keeps the reading
        # order, and a tap sends a fifth fewer messages than with three sets of columns.
        for row, column in zip(ROWS, st.columns(3, wrap=False), strict=True):
            with column:
                for n in row:
                    button(spoken_name(scene.game, n, scene.hinted), f"{cell}-{n}", enabled=enabled)
    return marks.style(scene, board=key, cell=cell)


def spoken_name(game: Game, cell: int, hinted: tuple[int, ...]) -> str:
    row, column = divmod(cell, 3)
    mark = game.board[cell]
    name = f"Row {row + 1}, column {column + 1}: {'empty' if mark == EMPTY else mark}"
    if cell in hinted:
        name += ", hint"
    if marks.is_winning(game, cell):
        name += ", winning line"
    return name


def _surroundings(visit: Visit) -> str:
    """The variables through which the rest of the screen follows the game."""
    table, game = visit.table, visit.table.game
    variables = []
    if table.is_your_turn:
        variables.append(f"--preview:var(--icon-{game.mover.mark})")
        variables.append(f"--preview-colour:var(--colour-{game.mover.mark})")
    if table.match.in_progress and not (table.drill and table.drill.lesson):
        variables.append(f"--turn:var(--icon-{game.mover.mark});--turn-shown:inline-block")
        variables.append(f"--turn-colour:var(--colour-{game.mover.mark})")
        variables.append("--main-fill:var(--well);--main-label:var(--text)")
    if game.winner:
        variables.append(f"--headline:var(--colour-{game.winner.mark})")
    if game.winner and table.you in (None, game.winner):
        variables.append("--confetti:burst")
    if game.is_over and not game.winner:
        variables.append("--ending:sway")
    if table.drill and table.drill.was_the_last:
        variables.append("--headline:var(--colour-hint);--confetti:burst")
    if table.has_lost:
        variables.append("--review:var(--link);--review-beckons:beckon")
    return f".st-key-screen{{{';'.join(variables)}}}"
