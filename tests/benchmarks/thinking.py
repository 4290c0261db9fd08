"""The slowest computer move or hint over every position. Run it in a new process."""

import random
import sys
import time

from tests.support.positions import unfinished_positions
from tictactoe import coach
from tictactoe.opponent import Level, choose_move

RNG = random.Random(0)
TASKS = {"move": lambda game: choose_move(game, Level.UNBEATABLE, RNG), "hint": coach.hint}


def milliseconds(task, game):
    start = time.perf_counter()
    task(game)
    return 1000 * (time.perf_counter() - start)


if __name__ == "__main__":
    task = TASKS[sys.argv[1]]
    empty_board, *others = unfinished_positions()
    print(milliseconds(task, empty_board), max(milliseconds(task, game) for game in others))
