"""The View: all that is drawn, as plain values. It does not say which mode made it."""

from typing import Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from tictactoe.play.actions import DialogName
from tictactoe.play.match import WINNERS, Match, Options, Variant
from tictactoe.play.scene import Scene
from tictactoe.rules import Game, Player
from tictactoe.teaching.lessons import Lesson
from tictactoe.vanishing import MARKS_KEPT, MOST_MOVES
from tictactoe.visit.common import labels
from tictactoe.visit.common.ranks import Control, Rank, Sentence, Urgency
from tictactoe.words.language import _

# Of a game, `perfect` being a win over Perfect; of an answer; and of parts of the course.
Ending = Literal[
    "", "win", "perfect", "loss", "tie", "right", "wrong", "round", "chapter", "course"
]
Standing = Literal["done", "next", "open"]  # of a chapter
_MOVES_OF_WARNING = 6  # before Vanishing ends in a tie


class Button(NamedTuple):
    label: str
    widget_key: str
    action_id: str = ""  # what it sends, for a button whose meaning changes
    enabled: bool = True


class Card(NamedTuple):
    player: Player | None  # None for the ties
    points: int
    name: str
    level: str = ""  # the computer's
    has_won: bool = False  # the game on show. A tie is won by the card of the ties.


class Progress(NamedTuple):
    title: str
    place: str  # which chapter it is
    right: int  # answers that count towards finishing it
    needed: int
    round: int  # how many of them must come in a row
    note: str


class Dialog(Struct, frozen=True):
    """By itself a question, with OK and CANCEL."""

    name: DialogName
    title: str


class EndDialog(Dialog, frozen=True):
    board: str  # of the game that it asks about


class ReviewDialog(Dialog, frozen=True):
    lesson: Lesson
    move: int
    moves: int
    move_in_words: str
    actions: tuple[Button, ...]


class RecordDialog(Dialog, frozen=True):
    """Of the games and the opponents that have been played."""

    results: dict[str, dict[str, tuple[int, ...]]]  # wins, ties and losses, by game and opponent
    best_run: int | None  # against Unbeatable
    wins_over_perfect: int | None  # with no help
    learnt: int
    has_finished_course: bool


class MapRow(NamedTuple):
    title: str  # with its number
    rule: str
    board: str  # none for the final
    standing: Standing
    right: int  # as in `Progress`
    needed: int
    share: str  # the name of the button that gives its link


class MapDialog(Dialog, frozen=True):
    rows: tuple[MapRow, ...]


class InviteDialog(Dialog, frozen=True):
    query: str  # what follows the page's address in the link
    greeting: str = ""  # on show with the board. Without one, the link's QR code is.
    board: str = ""
    message: str = ""  # to send with the link
    is_for_a_class: bool = False  # which scans the QR code from afar


class GameRow(NamedTuple):
    board: str
    state: str
    score: str
    age: str
    is_your_turn: bool


class GamesDialog(Dialog, frozen=True):
    rows: tuple[GameRow, ...] | None  # None until the page has read them


class PageShell(Struct, frozen=True):
    """What is drawn around the game's fragment. A change in it takes a run of the whole page."""

    dialog: str = ""
    has_toasted: bool = False
    can_leave: bool = False
    language: str = ""
    in_options: tuple[str, ...] = ()
    options: Options | None = None
    switches: dict[str, bool] = {}
    has_games: bool = False


class View(Struct, frozen=True, kw_only=True):
    scene: Scene
    status: str
    main: Button  # at the bottom. Unless it is enabled, it is not shown.
    squares: dict[int, str] = {}  # the action of each, where a tap is not a move
    # A mode gives all that apply, and the visit keeps those that `ranks.choose` has space for.
    sentences: tuple[Sentence, ...] = ()
    row: tuple[Control, ...] = ()
    in_options: tuple[str, ...] = ()  # the keys of more entries there, unless the row has them
    next_step: str = "main-button"  # the key of the one filled button, or of a marked square
    to_send: InviteDialog | None = None  # by one tap on `pass-turn`, where the device can share
    is_asked: bool = False  # the row and the box hold a friend's request, which nothing may cover
    cards: tuple[Card, ...] = ()
    badge: str = ""  # names a game that is not the classic one
    progress: Progress | None = None  # in the course; it stands where the score does
    turn: Player | None = None  # while a move is awaited
    is_your_turn: bool = False
    ending: Ending = ""  # as the viewer feels it: for two on one screen, any win is a win
    can_leave: bool = False  # for the opening screen
    options: Options | None = None  # where an opponent can be chosen
    tab: str | None = None  # for the tab's title: news, or a chapter

    # The same in every mode, so the visit fills them in.
    language: str = ""
    count: int | None = None
    is_saving: bool = True
    has_toasted: bool = False
    shows_toast: bool = False  # in this run alone
    has_scripts: bool = False  # whether the page's own have been heard from
    switches: dict[str, bool] = {}  # the toggles in Options, by their names
    has_games: bool = False  # with friends
    has_trophy: bool = False  # for the finished course
    dialog: Dialog | None = None

    @property
    def sentence(self) -> str:
        return self.sentences[0].text if self.sentences else ""

    @property
    def buttons(self) -> tuple[Button | Control, ...]:
        return self.main, *self.row

    @property
    def board_leads_on(self) -> bool:
        return len({*self.squares.values()}) == 1

    @property
    def is_sentence_fleeting(self) -> bool:
        """Whether the next move puts it out of date."""
        return any(one.urgency in (Urgency.LESSON, Urgency.OFFER) for one in self.sentences)

    @property
    def shell(self) -> PageShell:
        shell = PageShell(
            has_toasted=self.has_toasted,
            can_leave=self.can_leave,
            language=self.language,
            in_options=self.in_options,  # also under a dialog: a key can be in only one place
        )
        if self.dialog:  # it hides Options, and drawing that again would make the dialog blink
            return replace(shell, dialog=self.dialog.name)
        return replace(
            shell, options=self.options, switches=self.switches, has_games=self.has_games
        )


def cards(match: Match, you: Player | None = None) -> tuple[Card, ...]:
    """`you` is for a game by link. Against the computer, the match knows."""
    pairing = match.pairing
    people = labels.people(you or pairing.you, is_by_link=bool(you))
    level = labels.level(pairing.level, match.variant) if pairing.level else ""

    def card(player: Player | None, points: int) -> Card:
        has_won = match.game.is_over and player is match.game.winner
        if player is None:
            return Card(None, points, _("Ties"), has_won=has_won)
        name = _(people[player].name)
        return Card(player, points, name, level if player is pairing.computer else "", has_won)

    return tuple(map(card, WINNERS, match.score))


def main_button(in_progress: bool) -> Button:
    """It sends what its label says, so a late Restart Game cannot clear a result."""
    if in_progress:
        return Button(_("Restart Game"), "main-button", "restart")
    return Button(_("Start New Game"), "main-button", "start")


def of_match(match: Match, you: Player | None = None) -> View:
    """What any match shows. Its mode adds the rest."""
    game, people = match.game, labels.people(you or match.pairing.you, is_by_link=bool(you))
    return View(
        scene=Scene(game),
        status=labels.status(game, people),
        main=main_button(match.in_progress),
        next_step="" if match.in_progress else "main-button",
        cards=cards(match, you),
        badge="" if match.variant is Variant.CLASSIC else labels.variant(match.variant),
        turn=game.mover if match.in_progress else None,
        ending=_ending(game, you or match.pairing.you),
        row=(Control(Rank.TOOL, _("Review"), "review"),) if game.is_over else (),
    )


def course_offer() -> Control:
    return Control(Rank.COURSE, _("Continue the course"), "next-step", "practice")


def vanishing_offer(rank: Rank) -> Control:
    about = _("In Vanishing, each player has only three marks")
    return Control(rank, _("Try Vanishing"), "try-vanishing", about=about)


def rule_to_show(game: Game) -> Sentence:
    """Vanishing's two, each while it matters: as each player's mark first fades, and at the end."""
    number, rule = len(game.moves) + 1, ""
    if game.leaving is not None and number <= MARKS_KEPT + len(Player):
        rule = _("Only three marks each: the faded one goes next")
    elif game.leaving is not None and number > MOST_MOVES - _MOVES_OF_WARNING:
        rule = _(
            "This is move {number} of {most}: with no line by then, it is a tie",
            number=number,
            most=MOST_MOVES,
        )
    elif number > MOST_MOVES and not game.winner:
        rule = _("Nobody made a line in {most} moves", most=MOST_MOVES)
    return Sentence(Urgency.LESSON, rule)


def _ending(game: Game, you: Player | None) -> Ending:
    if not game.winner:
        return "tie" if game.is_over else ""
    return "loss" if game.winner.other is you else "win"
