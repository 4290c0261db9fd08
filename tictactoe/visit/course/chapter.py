"""A chapter of the course: its example, then questions. It never touches the count or score."""

from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from tictactoe import practice, solver
from tictactoe.play import actions
from tictactoe.play.match import Count, game_of
from tictactoe.play.scene import Scene
from tictactoe.progress import course
from tictactoe.rules import Game
from tictactoe.solving.symmetry import SYMMETRIES
from tictactoe.teaching import chapters, hints, lessons, tactics
from tictactoe.teaching.lessons import Lesson
from tictactoe.visit.common.briefing import Briefing, PredictionBasis, Sides
from tictactoe.visit.common.mode import Address, Mode
from tictactoe.visit.common.ranks import Control, Rank, Sentence, Urgency
from tictactoe.visit.common.shared import OpenDialog, SharedState
from tictactoe.visit.common.view import Button, Ending, Progress, View, course_offer
from tictactoe.visit.course import squares
from tictactoe.words import names
from tictactoe.words.language import N_, _

News = Literal["", "miss", "hint", "round", "chapter"]
MISSES_OF_A_GUESSER = 6  # in winning one round
_NOTES: dict[News, str] = {
    "miss": N_("A miss restarts the round."),
    "hint": N_("A hint restarts the round."),
    "round": N_("Round won!"),
    "chapter": N_("Chapter finished!"),
}
_REWARDS: dict[News, Ending] = {"round": "round", "chapter": "chapter"}


class Chapter(Mode):
    chapter: Annotated[int, Meta(ge=0, lt=chapters.FINAL)]
    moves: tuple[int, ...]  # of the question
    turn: Count  # the chapter's, as this page last left it
    shows_example: bool = False
    answer: int | None = None
    has_tapped_marked: bool = False  # the square that is marked in the example, or after a miss
    news: News = ""  # of the round
    misses: Count = 0  # since a round was last won

    def __post_init__(self) -> None:
        if self.answer not in (None, *self.game.legal_moves) or not chapters.is_question(self.game):
            raise ValueError("Not a question, or not an answer to it.")

    @classmethod
    def begin(cls, visit: SharedState, chapter: int, shows_example: bool) -> "Chapter":
        course.begin(visit.tally, visit.id)
        moves = _next_question(visit, chapter)
        return cls(chapter, moves, course.turn_of(visit.tally, chapter), shows_example)

    @property
    def address(self) -> Address:
        return Address(chapter=self.chapter + 1)

    @property
    def game(self) -> Game:
        return game_of(self.moves)

    @property
    def _is_asking(self) -> bool:
        return self.answer is None and not self.shows_example

    def update(self, action: actions.Action, visit: SharedState) -> OpenDialog | None:
        if self.turn != course.turn_of(visit.tally, self.chapter):
            self._ask_next(visit)  # another tab has answered, or the record has been erased
        match action:
            case actions.Tap() if action.board_number not in (None, self.turn):
                pass  # it was made on a question that has gone
            case actions.Tap(cell) if self._is_asking and cell in self.game.legal_moves:
                self.answer = cell
                if self.news != "hint":
                    self._mark(visit, "" if cell in solver.best_moves(self.game) else "miss")
                if self.news == "chapter" and course.is_finished(visit.tally):
                    return "prize"  # the final came earlier
            case actions.TapMarked() if self._lesson.scene.hinted and not self._is_asking:
                self.has_tapped_marked = True
            case actions.Hint() if self._is_asking and self.news != "hint":
                self._mark(visit, "hint")  # now, so that a reload cannot hide it
            case actions.ShowExample() if self._is_asking:
                self.shows_example = True
            case actions.Next() if self.answer is not None:
                self._ask_next(visit)
            case actions.Next():
                self.shows_example = self.has_tapped_marked = False
        return None

    def _ask_next(self, visit: SharedState) -> None:
        self.moves = _next_question(visit, self.chapter)
        self.turn = course.turn_of(visit.tally, self.chapter)
        self.misses = 0 if self.news == "round" else self.misses
        self.answer, self.news, self.has_tapped_marked = None, "", False

    def _mark(self, visit: SharedState, fault: News) -> None:
        tally, chapter = visit.tally, self.chapter
        self.news = fault
        if fault == "miss":
            self.misses += 1
        was_done = course.is_done(tally, chapter)
        course.answer(tally, visit.id, chapter, self.game, is_right=not fault)
        self.turn = course.turn_of(tally, chapter)
        if not fault and not course.streak(tally, chapter):
            self.news = "chapter" if course.is_done(tally, chapter) and not was_done else "round"

    def view(self, visit: SharedState) -> View:
        game, lesson, (label, action_id) = self.game, self._lesson, self._main(visit)
        shown = View(
            scene=lesson.scene,
            status=lesson.headline,
            sentences=(Sentence(Urgency.LESSON, lesson.cause),),
            main=Button(label, "main-button", action_id),
            row=(Control(Rank.TOOL, _("Hint"), "hint"),) if self._is_asking else (),
            progress=self._heading(visit),
            can_leave=True,
            tab=chapters.numbered_title(self.chapter),
            ending=_REWARDS.get(self.news, lesson.scene.verdict),
        )
        if self._is_asking:
            return replace(shown, turn=game.mover, is_your_turn=True, next_step="")
        if lesson.scene.hinted:
            return squares.awaiting_the_marked_one(shown)
        is_replayed = self.news == "round" and course.is_done(visit.tally, self.chapter)
        if is_replayed and course.is_under_way(visit.tally):  # or the board would never lead out
            shown = replace(shown, row=(course_offer(),), next_step="next-step")
        return squares.leading_on(shown)

    def briefing(self, visit: SharedState) -> Briefing:
        scene = self._lesson.scene
        takes_a_mark = self._is_asking or scene.hinted
        your_marks = game_of(scene.standing).mover.mark if takes_a_mark else ""
        return Briefing(
            basis=PredictionBasis(Sides(your_marks)),
            board_number=self.turn,
            story=(names.position(scene.real.board),),
        )

    def _heading(self, visit: SharedState) -> Progress:
        tally, chapter = visit.tally, self.chapter
        topic, note = chapters.TOPICS[chapter], _(_NOTES[self.news]) if self.news else ""
        place = _("Chapter {chapter} of {chapters}", chapter=chapter + 1, chapters=chapters.FINAL)
        right, needed = course.right_answers(tally, chapter), chapters.answers_needed(chapter)
        if course.is_done(tally, chapter) and self.news != "chapter":  # played again, by the round
            right = topic.round if self.news == "round" else course.streak(tally, chapter)
            needed, note = topic.round, note or _("You finished this chapter.")
        return Progress(_(topic.title), place, right, needed, topic.round, note)

    @property
    def _lesson(self) -> Lesson:
        game, topic = self.game, chapters.TOPICS[self.chapter]
        if self.shows_example:
            return topic.example if self.has_tapped_marked else topic.before_example
        if self.has_tapped_marked:
            return lessons.correction(game)
        if self.answer is not None:
            return lessons.judge(game, self.answer)
        question = chapters.question(game)
        if self.news != "hint":
            return question
        hint = _("Hint: {rule}", rule=_(tactics.rule_for(game).text))
        return Lesson(Scene(game, (hints.square(game),)), question.headline, hint)

    def _main(self, visit: SharedState) -> tuple[str, str]:
        """The main button's label and action."""
        if self.shows_example:
            return _("Try It"), "next"
        return (_("See the Example"), "example") if self._is_asking else self._way_on(visit)

    def _way_on(self, visit: SharedState) -> tuple[str, str]:
        """Luck wins a round in the end, so a guesser is led to the chapters that they skipped."""
        tally = visit.tally
        if self.news == "chapter":
            return _("Carry On"), f"chapter-{course.first_unfinished(tally)}"
        if self.news == "round" and self.misses >= MISSES_OF_A_GUESSER:
            first = course.first_unfinished(tally)
            if first < self.chapter and not course.is_done(tally, self.chapter):
                return _("Learn: {chapter}", chapter=_(chapters.TITLES[first])), f"chapter-{first}"
        return _("Next"), "next"


def _next_question(visit: SharedState, chapter: int) -> tuple[int, ...]:
    game = course.next_question(visit.tally, chapter)
    symmetry = visit.dice().randrange(len(SYMMETRIES))
    return practice.turned(game, symmetry).moves
