"""The Options sheet: the opponent, your side against the computer, and sound."""

import secrets
from collections.abc import Sequence
from typing import Any

import streamlit as st

from tictactoe.actions import CHOICES
from tictactoe.match import Options
from tictactoe.opponent import Level
from tictactoe.rules import Player
from tictactoe.ui.controls import button, queue
from tictactoe.visit.view import View

OPPONENTS = ["Two players", *(level.value for level in Level)]
SIDES = [str(player) for player in Player]


def draw(view: View) -> None:
    with st.popover("Options", key="options", type="tertiary"):
        if view.options:
            _draw_pairing(view.options)
        wiring = _wired("sound", (False, True), view.has_sound)
        st.container(key="choose-sound").toggle("Sound", view.has_sound, **wiring)
        with st.container(key="entries", horizontal=True):
            # An offer may hold the same key. Streamlit trims these to the same class.
            button("Invite a friend", "invite ", "invite")
            if view.has_games:
                button("Your games", "your-games ", "your-games")
            button("Course", "practice")
            button("Record", "record")
        button("Done", "options-done", kind="primary")


def _draw_pairing(options: Options) -> None:
    level, side = [None, *Level].index(options.level), [*Player].index(options.side)
    with st.container(key="choose-opponent"):
        st.radio("Opponent", OPPONENTS, level, **_wired("opponent", OPPONENTS, level))
    with st.container(key="choose-side"):
        if options.level:
            st.radio("You are", SIDES, side, **_wired("side", SIDES, side))
        else:
            st.caption("Two people take turns on this screen. Player 1 is O and moves first.")


def _wired(name: str, values: Sequence[object], chosen: int) -> dict[str, Any]:
    """The key and callback of a widget that shows one of `values`.

    A closed popover misses a new value, and its widget would send the old one back as a choice.
    So when the value has changed in any other way, the widget gets a new key.
    """
    key, presses = st.session_state.get(f"{name}-key", name), [*CHOICES[f"choose-{name}"]]
    if st.session_state.get(key, values[chosen]) != values[chosen]:
        key = st.session_state[f"{name}-key"] = f"{name}-{secrets.token_hex(4)}"
    return {"key": key, "on_change": lambda: queue(presses[values.index(st.session_state[key])])}
