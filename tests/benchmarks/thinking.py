"""The slowest computer move or hint over every position. Run it in a new process."""

import random
import sys
import time

import psutil

from tests.support.positions import unfinished_positions
from tests.support.sequences import CIRCLE
from tictactoe import coach
from tictactoe.opponent import Level, choose_move
from tictactoe.vanishing import VanishingGame

RNG = random.Random(0)
TASKS = {"move": lambda game: choose_move(game, Level.UNBEATABLE, RNG), "hint": coach.hint}


def milliseconds(task, game):
    start = time.perf_counter()
    task(game)
    return 1000 * (time.perf_counter() - start)


def vanishing():
    """The first reply, the slowest of the later ones, and the megabytes that solving takes."""
    before = psutil.Process().memory_info().rss
    first = milliseconds(TASKS["move"], VanishingGame())
    megabytes = (psutil.Process().memory_info().rss - before) / 1e6
    games = [VanishingGame((CIRCLE * 9)[:length]) for length in range(60)]
    return first, max(milliseconds(TASKS["move"], game) for game in games), megabytes


if __name__ == "__main__":
    if sys.argv[1] == "vanishing":
        print(*vanishing())
    else:
        task = TASKS[sys.argv[1]]
        empty_board, *others = unfinished_positions()
        print(milliseconds(task, empty_board), max(milliseconds(task, game) for game in others))
