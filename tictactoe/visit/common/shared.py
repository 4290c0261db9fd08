"""What a visit holds in every mode. Modes see this much of it, and nothing of each other."""

import secrets
from random import Random
from typing import Annotated

from msgspec import Meta, Struct, field

from tictactoe.play.actions import DialogName
from tictactoe.play.match import Count, Options, Players
from tictactoe.play.preferences import OPTIONS_KEY
from tictactoe.progress.tally import LedgerId, Tally
from tictactoe.rooms import links
from tictactoe.teaching import chapters
from tictactoe.visit.common.games import EndMessage, EndQuestion, Listed
from tictactoe.visit.common.review import ReviewState
from tictactoe.visit.common.saved_game import SavedGame, SavedMove

TIMES_TO_OFFER = 2  # after a game, if it is passed over


class ChapterLink(Struct, frozen=True, tag=True):
    """The dialog that shares a chapter."""

    chapter: Annotated[int, Meta(ge=0, le=chapters.FINAL)]


# By its name, or with its subject.
OpenDialog = DialogName | ReviewState | EndQuestion | EndMessage | ChapterLink


class SharedState(Struct, omit_defaults=True):
    id: LedgerId = field(default_factory=lambda: secrets.token_hex(6))
    tally: Tally = field(default_factory=Tally)
    seat_secret: str = field(default_factory=lambda: secrets.token_hex(16))  # the browser's
    options: Options = Options()  # for the next game
    has_chosen: bool = False  # whether the options are this visit's choice
    last_players: Players = Players()  # the opponent and side last chosen, in any tab
    switches: dict[str, bool] = {}
    unstored: set[str] = set()  # the keys of choices that the page has yet to be seen to store
    dialog: OpenDialog | None = None  # see visit/dialogs.py
    final_game: SavedGame | None = None  # of the course's final, while it is under way
    saved_move: SavedMove | None = None  # that a reload took before the room had it
    games: list[Listed] | None = None  # with friends, while they are offered or listed
    ended_rooms: list[str] = []  # by this visit, whose copies the page may not have stored yet
    link: Annotated[str, Meta(max_length=links.MAX_LENGTH)] = ""  # that opened the room
    passed_over: dict[str, Count] = {}  # how often, by the offer's action
    placed: dict[str, Count] = {}  # how often a friend has put each control on the screen
    # Dice that travel with the visit: a press that lands again on a new server has the same reply.
    seed: Count = field(default_factory=lambda: secrets.randbits(32))

    def __post_init__(self) -> None:
        self.tally.own.setdefault(self.id, {})
        if self.dialog in ("review", "end-game"):
            raise ValueError("This dialog needs its game.")

    @property
    def dialog_name(self) -> DialogName | None:
        match self.dialog:
            case ReviewState():
                return "review"
            case EndQuestion():
                return "end-game"
            case EndMessage() | ChapterLink():
                return "invite"
            case name:
                return name

    def choose(self, options: Options) -> None:
        self.options, self.last_players, self.has_chosen = options, options.players, True
        self.unstored.add(OPTIONS_KEY)

    def may_offer(self, action_id: str) -> bool:
        return self.passed_over.get(action_id, 0) < TIMES_TO_OFFER

    def dice(self) -> Random:
        self.seed = Random(self.seed).getrandbits(32)
        return Random(self.seed)
