"""A whole visit: all that one page shows, and all that its snapshot holds."""

from msgspec import field
from msgspec.structs import replace

from tictactoe.match import Count
from tictactoe.rooms.room import Room
from tictactoe.visit import dialogs
from tictactoe.visit.common import Common
from tictactoe.visit.modes.local import Local
from tictactoe.visit.modes.online import Online
from tictactoe.visit.modes.practice import Practice
from tictactoe.visit.view import View

Mode = Local | Practice | Online


class Visit(Common, omit_defaults=True):
    mode: Mode = field(default_factory=Local)
    landed: Count = 0  # how many of the page's presses have landed
    address: str = ""  # the room that the page's address names
    stored_room: Room | None = None  # the browser's copy of it, until the visit is in
    rooms_made: tuple[Count, ...] = ()  # when, in the last minute
    is_hidden: bool = False

    def view(self) -> View:
        """The mode's view, and what stands around it in every mode."""
        view = self.mode.view(self)
        return replace(
            view,
            count=self.tally.count,
            is_saving=self.tally.is_saving,
            has_toasted=self.tally.celebrated,
            has_sound=bool(self.has_sound),
            dialog=dialogs.view(self, view.room),
        )
