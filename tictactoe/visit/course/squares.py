"""What a tap on the board does in the course, when it is no answer."""

from msgspec.structs import replace

from tictactoe.rules import CELLS, Game
from tictactoe.visit.common.view import PredictionBasis, Sides, View


def awaiting_the_marked_one(view: View) -> View:
    (marked,) = view.scene.hinted
    squares = dict.fromkeys(CELLS, "wake") | {marked: f"marked-{marked}"}  # the others do nothing
    basis = PredictionBasis(Sides(Game(view.scene.standing).mover.mark))
    return replace(view, squares=squares, next_step=f"cell-{marked}", basis=basis)


def leading_on(view: View) -> View:
    """Each does what the filled button does."""
    buttons = {button.widget_key: button for button in view.buttons}
    return replace(view, squares=dict.fromkeys(CELLS, buttons[view.next_step].action_id))
