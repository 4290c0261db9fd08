"""A visit as one line of text, which the open page holds in case the server forgets it."""

import json
from typing import Any

from tictactoe import storage
from tictactoe.presses import MAX_PRESSES
from tictactoe.rules import Game
from tictactoe.table import Options, Table
from tictactoe.tally import Tally

MAX_LENGTH = 1000
MAX_OTHER_GAMES = 10**12


def dump(table: Table, tally: Tally) -> str:
    fields = {
        "id": table.id,
        "moves": table.game.moves,
        "started": table.started,
        "options": storage.OPTION_TEXTS[table.options],
        "next": storage.OPTION_TEXTS[table.next_options],
        "chosen": table.has_chosen,
        "score": list(table.score.values()),
        "games": table.games_finished,
        "hint": table.hint_shown,
        "confirming": table.confirming_restart,
        "review": table.reviewed_move,
        "press": table.last_press,
        "others": tally.others,
        "saving": tally.is_saving,
        "judged": tally.games_judged,
    }
    return json.dumps(fields, separators=(",", ":"))


def load(text: str) -> tuple[Table, Tally]:
    """The visit that `text` describes, or a new one if it is malformed or impossible."""
    try:
        fields = json.loads(text[:MAX_LENGTH])
        table = _table(fields)
        return table, _tally(fields, table)
    except (ValueError, TypeError, KeyError, RecursionError):
        return Table(), Tally()


def _table(fields: Any) -> Table:
    games = _number(fields["games"], storage.MAX_GAMES_PER_VISIT)
    table = Table(
        id=fields["id"],
        game=Game(fields["moves"]),
        started=_flag(fields["started"]),
        options=_options(fields["options"]),
        next_options=_options(fields["next"]),
        has_chosen=_flag(fields["chosen"]),
        games_finished=games,
        hint_shown=_flag(fields["hint"]),
        confirming_restart=_flag(fields["confirming"]),
        last_press=_number(fields["press"], MAX_PRESSES),
    )
    points = [_number(points, games) for points in fields["score"]]
    table.score = dict(zip(table.score, points, strict=True))
    if fields["review"] is not None:
        table.reviewed_move = _number(fields["review"], len(table.game.moves))
        _require(table.game.is_over and table.reviewed_move > 0)
    _require(isinstance(fields["moves"], list))
    _require(storage.VISIT_ID.fullmatch(table.id) is not None)
    _require(table.started or not table.game.moves)
    _require(table.in_progress or not table.confirming_restart)
    _require(games > 0 or not table.game.is_over)
    _require(sum(points) <= games)
    return table


def _tally(fields: Any, table: Table) -> Tally:
    return Tally(
        others=None if fields["others"] is None else _number(fields["others"], MAX_OTHER_GAMES),
        is_saving=_flag(fields["saving"]),
        games_judged=_number(fields["judged"], table.games_finished),
    )


def _number(value: object, most: int) -> int:
    if type(value) is not int or not 0 <= value <= most:
        raise ValueError(f"not a whole number from 0 to {most}")
    return value


def _flag(value: object) -> bool:
    if not isinstance(value, bool):
        raise ValueError("not true or false")
    return value


def _options(text: object) -> Options:
    if (options := storage.parse_options(text)) is None:
        raise ValueError("not a choice of opponent and side")
    return options


def _require(is_possible: bool) -> None:
    if not is_possible:
        raise ValueError("no play leads to this state")
