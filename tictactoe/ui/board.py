"""The grid: nine buttons in columns."""

from html import escape

import streamlit as st

from tictactoe.rules import EMPTY, ROWS, Player
from tictactoe.teaching.lessons import Scene
from tictactoe.ui import marks, worths
from tictactoe.ui.controls import button
from tictactoe.visit.common.view import View
from tictactoe.words import names
from tictactoe.words.language import _

_ENDINGS = {
    "right": "--headline:var(--colour-hint)",
    "round": "--headline:var(--colour-hint);--confetti:burst",
    "chapter": "--headline:var(--colour-hint);--confetti:burst",
    "course": "--headline:var(--colour-hint)",
    "win": "--headline:{colour};--confetti:burst",
    "perfect": "--headline:{colour};--confetti:burst",
    "tie": "--ending:sway",
    "loss": "--headline:{colour}",
}


def draw(view: View) -> None:
    style = grid(view.scene, key="board", cell="cell")
    # With a tag beside it, the style stays here and does not shift the dialog and the toast.
    joy = f'<i class="confetti"></i><i class="joy" data-ending="{view.ending}"></i>'
    st.html(f"<style>{style}{_surroundings(view)}</style>{joy}{_notes(view)}")


def grid(scene: Scene, *, key: str, cell: str, enabled: bool = True) -> str:
    """Draw the buttons, and give the CSS for their marks. Claimed ones stay enabled, for focus."""
    with st.container(key=key):
        # screen.css lays out the grid, so one column can hold each row. That keeps the reading
        # order, and a tap sends a fifth fewer messages than with three sets of columns.
        for row, column in zip(ROWS, st.columns(3, wrap=False), strict=True):
            with column:
                for n in row:
                    button(spoken_name(scene, n), f"{cell}-{n}", enabled=enabled)
        if scene.worths:
            worths.draw(scene.worths)
    return marks.style(scene, board=key, cell=cell)


def small_board(board: str) -> str:
    cells = "".join(f'<i class="{mark}"></i>' for mark in board)
    words = escape(names.position(board))
    return f'<div class="small-board" role="img" aria-label="{words}">{cells}</div>'


def spoken_name(scene: Scene, cell: int) -> str:
    game, (row, column) = scene.game, divmod(cell, 3)
    mark = game.board[cell]
    name = _(
        "Row {row}, column {column}: {mark}",
        row=row + 1,
        column=column + 1,
        mark=_("empty") if mark == EMPTY else mark,
    )
    if cell in scene.unplayed:
        name = _("{square}, not played", square=name)
    if cell in scene.hinted:
        name = _("{square}, hint", square=name)
    if cell == game.leaving:
        name = _("{square}, leaves next", square=name)
    if cell == scene.vanished:
        name = _("{square}, {mark} vanished", square=name, mark=game.mover.other.mark)
    if marks.is_winning(game, cell):
        name = _("{square}, winning line", square=name)
    if cell in scene.worths:
        name = _("{square}, {worth}", square=name, worth=worths.words(scene.worths[cell]))
    return name


def _notes(view: View) -> str:
    notes = {"badge": view.badge}
    if played := view.scene.played:  # the eye sees a ring around it
        mark, square = view.scene.game.board[played[-1]], names.square(played[-1])
        notes["unseen"] = _("Last move: {mark} took {square}.", mark=mark, square=square)
    return "".join(f'<p class="{kind}">{escape(text)}</p>' for kind, text in notes.items() if text)


def _surroundings(view: View) -> str:
    """The variables through which the rest of the screen follows the game.

    Those that change with each move are set where they are used: a change restyles all beneath it.
    """
    game, rules = view.scene.game, []
    if view.is_your_turn:
        rules.append(f".st-key-board button:hover{{{_as_variables('preview', game.mover)}}}")
    if view.turn:
        rules.append(
            f".st-key-status{{{_as_variables('turn', view.turn)};--turn-shown:inline-block}}"
        )
    if view.sentence:
        rules.append(f".st-key-sentence{{--said:1;--lasting:{int(not view.is_sentence_fleeting)}}}")
    if view.next_step != "main-button":
        rules.append(".st-key-main-button{--fill:var(--well);--on-fill:var(--text)}")
    if view.main.action_id not in ("start", "restart"):  # only a new game needs no connection
        rules.append(".st-key-main-button{--main-offline:0.4}")
    if view.ending in _ENDINGS:
        colour = f"var(--colour-{game.winner.mark if game.winner else 'hint'})"
        rules.append(f".st-key-screen{{{_ENDINGS[view.ending].format(colour=colour)}}}")
    return "".join(rules)


def _as_variables(name: str, player: Player) -> str:
    return f"--{name}:var(--icon-{player.mark});--{name}-colour:var(--colour-{player.mark})"
