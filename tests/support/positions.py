from functools import cache
from random import Random

from tests.support.sequences import SIXTY
from tictactoe.opponent import Level, choose_move
from tictactoe.rules import Game
from tictactoe.vanishing import VanishingGame


@cache
def all_positions():
    """One game for each reachable board, the shortest first."""
    games, seen = [Game()], {Game().board}
    for game in games:
        for child in map(game.play, game.legal_moves):
            if child.board not in seen:
                seen.add(child.board)
                games.append(child)
    return tuple(games)


def unfinished_positions():
    return [game for game in all_positions() if not game.is_over]


def plain_minimax(game):
    """1, 0 or -1 for the mover: a second opinion that shares no code with the solver."""
    return _minimax(game.board, game.mover.mark, game.mover.other.mark)


@cache
def _minimax(board, mover, other):
    lines = [board[0:3], board[3:6], board[6:9], board[0::3], board[1::3], board[2::3]]
    if other * 3 in [*lines, board[0::4], board[2:7:2]]:
        return -1
    boards = (board[:i] + mover + board[i + 1 :] for i in range(9) if board[i] == " ")
    return max((-_minimax(after, other, mover) for after in boards), default=0)


def seeded_vanishing_game(seed):
    """Between any two levels, with a slip now and then. One in ten begins near the last move."""
    rng = Random(seed)
    levels, slips = rng.choices(list(Level), [1, 2, 3], k=2), rng.choice([0, 0.15])
    played = VanishingGame(SIXTY[: rng.randrange(44, 60)] if seed % 10 == 0 else ())
    while not played.is_over:
        level = Level.EASY if rng.random() < slips else levels[len(played.moves) % 2]
        played = played.play(choose_move(played, level, rng))
    return played
