"""The course: a chapter for each rule, with its example and the positions that it asks about."""

import math
from dataclasses import dataclass
from functools import cache, lru_cache
from random import Random

from tictactoe import coach, practice, solver
from tictactoe.play.scene import Scene
from tictactoe.rules import Game, Player
from tictactoe.solver import Result
from tictactoe.teaching import lessons, tactics
from tictactoe.teaching.lessons import Lesson
from tictactoe.words.language import N_, _


@dataclass(frozen=True)
class Topic:
    """What a chapter teaches."""

    title: str
    rule: tactics.Rule
    moves: tuple[int, ...]  # of its example, the last being the move that it teaches
    headline: str
    text: str
    round: int = 5  # right answers in a row: a random tap is right in a trap nearly half the time

    @property
    def before_example(self) -> Lesson:
        *before, move = self.moves
        return Lesson(
            Scene(Game(tuple(before)), (move,)), _(self.headline), lessons.ask_to_tap(move)
        )

    @property
    def example(self) -> Lesson:
        scene = lessons.judge(Game(self.moves[:-1]), self.moves[-1]).scene
        return Lesson(scene, _(self.headline), _(self.text))


TOPICS = (
    Topic(
        N_("Take your win"),
        tactics.WIN,
        (0, 4, 1, 6, 2),
        N_("Three in a line wins"),
        N_("When you have two in a line, take the third square."),
        round=3,
    ),
    Topic(
        N_("Block"),
        tactics.BLOCK,
        (4, 0, 8, 2, 1),
        N_("Two in a line is a threat"),
        N_("X had two in the top row, so O blocked the third square."),
        round=3,
    ),
    Topic(
        N_("Make a fork"),
        tactics.FORK,
        (0, 1, 4, 8, 6),
        N_("This is a fork"),
        N_("O makes two threats at once: the left column and the diagonal. X can block only one."),
    ),
    Topic(
        N_("Stop a fork"),
        tactics.STOP,
        (1, 0, 3, 5, 8),
        N_("O stops a fork"),
        N_("X could have forked on the right column and the diagonal, so O took that square."),
    ),
    Topic(
        N_("Force a block"),
        tactics.FORCE,
        (0, 1, 3),
        N_("A threat forces a block"),
        N_("X must block the left column. Then O can fork on the middle row and the diagonal."),
    ),
    Topic(
        N_("Start safely"),
        tactics.OPEN,
        (0, 4),
        N_("The centre is safest"),
        N_("X spoils O's diagonal. Take the centre if it is free, and a corner if it is not."),
    ),
)
FINAL = len(TOPICS)  # the number of the last chapter: a game against Unbeatable on each side
DRILLS = (0, 1)  # the chapters that have no traps
TITLES = (*(topic.title for topic in TOPICS), N_("The final"))
FORKS = [topic.rule for topic in TOPICS].index(tactics.FORK)  # the chapter that beats Medium
ORDER = N_("Think in this order: win, block, fork, stop a fork, force a block, centre, corner.")

_SAFE_MOVE = N_("Find a safe move for {you}")
_QUESTIONS = {  # by the rule that applies, and whether the mover can force a win
    (tactics.WIN, True): (N_("Find the win for {you}"), N_("Finish a line of three.")),
    (tactics.BLOCK, False): (N_("Find the block for {you}"), N_("Stop {them}'s threat.")),
    (tactics.FORK, True): (
        N_("Find a fork for {you}"),
        N_("You can win: make two threats at once."),
    ),
    (tactics.STOP, False): (_SAFE_MOVE, N_("{them} is planning a fork. Stop it.")),
    (tactics.FORCE, True): (
        N_("Find a way to win for {you}"),
        N_("Make {them} block, so that you can fork next."),
    ),
    (tactics.FORCE, False): (_SAFE_MOVE, N_("Make {them} block where {them} gets no fork.")),
    (tactics.OPEN, False): (_SAFE_MOVE, N_("Start where {them} cannot force a fork.")),
}


def numbered_title(chapter: int) -> str:
    """With the number that its link has."""
    return _("{number}. {chapter}", number=chapter + 1, chapter=_(TITLES[chapter]))


def is_question(game: Game) -> bool:
    return not game.is_over and _kind(game) in _QUESTIONS


def question(game: Game) -> Lesson:
    what, how = _QUESTIONS[_kind(game)]
    you, them = game.mover.mark, game.mover.other.mark
    return Lesson(Scene(game), _(what, you=you), _(how, them=them))


@lru_cache(maxsize=1024)
def _kind(game: Game) -> tuple[tactics.Rule, bool]:
    return tactics.rule_for(game), solver.result(game) is Result.WIN


def chapter_of(game: Game) -> int:
    """The number of the chapter whose rule gives a best move here."""
    return tactics.RULES.index(tactics.rule_for(game))


def chapter_that_saves(lost: Game) -> int:
    return chapter_of(lost.after((coach.review(lost).deciding_move or 1) - 1))


@cache
def traps(chapter: int) -> tuple[Game, ...]:
    return tuple(game for game in practice.positions() if chapter_of(game) == chapter)


def rounds(chapter: int) -> int:
    """In the final, each side is a round."""
    if chapter == FINAL:
        return len(Player)
    return 1 if chapter in DRILLS else math.ceil(len(traps(chapter)) / TOPICS[chapter].round)


def round_length(chapter: int) -> int:
    return 1 if chapter == FINAL else TOPICS[chapter].round


def answers_needed(chapter: int) -> int:
    return rounds(chapter) * round_length(chapter)


@cache
def drills(chapter: int) -> tuple[Game, ...]:
    """Plain wins for the first chapter, and plain blocks for the second. Neither is a trap."""
    rule, result = (tactics.BLOCK, Result.TIE) if chapter else (tactics.WIN, Result.WIN)
    games, found = [Game()], []
    for _move in range(5):
        afters = (game.play(cell) for game in games for cell in game.legal_moves)
        games = [*{practice.shape(game): game for game in afters if not game.is_over}.values()]
        found += [game for game in games if rule.cells(game) == solver.best_moves(game)]
    found = [game for game in found if solver.result(game) is result]
    return tuple(Random(0).sample(found, len(found)))
