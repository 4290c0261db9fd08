"""Practice: one trap on the board, and which to set next."""

from random import Random

from msgspec import Struct

from tictactoe import lessons, practice, solver
from tictactoe.match import game_of
from tictactoe.rules import Game
from tictactoe.visit.storage import record
from tictactoe.visit.storage.record import TrapStatus
from tictactoe.visit.storage.tally import Tally

TURNS_BEFORE_A_MISS_RETURNS = 3


class Drill(Struct, omit_defaults=True):
    moves: tuple[int, ...]
    answer: int | None = None
    was_aided: bool = False
    was_the_last: bool = False  # whether its answer completed the set

    def __post_init__(self) -> None:
        if self.answer not in (None, *self.game.legal_moves) or practice.number(self.game) is None:
            raise ValueError("Not a trap, or not an answer to it.")

    @property
    def game(self) -> Game:
        return game_of(self.moves)

    @property
    def lesson(self) -> lessons.Lesson | None:
        return None if self.answer is None else lessons.judge(self.game, self.answer)

    def take(self, cell: int | None, tally: Tally, ledger_id: str) -> None:
        """An answer, or None for a skip. Only a right answer without a hint learns the trap."""
        if self.answer is not None or cell not in (None, *self.game.legal_moves):
            return
        self.answer, before = cell, record.learnt(tally)
        is_learnt = cell in solver.best_moves(self.game) and not self.was_aided
        note(self.game, TrapStatus.LEARNT if is_learnt else TrapStatus.MISSED, tally, ledger_id)
        self.was_the_last = before < record.learnt(tally) == practice.TRAPS


def note(game: Game, mark: TrapStatus, tally: Tally, ledger_id: str) -> None:
    if (number := practice.number(game)) is not None:
        record.mark_trap(tally, ledger_id, number, mark)


def next_drill(tally: Tally, dice: Random) -> Drill:
    """One that caught you, else a miss that is due, else a new one, else the longest unseen."""
    now = record.turn(tally)

    def urgency(game: Game) -> tuple[int, int]:
        turn, mark = record.trap(tally, practice.number(game) or 0)
        if mark == TrapStatus.CAUGHT:
            return 0, -turn
        if mark == TrapStatus.MISSED:
            return 1 if now - turn >= TURNS_BEFORE_A_MISS_RETURNS else 3, turn
        return (4, turn) if mark == TrapStatus.LEARNT else (2, 0)

    trap = min(practice.positions(), key=urgency)
    return Drill(practice.turned(trap, dice.randrange(len(practice.SYMMETRIES))).moves)
