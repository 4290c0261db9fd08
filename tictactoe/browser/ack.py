"""The ack: what the page's scripts are told in each run."""

from html import escape

from tictactoe.visit.state import Visit
from tictactoe.visit.storage import snapshot, stored
from tictactoe.visit.view import View


def to_store(visit: Visit, view: View, copies: stored.Copies) -> str:
    """As markup, which is in the page before what follows it. A component's data arrives later."""
    fields = {
        "visit": visit.id,
        "pressesApplied": visit.presses_applied,
        "position": _position(view),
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
    text = escape(snapshot.dump(fields), quote=False).replace("'", "&#39;")
    return f"<i hidden data-to-store='{text}'></i>"


def of(visit: Visit, view: View) -> dict[str, object]:
    buttons = (view.main, *view.offers)
    return {
        "visit": visit.id,
        "pressesApplied": visit.presses_applied,
        "snapshot": snapshot.dump(visit),
        "shell": view.shell,
        "actionIds": {
            button.widget_key: button.action_id for button in buttons if button.action_id
        },
        "address": visit.address,
        "addressesFollowed": visit.addresses_followed,
        "dialog": visit.dialog_name,
        "position": _position(view),
        "moves": view.scene.game.moves,
        "status": view.status,
        "basis": view.basis,
        "gameNumber": view.game_number,
        "wakeSeconds": view.wake_seconds,
        "story": view.story,
        "ending": view.ending,
        "cues": view.cues,
        "hasSound": view.switches["sound"],
    }


def _position(view: View) -> str:
    """Names what a tap would meet, so that the page can tell whether its ack is up to date."""
    meanings = [button.action_id for button in (view.main, *view.offers)]
    return snapshot.dump([meanings, view.scene.game.moves, view.basis.game.your_marks, view.badge])
