"""What the page's scripts are told in each run: first what is shown, and last the ack."""

from urllib.parse import quote

from tictactoe.browser import focus
from tictactoe.visit.common import snapshot
from tictactoe.visit.common.briefing import Briefing
from tictactoe.visit.common.view import View
from tictactoe.visit.exchange import endings
from tictactoe.visit.exchange.stored import ToStore
from tictactoe.visit.state import Visit

# Escaping for HTML is not enough: Streamlit's sanitiser drops an attribute that holds "-->".
_HARMLESS = '{}[]:,"\\'


def shown(visit: Visit, view: View, briefing: Briefing, to_store: ToStore) -> str:
    """As markup, which is in the page before what follows it. A component's data arrives later."""
    storing = {"toStore": to_store, "atAnEnding": endings.of(visit)}
    text = snapshot.dump(_position(visit, view, briefing) | storing)
    return f"<i hidden data-shown='{quote(text, safe=_HARMLESS)}'></i>"


def of(visit: Visit, view: View, briefing: Briefing) -> dict[str, object]:
    labels = {button.widget_key: button.label for button in view.buttons}
    return _position(visit, view, briefing) | {
        "snapshot": snapshot.dump(visit),
        "shell": view.shell,
        "address": visit.address,
        "dialog": visit.dialog_name,
        "status": view.status,
        "sentence": view.sentence,
        "mainLabel": labels.get("main-button", ""),
        "wakeSeconds": briefing.wake_seconds,
        "story": briefing.story,
        "ending": view.ending,
        "cues": briefing.cues,
        "hasSound": view.switches["sound"],
    }


def _position(visit: Visit, view: View, briefing: Briefing) -> dict[str, object]:
    """What a press would meet."""
    return {
        "visit": visit.id,
        "pressesApplied": visit.presses_applied,
        "screen": (briefing.board_number, visit.addresses_followed),  # as a `Press` names it
        "actionIds": _action_ids(view),
        "moves": view.scene.standing,
        "basis": briefing.basis,
        "placed": visit.placed,
        "focus": focus.next_key(view),
    }


def _action_ids(view: View) -> dict[str, str]:
    """Of the buttons that send something other than their keys."""
    squares = {f"cell-{cell}": action_id for cell, action_id in view.squares.items()}
    return squares | {one.widget_key: one.action_id for one in view.buttons if one.action_id}
