"""An answer in the course, as a picture and in a child's words."""

from dataclasses import dataclass, replace

from tictactoe import coach, solver
from tictactoe.play.scene import Scene
from tictactoe.rules import Game, Player
from tictactoe.solver import Result
from tictactoe.teaching import hints
from tictactoe.teaching.tactics import fork_squares, is_fork, lines_with, threats
from tictactoe.words import names
from tictactoe.words.language import N_, _


@dataclass(frozen=True)
class Lesson:
    scene: Scene
    headline: str
    cause: str = ""
    rule: str = ""
    sequel: Scene | None = None  # a later position, which the cause speaks of


def judge(game: Game, cell: int) -> Lesson:
    """The verdict on an answer in the course. Any move that keeps the best result is right."""
    if cell in solver.best_moves(game):
        scene, cause = _what_it_did(game, cell)
        return Lesson(replace(scene, verdict="right"), _("Correct!"), cause)
    (scene, cause), better = _what_it_cost(game, cell), hints.square(game)
    scene = replace(scene, hinted=(better,), verdict="wrong")
    return Lesson(scene, _("Not quite"), f"{cause} {ask_to_tap(better)}")


def correction(game: Game) -> Lesson:
    """The move that was marked after a miss."""
    return replace(judge(game, hints.square(game)), headline=_("Corrected!"))


def ask_to_tap(cell: int) -> str:
    return _("Tap the marked square, {square}.", square=names.square(cell))


def fork_from(game: Game, first: tuple[int, ...] = ()) -> Scene:
    """The fork that best play leads to: all but the hopeless block and the winning move."""
    cells = (*first, *coach.best_play(Game((*game.moves, *first))))[:-2]
    fork = Game((*game.moves, *cells))
    return Scene(fork, (), threats(fork, fork.mover.other)[:2], fork.mover.other, len(cells))


def _describe(sentence: str, scene: Scene, them: Player) -> tuple[Scene, str]:
    """A scene, and a sentence that names the lines which it draws."""
    drawn = scene.real.winning_lines or scene.threats
    return scene, _(sentence, them=them.mark, lines=names.lines(drawn))


def _what_it_did(game: Game, cell: int) -> tuple[Scene, str]:
    after, you, them = game.play(cell), game.mover, game.mover.other
    made = threats(after, you)
    if after.winner:
        return _describe(N_("You finished {lines}."), Scene(after), them)
    if is_fork(after):
        return _describe(N_("A fork: you threaten {lines} at once."), fork_from(after), them)
    if solver.result(game) is Result.WIN:
        sentence = N_("Whatever {them} does, you can force a fork. This one is on {lines}.")
        if made:
            sentence = N_("{them} must block, and then you can fork on {lines}.")
        return _describe(sentence, fork_from(after), them)
    if blocked := threats(game, them):
        scene = Scene(after, threats=blocked, by=them)
        return _describe(N_("You blocked {them}'s threat on {lines}."), scene, them)
    forks = list(fork_squares(game, them).values())
    if forks and not fork_squares(after, them):
        scene = Scene(after, threats=forks[0][:2], by=them)
        return _describe(N_("You stopped {them}'s fork on {lines}."), scene, them)
    if made:
        scene = Scene(after.play(after.winning_cells(you)[0]), threats=made, by=you, imagined=1)
        return _describe(
            N_("{them} must block {lines}, and that block makes no fork."), scene, them
        )
    begun = tuple(line for line in lines_with(game, them, 1) if cell in line)
    scene = Scene(after, spoiled=begun[:1])
    return _describe(N_("From here, you can stop every fork that {them} tries."), scene, them)


def _what_it_cost(game: Game, cell: int) -> tuple[Scene, str]:
    """Each scene shows what the other side would do next."""
    after, you, them = game.play(cell), game.mover, game.mover.other
    reply = Scene(after.play(hints.square(after)), imagined=1)
    missed = threats(game, you)[:1]
    if lost_on := reply.game.winning_lines:
        sentence = N_("{them} can now finish {lines}.")
        if missed:
            sentence = N_("You missed a win, and {them} can now finish {lines}.")
        return _describe(sentence, replace(reply, threats=lost_on, by=them), them)
    if missed:
        scene = replace(reply, threats=missed, by=you)
        return _describe(N_("You missed a win on {lines}, and {them} can block it."), scene, them)
    if solver.result(after) is not Result.WIN:
        forks = list(fork_squares(game, you).values())
        if not forks:
            return reply, _("That is safe, but you missed a way to win.")
        scene = replace(reply, threats=forks[0][:2], by=you)
        return _describe(N_("That is safe, but you missed a fork on {lines}."), scene, them)
    fork = fork_from(after)
    if fork.imagined > 1:
        return _describe(N_("{them} can now threaten, and then fork on {lines}."), fork, them)
    if threats(after, you):
        return _describe(N_("{them} must block, and so gets a fork on {lines}."), fork, them)
    return _describe(N_("{them} can now fork on {lines}."), fork, them)
