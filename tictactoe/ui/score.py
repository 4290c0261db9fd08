"""This visit's score, in which the player to move stands out."""

import streamlit as st

from tictactoe.visit.view import Card, View


def draw(view: View) -> None:
    cards = "".join(_card(card, is_current=card.player is view.turn) for card in view.cards)
    st.container(key="score").html(f'<ul aria-label="Score">{cards}</ul>')


def _card(card: Card, is_current: bool) -> str:
    player, points, name, is_computer = card
    if player is None:
        return f"<li><span>Ties</span> <b>{points}</b></li>"
    current = ' aria-current="true"' if is_current else ""
    tag = f" <small>{'<i>Computer: </i>' * is_computer}{name}</small>" if name else ""
    return (
        f'<li class="plays-{player.mark}"{current}><span>{player}</span>{tag} <b>{points}</b></li>'
    )
