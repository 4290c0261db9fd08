"""What the browser stores: a visit as entries, and a report of the entries back into a visit.

docs/storage.md describes the formats. Every later release must still read them.
"""

import re
from typing import Annotated

from msgspec import Meta, Struct, to_builtins

from tictactoe.actions import MAX_GAMES
from tictactoe.match import Count, Match, Options
from tictactoe.opponent import Level
from tictactoe.rooms.room import Room
from tictactoe.rules import Player
from tictactoe.visit.local.mode import Kept
from tictactoe.visit.online.mode import Online
from tictactoe.visit.state import Visit
from tictactoe.visit.storage import record, snapshot
from tictactoe.visit.storage.tally import Ledger, LedgerId

GAMES_PREFIX = "tictactoe.v1.games."
OPTIONS_KEY = "tictactoe.v1.options"
SOUND_KEY = "tictactoe.v2.sound"
RECORD_PREFIX = "tictactoe.v2.record."
ERASURES_KEY = "tictactoe.v2.erasures"
SEAT_KEY = "tictactoe.v2.key"
ALL_ROOMS = "*"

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
    "mostRooms": MAX_GAMES,
    "mostCopyLength": 1200,
    "allRooms": ALL_ROOMS,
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
    copies_of: str = ""  # the room whose copy the page was asked for, or ALL_ROOMS
    copies: Annotated[dict[str, str], Meta(max_length=MAX_GAMES)] = {}
    has_games: bool = False
    is_hidden: bool = False
    is_readable: bool = True
    is_saving: bool = True


class _Unanswered(Struct):
    presses: Annotated[tuple[str, ...], Meta(max_length=64)] = ()


def apply_report(visit: Visit, report: Report) -> None:
    tally = visit.tally
    if tally.others is None:  # a later report could hold another tab's choices, or a used offer
        _recall(visit, report)
    tally.is_readable, tally.is_saving = report.is_readable, report.is_saving
    tally.take_ledgers(report.own, report.others, report.erasures)
    if re.fullmatch("[0-9a-f]{32}", key := report.items.get(SEAT_KEY, "")):
        visit.key = key
    visit.has_games, visit.is_hidden = report.has_games, report.is_hidden


def entries(visit: Visit) -> dict[str, object]:
    """The page stores each entry when it first sees it, and again when its value changes."""
    own = visit.tally.own
    found: dict[str, object] = {
        GAMES_PREFIX + name: ledger["games"] for name, ledger in own.items() if "games" in ledger
    }
    for name, ledger in own.items():
        if fields := {field: n for field, n in ledger.items() if field != "games"}:
            found[f"{RECORD_PREFIX}{visit.tally.erasures}.{name}"] = fields
    if visit.tally.erasures:
        found[ERASURES_KEY] = visit.tally.erasures
    if visit.has_chosen:
        found[OPTIONS_KEY] = OPTION_TEXTS[visit.options]
    if visit.has_sound is not None:
        found[SOUND_KEY] = "on" if visit.has_sound else "off"
    client = visit.mode.client if isinstance(visit.mode, Online) else None
    if client and (client.side or client.request) and visit.tally.others is not None:
        found[SEAT_KEY] = visit.key
    return found


def copy_in(report: Report | None, code: str) -> Room | None:
    room = snapshot.load(report.copies.get(code), Room) if report else None
    return room if room and room.code == code else None


def kept(visit: Visit) -> str | None:
    """What this tab should offer to resume after a reload. None leaves the offer as it is."""
    local = visit.mode.local
    if local.kept:
        return snapshot.dump(to_builtins(local.kept.match) | {"presses": local.kept.presses})
    if local.match.started or any(local.match.points):
        return snapshot.dump(local.match)
    return None if visit.tally.others is None else ""


def _recall(visit: Visit, report: Report) -> None:
    local = visit.mode.local
    options = _OPTIONS_BY_TEXT.get(report.items.get(OPTIONS_KEY, ""))
    if options and not visit.has_chosen:
        visit.options = options
        local.follow_options(visit)
    if visit.has_sound is None and report.items.get(SOUND_KEY) == "on":
        visit.has_sound = True
    match, unanswered = snapshot.load(report.kept, Match), snapshot.load(report.kept, _Unanswered)
    if match and unanswered and not local.match.started:
        is_worth_it = match.moves or any(match.score) or unanswered.presses
        local.kept = Kept(match, unanswered.presses) if is_worth_it else None
