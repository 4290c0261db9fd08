"""Vanishing, solved backwards from its wins. Play can circle, so no search forwards would end."""

from collections import defaultdict

from tictactoe.rules import CELLS, LINES
from tictactoe.solving.once import once
from tictactoe.solving.symmetry import SYMMETRIES
from tictactoe.vanishing import MARKS_KEPT

Position = bytes  # the last six moves, which decide all that can follow

_TURNS = [bytes.maketrans(bytes(CELLS), bytes(symmetry)) for symmetry in SYMMETRIES]
_LINES = {frozenset(line) for line in LINES}


def moves_to_the_end(moves: tuple[int, ...]) -> int | None:
    """With best play and no limit: odd if the mover wins, even if not, and None if endless."""
    return _distances().get(_shape(bytes(moves[-MARKS_KEPT:])))


def _shape(position: Position) -> Position:
    """The same for every turn and mirror image, which leaves an eighth of the work."""
    return min(map(position.translate, _TURNS))


@once
def _distances() -> dict[Position, int]:
    parents, undecided_moves = _all_positions()
    settled = [position for position, moves in undecided_moves.items() if moves == 0]
    distances = dict.fromkeys(settled, 0)
    for position in settled:  # grows as it goes, the nearest to the end first
        is_lost = distances[position] % 2 == 0
        for parent in parents[position]:
            undecided_moves[parent] -= 1
            # One move that leaves the other side lost wins. To lose, every move must.
            if parent not in distances and (is_lost or undecided_moves[parent] == 0):
                distances[parent] = distances[position] + 1
                settled.append(parent)
    return distances


def _all_positions() -> tuple[dict[Position, list[Position]], dict[Position, int]]:
    """What leads to each position, and how many moves lead on from it."""
    parents: defaultdict[Position, list[Position]] = defaultdict(list)
    move_counts, found = {}, [b""]
    for position in found:  # grows as it goes
        is_won = frozenset(position[::-2]) in _LINES
        free = [] if is_won else [cell for cell in CELLS if cell not in position]
        move_counts[position] = len(free)
        for cell in free:
            child = _shape((position + bytes([cell]))[-MARKS_KEPT:])
            if child not in parents:
                found.append(child)
            parents[child].append(position)
    return parents, move_counts
