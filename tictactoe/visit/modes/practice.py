"""Practice: one trap on the board, and which to set next. It never touches the count or score."""

from msgspec.structs import replace

from tictactoe import actions, lessons, practice, solver
from tictactoe.lessons import Scene
from tictactoe.match import game_of
from tictactoe.opponent import Level
from tictactoe.rules import Game
from tictactoe.visit import view
from tictactoe.visit.common import Common
from tictactoe.visit.modes.base import BaseMode, hint_for
from tictactoe.visit.modes.local import Local
from tictactoe.visit.storage import record
from tictactoe.visit.storage.record import TrapStatus
from tictactoe.visit.view import Button, Forecast, View

TURNS_BEFORE_A_MISS_RETURNS = 3


class Practice(BaseMode):
    local: Local  # set aside, with its score
    moves: tuple[int, ...]
    answer: int | None = None
    is_hinted: bool = False
    was_the_last: bool = False  # whether its answer completed the set

    def __post_init__(self) -> None:
        if self.answer not in (None, *self.game.legal_moves) or practice.number(self.game) is None:
            raise ValueError("Not a trap, or not an answer to it.")

    @classmethod
    def begin(cls, visit: Common, local: Local) -> "Practice":
        """With one that caught you, else a miss that is due, else a new one, else the oldest."""
        now = record.turn(visit.tally)

        def urgency(game: Game) -> tuple[int, int]:
            turn, status = record.trap(visit.tally, practice.number(game) or 0)
            if status == TrapStatus.CAUGHT:
                return 0, -turn
            if status == TrapStatus.MISSED:
                return 1 if now - turn >= TURNS_BEFORE_A_MISS_RETURNS else 3, turn
            return (4, turn) if status == TrapStatus.LEARNT else (2, 0)

        trap = min(practice.positions(), key=urgency)
        symmetry = visit.dice().randrange(len(practice.SYMMETRIES))
        return cls(local, practice.turned(trap, symmetry).moves)

    @property
    def game(self) -> Game:
        return game_of(self.moves)

    def update(self, action: actions.Action, visit: Common) -> "Local | Practice | None":
        match action:
            case actions.Leave():
                return self.local.reopened(visit)
            case actions.Tap(cell) if self.answer is None and cell in self.game.legal_moves:
                self._take(cell, visit)
            case actions.Hint() if self.answer is None:
                self.is_hinted = True
            case actions.Skip() if self.answer is None:
                self._take(None, visit)
                return Practice.begin(visit, self.local)
            case actions.Next() if self.was_the_last:
                visit.choose(replace(visit.options, level=Level.UNBEATABLE))
                self.local.restart(visit)
                return self.local
            case actions.Next() if self.answer is not None:
                return Practice.begin(visit, self.local)
        return None

    def _take(self, cell: int | None, visit: Common) -> None:
        """An answer, or None for a skip. Only a right answer without a hint learns the trap."""
        self.answer, before = cell, record.learnt(visit.tally)
        is_learnt = cell in solver.best_moves(self.game) and not self.is_hinted
        status = TrapStatus.LEARNT if is_learnt else TrapStatus.MISSED
        record.mark_trap(visit.tally, visit.id, self.game, status)
        self.was_the_last = before < record.learnt(visit.tally) == practice.TRAPS

    def view(self, visit: Common) -> View:
        game = self.game
        hinted, hint = hint_for(game) if self.is_hinted else ((), "")
        shown = View(
            scene=Scene(game, hinted),
            status=f"Find the best move for {game.mover.mark}",
            main=Button("Skip", "main-button", "skip"),
            detail=hint or "Some squares here would lose.",
            cards=view.cards(self.local.match, self.local.names),
            progress=record.learnt(visit.tally),
            leave="Leave practice",
        )
        if self.answer is None:
            forecast = Forecast(game.mover.mark)
            return replace(
                shown, turn=game.mover, is_your_turn=True, can_hint=True, forecast=forecast
            )
        lesson = lessons.judge(game, self.answer)
        main = Button(
            "Face Unbeatable" if self.was_the_last else "Next Position", "main-button", "next"
        )
        shown = replace(
            shown, scene=lesson.scene, status=lesson.headline, detail=lesson.rule, main=main
        )
        if self.was_the_last:
            detail = "Take your wins, block every threat, and nobody can beat you."
            return replace(
                shown, status=f"Correct! All {practice.TRAPS} learnt", detail=detail, ending="win"
            )
        return shown
