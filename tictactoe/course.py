"""The course: a chapter for each rule, with its example and the positions that it asks about."""

from dataclasses import dataclass
from functools import cache, lru_cache
from random import Random

from tictactoe import lessons, practice, solver, tactics
from tictactoe.lessons import Lesson, Scene
from tictactoe.rules import Game
from tictactoe.solver import Result


@dataclass(frozen=True)
class Chapter:
    title: str
    rule: tactics.Rule
    moves: tuple[int, ...]  # of its example, the last being the move that it teaches
    headline: str
    text: str
    round: int = 5  # right answers in a row: a random tap is right in a trap nearly half the time

    @property
    def example(self) -> Lesson:
        scene = lessons.judge(Game(self.moves[:-1]), self.moves[-1]).scene
        return Lesson(scene, self.headline, self.text)


CHAPTERS = (
    Chapter(
        "Take your win",
        tactics.WIN,
        (0, 4, 1, 6, 2),
        "Three in a line wins",
        "When you have two in a line, take the third square.",
        round=3,
    ),
    Chapter(
        "Block",
        tactics.BLOCK,
        (4, 0, 8, 2, 1),
        "Two in a line is a threat",
        "X had two in the top row, so O blocked the third square.",
        round=3,
    ),
    Chapter(
        "Make a fork",
        tactics.FORK,
        (0, 1, 4, 8, 6),
        "This is a fork",
        "O makes two threats at once, and X can block only one.",
    ),
    Chapter(
        "Stop a fork",
        tactics.STOP,
        (1, 0, 3, 5, 8),
        "O stops a fork",
        "X could have made two threats from the bottom right, so O took that square.",
    ),
    Chapter(
        "Force a block",
        tactics.FORCE,
        (0, 1, 3),
        "A threat forces a block",
        "Look where X must block: here O can then fork, and X cannot.",
    ),
    Chapter(
        "Start safely",
        tactics.OPEN,
        (0, 4),
        "The centre is safest",
        "Take the centre if it is free, and a corner if it is not.",
    ),
)
FINAL = len(CHAPTERS)  # the number of the last chapter: a game against Unbeatable on each side
TITLES = (*(chapter.title for chapter in CHAPTERS), "The final")
ORDER = "Think in this order: win, block, fork, stop a fork, force a block, centre, corner."

_QUESTIONS = {  # by the rule that applies, and whether the mover can force a win
    (tactics.WIN, True): ("the win", "Finish a line of three."),
    (tactics.BLOCK, False): ("the block", "Stop {them}'s threat."),
    (tactics.FORK, True): ("a fork", "You can win: make two threats at once."),
    (tactics.STOP, False): ("a safe move", "{them} is planning a fork. Stop it."),
    (tactics.FORCE, True): ("a way to win", "Make a threat, so that you can fork after the block."),
    (tactics.FORCE, False): ("a safe move", "Make a threat whose block gives {them} no fork."),
    (tactics.OPEN, False): ("a safe move", "Start where {them} cannot force a fork."),
}


def is_question(game: Game) -> bool:
    return not game.is_over and _kind(game) in _QUESTIONS


def question(game: Game) -> Lesson:
    what, how = _QUESTIONS[_kind(game)]
    you, them = game.mover.mark, game.mover.other.mark
    return Lesson(Scene(game), f"Find {what} for {you}", how.format(them=them))


@lru_cache(maxsize=1024)
def _kind(game: Game) -> tuple[tactics.Rule, bool]:
    return tactics.rule_for(game), solver.result(game) is Result.WIN


def chapter_of(game: Game) -> int:
    """The number of the chapter whose rule gives a best move here."""
    return tactics.RULES.index(tactics.rule_for(game))


def chapter_that_saves(lost: Game) -> int:
    return chapter_of(lost.after((lessons.turning_move(lost) or 1) - 1))


@cache
def traps(chapter: int) -> tuple[Game, ...]:
    return tuple(game for game in practice.positions() if chapter_of(game) == chapter)


@cache
def drills(chapter: int) -> tuple[Game, ...]:
    """Plain wins for the first chapter, and plain blocks for any other. Neither is a trap."""
    rule, result = (tactics.BLOCK, Result.TIE) if chapter else (tactics.WIN, Result.WIN)
    games, found = [Game()], []
    for _ in range(5):
        afters = (game.play(cell) for game in games for cell in game.legal_moves)
        games = [*{practice.shape(game): game for game in afters if not game.is_over}.values()]
        found += [game for game in games if rule.cells(game) == solver.best_moves(game)]
    found = [game for game in found if solver.result(game) is result]
    return tuple(Random(0).sample(found, len(found)))
