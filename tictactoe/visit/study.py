"""Where the viewer is in the review of a finished game."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Literal

from msgspec import Struct

from tictactoe import coach, lessons
from tictactoe.lessons import Lesson, Scene
from tictactoe.rules import Game, Player


class Study(Struct, frozen=True, omit_defaults=True):
    move: int = 1  # counted from 1
    view: Literal["verdict", "punishment", "guess"] = "verdict"
    guess: int | None = None

    def fits(self, game: Game) -> bool:
        if not (game.is_over and 0 < self.move <= len(game.moves)):
            return False
        return self.guess in (None, *self.before(game).legal_moves)

    def before(self, game: Game) -> Game:
        return game.after(self.move - 1)

    def verdict(self, game: Game) -> coach.Verdict:
        return coach.review(game).verdicts[self.move - 1]

    @property
    def awaits_guess(self) -> bool:
        return self.view == "guess" and self.guess is None

    def lesson(self, game: Game, names: Mapping[Player, str]) -> Lesson:
        before, verdict = self.before(game), self.verdict(game)
        if self.awaits_guess:
            return Lesson(Scene(before), f"Tap a better move for {before.mover.mark}.")
        if self.guess is not None:
            lesson = lessons.judge(before, self.guess)
            if lesson.headline.startswith("Correct") or not verdict.better_cells:
                return lesson
            return replace(lesson, cause=f"Better was {coach.CELL_NAMES[verdict.better_cells[0]]}.")
        lesson = lessons.explain(game, self.move, names)
        if self.view == "punishment":
            return replace(
                lesson, scene=lessons.played_out(game.after(self.move), verdict.punishment)
            )
        return lesson
