"""How the page's numbered presses land exactly once."""

from typing import Annotated

from msgspec import Meta, Struct

from tictactoe import actions
from tictactoe.match import Count
from tictactoe.visit.state import Visit
from tictactoe.visit.storage import stored
from tictactoe.visit.update import update
from tictactoe.visit.view import Frame

MAX_PRESSES = 64  # in one message; the page sends the rest in the next
CLICKS = "clicks"  # the session's list of keys that came as callbacks, from a page without scripts

Press = tuple[str, Count]  # a key, and the number of the room's game that was on show


class Message(Struct):
    """All that the page says. Streamlit repeats it with every run, also to a new session."""

    snapshot: str  # of the visit as the page last saw it
    presses: Annotated[list[Press], Meta(max_length=MAX_PRESSES)]  # made since that snapshot
    report: stored.Report
    frame: Frame = Frame()  # the one on show


def land(visit: Visit, message: Message, first: int) -> bool:
    """Take in what is new in a message that follows `first` presses. Says whether any was."""
    fresh = message.presses[visit.landed - first :]
    if fresh:
        stored.apply_report(visit, message.report)
    for key, game_number in fresh:
        visit.landed += 1
        update(visit, actions.of(key, game_number))
    return bool(fresh)
