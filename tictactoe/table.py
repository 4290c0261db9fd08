"""One visitor's state, and what each action does to it.

An action that does not apply changes nothing: the screen that sent it may be out of date.
One from the main screen closes any dialog, as Streamlit can drop the news of its dismissal.
"""

from __future__ import annotations

import secrets
import threading
import time
from dataclasses import dataclass, field
from random import Random

from tictactoe import coach
from tictactoe.opponent import Level, choose_move
from tictactoe.rules import Game, Player

# With the trip to the server and back, the reply shows about 0.4 s after the player's mark.
REPLY_PAUSE_SECONDS = 0.3


@dataclass(frozen=True)
class Options:
    level: Level | None = None  # None: two players
    side: Player = Player.ONE  # the visitor's, against the computer

    @property
    def computer(self) -> Player | None:
        return self.side.other if self.level else None


def _no_score() -> dict[Player | None, int]:
    return {Player.ONE: 0, None: 0, Player.TWO: 0}


@dataclass
class Table:
    id: str = field(default_factory=lambda: secrets.token_hex(6))  # names this visit
    game: Game = field(default_factory=Game)
    started: bool = False
    options: Options = field(default_factory=Options)  # of the game on the board
    next_options: Options = field(default_factory=Options)
    has_chosen: bool = False  # whether the visitor has touched the options
    score: dict[Player | None, int] = field(default_factory=_no_score)  # by winner
    games_finished: int = 0  # in this visit
    hint_shown: bool = False
    confirming_restart: bool = False
    reviewed_move: int | None = None  # counted from 1; None while the review is closed
    last_press: int = 0  # the number of the last press that landed; see presses.land
    changed_at: float = field(default=0.0, compare=False)  # by time.monotonic()
    rng: Random = field(default_factory=Random, compare=False, repr=False)
    # Streamlit starts a new run while the one that it replaces may still be acting.
    lock: threading.RLock = field(default_factory=threading.RLock, compare=False, repr=False)

    @property
    def in_progress(self) -> bool:
        return self.started and not self.game.is_over

    @property
    def has_dialog(self) -> bool:
        return self.confirming_restart or self.reviewed_move is not None

    @property
    def takes_taps(self) -> bool:
        return not self.game.is_over and self.game.mover is not self.options.computer

    @property
    def reply_due_at(self) -> float | None:
        """When the computer moves, if it is its turn. It waits while a restart is in question."""
        if self.in_progress and not self.takes_taps and not self.has_dialog:
            return self.changed_at + REPLY_PAUSE_SECONDS
        return None

    @property
    def can_undo(self) -> bool:
        computer_moves_first = self.options.computer is Player.ONE
        return self.in_progress and len(self.game.moves) > (1 if computer_moves_first else 0)

    @property
    def hint(self) -> coach.Hint | None:
        return coach.hint(self.game) if self.hint_shown and self.takes_taps else None

    def tap(self, cell: int) -> None:
        if self.takes_taps and cell in self.game.legal_moves:
            self.close_dialog()
            self._play(cell)

    def reply_if_due(self, now: float) -> None:
        due_at = self.reply_due_at
        if self.options.level and due_at is not None and now >= due_at:
            self._play(choose_move(self.game, self.options.level, self.rng))

    def start_or_ask(self) -> None:
        """The main button: start a game, or ask before restarting the one in progress."""
        if self.in_progress:
            self.confirming_restart = True
        else:
            self._start(Game())

    def confirm_restart(self) -> None:
        if self.confirming_restart:
            self._start(Game())

    def close_dialog(self) -> None:
        self.confirming_restart, self.reviewed_move = False, None

    def undo(self) -> None:
        """Go back to the last turn that a person had."""
        if self.can_undo:
            game = self.game.after(len(self.game.moves) - 1)
            if game.mover is self.options.computer:
                game = game.after(len(game.moves) - 1)
            self.close_dialog()
            self._show(game)

    def show_hint(self) -> None:
        if self.takes_taps:
            self.close_dialog()
            self.hint_shown = True

    def open_review(self) -> None:
        if self.game.is_over:
            self.close_dialog()
            self.reviewed_move = coach.review(self.game).deciding_move or len(self.game.moves)

    def step_review(self, step: int) -> None:
        if self.reviewed_move:
            self.reviewed_move = max(1, min(len(self.game.moves), self.reviewed_move + step))

    def try_again(self) -> None:
        """Start a new game from just before the move under review."""
        if self.reviewed_move:
            self._start(self.game.after(self.reviewed_move - 1))

    def choose(self, options: Options) -> None:
        with self.lock:
            self.has_chosen = True
            self._want(options)

    def recall(self, options: Options) -> None:
        """Take up an earlier visit's options, unless the visitor has chosen since."""
        if not self.has_chosen:
            self._want(options)

    def _want(self, options: Options) -> None:
        self.next_options = options
        if not self.in_progress:
            self._apply_options()

    def _apply_options(self) -> None:
        if self.options != self.next_options:
            self.options, self.score = self.next_options, _no_score()

    def _start(self, game: Game) -> None:
        self._apply_options()
        self.close_dialog()
        self._show(game)

    def _play(self, cell: int) -> None:
        self._show(self.game.play(cell))
        if self.game.is_over:
            self.games_finished += 1
            self.score[self.game.winner] += 1

    def _show(self, game: Game) -> None:
        self.game, self.started, self.hint_shown = game, True, False
        self.changed_at = time.monotonic()
