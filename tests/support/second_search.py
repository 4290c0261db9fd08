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
