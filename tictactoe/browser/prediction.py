"""What predict.js is told of the rules, and of each action."""

from typing import Literal

from tictactoe import actions, vanishing
from tictactoe.match import Variant
from tictactoe.rules import CELLS, LINES

# The page shows the first five at once, and they work offline. After the last two it cannot tell
# what the server will draw: a tap that follows "same board" is sent unseen, and any other dropped.
Effect = Literal["tap", "start", "ask", "restart", "close", "none", "same board", "other board"]


def effect(action: actions.Action) -> Effect:
    match action:
        case actions.Tap():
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
        case actions.Withdraw() | actions.Reply(is_yes=False):
            return "none"
        case actions.Undo() | actions.PlayComputer() | actions.PlayLevel() | actions.PlayVariant():
            return "same board"
        case actions.ChooseLevel() | actions.ChooseSide() | actions.ChooseVariant():
            return "same board"
        case _:
            return "other board"


def _for_page(action: actions.Action) -> dict[str, object]:
    match action:
        case actions.Tap(cell):
            return {"effect": effect(action), "cell": cell}
        case actions.Answer(dialog):
            return {"effect": effect(action), "answers": dialog}
        case _:
            return {"effect": effect(action)}


SETUP = {
    "lines": LINES,
    "variants": {
        Variant.CLASSIC.value: {"marksKept": len(CELLS), "mostMoves": len(CELLS)},
        Variant.VANISHING.value: {
            "marksKept": vanishing.MARKS_KEPT,
            "mostMoves": vanishing.MOST_MOVES,
        },
    },
    "actions": {action_id: _for_page(action) for action_id, action in actions.BY_ID.items()},
}
