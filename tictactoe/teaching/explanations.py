"""The coach's verdict on a move, as a picture and in a child's words."""

from dataclasses import replace

from tictactoe import coach, solver
from tictactoe.play.scene import Scene, Worth
from tictactoe.rules import Game
from tictactoe.solver import Result
from tictactoe.teaching import hints, tactics, vanishing_marks
from tictactoe.teaching.lessons import Lesson, fork_from
from tictactoe.teaching.tactics import is_fork, rule_for, threats
from tictactoe.vanishing import VanishingGame
from tictactoe.words import names
from tictactoe.words.findings import PERFECT_PLAY
from tictactoe.words.language import N_, _


def explain(game: Game, number: int, who: str) -> Lesson:
    """One move of a finished game, made by `who`. Its scene holds only marks that were played."""
    review = coach.review(game)
    verdict = review.verdicts[number - 1]
    lesson = _fault(game, number) if verdict.better_cells else _sound_move(game, number)
    lesson = vanishing_marks.with_spoiled_line(lesson, game, number)
    if review.deciding_move is None:
        lesson = replace(lesson, rule=_(PERFECT_PLAY))
    before = game.after(number - 1)
    scene = replace(lesson.scene, vanished=before.leaving, worths=_worths(before))
    return replace(lesson, scene=scene, headline=_(verdict.finding.value, number=number, who=who))


def _worths(game: Game) -> dict[int, Worth]:
    is_timed = isinstance(game, VanishingGame)
    return {
        cell: Worth(
            solver.move_result(game, cell),
            solver.moves_to_the_end(game, cell) if is_timed else None,
        )
        for cell in game.legal_moves
    }


def _sound_move(game: Game, number: int) -> Lesson:
    before, after = game.after(number - 1), game.after(number)
    them, blocks = after.mover, before.winning_cells(after.mover)
    if opened := vanishing_marks.opened_line(game, number):
        return opened
    if is_fork(after):
        fork = fork_from(after)
        return Lesson(fork, "", _("It made a fork on {lines}.", lines=names.lines(fork.threats)))
    if solver.result(before) is not Result.LOSS:
        return Lesson(Scene(after), "")
    left_open = threats(after, them)[:1]
    if not blocks or not left_open:
        return Lesson(Scene(after), "", _("{them} could already force a win.", them=them.mark))
    scene, lines = Scene(after, threats=left_open, by=them), names.lines(left_open)
    if after.moves[-1] in blocks:
        return Lesson(scene, "", _("But {them} also had {lines}.", them=them.mark, lines=lines))
    cause = _("It left {lines} open, but a block would have lost too.", lines=lines)
    return Lesson(scene, "", cause, _(tactics.BLOCK.text))


def _fault(game: Game, number: int) -> Lesson:
    before = game.after(number - 1)
    better = hints.square(before)
    if isinstance(game, VanishingGame):  # it has no forks, and the six rules do not hold
        lesson = _missed_line(game, number) or vanishing_marks.forced_win(game, number, better)
    else:
        lesson = _missed_line(game, number) or _fork(game, number, better)
        lesson = replace(lesson, rule=_(rule_for(before).text))
    advice = _("Better was {squares}.", squares=names.square(better))
    scene = replace(lesson.scene, hinted=(better,))
    return replace(lesson, scene=scene, cause=f"{lesson.cause} {advice}")


def _missed_line(game: Game, number: int) -> Lesson | None:
    """A win that was there to take, or a threat that was left."""
    before, after, next_up = (game.after(number + step) for step in (-1, 0, 1))
    if lines := threats(before, before.mover)[:1]:
        sentence, by = N_("{mark} could have won {lines}."), before.mover
    elif lines := threats(after, after.mover)[:1]:
        sentence, by = N_("It left {lines} open, and {mark} could have taken it."), after.mover
        if next_up.winner:
            sentence = N_("It left {lines} open, and {mark} took it.")
            lines = next_up.winning_lines[:1]
    else:
        return None
    cause = _(sentence, mark=by.mark, lines=names.lines(lines))
    return Lesson(Scene(after, threats=lines, by=by), "", cause)


def _fork(game: Game, number: int, better: int) -> Lesson:
    """The fork that was missed or allowed. It is one step away, behind Show the fork."""
    before, after = game.after(number - 1), game.after(number)
    their_moves = range(number + 1, len(game.moves), 2)
    forked = next((move for move in their_moves if is_fork(game.after(move))), None)
    sentence, scene = N_("{mark} could have forced a fork on {lines}."), Scene(after)
    if solver.result(before) is Result.WIN:
        fork = fork_from(before, first=(better,))
    elif forked and number == coach.review(game).deciding_move:
        sentence = N_("It let {mark} fork on move {number}: {lines}.")
        fork = fork_from(game.after(forked))
        if forked == number + 1:
            scene = replace(fork, game=after)
    else:
        fork = fork_from(after)
    cause = _(sentence, mark=fork.by.mark, number=forked, lines=names.lines(fork.threats))
    return Lesson(scene, "", cause, sequel=fork)
