"""A whole visit: all that one page shows, and all that its snapshot holds."""

from msgspec import field
from msgspec.structs import replace

from tictactoe.match import Count
from tictactoe.visit import dialogs
from tictactoe.visit.course.chapter import Practice
from tictactoe.visit.course.final import Final
from tictactoe.visit.local.mode import Local
from tictactoe.visit.online.mode import Online
from tictactoe.visit.shared import SharedState
from tictactoe.visit.view import View

Mode = Local | Practice | Final | Online


class Visit(SharedState, omit_defaults=True):
    mode: Mode = field(default_factory=Local)
    landed: Count = 0  # how many of the page's presses have landed
    address: str = ""  # the room that the page's address names
    has_games: bool = False  # whether the browser keeps any with friends
    rooms_made: tuple[Count, ...] = ()  # when, in the last minute
    is_hidden: bool = False

    @property
    def lists_games(self) -> bool:
        is_opening = self.mode is self.mode.local and not self.mode.local.match.started
        return is_opening or self.dialog_name in ("games", "end-game")

    def view(self) -> View:
        """The mode's view, and what stands around it in every mode."""
        view = self.mode.view(self)
        return replace(
            view,
            count=self.tally.count,
            is_saving=self.tally.is_saving,
            has_toasted=self.tally.celebrated,
            has_sound=bool(self.has_sound),
            has_games=self.has_games,
            dialog=view.dialog or dialogs.view(self),
        )
