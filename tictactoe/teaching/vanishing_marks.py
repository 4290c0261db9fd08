"""For a review of Vanishing: which mark had to go, and which line that opened or spoiled."""

from dataclasses import replace

from tictactoe import coach, solver
from tictactoe.play.scene import Scene
from tictactoe.rules import Game
from tictactoe.solver import Result
from tictactoe.teaching.lessons import Lesson
from tictactoe.teaching.tactics import lines_with, threats
from tictactoe.vanishing import MARKS_KEPT
from tictactoe.words import names
from tictactoe.words.language import N_, _

# They count as the squares do, as in "Loss in 6".
_ALLOWED = N_(
    "That is a loss in {moves}, once an {loser} vanishes from {square} and opens {lines}."
)
_MISSED = N_(
    "{winner} had a win in {moves}, once an {loser} vanished from {square} and opened {lines}."
)
_SPOILED_OWN = N_("The {mark} in {square} vanished, and spoiled {lines}.")
_SPOILED_THEIRS = N_("The {mark} in {square} goes next, so {lines} needed no block.")


def opened_line(game: Game, number: int) -> Lesson | None:
    """The mark that this move took away was all that had blocked a line."""
    before, after = game.after(number - 1), game.after(number)
    freed, them = before.leaving, after.mover
    if freed is None or freed not in after.winning_cells(them):
        return None
    lines = threats(after, them)
    cause = _(
        "The {mark} in {square} had to vanish, and that opened {lines}.",
        mark=before.mover.mark,
        square=names.square(freed),
        lines=names.lines(lines),
    )
    return Lesson(Scene(after, threats=lines, by=them, doomed=freed), "", cause)


def forced_win(game: Game, number: int, better: int) -> Lesson:
    """The win that a mistake allowed or missed. The board shows it if its mark is there already."""
    before, after = game.after(number - 1), game.after(number)
    if solver.result(after) is Result.WIN:
        sentence, start, cell = _ALLOWED, after, after.moves[-1]
        ending = _ending(game, _last_of_best_play(game, number))
    else:
        sentence, start, cell = _MISSED, before, better
        ending = _ending(game, before.play(better))
    scene, doomed = Scene(after), ending.game.moves[-MARKS_KEPT]
    if len(ending.game.moves) - MARKS_KEPT < len(start.moves):
        scene = Scene(after, threats=ending.threats, by=ending.by, doomed=doomed)
    cause = _(
        sentence,
        winner=ending.by.mark,
        loser=ending.by.other.mark,
        moves=solver.moves_to_the_end(before, cell),
        square=names.square(doomed),
        lines=names.lines(ending.threats),
    )
    return Lesson(scene, "", cause, sequel=ending)


def with_spoiled_line(lesson: Lesson, game: Game, number: int) -> Lesson:
    """Says so if the move only seemed to finish a line, or to block one."""
    before, after, cell = game.after(number - 1), game.after(number), game.moves[number - 1]
    if cell in before.winning_cells(before.mover) + before.winning_cells(after.mover):
        return lesson
    for sentence, owner, oldest in (
        (_SPOILED_OWN, before.mover, before.leaving),
        (_SPOILED_THEIRS, after.mover, after.leaving),
    ):
        lines = tuple(line for line in lines_with(before, owner, 2) if {cell, oldest} <= {*line})
        if lines and oldest is not None and oldest != lesson.scene.doomed:  # or it is named twice
            said = _(
                sentence, mark=owner.mark, square=names.square(oldest), lines=names.lines(lines)
            )
            scene = replace(lesson.scene, spoiled=lines)
            return replace(lesson, scene=scene, cause=f"{said} {lesson.cause}".rstrip())
    return lesson


def _last_of_best_play(game: Game, number: int) -> Game:
    """The game as far as both sides went on perfectly after this move."""
    while number < len(game.moves) and not solver.cost(game.after(number), game.moves[number]):
        number += 1
    return game.after(number)


def _ending(game: Game, start: Game) -> Scene:
    """Two moves before best play from `start` wins.

    Two marks make only one threat, so a forced win always ends alike: the loser would block, but
    the square is held by the very mark that must now go.
    """
    end = type(game)((*start.moves, *coach.best_play(start)))
    last = end.after(len(end.moves) - 2)
    imagined = sum(last.after(n) != game.after(n) for n in range(1, len(last.moves) + 1))
    return Scene(last, (), end.winning_lines, last.mover.other, imagined, doomed=last.leaving)
