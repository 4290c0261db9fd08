"""The slowest computer move or hint over every position. Run it in a new process."""

import random
import sys
import time

import psutil

from tests.support.positions import seeded_vanishing_game, unfinished_positions
from tests.support.sequences import CIRCLE
from tictactoe.opponent import Level, choose_move
from tictactoe.play.match import Match, Options, Variant
from tictactoe.teaching import hints
from tictactoe.vanishing import VanishingGame
from tictactoe.visit.common.review import ReviewState

RNG = random.Random(0)
TASKS = {"move": lambda game: choose_move(game, Level.UNBEATABLE, RNG), "hint": hints.sentence}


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


def slowest_review():
    """From the tap on Review to its view, over 60-move games that no cache has seen."""
    games = (game for game in map(seeded_vanishing_game, range(3000)) if len(game.moves) == 60)
    pairing = Options(variant=Variant.VANISHING)
    matches = [Match(game.moves, True, pairing) for game in {*games}]
    return max(milliseconds(lambda match: ReviewState.of(match, None).view(), m) for m in matches)


if __name__ == "__main__":
    if sys.argv[1] == "vanishing":
        print(*vanishing(), slowest_review())
    else:
        task = TASKS[sys.argv[1]]
        empty_board, *others = unfinished_positions()
        print(milliseconds(task, empty_board), max(milliseconds(task, game) for game in others))
