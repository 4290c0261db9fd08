"""Hints and reviews: the solver's findings in plain words."""

from dataclasses import dataclass, field
from enum import Enum, auto
from functools import lru_cache

from tictactoe import names, solver
from tictactoe.rules import Game
from tictactoe.solver import Result

CELL_NAMES = names.SQUARES


@dataclass(frozen=True)
class Hint:
    cells: tuple[int, ...]
    reason: str


class Finding(Enum):
    """What a move did. Review on the screen puts the same findings into a child's words."""

    WON = auto()
    KEPT_THE_WIN = auto()
    HELD_THE_TIE = auto()
    ALREADY_LOST = auto()
    MISSED_A_WIN = auto()
    LOST = auto()
    COULD_HAVE_LOST = auto()  # but a later mistake undid it


@dataclass(frozen=True)
class Verdict:
    text: str
    better_cells: tuple[int, ...] = ()  # none for a faultless move
    missed_win: bool = False
    punishment: tuple[int, ...] = ()  # see `punishment`
    finding: Finding = field(default=Finding.HELD_THE_TIE, compare=False, repr=False)


@dataclass(frozen=True)
class Review:
    verdicts: tuple[Verdict, ...]  # one for each move
    deciding_move: int | None  # counted from 1; None if both sides played perfectly
    summary: str


# Every first move holds the tie, so `hint` marks all nine.
OPENING_HINT = Hint((4,), "is on the most lines")


def hint(game: Game) -> Hint:
    """The mover's best cells in an unfinished game, and one reason that is true of them all."""
    cells, result = solver.strongest_moves(game), solver.result(game)
    threats = game.winning_cells(game.mover.other)
    if game.winning_cells(game.mover):
        return Hint(cells, "wins now")
    if result is Result.WIN and all(_makes_two_threats(game, cell) for cell in cells):
        return Hint(cells, "blocks and makes two threats" if threats else "makes two threats")
    if len(threats) > 1:
        return Hint(threats, "blocks one threat of several")
    if threats:
        return Hint(cells, f"blocks {game.mover.other}")
    reasons = {Result.WIN: "forces a win", Result.TIE: "holds the tie"}
    return Hint(cells, reasons.get(result, "holds out longest"))


@lru_cache(maxsize=1024)
def review(game: Game) -> Review:
    """A verdict on each move of a finished game."""
    numbers = range(1, len(game.moves) + 1)
    # The last move to change the perfect-play result is the one that fixed the real one.
    deciding = max((number for number in numbers if _spoils_result(game, number)), default=None)
    verdicts = tuple(_verdict(game, number, number == deciding) for number in numbers)
    missed = [str(number) for number in numbers if verdicts[number - 1].missed_win]
    if deciding is None:
        summary = "Both sides played perfectly."
    else:
        summary = f"Move {deciding} decided the game."
    if len(missed) == 1:
        summary += f" A win was missed on move {missed[0]}."
    elif missed:
        summary += f" Wins were missed on moves {', '.join(missed[:-1])} and {missed[-1]}."
    return Review(verdicts, deciding, summary)


@lru_cache(maxsize=1024)
def punishment(game: Game, cell: int) -> tuple[int, ...]:
    """If `cell` turns a tie or a win into a loss: the cells played after it, to the end."""
    if solver.move_result(game, cell) > Result.LOSS or solver.result(game) is Result.LOSS:
        return ()
    return best_play(game.play(cell))


def best_play(game: Game) -> tuple[int, ...]:
    """The winner takes the quickest way. The loser holds out longest, and blocks while it can."""
    end = game
    while not end.is_over:
        blocks = end.winning_cells(end.mover.other)
        end = end.play(min(solver.strongest_moves(end), key=lambda move: move not in blocks))
    return end.moves[len(game.moves) :]


def _makes_two_threats(game: Game, cell: int) -> bool:
    return len(game.play(cell).winning_cells(game.mover)) > 1


def _spoils_result(game: Game, number: int) -> bool:
    return game.moves[number - 1] not in solver.best_moves(game.after(number - 1))


def _finding(before: Game, cell: int, is_deciding: bool) -> Finding:
    had, kept = solver.result(before), solver.move_result(before, cell)
    wins_now = before.winning_cells(before.mover)
    if cell in wins_now:
        return Finding.WON
    if had is Result.LOSS:
        return Finding.ALREADY_LOST
    if kept is Result.LOSS and is_deciding:
        return Finding.LOST
    if had is Result.WIN:
        return Finding.MISSED_A_WIN if wins_now or kept < had else Finding.KEPT_THE_WIN
    return Finding.COULD_HAVE_LOST if kept is Result.LOSS else Finding.HELD_THE_TIE


_SOUND_MOVES = {
    Finding.WON: "Move {number} won the game for {player}.",
    Finding.KEPT_THE_WIN: "Move {number} kept the win for {player}.",
    Finding.HELD_THE_TIE: "Move {number} held the tie for {player}.",
    Finding.ALREADY_LOST: "Move {number} made no difference: {player} was already losing.",
}
_FAULTS = {
    Finding.MISSED_A_WIN: "missed a win",
    Finding.LOST: "lost the game",
    Finding.COULD_HAVE_LOST: "could have lost the game",
}


def _verdict(game: Game, number: int, is_deciding: bool) -> Verdict:
    before, cell = game.after(number - 1), game.moves[number - 1]
    finding, player = _finding(before, cell, is_deciding), before.mover
    if finding in _SOUND_MOVES:
        return Verdict(_SOUND_MOVES[finding].format(number=number, player=player), finding=finding)
    better, had_win = solver.strongest_moves(before), solver.result(before) is Result.WIN
    text = f"Move {number} {_FAULTS[finding]} for {player}: "
    text += f"{CELL_NAMES[better[0]]} would have {_gain(before, cell)}."
    return Verdict(text, better, had_win, punishment(before, cell), finding)


def _gain(before: Game, cell: int) -> str:
    """What a better move than `cell` would have done."""
    if solver.move_result(before, cell) is Result.WIN:
        return "won at once"
    return "won" if solver.result(before) is Result.WIN else "held the tie"
