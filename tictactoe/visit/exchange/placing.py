"""Notes the controls that a friend's doing puts on the screen. browser/touch.js guards them."""

from tictactoe.visit.common.ranks import Control
from tictactoe.visit.common.view import Button
from tictactoe.visit.state import Visit

Placed = set[tuple[int, Button | Control]]


def on_show(visit: Visit) -> Placed:
    """Each with its place: first the bottom, and then those of the row."""
    view = visit.view()
    return set(enumerate((view.main, *view.row)))


def note_new(visit: Visit, before: Placed) -> None:
    for _place, control in on_show(visit) - before:
        visit.placed[control.widget_key] = visit.placed.get(control.widget_key, 0) + 1
