"""The Options popover: the opponent, and which side you play."""

import streamlit as st

from tictactoe.opponent import Level
from tictactoe.rules import Player
from tictactoe.table import Options, Table

OPPONENTS: dict[str, Level | None] = {"Two players": None} | {level.value: level for level in Level}
SIDES = {str(player): player for player in Player}


def draw(table: Table) -> None:
    wanted = table.next_options
    with st.popover("Options", key="options", type="tertiary"):
        opponent = wanted.level.value if wanted.level else "Two players"
        _radio(table, "Opponent", "opponent", list(OPPONENTS), opponent)
        _radio(table, "Against the computer, you are", "side", list(SIDES), str(wanted.side))
        st.caption("Changes apply from the next game.")


def _radio(table: Table, label: str, key: str, choices: list[str], chosen: str) -> None:
    # Only when it differs: setting it on every run would undo a choice still on its way here.
    if st.session_state.get(key) != chosen:
        st.session_state[key] = chosen
    # A closed popover misses that message, and later opens on the index.
    st.radio(
        label,
        choices,
        choices.index(chosen),
        key=key,
        horizontal=True,
        on_change=_choose,
        args=(table,),
    )


def _choose(table: Table) -> None:
    table.choose(Options(OPPONENTS[st.session_state.opponent], SIDES[st.session_state.side]))
