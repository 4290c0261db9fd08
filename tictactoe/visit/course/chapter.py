"""A chapter of the course: its example, then questions. It never touches the count or score."""

from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from tictactoe import actions, course, lessons, practice, solver, tactics
from tictactoe.coach import CELL_NAMES
from tictactoe.lessons import Lesson, Scene
from tictactoe.match import game_of
from tictactoe.rules import Game, Player
from tictactoe.symmetry import SYMMETRIES
from tictactoe.visit import view
from tictactoe.visit.course import progress
from tictactoe.visit.local.mode import Local
from tictactoe.visit.mode import BaseMode
from tictactoe.visit.shared import SharedState
from tictactoe.visit.view import Button, Forecast, Progress, View

News = Literal["", "miss", "hint", "won"]
ROUND_NOTES: dict[News, str] = {
    "": "Get {size} right with no miss.",
    "miss": "A miss restarts the round.",
    "hint": "A hint restarts the round.",
    "won": "Round won!",
}


class Practice(BaseMode):
    local: Local  # set aside, with its score
    chapter: Annotated[int, Meta(ge=0, lt=course.FINAL)]
    moves: tuple[int, ...]  # of the question
    shows_example: bool = False
    answer: int | None = None
    news: News = ""  # of the round

    def __post_init__(self) -> None:
        if self.answer not in (None, *self.game.legal_moves) or not course.is_question(self.game):
            raise ValueError("Not a question, or not an answer to it.")

    @classmethod
    def ask(cls, visit: SharedState, local: Local, chapter: int, shows_example: bool) -> "Practice":
        game = progress.next_question(visit.tally, chapter)
        symmetry = visit.dice().randrange(len(SYMMETRIES))
        return cls(local, chapter, practice.turned(game, symmetry).moves, shows_example)

    @property
    def game(self) -> Game:
        return game_of(self.moves)

    @property
    def _is_asking(self) -> bool:
        return self.answer is None and not self.shows_example

    def update(self, action: actions.Action, visit: SharedState) -> "Local | Practice | None":
        match action:
            case actions.Leave():
                return self.local.reopened(visit)
            case actions.Tap(cell) if self._is_asking and cell in self.game.legal_moves:
                self.answer = cell
                if self.news != "hint":
                    self._mark(visit, "" if cell in solver.best_moves(self.game) else "miss")
            case actions.Hint() if self._is_asking and self.news != "hint":
                self._mark(visit, "hint")  # now, so that a reload cannot hide it
            case actions.ShowExample() if self._is_asking:
                self.shows_example = True
            case actions.Next() if self.answer is not None:
                return Practice.ask(visit, self.local, self.chapter, shows_example=False)
            case actions.Next():
                self.shows_example = False
        return None

    def _mark(self, visit: SharedState, fault: News) -> None:
        progress.answer(visit.tally, visit.id, self.chapter, self.game, is_right=not fault)
        self.news = fault
        if not fault and not progress.pips(visit.tally, self.chapter):
            self.news = "won"

    def view(self, visit: SharedState) -> View:
        game, (lesson, label, press) = self.game, self._step()
        is_won, size = self.news == "won", course.CHAPTERS[self.chapter].round
        pips = size if is_won else progress.pips(visit.tally, self.chapter)
        title, learnt = course.TITLES[self.chapter], progress.learnt(visit.tally)
        shown = View(
            scene=lesson.scene,
            story=(_spoken(lesson.scene),),
            status=lesson.headline,
            detail=lesson.cause,
            main=Button(label, "main-button", press),
            cards=view.cards(self.local.match, self.local.match.pairing.you),
            progress=Progress(learnt, title, pips, size, ROUND_NOTES[self.news].format(size=size)),
            leave="Leave course",
        )
        if self._is_asking:
            forecast = Forecast(game.mover.mark)
            return replace(
                shown, turn=game.mover, is_your_turn=True, can_hint=True, forecast=forecast
            )
        if self.answer is None:
            return shown
        is_right = self.answer in solver.best_moves(game)
        return replace(shown, ending="win" if is_won else "right" if is_right else "wrong")

    def _step(self) -> tuple[Lesson, str, str]:
        """What is on show, and the main button's label and press."""
        game = self.game
        if self.shows_example:
            return course.CHAPTERS[self.chapter].example, "Try It", "next"
        if self.answer is not None:
            way_on = ("Carry On", "practice") if self.news == "won" else ("Next", "next")
            return lessons.judge(game, self.answer), *way_on
        lesson = course.question(game)
        if self.news == "hint":
            rule = tactics.rule_for(game)
            lesson = Lesson(Scene(game, rule.cells(game)), lesson.headline, f"Hint: {rule.text}")
        return lesson, "See the Example", "example"


def _spoken(scene: Scene) -> str:
    """The position, for a screen reader."""
    sides = zip(Player, (scene.played[::2], scene.played[1::2]), strict=True)
    return " ".join(
        f"{side.mark} has {', '.join(CELL_NAMES[cell] for cell in sorted(cells))}."
        for side, cells in sides
        if cells
    )
