"""What each press does, and how the page's numbered presses land exactly once."""

from collections.abc import Callable
from functools import partial
from typing import Annotated

from msgspec import Meta, Struct

from tictactoe.opponent import Level
from tictactoe.rules import CELLS, Player
from tictactoe.visit import stored
from tictactoe.visit.state import Visit
from tictactoe.visit.table import Table

MAX_PRESSES = 64  # in one message; the page sends the rest in the next
CLICKS = "clicks"  # the session's list of presses that came as widget callbacks

_TAPS = {f"cell-{cell}": cell for cell in CELLS}
ACTIONS: dict[str, Callable[[Table], None]] = {
    "start": Table.start,
    "restart": Table.ask_to_restart,
    "restart-ok": Table.confirm_restart,
    "restart-cancel": Table.close_dialog,
    "dismiss": Table.close_dialog,
    "undo": Table.undo,
    "hint": Table.show_hint,
    "review": Table.open_review,
    "review-previous": partial(Table.step_review, step=-1),
    "review-next": partial(Table.step_review, step=1),
    "try-again": Table.try_again,
    "resume": Table.resume,
    "play-computer": Table.play_computer,
    "opponent Two players": partial(Table.choose_level, level=None),
    **{f"opponent {level.value}": partial(Table.choose_level, level=level) for level in Level},
    **{f"side {side}": partial(Table.choose_side, side=side) for side in Player},
    **{f"sound {is_on}": partial(Table.switch_sound, is_on=is_on) for is_on in (True, False)},
}


class Message(Struct):
    """All that the page says. Streamlit repeats it with every run, also to a new session."""

    snapshot: str  # of the visit as the page last saw it
    presses: Annotated[list[str], Meta(max_length=MAX_PRESSES)]  # made since that snapshot
    report: stored.Report
    dialog: str = ""  # the one on show


def press(visit: Visit, action: str) -> None:
    """Any other action, such as the page's "wake", only causes a run."""
    if action in _TAPS:
        visit.tap(_TAPS[action])
    elif action in ACTIONS:
        ACTIONS[action](visit.table)


def land(visit: Visit, message: Message, first: int) -> bool:
    """Take in what is new in a message that follows `first` presses. Says whether any was."""
    fresh = message.presses[visit.landed - first :]
    if fresh:
        stored.hear(visit, message.report)
    for action in fresh:
        visit.landed += 1
        press(visit, action)
    return bool(fresh)


def main_action(visit: Visit) -> str:
    """The main button sends what its label says, so a late Restart cannot clear a result."""
    return "restart" if visit.table.match.in_progress else "start"
