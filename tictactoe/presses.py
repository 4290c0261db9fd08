"""What each button does, and how the numbered presses from ui/taps.js land exactly once."""

from collections.abc import Callable
from functools import partial

from tictactoe.rules import CELLS
from tictactoe.table import Table

MAX_PRESSES = 1_000_000_000  # in one visit
MAX_PRESSES_PER_RUN = 64  # the script sends the rest again

ACTIONS: dict[str, Callable[[Table], None]] = {
    **{f"cell-{cell}": partial(Table.tap, cell=cell) for cell in CELLS},
    "main-button": Table.start_or_ask,
    "restart-ok": Table.confirm_restart,
    "restart-cancel": Table.close_dialog,
    "undo": Table.undo,
    "hint": Table.show_hint,
    "review": Table.open_review,
    "review-previous": partial(Table.step_review, step=-1),
    "review-next": partial(Table.step_review, step=1),
    "try-again": Table.try_again,
}


def press(table: Table, key: str) -> None:
    with table.lock:
        ACTIONS[key](table)


def land(table: Table, message: object) -> None:
    """Press, in order, the keys in `message` that are new to this table. Ignore anything else.

    The message lists every press that the browser has not seen answered, numbered from `first`,
    and it comes again with every rerun. So a message may be lost or repeated without harm.
    """
    match message:
        case {"table": table.id, "first": int(first), "keys": list(keys)} if (
            0 < first <= MAX_PRESSES - len(keys)
        ):
            with table.lock:
                start = max(0, table.last_press + 1 - first)
                fresh = keys[start : start + MAX_PRESSES_PER_RUN]
                for number, key in enumerate(fresh, first + start):
                    table.last_press = number  # also for a key with no action, such as "wake"
                    if isinstance(key, str) and key in ACTIONS:
                        press(table, key)
