"""What a move did, as a picture and in a child's words: for the course and for Review."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from tictactoe import coach, solver
from tictactoe.coach import CELL_NAMES
from tictactoe.rules import LINES, Game, Line, Player
from tictactoe.solver import Result
from tictactoe.tactics import fork_squares, is_fork, rule_for, threats

_ROWS = ("top row", "middle row", "bottom row")
_COLUMNS = ("left column", "middle column", "right column")
LINE_NAMES = dict(zip(LINES, (*_ROWS, *_COLUMNS, "diagonal", "diagonal"), strict=True))


@dataclass(frozen=True)
class Scene:
    """What a board should show."""

    game: Game
    hinted: tuple[int, ...] = ()
    threats: tuple[Line, ...] = ()  # at most two
    by: Player = Player.ONE  # whose threats they are
    imagined: int = 0  # how many of the last moves were never made

    @property
    def played(self) -> tuple[int, ...]:
        return self.game.moves[: len(self.game.moves) - self.imagined]

    @property
    def unplayed(self) -> tuple[int, ...]:
        return self.game.moves[len(self.played) :]


@dataclass(frozen=True)
class Lesson:
    scene: Scene
    headline: str
    cause: str = ""
    rule: str = ""
    fork: "Lesson | None" = None  # the one that the cause speaks of


def judge(game: Game, cell: int) -> Lesson:
    """The verdict on an answer in the course. Any move that keeps the best result is right."""
    best = solver.best_moves(game)
    if cell in best:
        scene, cause = _what_it_did(game, cell)
        return Lesson(scene, "Correct!", cause)
    scene, cause = _what_it_cost(game, cell)
    return Lesson(replace(scene, hinted=best), "Not quite", f"{cause} {_better(best)}")


def _what_it_did(game: Game, cell: int) -> tuple[Scene, str]:
    after, you, other = game.play(cell), game.mover, game.mover.other
    them, made = other.mark, threats(after, you)
    if after.winner:
        return Scene(after), f"You finished {_named(after.winning_lines)}."
    if is_fork(after):
        return _fork_from(after), f"A fork: you threaten {_named(made[:2])} at once."
    if solver.result(game) is Result.WIN:
        fork = _fork_from(after)
        if not made:
            return fork, f"Whatever {them} does, you can force a fork."
        return fork, f"{them} must block, and then you can fork at {CELL_NAMES[fork.unplayed[-1]]}."
    if blocked := threats(game, other):
        return Scene(
            after, (), blocked, other
        ), f"You blocked {them}'s threat on {_named(blocked)}."
    forks = [lines[:2] for lines in fork_squares(game, other).values()]
    if forks and not fork_squares(after, other):
        return Scene(
            after, (), forks[0], other
        ), f"You stopped {them}'s fork on {_named(forks[0])}."
    if made:
        scene = Scene(after.play(after.winning_cells(you)[0]), (), made, you, imagined=1)
        return scene, f"{them} must block {_named(made)}, and that block makes no fork."
    return Scene(after), f"With {CELL_NAMES[cell]}, you can stop every fork that {them} tries."


def _what_it_cost(game: Game, cell: int) -> tuple[Scene, str]:
    after, you, other = game.play(cell), game.mover, game.mover.other
    them = other.mark
    if left_open := threats(after, other)[:1]:
        return Scene(after, (), left_open, other), f"{them} can now finish {_named(left_open)}."
    if missed := threats(game, you)[:1]:
        return Scene(after, (), missed, you), f"You could have won {_named(missed)}."
    if solver.result(after) is not Result.WIN:
        lines = next(iter(fork_squares(game, you).values()), ())[:2]
        return Scene(after, (), lines, you), "That is safe, but you missed a fork."
    fork = _fork_from(after)
    if fork.imagined > 1:
        return fork, f"{them} can now threaten, and then fork."
    if threats(after, you):
        return fork, f"{them} must block, and so gets a fork."
    return fork, f"{them} can now fork at {CELL_NAMES[fork.game.moves[-1]]}."


def turning_move(game: Game) -> int | None:
    """Where a finished game really turned: a missed block at its end, else its deciding move."""
    last_chance = len(game.moves) - 1
    if game.winner and len(threats(game.after(last_chance - 1), game.winner)) == 1:
        return last_chance
    return coach.review(game).deciding_move


def explain(game: Game, number: int, names: Mapping[Player, str]) -> Lesson:
    """One move of a finished game. Its scene holds only marks that were played."""
    before, after = game.after(number - 1), game.after(number)
    mover, had, kept = before.mover, solver.result(before), -solver.result(after)
    is_unblocked = len(threats(before, mover.other)) == 1 and threats(after, mover.other)
    passes_a_win = threats(before, mover) and not after.winner
    if kept < had or is_unblocked or passes_a_win:
        rule, lesson = rule_for(before), _fault(game, number, names)
        better = rule.cells(before)
        return replace(
            lesson,
            scene=replace(lesson.scene, hinted=better),
            cause=f"{lesson.cause} {_better(better)}",
            rule=rule.text,
        )
    scene, cause = Scene(after), ""
    if is_fork(after):
        scene = _fork_from(after)
        cause = f"It made a fork: two threats, and {names[mover.other]} could block only one."
    outcomes = {Result.WIN: "kept a win in sight", Result.TIE: "was safe"}
    what = "won the game" if after.winner else outcomes.get(had, "came too late")
    perfect = "Both sides played perfectly." if turning_move(game) is None else ""
    return Lesson(scene, f"Move {number} {what} for {names[mover]}.", cause, perfect)


def _fault(game: Game, number: int, names: Mapping[Player, str]) -> Lesson:
    before, after, next_up = (game.after(number + step) for step in (-1, 0, 1))
    mover, other = before.mover, after.mover
    who, them = names[mover], names[other]
    loses, could = solver.result(after) is Result.WIN, f"{who.capitalize()} could have"
    if not loses:
        fault = "missed a win"
    elif number == turning_move(game):
        fault = "lost the game"
    else:
        fault = "could have lost the game"
    headline = f"Move {number} {fault} for {who}."
    if missed := threats(before, mover)[:1]:
        return Lesson(Scene(after, (), missed, mover), headline, f"{could} won {_named(missed)}.")
    if not loses:
        fork = _fork_from(before, first=rule_for(before).cells(before)[:1])
        return _beside(Lesson(fork, headline, f"{could} forced a fork."), Scene(after))
    if left_open := (next_up.winning_lines or threats(after, other))[:1]:
        took = "took" if next_up.winner else "could have taken"
        cause = f"It left {_named(left_open)} open, and {them} {took} it."
        return Lesson(Scene(after, (), left_open, other), headline, cause)
    their_moves = range(number + 1, len(game.moves), 2)
    forked = next((n for n in their_moves if is_fork(game.after(n))), None)
    if forked and number == coach.review(game).deciding_move:
        fork = _fork_from(game.after(forked))
        scene = replace(fork, game=after) if forked == number + 1 else Scene(after)
        cause = f"It let {them} fork on move {forked}: two threats at once."
        return _beside(Lesson(fork, headline, cause), scene)
    cause = f"{them.capitalize()} could have forced a fork: two threats at once."
    return _beside(Lesson(_fork_from(after), headline, cause), Scene(after))


def _beside(fork: Lesson, played: Scene) -> Lesson:
    """The same words over the move as it was played, with the fork one step away."""
    return replace(fork, scene=played, fork=fork)


def _fork_from(game: Game, first: tuple[int, ...] = ()) -> Scene:
    """The fork that best play leads to: all but the hopeless block and the winning move."""
    cells = (*first, *coach.best_play(Game((*game.moves, *first))))[:-2]
    fork = Game((*game.moves, *cells))
    return Scene(fork, (), threats(fork, fork.mover.other)[:2], fork.mover.other, len(cells))


def _named(lines: tuple[Line, ...]) -> str:
    names = " and ".join(f"the {LINE_NAMES[line]}" for line in lines)
    return names.replace("the diagonal and the diagonal", "both diagonals")


def _better(cells: tuple[int, ...]) -> str:
    first, *others = (CELL_NAMES[cell] for cell in cells)
    if len(others) > 1:  # their names would not fit, and each square's label says "hint"
        return f"Better was a marked square, like {first}."
    return f"Better was {' or '.join((first, *others))}."
