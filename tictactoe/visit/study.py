"""The review of a finished game, and where the viewer is in it."""

import dataclasses
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from tictactoe import actions, coach, lessons
from tictactoe.lessons import Lesson, Scene
from tictactoe.match import game_of
from tictactoe.rules import Game, Player
from tictactoe.visit.view import Button, ReviewDialog


class Study(Struct, frozen=True, tag=True, omit_defaults=True):
    moves: tuple[int, ...]
    move: int  # counted from 1
    you: Player | None = None
    is_by_link: bool = False
    showing: Literal["verdict", "punishment", "guess"] = "verdict"
    guess: int | None = None

    def __post_init__(self) -> None:
        if not (self.game.is_over and 0 < self.move <= len(self.moves)):
            raise ValueError("Not a move of a finished game.")
        if self.guess not in (None, *self.before.legal_moves):
            raise ValueError("Not a free cell.")

    @classmethod
    def of(cls, game: Game, you: Player | None, is_by_link: bool = False) -> "Study":
        return cls(game.moves, coach.review(game).deciding_move or 1, you, is_by_link)

    @property
    def game(self) -> Game:
        return game_of(self.moves)

    @property
    def before(self) -> Game:
        return game_of(self.moves[: self.move - 1])

    @property
    def verdict(self) -> coach.Verdict:
        return coach.review(self.game).verdicts[self.move - 1]

    @property
    def can_retry(self) -> bool:
        return not self.is_by_link and self.move < len(self.moves)

    def update(self, action: actions.ReviewAction) -> "Study":
        match action:
            case actions.StepReview(step):
                move = max(1, min(len(self.moves), self.move + step))
                return replace(self, move=move, showing="verdict", guess=None)
            case actions.ShowPunishment():
                return replace(self, showing="punishment", guess=None)
            case actions.FindBetter():
                return replace(self, showing="guess", guess=None)
            case actions.Guess(cell) if self._awaits_guess and cell in self.before.legal_moves:
                return replace(self, guess=cell)
        return self

    def view(self) -> ReviewDialog:
        retry = Button("Try again from here", "try-again", enabled=self.can_retry)
        buttons = (
            Button("Find a better move", "find-better", enabled=bool(self.verdict.better_cells)),
            Button("Show me", "show-me", enabled=bool(self.verdict.punishment)),
            *(() if self.is_by_link else (retry,)),
            Button("Practice", "review-practice"),
        )
        return ReviewDialog(
            "review",
            "Review",
            self._lesson(),
            self.move,
            len(self.moves),
            self._awaits_guess,
            buttons,
        )

    @property
    def _awaits_guess(self) -> bool:
        return self.showing == "guess" and self.guess is None

    @property
    def _names(self) -> dict[Player, str]:
        if self.you is None:
            return {player: str(player) for player in Player}
        return {
            self.you: "you",
            self.you.other: "your friend" if self.is_by_link else "the computer",
        }

    def _lesson(self) -> Lesson:
        before, verdict = self.before, self.verdict
        if self._awaits_guess:
            return Lesson(Scene(before), f"Tap a better move for {before.mover.mark}.")
        if self.guess is not None:
            lesson = lessons.judge(before, self.guess)
            if self.guess in verdict.better_cells or not verdict.better_cells:
                return lesson
            better = coach.CELL_NAMES[verdict.better_cells[0]]
            return dataclasses.replace(lesson, cause=f"Better was {better}.")
        lesson = lessons.explain(self.game, self.move, self._names)
        if self.showing == "punishment":
            scene = lessons.played_out(self.game.after(self.move), verdict.punishment)
            return dataclasses.replace(lesson, scene=scene)
        return lesson
