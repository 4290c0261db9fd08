"""Lasting results and practice progress, as fields in the tally's ledgers.

Results add up across ledgers. Every other field holds a turn number above its value, so that the
largest is the latest, whichever tab wrote it.
"""

from enum import IntEnum

from tictactoe import practice
from tictactoe.opponent import Level
from tictactoe.rules import Game
from tictactoe.solver import Result
from tictactoe.visit.storage.tally import Tally

FRIENDS = "Friends"
OPPONENTS = (*(level.value for level in Level), FRIENDS)
_OUTCOMES = {Result.WIN: "wins", Result.TIE: "ties", Result.LOSS: "losses"}
SUMMED = [f"{name.lower()}-{outcome}" for name in OPPONENTS for outcome in _OUTCOMES.values()]
LARGEST = ["best", "run", *(f"trap-{number}" for number in range(practice.TRAPS))]
_TURN = 100_000  # above any value
MOST = 10**12


class TrapStatus(IntEnum):
    UNSEEN = 0
    MISSED = 1
    CAUGHT = 2  # in a real game
    LEARNT = 3


def results(tally: Tally, opponent: str) -> tuple[int, ...]:
    """Wins, ties and losses."""
    fields = (f"{opponent.lower()}-{outcome}" for outcome in _OUTCOMES.values())
    return tuple(sum(ledger.get(field, 0) for ledger in tally.ledgers) for field in fields)


def best_run(tally: Tally) -> int:
    return _largest(tally, "best")


def trap(tally: Tally, number: int) -> tuple[int, int]:
    """The turn at which it was last marked, and its `TrapStatus`."""
    return divmod(_largest(tally, f"trap-{number}"), _TURN)


def learnt(tally: Tally) -> int:
    return sum(trap(tally, number)[1] == TrapStatus.LEARNT for number in range(practice.TRAPS))


def add_result(tally: Tally, ledger_id: str, opponent: str, result: Result) -> None:
    ledger, field = tally.own[ledger_id], f"{opponent.lower()}-{_OUTCOMES[result]}"
    ledger[field] = ledger.get(field, 0) + 1


def move_run(tally: Tally, ledger_id: str, result: Result, is_assisted: bool) -> None:
    """After a game against Unbeatable. Any loss ends the run; only an unaided game extends it."""
    run = 0 if result is Result.LOSS else _largest(tally, "run") % _TURN + (not is_assisted)
    _set(tally, ledger_id, "run", run)
    tally.own[ledger_id]["best"] = max(run, best_run(tally))


def mark_trap(tally: Tally, ledger_id: str, game: Game, status: TrapStatus) -> None:
    if (number := practice.number(game)) is not None:
        _set(tally, ledger_id, f"trap-{number}", status)


def turn(tally: Tally) -> int:
    return max(_largest(tally, field) for field in LARGEST) // _TURN


def _set(tally: Tally, ledger_id: str, field: str, value: int) -> None:
    tally.own[ledger_id][field] = min(turn(tally) + 1, MOST // _TURN - 1) * _TURN + value % _TURN


def _largest(tally: Tally, field: str) -> int:
    return max(ledger.get(field, 0) for ledger in tally.ledgers)
