"""Vanishing, searched forwards. It shares no code with the solver."""

from functools import cache

from tictactoe.rules import CELLS, LINES


def is_won(position):
    return tuple(sorted(position[::-2])) in LINES


def children(position):
    return [] if is_won(position) else [(*position, c)[-6:] for c in CELLS if c not in position]


@cache
def search(position, moves_left):
    """Forwards, to a set depth."""
    if is_won(position):
        return -1
    if moves_left == 0:
        return 0
    return max(-search(child, moves_left - 1) for child in children(position))


def searched(game):
    return search(game.moves[-6:], min(18, 60 - len(game.moves)))


def outcome(game, cell):
    """1, 0 or -1 for whoever takes `cell`, and in how many moves with this one. None for a tie."""
    after = game.play(cell)
    depths = range(min(18, 60 - len(after.moves)) + 1)
    results = ((-search(after.moves[-6:], depth), depth + 1) for depth in depths)
    return next((found for found in results if found[0]), (0, None))


def worth(game, cell):
    """Larger for a sooner win, and for a later loss."""
    result, moves = outcome(game, cell)
    return result and result * (100 - moves)
