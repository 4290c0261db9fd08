"""What the browser stores: a visit as entries, and a report of the entries back into a visit.

docs/storage.md describes the formats. Every later release must still read them.
"""

import re

from msgspec import Struct

from tictactoe.match import Count, Match, Options
from tictactoe.opponent import Level
from tictactoe.rooms.room import Room
from tictactoe.rules import Player
from tictactoe.visit.state import Visit
from tictactoe.visit.storage import record, snapshot
from tictactoe.visit.storage.tally import Ledger, LedgerId

GAMES_PREFIX = "tictactoe.v1.games."
OPTIONS_KEY = "tictactoe.v1.options"
SOUND_KEY = "tictactoe.v2.sound"
RECORD_PREFIX = "tictactoe.v2.record."
ERASURES_KEY = "tictactoe.v2.erasures"
SEAT_KEY = "tictactoe.v2.key"

# For browser/storage.js, which adds the ledgers up: thousands of them would not fit in a message.
FORMAT = {
    "games": GAMES_PREFIX,
    "mostGames": 100_000,
    "record": RECORD_PREFIX,
    "erasures": ERASURES_KEY,
    "summed": record.SUMMED,
    "largest": record.LARGEST,
    "mostLargest": record.MOST,
    "items": [OPTIONS_KEY, SOUND_KEY, SEAT_KEY],
    "mostItemLength": 1000,
    "kept": "tictactoe.v2.match",
    "rooms": "tictactoe.v2.rooms",
    "mostRooms": 20,
}

OPTION_TEXTS = {
    Options(level, side): f"{level.name.lower() if level else 'two-players'} {side.mark}"
    for level in (None, *Level)
    for side in Player
}
_OPTIONS_BY_TEXT = {text: options for options, text in OPTION_TEXTS.items()}


class Report(Struct):
    """What the page has read."""

    own: dict[LedgerId, Ledger]  # the ledgers that this page writes
    others: Ledger  # all the rest, added up
    erasures: Count = 0
    items: dict[str, str] = {}
    kept: str = ""
    room: str = ""  # the copy of the room in the page's address
    is_hidden: bool = False
    is_readable: bool = True
    is_saving: bool = True


def apply_report(visit: Visit, report: Report) -> None:
    table, tally = visit.table, visit.tally
    if tally.others is None:  # a later report could hold another tab's choices
        _recall(visit, report)
    if not table.local.started:
        kept = snapshot.load(report.kept, Match)
        table.kept = kept if kept and (kept.moves or any(kept.score)) else None
    tally.is_readable, tally.is_saving = report.is_readable, report.is_saving
    tally.take_ledgers(report.own, report.others, report.erasures)
    if re.fullmatch("[0-9a-f]{32}", key := report.items.get(SEAT_KEY, "")):
        visit.key = key
    visit.stored_room, visit.is_hidden = snapshot.load(report.room, Room), report.is_hidden


def entries(visit: Visit) -> dict[str, object]:
    """The page stores each entry when it first sees it, and again when its value changes."""
    table, own = visit.table, visit.tally.own
    found: dict[str, object] = {
        GAMES_PREFIX + name: ledger["games"] for name, ledger in own.items() if "games" in ledger
    }
    for name, ledger in own.items():
        if fields := {field: n for field, n in ledger.items() if field != "games"}:
            found[f"{RECORD_PREFIX}{visit.tally.erasures}.{name}"] = fields
    if visit.tally.erasures:
        found[ERASURES_KEY] = visit.tally.erasures
    if table.has_chosen:
        found[OPTIONS_KEY] = OPTION_TEXTS[table.options]
    if table.has_sound is not None:
        found[SOUND_KEY] = "on" if table.has_sound else "off"
    if table.friend and table.friend.side and visit.tally.others is not None:
        found[SEAT_KEY] = visit.key
    return found


def room(visit: Visit) -> str:
    """A seated page's copy of its room, from which the room can be rebuilt."""
    friend = visit.table.friend
    return snapshot.dump(friend.copy) if friend and friend.ledger_id else ""


def kept(visit: Visit) -> str:
    """What this tab should offer to resume after a reload. Nothing leaves the offer as it is."""
    match = visit.table.local
    return snapshot.dump(match) if match.started else ""


def _recall(visit: Visit, report: Report) -> None:
    table = visit.table
    options = _OPTIONS_BY_TEXT.get(report.items.get(OPTIONS_KEY, ""))
    if options and not table.has_chosen:
        table.take_options(options)
    if table.has_sound is None and report.items.get(SOUND_KEY) == "on":
        table.switch_sound(True)
