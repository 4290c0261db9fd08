"""What the page's scripts are told in each run."""

from html import escape

from tictactoe.visit.state import Visit
from tictactoe.visit.storage import snapshot, stored
from tictactoe.visit.view import View


def to_store(visit: Visit, view: View, copies: dict[str, str]) -> str:
    """As markup, which is in the page before what follows it. A component's data arrives later."""
    fields = {
        "visit": visit.id,
        "landed": visit.landed,
        "position": _position(view),
        "ledgers": list(visit.tally.own),
        "entries": stored.entries(visit),
        "kept": stored.kept(visit),
        "match": visit.mode.local.match if view.options else None,
        "room": view.room,
        "copies": copies,
        "copiesOf": stored.ALL_ROOMS if visit.lists_games else view.room,
    }
    text = escape(snapshot.dump(fields), quote=False).replace("'", "&#39;")
    return f"<i hidden data-to-store='{text}'></i>"


def of(visit: Visit, view: View) -> dict[str, object]:
    return {
        "visit": visit.id,
        "landed": visit.landed,
        "snapshot": snapshot.dump(visit),
        "frame": view.frame,
        "sends": {button.key: button.press for button in (view.main, *view.offers) if button.press},
        "isInCourse": view.progress is not None,
        "position": _position(view),
        "board": view.scene.game.board,
        "status": view.status,
        "forecast": view.forecast,
        "options": view.options,
        "gameNumber": view.game_number,
        "wakeSeconds": view.wake_seconds,
        "story": view.story,
        "ending": view.ending,
        "cues": view.cues,
        "hasSound": view.has_sound,
    }


def _position(view: View) -> str:
    """Names what a tap would meet, so that the page can tell whether its receipt is up to date."""
    meanings = "".join(button.press for button in (view.main, *view.offers))
    return meanings + view.scene.game.board + view.forecast.turns[:1]
