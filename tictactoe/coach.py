"""Hints and reviews: what the solver finds, in the English of words/findings.py."""

from dataclasses import dataclass
from functools import lru_cache

from tictactoe import solver
from tictactoe.rules import Game, Player
from tictactoe.solver import Result
from tictactoe.vanishing import VanishingGame
from tictactoe.words import names
from tictactoe.words.findings import PERFECT_PLAY, Advice, Fault, SoundMove


@dataclass(frozen=True)
class Hint:
    cells: tuple[int, ...]
    advice: Advice

    @property
    def reason(self) -> str:
        return self.advice.reason


@dataclass(frozen=True)
class Verdict:
    finding: SoundMove | Fault
    text: str
    better_cells: tuple[int, ...] = ()  # none for a faultless move
    missed_win: bool = False
    punishment: tuple[int, ...] = ()  # see `punishment`


@dataclass(frozen=True)
class Review:
    verdicts: tuple[Verdict, ...]  # one for each move
    deciding_move: int | None  # counted from 1; None if both sides played perfectly
    summary: str


def hint(game: Game) -> Hint:
    """The mover's best cells in an unfinished game, and one reason that is true of them all."""
    cells, result = solver.strongest_moves(game), solver.result(game)
    threats = game.winning_cells(game.mover.other)
    if game.winning_cells(game.mover):
        return Hint(cells, Advice.WINS)
    if result is Result.WIN and all(_makes_two_threats(game, cell) for cell in cells):
        return Hint(cells, Advice.BLOCKS_AND_FORKS if threats else Advice.FORKS)
    if len(threats) > 1:
        return Hint(threats, Advice.BLOCKS_ONE_OF_SEVERAL)
    if threats:
        is_one = game.mover is Player.ONE
        return Hint(cells, Advice.BLOCKS_PLAYER_TWO if is_one else Advice.BLOCKS_PLAYER_ONE)
    if result is Result.WIN:
        return Hint(cells, Advice.FORCES_A_WIN)
    return Hint(cells, Advice.HOLDS_THE_TIE if result is Result.TIE else Advice.HOLDS_OUT)


@lru_cache(maxsize=1024)
def review(game: Game) -> Review:
    """A verdict on each move of a finished game."""
    numbers = range(1, len(game.moves) + 1)
    deciding, summary = _deciding_move(game)
    verdicts = tuple(_verdict(game, number, number == deciding) for number in numbers)
    missed = [str(number) for number in numbers if verdicts[number - 1].missed_win]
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


def _deciding_move(game: Game) -> tuple[int | None, str]:
    """Its number, and a sentence about it."""
    costs = {
        number: solver.cost(game.after(number - 1), cell)
        for number, cell in enumerate(game.moves, start=1)
    }
    slips = [number for number in reversed(costs) if costs[number]]  # the latest first
    if not slips:
        return None, PERFECT_PLAY
    # The last move to change the perfect-play result is the one that fixed the real one.
    if spoilers := [number for number in slips if _spoils_result(game, number)]:
        return spoilers[0], f"Move {spoilers[0]} decided the game."
    # Against perfect defence there is no slower way to win, so some of them are the loser's.
    by_the_loser = [number for number in slips if game.after(number - 1).mover is not game.winner]
    costliest = max(by_the_loser, key=lambda number: costs[number])
    return costliest, f"Move {costliest} cost the most."


def _spoils_result(game: Game, number: int) -> bool:
    return game.moves[number - 1] not in solver.best_moves(game.after(number - 1))


def _verdict(game: Game, number: int, is_deciding: bool) -> Verdict:
    before, cell = game.after(number - 1), game.moves[number - 1]
    finding = _fault(before, cell, is_deciding) or _sound_move(before, cell)
    text = finding.value.format(number=number, who=before.mover)
    if isinstance(finding, SoundMove):
        return Verdict(finding, text)
    better = solver.strongest_moves(before)
    missed_win = finding in (Fault.MISSED_A_WIN, Fault.MISSED_A_WIN_AND_LOST)
    text = f"{text.rstrip('.')}: {names.SQUARES[better[0]]} would have {_gain(before, cell)}."
    return Verdict(finding, text, better, missed_win, punishment(before, cell))


def _fault(before: Game, cell: int, is_deciding: bool) -> Fault | None:
    had, kept = solver.result(before), solver.move_result(before, cell)
    wins_now = before.winning_cells(before.mover)
    if wins_now and cell not in wins_now and kept is Result.WIN:
        return Fault.MISSED_A_WIN  # though a slower one is left
    if kept is had:
        return _lost_time(before, cell)
    if kept is Result.LOSS and is_deciding:
        return Fault.MISSED_A_WIN_AND_LOST if had is Result.WIN else Fault.LOST
    return Fault.MISSED_A_WIN if had is Result.WIN else Fault.COULD_HAVE_LOST


def _lost_time(before: Game, cell: int) -> Fault | None:
    """Only in Vanishing, where one side can be lost from the start, and time is all it has."""
    if not (isinstance(before, VanishingGame) and solver.cost(before, cell)):
        return None
    return Fault.PUT_OFF_THE_WIN if solver.result(before) is Result.WIN else Fault.SPED_UP_THE_LOSS


def _sound_move(before: Game, cell: int) -> SoundMove:
    if cell in before.winning_cells(before.mover):
        return SoundMove.WON
    if blocks := before.winning_cells(before.mover.other):
        return SoundMove.BLOCKED if cell in blocks else SoundMove.MISSED_A_USELESS_BLOCK
    if solver.result(before) is Result.WIN:
        return SoundMove.KEPT_THE_WIN
    return SoundMove.HELD_THE_TIE if solver.result(before) is Result.TIE else SoundMove.ALREADY_LOST


def _gain(before: Game, cell: int) -> str:
    """What a better move than `cell` would have done."""
    if solver.move_result(before, cell) is Result.WIN:
        return "won at once" if before.winning_cells(before.mover) else "won sooner"
    if solver.result(before) is Result.LOSS:
        return "held out longer"
    return "won" if solver.result(before) is Result.WIN else "held the tie"
