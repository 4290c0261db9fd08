"""What the page stores by itself when a tap ends a game, since the server may never hear of it.

These are the totals that the server will come to, in the same ledger, so nothing counts twice.
"""

from copy import deepcopy

from msgspec import Struct

from tictactoe.play import actions
from tictactoe.progress.tally import MILESTONE
from tictactoe.visit.course.final import Final
from tictactoe.visit.exchange import stored
from tictactoe.visit.local.mode import Local
from tictactoe.visit.state import Visit
from tictactoe.visit.update import update


class AtAnEnding(Struct, rename="camel"):
    games_key: str
    games: int  # so far. The page adds one for each ending that it shows.
    until_toast: int | None  # how many endings bring the count to the milestone
    records: dict[int, dict[str, object]]  # the record's entries, by the cell that ends this game


def of(visit: Visit) -> AtAnEnding | None:
    """None where the page cannot tell that a game has ended: a friend's is the room's to end."""
    if not isinstance(visit.mode, Local | Final):
        return None
    match, count = visit.mode.match, visit.tally.count
    recorded_cells = match.ending_cells if match.pairing.level else ()
    return AtAnEnding(
        games_key=stored.GAMES_PREFIX + visit.id,
        games=visit.tally.games_in(visit.id),
        until_toast=MILESTONE - count if count is not None and count < MILESTONE else None,
        records={cell: _record_after(visit, cell) for cell in recorded_cells},
    )


def _record_after(visit: Visit, cell: int) -> dict[str, object]:
    after = deepcopy(visit)
    update(after, actions.Tap(cell))
    return stored.record_entry(after.tally, after.id)
