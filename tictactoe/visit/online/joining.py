"""On the way into a room, which `sync` has yet to find. No tap is played meanwhile."""

from msgspec.structs import replace

from tictactoe.play import actions
from tictactoe.play.match import Match
from tictactoe.rules import Player
from tictactoe.visit.common import view
from tictactoe.visit.common.briefing import Briefing
from tictactoe.visit.common.mode import Address, Mode
from tictactoe.visit.common.shared import SharedState
from tictactoe.visit.common.view import View
from tictactoe.visit.online import search
from tictactoe.words.language import _


class Joining(Mode):
    code: str
    is_cut_off: bool = False  # from the rooms' store

    @property
    def address(self) -> Address:
        return Address(room=self.code)

    def update(self, action: actions.Action, visit: SharedState) -> None:
        pass

    def view(self, visit: SharedState) -> View:
        shown = view.of_match(Match(), you=Player.ONE)
        return replace(
            shown,
            status=_("Your game is coming…"),
            main=shown.main._replace(enabled=False),
            sentences=(search.sentence("waiting"),) if self.is_cut_off else (),
            next_step="",
            can_leave=True,
        )

    def briefing(self, visit: SharedState) -> Briefing:
        return Briefing(wake_seconds=search.RETRY_SECONDS if self.is_cut_off else None)
