"""This visit's score, in which the player to move, or the winner, stands out."""

from html import escape

import streamlit as st

from tictactoe.ui.text import marked_up
from tictactoe.visit.common.view import Card, View


def draw(view: View) -> None:
    cards = "".join(_card(card, is_current=card.player is view.turn) for card in view.cards)
    name = marked_up("Score")
    st.container(key="score").html(f'<ul aria-label="{name}">{cards}</ul>')


def _card(card: Card, is_current: bool) -> str:
    look = f"plays-{card.player.mark}" if card.player else "ties"
    look += " has-won" if card.has_won else ""
    current = ' aria-current="true"' if card.player and is_current else ""
    level = f" <small>{escape(card.level)}</small>" if card.level else ""
    inside = f"<span>{escape(card.name)}</span>{level} <b>{card.points}</b>"
    return f'<li class="{look}"{current}>{inside}</li>'
