"""The Options sheet: the opponent, your side against the computer, and sound."""

import secrets
from typing import Any

import streamlit as st

from tictactoe.match import Options
from tictactoe.opponent import Level
from tictactoe.rules import Player
from tictactoe.ui.controls import button, queue
from tictactoe.visit.state import Visit

OPPONENTS = ["Two players", *(level.value for level in Level)]
SIDES = [str(player) for player in Player]


def draw(visit: Visit) -> None:
    has_sound = bool(visit.table.has_sound)
    with st.popover("Options", key="options", type="tertiary"):
        if not visit.frame.mode:
            _draw_pairing(visit.table.options)
        st.toggle("Sound", has_sound, **_wired("sound", has_sound))
        with st.container(key="entries", horizontal=True):
            # The offer may hold the key "invite" too. Streamlit trims this one to the same class.
            button("Invite a friend", "invite ", action="invite")
            button("Practice", "practice")
            button("Record", "record")
        button("Done", "options-done", "primary")


def _draw_pairing(options: Options) -> None:
    opponent = options.level.value if options.level else OPPONENTS[0]
    st.radio("Opponent", OPPONENTS, OPPONENTS.index(opponent), **_wired("opponent", opponent))
    with st.container(key="side-place"):
        if options.level:
            side = str(options.side)
            st.radio("You are", SIDES, SIDES.index(side), **_wired("side", side))
        else:
            st.caption("Two people take turns on this screen. Player 1 is O and moves first.")


def _wired(name: str, value: object) -> dict[str, Any]:
    """The key and callback of a widget that shows `value`.

    A closed popover misses a new value, and its widget would send the old one back as a choice.
    So when the value has changed in any other way, the widget gets a new key.
    """
    key = st.session_state.get(f"{name}-key", name)
    if st.session_state.get(key, value) != value:
        key = st.session_state[f"{name}-key"] = f"{name}-{secrets.token_hex(4)}"
    return {"key": key, "on_change": lambda: queue(f"{name} {st.session_state[key]}")}
