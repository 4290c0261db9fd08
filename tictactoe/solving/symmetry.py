"""The eight ways to turn or mirror the board."""

from tictactoe.rules import CELLS


def _symmetries() -> tuple[tuple[int, ...], ...]:
    turns = [tuple(CELLS)]
    for _ in range(3):
        turns.append(tuple(3 * (cell % 3) + 2 - cell // 3 for cell in turns[-1]))
    return (*turns, *(tuple(cell + 2 - 2 * (cell % 3) for cell in turn) for turn in turns))


SYMMETRIES = _symmetries()  # where each cell goes, for the four turns and their mirror images
