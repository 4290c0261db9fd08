"""What predict.js is told of the rules, and of each action."""

from typing import Literal

from tictactoe import vanishing
from tictactoe.play import actions
from tictactoe.play.match import Variant
from tictactoe.rules import CELLS, LINES

# The page shows the first five at once, and they work offline. After the last two it cannot tell
# what the server will draw: a tap that follows "same board" is sent unseen, and any other dropped.
Effect = Literal["tap", "start", "ask", "restart", "close", "none", "same board", "other board"]


def effect(action: actions.Action) -> Effect:
    match action:
        case actions.Tap() | actions.TapMarked():
            return "tap"
        case actions.Start():
            return "start"
        case actions.Restart():
            return "ask"
        case actions.Answer("restart", True):
            return "restart"
        case actions.Answer(is_yes=False):
            return "close"
        case actions.Wake() | actions.Hint() | actions.SetSwitch():
            return "none"
        case actions.Withdraw() | actions.Reply(is_yes=False) | actions.Shared():
            return "none"
        case actions.Undo() | actions.PlayComputer() | actions.PlayLevel() | actions.PlayVariant():
            return "same board"
        case actions.ChooseLevel() | actions.ChooseSide() | actions.ChooseVariant():
            return "same board"
        case _:
            return "other board"


def _for_page(action_id: str, action: actions.Action) -> dict[str, object]:
    fields: dict[str, object] = {"id": action_id, "effect": effect(action)}
    if isinstance(action, actions.Tap | actions.TapMarked):
        fields["cell"] = action.cell
    if isinstance(action, actions.Answer):
        fields["answers"] = action.dialog
    return fields


SETUP = {
    "lines": LINES,
    "variants": {
        Variant.CLASSIC.value: {"marksKept": len(CELLS), "mostMoves": len(CELLS)},
        Variant.VANISHING.value: {
            "marksKept": vanishing.MARKS_KEPT,
            "mostMoves": vanishing.MOST_MOVES,
        },
    },
    "actions": {name: _for_page(name, action) for name, action in actions.BY_ID.items()},
}
