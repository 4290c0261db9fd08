"""This visit's score, in which the player to move stands out."""

import streamlit as st

from tictactoe.rules import Player
from tictactoe.table import Table


def draw(table: Table) -> None:
    cards = "".join(_card(table, player) for player in table.score)
    st.container(key="score").html(f'<ul aria-label="Score">{cards}</ul>')


def _card(table: Table, player: Player | None) -> str:
    points = f"<b>{table.score[player]}</b>"
    if player is None:
        return f"<li><span>Ties</span> {points}</li>"
    current = ' aria-current="true"' if table.in_progress and table.game.mover is player else ""
    tag = " <small>Computer</small>" if player is table.options.computer else ""
    return f'<li class="plays-{player.mark}"{current}><span>{player}</span> {points}{tag}</li>'
