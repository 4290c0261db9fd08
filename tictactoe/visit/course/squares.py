"""What a tap on the board does in the course, when it is no answer."""

from msgspec.structs import replace

from tictactoe.rules import CELLS
from tictactoe.visit.common.view import View


def awaiting_the_marked_one(view: View) -> View:
    (marked,) = view.scene.hinted
    squares = dict.fromkeys(CELLS, "wake") | {marked: f"marked-{marked}"}  # the others do nothing
    return replace(view, squares=squares, next_step=f"cell-{marked}")


def leading_on(view: View) -> View:
    """Each does what the filled button does."""
    buttons = {button.widget_key: button for button in view.buttons}
    return replace(view, squares=dict.fromkeys(CELLS, buttons[view.next_step].action_id))
