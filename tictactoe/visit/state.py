"""A whole visit: all that one page shows, and all that its snapshot holds."""

from msgspec import field
from msgspec.structs import replace

from tictactoe.play.match import Count
from tictactoe.play.preferences import SWITCHES
from tictactoe.progress import course
from tictactoe.rooms.client import RoomClient
from tictactoe.visit import dialog_views
from tictactoe.visit.common import ranks, view
from tictactoe.visit.common.briefing import Briefing
from tictactoe.visit.common.games import EndMessage, EndQuestion
from tictactoe.visit.common.mode import Address
from tictactoe.visit.common.ranks import Control, Rank
from tictactoe.visit.common.shared import SharedState
from tictactoe.visit.common.view import View
from tictactoe.visit.course.chapter import Chapter
from tictactoe.visit.course.final import Final
from tictactoe.visit.local.mode import Local
from tictactoe.visit.online.joining import Joining
from tictactoe.visit.online.mode import Online
from tictactoe.visit.online.search import RETRY_SECONDS, RoomSearch
from tictactoe.words import language
from tictactoe.words.language import _

OtherMode = Chapter | Final | Joining | Online


class Visit(SharedState, omit_defaults=True):
    local: Local = field(default_factory=Local)
    other_mode: OtherMode | None = None  # while it is on, the local game waits
    presses_applied: Count = 0
    address: Address = Address()  # the mode's, or that of a room which has not been found
    addresses_followed: Count = 0  # a press made before the last one was for another screen
    search: RoomSearch | None = None
    invitation: Online | None = None  # asked for, until `sync` has stored its room or refused it
    has_games: bool = False  # whether the browser keeps any with friends
    rooms_made: tuple[Count, ...] = ()  # when, in the last minute
    is_hidden: bool = False
    browser_language: str = language.ENGLISH
    chosen_language: str = ""
    came_by_link: bool = False
    own_chapters: set[Count] = field(default_factory=set)  # opened in this tab, and by no link

    @property
    def mode(self) -> Local | OtherMode:
        return self.other_mode or self.local

    @property
    def online(self) -> Online | None:
        return self.other_mode if isinstance(self.other_mode, Online) else None

    @property
    def client(self) -> RoomClient | None:
        return self.online.client if self.online else None

    @property
    def room_code(self) -> str:
        """Of the room that the page is in, or looks for."""
        return self.mode.address.room or (self.search.pending_room if self.search else "")

    @property
    def spoken_language(self) -> str:
        """Until one is chosen, a link has the browser's, and a plain visit English."""
        unchosen = self.browser_language if self.came_by_link else language.ENGLISH
        return self.chosen_language or unchosen

    @property
    def lists_games(self) -> bool:
        is_opening = self.other_mode is None and not self.local.match.started
        is_ending = isinstance(self.dialog, EndQuestion | EndMessage)
        return is_opening or is_ending or self.dialog == "games"

    def view(self) -> View:
        """The mode's view, and what stands around it in every mode."""
        shown = self.mode.view(self)
        if self.search:
            shown = self.search.shown_over(shown)
        controls = [control for control in shown.row if self.may_offer(control.sends)]
        sentences, row = ranks.choose(shown.sentences, (*controls, *self._language_offer()))
        in_row = [control.widget_key for control in row]
        return replace(
            shown,
            sentences=sentences,
            row=row,
            in_options=tuple(key for key in shown.in_options if key not in in_row),
            language=self.spoken_language,
            cards=shown.cards or view.cards(self.local.match),
            count=self.tally.count,
            is_saving=self.tally.is_saving,
            has_toasted=self.tally.celebrated,
            has_scripts=self.presses_applied > 0,
            switches={name: self.switches.get(name, False) for name in SWITCHES},
            has_games=self.has_games,
            has_trophy=not self.other_mode and course.is_finished(self.tally),
            tab=self._tab(shown),
            dialog=shown.dialog or dialog_views.view(self),
        )

    def briefing(self) -> Briefing:
        told = self.mode.briefing(self)
        has_notice_to_end = self.search and self.search.until
        return replace(told, wake_seconds=RETRY_SECONDS) if has_notice_to_end else told

    def _language_offer(self) -> tuple[Control, ...]:
        if not self._offers_language:
            return ()
        code = language.ENGLISH if self.came_by_link else self.browser_language
        name = language.own_name(code)
        return (Control(Rank.LANGUAGE, name, "language-offer", f"language-{code}"),)

    @property
    def _offers_language(self) -> bool:
        if self.chosen_language or not self.tally.is_read:  # or one may have been chosen
            return False
        if self.browser_language not in language.CODES[1:]:
            return False
        if self.other_mode:
            return self.came_by_link and not isinstance(self.other_mode, Joining)
        return not self.local.match.started

    def _tab(self, shown: View) -> str | None:
        if shown.tab is not None or not self.has_games:
            return shown.tab
        return _("Your turn") if any(game.is_your_turn for game in self.games or ()) else ""
