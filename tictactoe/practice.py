"""The traps: a player who takes a win, blocks a threat and knows these positions cannot lose."""

from collections import defaultdict
from functools import cache, lru_cache

from tictactoe import solver
from tictactoe.rules import Game, Player
from tictactoe.solver import Result
from tictactoe.solving.once import once
from tictactoe.solving.symmetry import SYMMETRIES
from tictactoe.teaching import tactics

TRAPS = 45  # known without solving, for the stored format and the first screen; a test checks it


def turned(game: Game, symmetry: int) -> Game:
    return Game(tuple(SYMMETRIES[symmetry][cell] for cell in game.moves))


@lru_cache(maxsize=1024)
def shape(game: Game) -> str:
    """The same for every turn and mirror image of a position."""
    return min("".join(game.board[cell] for cell in symmetry) for symmetry in SYMMETRIES)


@once
def positions() -> tuple[Game, ...]:
    """One game for each trap, grouped by the rule that it teaches: simplest and commonest first."""
    chances = _chances(Player.ONE) | _chances(Player.TWO)

    def place(game: Game) -> tuple[int, int, float]:
        return tactics.RULES.index(tactics.rule_for(game)), len(game.moves), -chances[game]

    return tuple(sorted(chances, key=place))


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
        games: dict[str, Game] = {}
        chances: defaultdict[Game, float] = defaultdict(float)
        for game, chance in reached.items():
            moves = game.legal_moves
            if game.mover is player:
                forced = game.winning_cells(player) or game.winning_cells(player.other)
                moves = tuple(
                    c for c in forced or moves if solver.move_result(game, c) > Result.LOSS
                )
                if not forced and moves != game.legal_moves:
                    traps[game] = chance
            for after in map(game.play, moves):
                chances[games.setdefault(shape(after), after)] += chance / len(moves)
        reached = chances
    return traps
