"""The View: all that the screen needs, as plain values. It does not say which mode made it."""

from typing import Literal, NamedTuple

from msgspec import Struct

from tictactoe.actions import DialogName
from tictactoe.coach import CELL_NAMES
from tictactoe.lessons import Lesson, Scene
from tictactoe.match import WINNERS, Match, Options
from tictactoe.rules import Game, Player

Ending = Literal["", "win", "loss", "tie", "right", "wrong"]  # the last two of an answer
TURNS = {player.mark: f"{player}'s turn" for player in Player}


class Button(NamedTuple):
    label: str
    key: str
    press: str = ""  # the key that it sends, for a button whose meaning changes
    enabled: bool = True


class Card(NamedTuple):
    player: Player | None  # None for the ties
    points: int
    name: str = ""
    is_computer: bool = False


class Progress(NamedTuple):
    learnt: int  # traps
    title: str
    pips: int
    size: int  # of a full row of pips
    note: str


class Dialog(Struct, frozen=True):
    """By itself a question, with OK and CANCEL."""

    name: DialogName
    title: str


class ReviewDialog(Dialog, frozen=True):
    lesson: Lesson
    move: int
    moves: int
    actions: tuple[Button, ...]


class RecordDialog(Dialog, frozen=True):
    results: dict[str, tuple[int, ...]]  # wins, ties and losses against each opponent
    best_run: int
    learnt: int
    has_finished_course: bool


class InviteDialog(Dialog, frozen=True):
    query: str  # what follows the page's address in the link
    message: str = ""  # to send with it


class GameRow(NamedTuple):
    board: str
    state: str
    facts: str
    is_your_turn: bool


class GamesDialog(Dialog, frozen=True):
    rows: tuple[GameRow, ...] | None  # None until the page has read them


class Forecast(Struct, frozen=True, omit_defaults=True, rename="camel"):
    """What the page needs in order to show a tap before the server has answered."""

    turns: str = ""  # the marks that further taps would make; "-" counts, but makes no mark
    statuses: dict[str, str] = {}  # what the status says once it is this mark's turn
    pairing: Options | None = None  # of this game, where the page may start the next by itself
    is_untouched: bool = False


class Frame(NamedTuple):
    """What is drawn around the game's fragment. A change in it takes a run of the whole page."""

    dialog: str = ""
    has_toasted: bool = False
    leave: str = ""
    options: str = ""


class View(Struct, frozen=True, kw_only=True):
    scene: Scene
    story: tuple[str, ...]  # for a screen reader, which hears each sentence when it is new
    status: str
    main: Button
    detail: str = ""  # belongs to the status, and stands in the quiet line
    note: str = ""  # the quiet line's own sentence
    offers: tuple[Button, ...] = ()
    cards: tuple[Card, ...] = ()
    progress: Progress | None = None  # in the course; it stands where the score does
    turn: Player | None = None  # while a move is awaited
    is_your_turn: bool = False
    ending: Ending = ""  # as the viewer feels it: for two on one screen, any win is a win
    can_undo: bool = False
    can_hint: bool = False
    can_review: bool = False
    tools_note: str = ""  # why Undo and Hint are off altogether
    leave: str = ""  # the label of the way out
    options: Options | None = None  # where an opponent can be chosen
    tab: str | None = None  # news for the tab's title
    cues: tuple[str, ...] = ()  # each is heard when it first appears

    forecast: Forecast = Forecast()
    room: str = ""  # the code of the room that the page is in, or looks for
    game_number: int = 0
    wake_seconds: int | None = None  # when to ask for a run, in case no push comes

    count: int | None = None
    is_saving: bool = True
    has_toasted: bool = False
    has_sound: bool = False
    has_games: bool = False  # with friends
    dialog: Dialog | None = None

    @property
    def frame(self) -> Frame:
        if self.dialog:  # Options cannot be seen, and drawing it again would make the dialog blink
            return Frame(self.dialog.name, self.has_toasted, self.leave)
        options = repr((self.options, self.has_sound, self.has_games))
        return Frame("", self.has_toasted, self.leave, options)


def cards(match: Match, you: Player | None) -> tuple[Card, ...]:
    score = zip(WINNERS, match.score, strict=True)
    level = match.pairing.level
    names = {you: "You", you.other: level.value if level else "Friend"} if you else {}
    return tuple(
        Card(player, n, names.get(player, ""), player is match.pairing.computer)
        if player
        else Card(None, n)
        for player, n in score
    )


def of_match(match: Match, you: Player | None) -> View:
    """What any match shows. Its mode adds the rest."""
    game = match.game
    status = f"{game.mover}'s turn"
    if game.is_over:
        status = f"{game.winner} Wins" if game.winner else "It's a Tie"
    ending: Ending = "" if not game.is_over else "tie" if not game.winner else "win"
    # The main button sends what its label says, so a late Restart cannot clear a result.
    label, press = ("Restart Game", "restart") if match.in_progress else ("Start New Game", "start")
    return View(
        scene=Scene(game),
        story=_story(game),
        status=status,
        main=Button(label, "main-button", press),
        cards=cards(match, you),
        turn=game.mover if match.in_progress else None,
        ending="loss" if you and game.winner is you.other else ending,
        can_review=game.is_over,
    )


def _story(game: Game) -> tuple[str, ...]:
    """A sentence for each move, and one for the ending."""
    story = [
        f"{Player(game.board[cell])} took {CELL_NAMES[cell]} with {game.board[cell]}."
        for cell in game.moves
    ]
    for first, _, last in game.winning_lines:
        story.append(f"{game.winner} has three from {CELL_NAMES[first]} to {CELL_NAMES[last]}.")
    if game.is_over and not game.winner:
        story.append("The board is full, with no line.")
    return tuple(story)
