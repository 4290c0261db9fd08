"""The traps: a player who takes a win, blocks a threat and knows these positions cannot lose.

They are the positions, up to symmetry, which such a player can reach, where there is nothing to
win or block and yet some move loses. The screen calls them puzzles.
"""

from collections import defaultdict
from functools import cache, lru_cache

from tictactoe import solver
from tictactoe.rules import Game, Player
from tictactoe.solver import Result
from tictactoe.solving.once import once
from tictactoe.solving.symmetry import SYMMETRIES

TRAPS = 45  # known without solving, for the stored format and the first screen; a test checks it


def turned(game: Game, symmetry: int) -> Game:
    return Game(tuple(SYMMETRIES[symmetry][cell] for cell in game.moves))


@lru_cache(maxsize=1024)
def shape(game: Game) -> str:
    """The same for every turn and mirror image of a position."""
    return min("".join(game.board[cell] for cell in symmetry) for symmetry in SYMMETRIES)


@once
def positions() -> tuple[Game, ...]:
    """One game for each trap: the simplest first, and among those the commonest."""
    chances = _chances(Player.ONE) | _chances(Player.TWO)
    return tuple(sorted(chances, key=lambda game: (len(game.moves), -chances[game])))


def number(game: Game) -> int | None:
    """A trap's lasting number, from 0, whatever order it is taught in. None for any other game."""
    return _numbers().get(shape(game))


@cache
def _numbers() -> dict[str, int]:
    return {name: n for n, name in enumerate(sorted(map(shape, positions())))}


def _chances(player: Player) -> dict[Game, float]:
    """How often `player` meets each trap, playing soundly against an opponent who plays anyhow."""
    traps: dict[Game, float] = {}
    reached = {Game(): 1.0}
    while reached:
        traps |= {game: chance for game, chance in reached.items() if _is_trap(game, player)}
        reached = _without_twins(_one_move_on(reached, player))
    return traps


def _is_trap(game: Game, player: Player) -> bool:
    """Nothing has to be taken or blocked, and yet some moves lose."""
    return not _forced(game) and _expected_moves(game, player) != game.legal_moves


def _forced(game: Game) -> tuple[int, ...]:
    return game.winning_cells(game.mover) or game.winning_cells(game.mover.other)


def _expected_moves(game: Game, player: Player) -> tuple[int, ...]:
    if game.mover is not player:
        return game.legal_moves
    moves = _forced(game) or game.legal_moves
    return tuple(cell for cell in moves if solver.move_result(game, cell) > Result.LOSS)


def _one_move_on(reached: dict[Game, float], player: Player) -> dict[Game, float]:
    """Each game shares its chance equally among the moves that are expected in it."""
    after: dict[Game, float] = {}
    for game, chance in reached.items():
        moves = _expected_moves(game, player)
        after |= {game.play(cell): chance / len(moves) for cell in moves}
    return after


def _without_twins(reached: dict[Game, float]) -> dict[Game, float]:
    """The first game of each shape stands for them all, and takes their chances."""
    firsts: dict[str, Game] = {}
    chances: defaultdict[Game, float] = defaultdict(float)
    for game, chance in reached.items():
        chances[firsts.setdefault(shape(game), game)] += chance
    return chances
