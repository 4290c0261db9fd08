"""What the rest of a visit may ask of any mode, besides its `update`, `view` and `local`."""

from msgspec import Struct

from tictactoe import coach
from tictactoe.rules import Game


class BaseMode(Struct, tag=True, omit_defaults=True):
    @property
    def code(self) -> str:
        """The room that the page's address should name."""
        return ""

    @property
    def would_lose_a_game(self) -> bool:
        """Whether going into another mode needs a question first."""
        return False

    @property
    def room_to_share(self) -> bool:
        """Whether Invite has a link to show already."""
        return False


def hint_for(game: Game) -> tuple[tuple[int, ...], str]:
    """The cells to mark, and the sentence."""
    hint = coach.hint(game) if game.moves else coach.OPENING_HINT
    *others, last = (coach.CELL_NAMES[cell].removeprefix("the ") for cell in hint.cells)
    if len(others) > 2:  # their names would not fit, and each square's label says "hint"
        return hint.cells, f"Hint: any marked square {hint.reason}"
    return (
        hint.cells,
        f"Hint: the {', '.join(others)}{' or ' if others else ''}{last} {hint.reason}",
    )
