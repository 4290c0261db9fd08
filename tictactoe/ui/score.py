"""This visit's score, in which the player to move stands out."""

from html import escape

import streamlit as st

from tictactoe.ui.text import marked_up
from tictactoe.visit.common import labels
from tictactoe.visit.common.view import Card, View


def draw(view: View) -> None:
    cards = "".join(_card(card, is_current=card.player is view.turn) for card in view.cards)
    name = marked_up("Score")
    st.container(key="score").html(f'<ul aria-label="{name}">{cards}</ul>')


def _card(card: Card, is_current: bool) -> str:
    player, points, name, is_computer = card
    if player is None:
        ties = marked_up("Ties")
        return f"<li><span>{ties}</span> <b>{points}</b></li>"
    current = ' aria-current="true"' if is_current else ""
    name = escape(name)
    if is_computer:
        computer = marked_up("Computer:")
        name = f'<i class="unseen">{computer} </i>{name}'
    tag = f" <small>{name}</small>" if name else ""
    side = f"<span>{escape(labels.player(player))}</span>"
    return f'<li class="plays-{player.mark}"{current}>{side}{tag} <b>{points}</b></li>'
