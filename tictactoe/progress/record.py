"""Lasting results, as fields in the tally's ledgers.

Results add up across ledgers. Every other field holds a turn number above its value, so that the
largest is the latest, whichever tab wrote it.
"""

from collections.abc import Mapping
from typing import NamedTuple

from tictactoe import practice
from tictactoe.opponent import Level
from tictactoe.play.match import Variant
from tictactoe.progress.tally import Tally
from tictactoe.rules import Player
from tictactoe.solver import Result
from tictactoe.teaching import chapters

FRIENDS = "friends"
LEVELS = {Level.EASY: "easy", Level.MEDIUM: "medium", Level.UNBEATABLE: "unbeatable"}
# By the game and the level. None is a friend by link.
OPPONENTS = {
    (variant, level): prefix + name
    for variant, prefix in ((Variant.CLASSIC, ""), (Variant.VANISHING, "vanishing-"))
    for level, name in (*LEVELS.items(), (None, FRIENDS))
}
_OUTCOMES = {Result.WIN: "wins", Result.TIE: "ties", Result.LOSS: "losses"}
_RESULTS = [f"{name}-{outcome}" for name in OPPONENTS.values() for outcome in _OUTCOMES.values()]
_WINS_OVER_PERFECT = "vanishing-unaided-wins"
SUMMED = [*_RESULTS, _WINS_OVER_PERFECT]
LARGEST = [
    *("best", "run"),
    *(f"trap-{number}" for number in range(practice.TRAPS)),
    *(f"chapter-{number}" for number in range(chapters.FINAL)),
    *(f"held-{side.mark}" for side in Player),
    *(f"{name}-streak" for name in _RESULTS if "ties" not in name and FRIENDS not in name),
]
_TURN = 100_000  # above any value
MOST = 10**12


class Latest(NamedTuple):
    """A value, and the turn in which it was written. They are stored as one number."""

    turn: int
    value: int

    def pack(self) -> int:
        return self.turn * _TURN + self.value % _TURN

    @classmethod
    def unpack(cls, number: int) -> "Latest":
        return cls(turn=number // _TURN, value=number % _TURN)


def results(tally: Tally, opponent: str) -> tuple[int, ...]:
    """Wins, ties and losses."""
    return tuple(_sum(tally, _field(opponent, result)) for result in _OUTCOMES)


def add_result(tally: Tally, ledger_id: str, opponent: str, result: Result) -> None:
    _add_one(tally, ledger_id, _field(opponent, result))


def wins_over_perfect(tally: Tally) -> int:
    """With no help."""
    return _sum(tally, _WINS_OVER_PERFECT)


def add_win_over_perfect(tally: Tally, ledger_id: str) -> None:
    _add_one(tally, ledger_id, _WINS_OVER_PERFECT)


def streak(tally: Tally, opponent: str, result: Result) -> int:
    """How many of the last games against this level were all wins, or all losses."""
    return latest(tally, f"{_field(opponent, result)}-streak").value


def move_streak(tally: Tally, ledger_id: str, opponent: str, result: Result) -> None:
    for kind in (Result.WIN, Result.LOSS):
        length = streak(tally, opponent, kind) + 1 if kind is result else 0
        if length != streak(tally, opponent, kind):
            write(tally, ledger_id, {f"{_field(opponent, kind)}-streak": length})


def run(tally: Tally) -> int:
    """Unaided games against Unbeatable since the last loss."""
    return latest(tally, "run").value


def best_run(tally: Tally) -> int:
    return _largest(tally, "best")


def set_run(tally: Tally, ledger_id: str, length: int) -> None:
    if length != run(tally):
        write(tally, ledger_id, {"run": length})
        tally.own[ledger_id]["best"] = max(length, best_run(tally))


def end_run(tally: Tally, ledger_id: str) -> int:
    """Written even over 0, so that no Undo can bring an earlier run back. Gives its turn."""
    write(tally, ledger_id, {"run": 0})
    return latest(tally, "run").turn


def latest(tally: Tally, field: str) -> Latest:
    return Latest.unpack(_largest(tally, field))


def turn(tally: Tally) -> int:
    return max(latest(tally, field).turn for field in LARGEST)


def write(tally: Tally, ledger_id: str, values: Mapping[str, int]) -> None:
    """All in one turn."""
    now = min(turn(tally) + 1, MOST // _TURN - 1)
    tally.own[ledger_id] |= {field: Latest(now, value).pack() for field, value in values.items()}


def _field(opponent: str, result: Result) -> str:
    return f"{opponent}-{_OUTCOMES[result]}"


def _largest(tally: Tally, field: str) -> int:
    return max(ledger.get(field, 0) for ledger in tally.ledgers)


def _sum(tally: Tally, field: str) -> int:
    return sum(ledger.get(field, 0) for ledger in tally.ledgers)


def _add_one(tally: Tally, ledger_id: str, field: str) -> None:
    ledger = tally.own[ledger_id]
    ledger[field] = ledger.get(field, 0) + 1
