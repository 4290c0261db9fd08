"""All that a person can do, as types. An action's id is usually its widget's key."""

from typing import Literal, get_args

from msgspec import Struct
from msgspec.structs import replace

from tictactoe.opponent import Level
from tictactoe.play.match import Variant
from tictactoe.play.preferences import SWITCHES
from tictactoe.rules import CELLS, Player
from tictactoe.words import language

Question = Literal["restart", "erase", "end-game", "lock-seat"]
DialogName = Literal[
    Question, "review", "invite", "record", "games", "chapters", "prize", "languages"
]

MAX_GAMES = 20  # with friends, that a browser keeps
CHAPTERS = 7  # of the course, with its final
CLICKS = "tictactoe-clicks"  # in session state: the ids that a page without scripts has sent


class Action(Struct, frozen=True, kw_only=True, tag=True, omit_defaults=True):
    board_number: int | None = None  # of the board that was on show, if the page said


class Tap(Action, frozen=True):
    cell: int


class TapMarked(Action, frozen=True):
    """On the square that the course has marked. It is never an answer."""

    cell: int


class Start(Action, frozen=True):
    """Start New Game."""


class Restart(Action, frozen=True):
    """Restart Game, which asks first."""


class Undo(Action, frozen=True):
    pass


class Hint(Action, frozen=True):
    pass


class Resume(Action, frozen=True):
    pass


class PlayComputer(Action, frozen=True):
    pass


class PlayLevel(Action, frozen=True):
    level: Level


class ChooseLevel(Action, frozen=True):
    level: Level | None


class ChooseSide(Action, frozen=True):
    side: Player


class ChooseVariant(Action, frozen=True):
    variant: Variant


class PlayVariant(Action, frozen=True):
    """An offer, which also starts the game."""

    variant: Variant


class ChooseLanguage(Action, frozen=True):
    code: str


class SetSwitch(Action, frozen=True):
    name: str
    is_on: bool


class Open(Action, frozen=True):
    dialog: Literal["record", "erase", "games", "chapters", "prize", "languages"]


class Answer(Action, frozen=True):
    """It names its dialog, so a late answer cannot reach the next one. Closing is a no."""

    dialog: DialogName
    is_yes: bool


class Review(Action, frozen=True):
    pass


class StepReview(Action, frozen=True):
    step: int


class ShowSequel(Action, frozen=True):
    pass


class TryAgain(Action, frozen=True):
    pass


class OpenCourse(Action, frozen=True):
    """Carry on with the course."""


class OpenChapter(Action, frozen=True):
    chapter: int


class ShareChapter(Action, frozen=True):
    chapter: int


class ShowExample(Action, frozen=True):
    pass


class Next(Action, frozen=True):
    pass


class Invite(Action, frozen=True):
    pass


class Dare(Action, frozen=True):
    """An invitation from someone who has finished the course."""


class ClaimSeat(Action, frozen=True):
    is_sender: bool = False  # of the message that opened the room


class GiveUpSeat(Action, frozen=True):
    """Takes a claim back."""


class LockSeat(Action, frozen=True):
    """It asks first."""


class TakeLink(Action, frozen=True):
    pass


class Reply(Action, frozen=True):
    """To a request in a room."""

    is_yes: bool


class ShowLink(Action, frozen=True):
    pass


class Shared(Action, frozen=True):
    """The page has handed a message to the share sheet, or copied it. It may never be sent."""


class OpenGame(Action, frozen=True):
    row: int


class EndGame(Action, frozen=True):
    row: int


class Withdraw(Action, frozen=True):
    pass


class Leave(Action, frozen=True):
    pass


class Wake(Action, frozen=True):
    """The page asks for a run, to bring its news or hear the room's."""


RoomAction = (
    Tap
    | Start
    | PlayVariant
    | Answer
    | Reply
    | Withdraw
    | Leave
    | ShowLink
    | Shared
    | ClaimSeat
    | GiveUpSeat
    | TakeLink
)
ReviewAction = StepReview | ShowSequel
NextGame = Start | PlayLevel | PlayVariant | TryAgain
Choice = ChooseLevel | ChooseSide | ChooseVariant | SetSwitch

# The choices in Options, in the order of their widgets.
CHOICES: dict[str, dict[str, Action]] = {
    "opponent": {
        "two-players": ChooseLevel(None),
        **{level.name.lower(): ChooseLevel(level) for level in Level},
    },
    "side": {f"side-{side.mark}": ChooseSide(side) for side in Player},
    "game": {variant.name.lower(): ChooseVariant(variant) for variant in Variant},
    **{
        name: {f"{name}-off": SetSwitch(name, False), f"{name}-on": SetSwitch(name, True)}
        for name in SWITCHES
    },
}
CHOICE_IDS = {action: name for choices in CHOICES.values() for name, action in choices.items()}
CLOSERS: dict[DialogName, str] = {name: f"{name}-cancel" for name in get_args(DialogName)}

BY_ID: dict[str, Action] = {
    **{f"cell-{cell}": Tap(cell) for cell in CELLS},
    **{f"marked-{cell}": TapMarked(cell) for cell in CELLS},
    "start": Start(),
    "main-button": Start(),  # until the page has heard what it stands for
    "restart": Restart(),
    "undo": Undo(),
    "hint": Hint(),
    "resume": Resume(),
    "play-computer": PlayComputer(),
    **{f"play-{level.name.lower()}": PlayLevel(level) for level in Level},
    **{name: action for action, name in CHOICE_IDS.items()},
    **{f"try-{variant.name.lower()}": PlayVariant(variant) for variant in Variant},
    "language": Open("languages"),
    **{f"language-{code}": ChooseLanguage(code) for code in language.CODES},
    "record": Open("record"),
    "erase": Open("erase"),
    **{f"{name}-ok": Answer(name, True) for name in get_args(Question)},
    **{closer: Answer(name, False) for name, closer in CLOSERS.items()},
    "review": Review(),
    "review-previous": StepReview(-1),
    "review-next": StepReview(1),
    "show-me": ShowSequel(),
    "try-again": TryAgain(),
    "practice": OpenCourse(),
    **{f"chapter-{number}": OpenChapter(number) for number in range(CHAPTERS)},
    **{f"share-chapter-{number}": ShareChapter(number) for number in range(CHAPTERS)},
    "course-map": Open("chapters"),
    "prize": Open("prize"),
    "trophy": Open("prize"),
    "course-dare": Dare(),
    "example": ShowExample(),
    "next": Next(),
    "invite": Invite(),
    "options-invite": Invite(),
    "claim-seat": ClaimSeat(),
    "claim-own-seat": ClaimSeat(is_sender=True),
    "give-up-seat": GiveUpSeat(),
    "lock-seat": LockSeat(),
    "take-link": TakeLink(),
    "request-accept": Reply(True),
    "request-decline": Reply(False),
    "show-link": ShowLink(),
    "pass-turn": ShowLink(),  # where the device cannot share
    "shared": Shared(),
    "your-games": Open("games"),
    "options-your-games": Open("games"),
    **{f"open-game-{row}": OpenGame(row) for row in range(MAX_GAMES)},
    **{f"end-game-{row}": EndGame(row) for row in range(MAX_GAMES)},
    "request-withdraw": Withdraw(),
    "leave": Leave(),
    "wake": Wake(),
}


def of(action_id: str, board_number: int | None = None) -> Action:
    """An id that is not ours only causes a run."""
    return replace(BY_ID.get(action_id, Wake()), board_number=board_number)
