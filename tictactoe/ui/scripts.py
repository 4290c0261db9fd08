"""The scripts that run in the page, and what they are told. The game plays without them."""

import json
from html import escape

import streamlit as st

from tictactoe.presses import ACTIONS
from tictactoe.table import REPLY_PAUSE_SECONDS, Table
from tictactoe.ui.look import read_assets

# The review's steps stay plain clicks, which redraw only their dialog.
_KEYS = " ".join(key for key in ACTIONS if key not in ("review-previous", "review-next"))
# A little over the computer's pause, in case the press before it was slower on its way here.
_WAKE_MS = round(1000 * REPLY_PAUSE_SECONDS) + 40
_component = st.components.v2.component("tictactoe_scripts", js=read_assets("focus.js", "taps.js"))


def listen() -> object:
    """Mount the scripts and return their latest message, unchecked.

    The data never changes, so the browser gets the source once. News goes through `receipt`.
    """
    return _component(key="scripts", data={"keys": _KEYS}).get("presses")


def receipt(table: Table) -> str:
    """Markup that tells taps.js which presses have landed and what further taps would do."""
    game = table.game
    free = game.legal_moves if table.takes_taps else ()
    turns = game.mover.mark if table.options.computer else "OXOXOXOXO"[len(game.moves) :]
    view = {
        "table": table.id,
        "landed": table.last_press,
        "free": [f"cell-{cell}" for cell in free],
        "turns": turns,
        "harmless": ["hint", "wake"] if table.started else ["hint", "wake", "main-button"],
        "wake": None if table.reply_due_at is None else _WAKE_MS,
    }
    return f'<i data-receipt="{escape(json.dumps(view, separators=(",", ":")))}"></i>'
