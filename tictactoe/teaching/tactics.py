"""Threats and forks, and the six rules that a player needs in order never to lose."""

from collections.abc import Callable
from dataclasses import dataclass

from tictactoe import solver
from tictactoe.rules import EMPTY, LINES, Game, Line, Player
from tictactoe.solver import Result
from tictactoe.words.language import N_

Cells = tuple[int, ...]
CENTRE, CORNERS = (4,), (0, 2, 6, 8)


def lines_with(game: Game, player: Player, marks: int) -> tuple[Line, ...]:
    """The lines that hold this many of `player`'s marks, and are otherwise empty."""
    wanted = sorted((player.mark * marks).ljust(3, EMPTY))
    return tuple(line for line in LINES if sorted(game.board[cell] for cell in line) == wanted)


def threats(game: Game, player: Player) -> tuple[Line, ...]:
    """The lines that `player` could finish with one more move, one for each winning cell."""
    wins = game.winning_cells(player)
    by_gap = {cell: line for line in lines_with(game, player, 2) for cell in line if cell in wins}
    return tuple(by_gap.values())


def is_fork(game: Game) -> bool:
    """Whether the last move made two threats, and the mover has no win to answer with."""
    return len(threats(game, game.mover.other)) > 1 and not threats(game, game.mover)


def fork_squares(game: Game, player: Player) -> dict[int, tuple[Line, ...]]:
    """Where `player` would make two new threats, whoever's turn it is, and along which lines."""
    begun = lines_with(game, player, 1)
    crossing = {cell: tuple(line for line in begun if cell in line) for cell in game.legal_moves}
    return {cell: lines for cell, lines in crossing.items() if len(lines) > 1}


def _wins(game: Game) -> Cells:
    return game.winning_cells(game.mover)


def _blocks(game: Game) -> Cells:
    return game.winning_cells(game.mover.other)


def _forks(game: Game) -> Cells:
    return tuple(cell for cell in game.legal_moves if is_fork(game.play(cell)))


def _stops(game: Game) -> Cells:
    theirs = fork_squares(game, game.mover.other)
    return tuple(cell for cell in theirs if not _forks(game.play(cell)))


def _good_threats(game: Game) -> Cells:
    made = {cell: game.play(cell) for cell in game.legal_moves}
    blocked = {
        cell: after.play(blocks[0])
        for cell, after in made.items()
        if (blocks := after.winning_cells(game.mover))
    }
    safe = tuple(cell for cell, then in blocked.items() if not is_fork(then))
    return tuple(cell for cell in safe if _forks(blocked[cell])) or safe


def _centre_or_corners(game: Game) -> Cells:
    return CENTRE if game.board[4] == EMPTY else tuple(c for c in CORNERS if c in game.legal_moves)


@dataclass(frozen=True)
class Rule:
    text: str
    cells: Callable[[Game], Cells]  # where it says to play; none if it does not apply


WIN = Rule(N_("When you can finish a line, finish it."), _wins)
BLOCK = Rule(N_("When they have two in a line, block it."), _blocks)
FORK = Rule(N_("Make a fork when you can: two threats at once."), _forks)
STOP = Rule(N_("Take the square where they could fork. Leave them no other."), _stops)
FORCE = Rule(N_("Make them block where they get no fork. Then look for yours."), _good_threats)
OPEN = Rule(N_("Take the centre. If it is gone, take a corner."), _centre_or_corners)
RULES = (WIN, BLOCK, FORK, STOP, FORCE, OPEN)  # a player follows the first that applies


def rule_for(game: Game) -> Rule:
    """The first rule that cannot go wrong here: each cell that it points to is a best move.

    Wherever a move can be wrong there is one, as a test shows.
    """
    best = {*solver.best_moves(game)}
    # A win is not explained by a rule of defence.
    fitting = (WIN, BLOCK, FORK, FORCE) if solver.result(game) is Result.WIN else RULES
    return next((r for r in fitting if (cells := {*r.cells(game)}) and cells <= best), OPEN)
