"""This visit's score, in which the player to move stands out."""

import streamlit as st

from tictactoe.match import WINNERS, Match
from tictactoe.rules import Player
from tictactoe.visit.state import Visit


def draw(visit: Visit) -> None:
    score = zip(WINNERS, _scored(visit).score, strict=True)
    cards = "".join(_card(visit, player, points) for player, points in score)
    st.container(key="score").html(f'<ul aria-label="Score">{cards}</ul>')


def _scored(visit: Visit) -> Match:
    return visit.table.local if visit.table.drill else visit.table.match


def _card(visit: Visit, player: Player | None, points: int) -> str:
    if player is None:
        return f"<li><span>Ties</span> <b>{points}</b></li>"
    match = _scored(visit)
    current = ' aria-current="true"' if match.in_progress and match.game.mover is player else ""
    tag = f" <small>{name}</small>" if (name := _who(visit, player)) else ""
    return (
        f'<li class="plays-{player.mark}"{current}><span>{player}</span> <b>{points}</b>{tag}</li>'
    )


def _who(visit: Visit, player: Player) -> str:
    if visit.table.friend and visit.table.you:
        return "You" if player is visit.table.you else "Friend"
    pairing = _scored(visit).pairing
    if pairing.level and player is pairing.computer:
        return f"<i>Computer: </i>{pairing.level.value}"
    return ""
