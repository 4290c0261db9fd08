"""What the page's scripts are told in each run: first what is shown, and last the ack."""

from html import escape

from tictactoe.visit.state import Visit
from tictactoe.visit.storage import snapshot, stored
from tictactoe.visit.view import View


def shown(visit: Visit, view: View, copies: stored.Copies) -> str:
    """As markup, which is in the page before what follows it. A component's data arrives later."""
    to_store = {
        "isRead": visit.tally.others is not None,
        "ledgers": list(visit.tally.own),
        "entries": stored.entries(visit),
        "savedGame": stored.saved_game(visit),
        "gameSoFar": stored.game_so_far(visit),
        "savedLink": visit.link,
        "room": view.room,
        "copies": copies,
        "copiesOf": stored.ALL_ROOMS if visit.lists_games else view.room,
    }
    fields = _position(visit, view) | {"toStore": to_store}
    text = escape(snapshot.dump(fields), quote=False).replace("'", "&#39;")
    return f"<i hidden data-shown='{text}'></i>"


def of(visit: Visit, view: View) -> dict[str, object]:
    return _position(visit, view) | {
        "snapshot": snapshot.dump(visit),
        "shell": view.shell,
        "address": visit.address,
        "dialog": visit.dialog_name,
        "status": view.status,
        "wakeSeconds": view.wake_seconds,
        "story": view.story,
        "ending": view.ending,
        "cues": view.cues,
        "hasSound": view.switches["sound"],
    }


def _position(visit: Visit, view: View) -> dict[str, object]:
    """What a press would meet."""
    buttons = (view.main, *view.offers)
    return {
        "visit": visit.id,
        "pressesApplied": visit.presses_applied,
        "screen": (view.game_number, visit.addresses_followed),  # as a `Press` names it
        "actionIds": {
            button.widget_key: button.action_id for button in buttons if button.action_id
        },
        "moves": view.scene.game.moves,
        "basis": view.basis,
    }
