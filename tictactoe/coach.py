"""Hints and reviews: the solver's findings in plain words."""

from dataclasses import dataclass
from functools import lru_cache

from tictactoe import solver
from tictactoe.rules import Game
from tictactoe.solver import Result

CELL_NAMES = (
    "the top left",
    "the top middle",
    "the top right",
    "the middle left",
    "the centre",
    "the middle right",
    "the bottom left",
    "the bottom middle",
    "the bottom right",
)


@dataclass(frozen=True)
class Hint:
    cells: tuple[int, ...]
    reason: str


@dataclass(frozen=True)
class Verdict:
    text: str
    better_cells: tuple[int, ...] = ()  # none for a faultless move
    missed_win: bool = False
    punishment: tuple[int, ...] = ()  # see `punishment`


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


def _verdict(game: Game, number: int, is_deciding: bool) -> Verdict:
    before, cell = game.after(number - 1), game.moves[number - 1]
    move, player = f"Move {number}", before.mover
    had, kept = solver.result(before), solver.move_result(before, cell)
    better = solver.strongest_moves(before)
    wins_now = before.winning_cells(player)

    if kept < had:
        if kept is Result.LOSS and is_deciding:
            fault = "lost the game"
        else:
            fault = "missed a win" if had is Result.WIN else "could have lost the game"
        gain = "won" if had is Result.WIN else "held the tie"
        text = f"{move} {fault} for {player}: {CELL_NAMES[better[0]]} would have {gain}."
        return Verdict(text, better, had is Result.WIN, punishment(before, cell))
    if cell in wins_now:
        return Verdict(f"{move} won the game for {player}.")
    if wins_now:
        text = f"{move} missed a win for {player}: {CELL_NAMES[better[0]]} would have won at once."
        return Verdict(text, better, missed_win=True)
    if kept is Result.LOSS:
        return Verdict(f"{move} made no difference: {player} was already losing.")
    return Verdict(
        f"{move} {'kept the win' if kept is Result.WIN else 'held the tie'} for {player}."
    )
