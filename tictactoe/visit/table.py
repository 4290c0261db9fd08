"""One viewer of a match, and what each of their actions does.

An action that does not apply changes nothing: the screen that sent it may be out of date.
"""

import secrets
from random import Random
from typing import Literal

from msgspec import Struct, field
from msgspec.structs import replace

from tictactoe import coach
from tictactoe.lessons import Scene
from tictactoe.match import Count, Match, Options
from tictactoe.opponent import Level
from tictactoe.rules import Game, Player
from tictactoe.visit.drill import Drill
from tictactoe.visit.friend import RoomClient
from tictactoe.visit.study import Study

Dialog = Literal[
    "",
    "restart",
    "review",
    "invite",
    "abandon-for-invite",
    "abandon-for-practice",
    "record",
    "erase",
]
Notice = Literal["", "bad link", "expired", "full", "too fast", "waiting"]


class Table(Struct, omit_defaults=True):
    local: Match = Match()  # on this screen alone
    friend: RoomClient | None = None  # while in a room
    drill: Drill | None = None  # while practising
    options: Options = Options()  # for the next game
    has_chosen: bool = False  # whether the options are this visit's choice
    has_sound: bool | None = None  # None: never switched
    kept: Match | None = None  # what this tab was playing before a reload
    hint_shown: bool = False
    dialog: Dialog = ""
    notice: Notice = ""
    study: Study = Study()  # while the review is open
    # Dice that travel with the table: a press that lands again on a new server has the same reply.
    seed: Count = field(default_factory=lambda: secrets.randbits(32))

    def __post_init__(self) -> None:
        if self.dialog == "review" and not self.study.fits(self.game):
            self.dialog = ""

    @property
    def match(self) -> Match:
        if self.drill:
            answer = () if self.drill.answer is None else (self.drill.answer,)
            return Match((*self.drill.moves, *answer), started=True)
        return self.friend.room.match if self.friend else self.local

    @property
    def game(self) -> Game:
        return self.match.game

    @property
    def scene(self) -> Scene:
        if self.drill and (lesson := self.drill.lesson):
            return lesson.scene
        return Scene(self.game, hinted=hint.cells if (hint := self.hint) else ())

    @property
    def has_lost(self) -> bool:
        return self.you is not None and self.game.winner is self.you.other

    @property
    def would_abandon_a_game(self) -> bool:
        return self.match.in_progress and not (self.match.is_untouched or self.drill)

    @property
    def position(self) -> str:
        """Names what is on the board, so that the page can tell whether it is up to date."""
        return f"{self.match.started:d}{self.is_your_turn:d}" + "".join(map(str, self.game.moves))

    @property
    def you(self) -> Player | None:
        """The viewer's side, unless two people share the screen or the viewer only watches."""
        if self.friend:
            return self.friend.side
        if self.drill:
            return self.drill.game.mover
        return self.match.pairing.side if self.match.pairing.level else None

    @property
    def is_your_turn(self) -> bool:
        is_shared = self.you is None and not self.friend
        return not self.game.is_over and (is_shared or self.you is self.game.mover)

    @property
    def can_hint(self) -> bool:
        return self.is_your_turn and not self.friend

    @property
    def can_undo(self) -> bool:
        return self.would_abandon_a_game and not self.friend

    @property
    def hint(self) -> coach.Hint | None:
        if not (self.hint_shown and self.can_hint):
            return None
        return coach.hint(self.game) if self.game.moves else coach.OPENING_HINT

    @property
    def offers_computer(self) -> bool:
        """Only as a first game begins: two people who have played one are not alone."""
        match = self.match
        return not match.pairing.level and len(match.moves) <= 1 and not any(match.score)

    def tap(self, cell: int) -> None:
        if self.is_your_turn and cell in self.game.legal_moves:
            self._show(self.match.play(cell))
        elif not self.match.started:  # the computer opens
            self.restart()

    def start(self) -> None:
        """The main button, as Start New Game. Taps ahead of it may have begun one already."""
        if not self.match.in_progress:
            self.restart()
        elif not self.match.is_untouched:
            self.ask_to_restart()

    def ask_to_restart(self) -> None:
        if self.match.in_progress:
            self.dialog = "restart"

    def close_dialog(self) -> None:
        self.dialog = ""

    def undo(self) -> None:
        if self.can_undo:
            self._show(self.match.undo())

    def show_hint(self) -> None:
        if self.can_hint:
            self.hint_shown, self.dialog = True, ""
            if self.drill:
                self.drill.was_aided = True
            else:
                self.local = self.local.assisted()

    def open_review(self) -> None:
        if self.game.is_over:
            self.dialog, self.study = "review", Study(coach.review(self.game).deciding_move or 1)

    def step_review(self, step: int) -> None:
        self.study = Study(max(1, min(len(self.game.moves), self.study.move + step)))

    def show_punishment(self) -> None:
        self.study = Study(self.study.move, "punishment")

    def ask_for_guess(self) -> None:
        self.study = Study(self.study.move, "guess")

    def guess(self, cell: int) -> None:
        if self.study.awaits_guess and (study := replace(self.study, guess=cell)).fits(self.game):
            self.study = study

    def try_again(self) -> None:
        """Play on from just before the move under review, against the same opponent."""
        if self.dialog == "review" and self.study.move < len(self.game.moves):
            self._show(self.match.start(self.study.before(self.game).moves).assisted())

    def open_record(self) -> None:
        self.dialog = "record"

    def ask_to_erase(self) -> None:
        self.dialog = "erase"

    def dice(self) -> Random:
        self.seed = Random(self.seed).getrandbits(32)
        return Random(self.seed)

    def set_drill(self, drill: Drill | None) -> None:
        self.drill, self.hint_shown, self.dialog, self.notice = drill, False, "", ""

    def face_unbeatable(self) -> None:
        self.drill, self.has_chosen = None, True
        self.options = replace(self.options, level=Level.UNBEATABLE)
        self.restart()

    def resume(self) -> None:
        if self.kept:
            self.options = self.kept.pairing
            self._show(self.kept)

    def play_computer(self) -> None:
        if self.offers_computer:
            self.options, self.has_chosen = Options(Level.MEDIUM), True
            self._show(replace(self.match, pairing=self.options, started=True))

    def choose_level(self, level: Level | None) -> None:
        self.has_chosen = True
        self.take_options(replace(self.options, level=level))

    def choose_side(self, side: Player) -> None:
        self.has_chosen = True
        self.take_options(replace(self.options, side=side))

    def switch_sound(self, is_on: bool) -> None:
        self.has_sound = is_on

    def take_options(self, options: Options) -> None:
        """They apply at once if nobody has moved, and otherwise from the next game."""
        self.options = options
        if self.local.is_untouched and options.pairing != self.local.pairing:
            self.local = replace(self.local, pairing=options.pairing, moves=())
            self.local = self.local.with_reply(self.dice())

    def reopen(self) -> None:
        """Back to the opening state."""
        self.friend = self.drill = None
        self._show(Match(pairing=self.options.pairing))

    def restart(self) -> None:
        self._show(replace(self.match.start(), pairing=self.options.pairing, is_assisted=False))

    def _show(self, match: Match) -> None:
        """Every change of the board comes here, so the computer is never left to move."""
        self.local = match.with_reply(self.dice())
        self.hint_shown, self.dialog, self.notice = False, "", ""
        if match.started:
            self.kept = None
