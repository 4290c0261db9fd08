"""What the browser stores: a visit as entries, and a report of the entries back into a visit.

docs/storage.md describes the formats. Every later release must still read them.
"""

import re
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from tictactoe.opponent import Level
from tictactoe.play import preferences
from tictactoe.play.actions import MAX_GAMES
from tictactoe.play.match import MOST_GAMES, Count, Players, Variant
from tictactoe.play.preferences import LANGUAGE_KEY, OPTIONS_KEY, SWITCHES
from tictactoe.progress import record
from tictactoe.progress.tally import COUNTS, Ledger, LedgerId, Tally
from tictactoe.rooms import links, merge
from tictactoe.rooms.room import Room
from tictactoe.rules import Player
from tictactoe.visit.common import snapshot
from tictactoe.visit.common.saved_game import SavedGame, SavedMove
from tictactoe.visit.course.final import Final
from tictactoe.visit.local.mode import Local
from tictactoe.visit.online.mode import Online
from tictactoe.visit.state import Visit
from tictactoe.words import language

GAMES_PREFIX = "tictactoe.v1.games."
SKIPPED_PREFIX = "tictactoe.v7.skipped."
RECORD_PREFIX = "tictactoe.v2.record."
ERASURES_KEY = "tictactoe.v2.erasures"
TOAST_KEY = "tictactoe.v9.toast"
SECRET_KEY = "tictactoe.v2.key"
ROOM_PREFIX = "tictactoe.v4.room."
SAVED_GAME_KEY = "tictactoe.v2.match"  # these three are in session storage
LINK_KEY = "tictactoe.v4.link"
OWN_CHAPTERS_KEY = "tictactoe.v11.chapters"
ALL_ROOMS = "*"
_MOST_COPIES = 2 * MAX_GAMES + 4  # as many may be ended, and a few have yet to give way

# For browser/storage.js, which adds the ledgers up: thousands of them would not fit in a message.
FORMAT = {
    "games": GAMES_PREFIX,
    "skipped": SKIPPED_PREFIX,
    "mostGames": MOST_GAMES,
    "record": RECORD_PREFIX,
    "erasures": ERASURES_KEY,
    "summed": record.SUMMED,
    "largest": record.LARGEST,
    "mostLargest": record.MOST,
    "items": [*preferences.KEYS, SECRET_KEY, TOAST_KEY],
    "toast": TOAST_KEY,
    "mostItemLength": 100,
    "savedGame": SAVED_GAME_KEY,
    "mostSavedLength": 20_000,
    "savedLink": LINK_KEY,
    "ownChapters": OWN_CHAPTERS_KEY,
    "room": ROOM_PREFIX,
    "oldRooms": "tictactoe.v2.rooms",
    "mostCopies": _MOST_COPIES,
    "mostCopyLength": 1600,
    "allRooms": ALL_ROOMS,
}

_PLAYER_TEXTS = {
    Players(level, side): f"{record.LEVELS[level] if level else 'two-players'} {side.mark}"
    for level in (None, *Level)
    for side in Player
}
_PLAYERS_BY_TEXT = {text: players for players, text in _PLAYER_TEXTS.items()}


Copies = dict[str, str | None]  # for the browser to keep, by their rooms' codes; None drops one


class Report(Struct):
    """What the page has read."""

    own: dict[LedgerId, Ledger]  # the ledgers that this page writes
    others: Ledger  # all the rest, added up
    erasures: Count = 0
    items: dict[str, str] = {}
    saved_game: str = ""
    copies_of: str = ""  # the room whose copy the page was asked for, or ALL_ROOMS
    copies: Annotated[dict[str, str], Meta(max_length=_MOST_COPIES)] = {}
    has_games: bool = False
    is_hidden: bool = False
    is_readable: bool = True
    is_saving: bool = True
    saved_link: str = ""
    own_chapters: str = ""
    languages: Annotated[list[str], Meta(max_length=10)] = []  # that the browser prefers

    def covers(self, rooms: str) -> bool:
        """Whether it has all that the browser keeps of this room, or of ALL_ROOMS."""
        return not self.has_games or self.copies_of in (rooms, ALL_ROOMS)


class GameSoFar(Struct):
    """The saved game, for a page that has shown presses which the server has yet to answer."""

    game: dict[str, object]
    part: Literal["final", "room"] | None  # that takes those presses, if not the game itself


class ToStore(Struct, rename="camel"):
    """What the page is to write, and to read for its next report."""

    entries: dict[str, object]  # each is written when it is new or has changed; None removes it
    in_tab: dict[str, str | None]  # the same, for session storage
    so_far: GameSoFar | None
    is_read: bool
    ledgers: list[LedgerId]
    copies_of: str
    question: str  # the page reports at once, for each new one


def to_store(visit: Visit, report: Report | None, copies: Copies) -> ToStore:
    rooms = {ROOM_PREFIX + code: copy and {"copy": copy} for code, copy in copies.items()}
    copies_of = _copies_wanted(visit, report)
    return ToStore(
        entries=entries(visit) | rooms,
        in_tab=in_tab(visit),
        so_far=game_so_far(visit),
        is_read=visit.tally.is_read,
        ledgers=list(visit.tally.own),
        copies_of=copies_of,
        question=_question(visit, report, copies, copies_of),
    )


def _copies_wanted(visit: Visit, report: Report | None) -> str:
    """All of them for the list, and for a new room, since another may have to give way."""
    room = visit.room_code
    is_new = room and not (report and room in report.copies)
    return ALL_ROOMS if visit.lists_games or is_new or visit.invitation else room


def _question(visit: Visit, report: Report | None, copies: Copies, copies_of: str) -> str:
    """Names all that the last report leaves open."""
    if report is None:
        return visit.id
    names = [ledger for ledger in visit.tally.own if ledger not in report.own]
    names += [code for code, copy in copies.items() if bool(copy) != (code in report.copies)]
    if copies_of and not report.covers(copies_of):
        names.append(copies_of)
    return " ".join(names)


def apply_report(visit: Visit, report: Report) -> None:
    tally = visit.tally
    players = _PLAYERS_BY_TEXT.get(report.items.get(OPTIONS_KEY, ""))
    if players and OPTIONS_KEY not in visit.unstored:
        visit.last_players = players
    if not tally.is_read:  # a later report could hold another tab's choices, or a used offer
        _recall(visit, report)
    tally.is_readable, tally.is_saving = report.is_readable, report.is_saving
    # The visit's own ledger has no news, and may be ahead of these presses: see endings.py.
    own = {name: {} if name == visit.id else ledger for name, ledger in report.own.items()}
    tally.take_ledgers(own, report.others, report.erasures)
    tally.is_toast_due = report.items.get(TOAST_KEY) == "due"
    if re.fullmatch("[0-9a-f]{32}", key := report.items.get(SECRET_KEY, "")):
        visit.seat_secret = key
    for name, switch in SWITCHES.items():  # perhaps switched in another tab
        if switch.key not in visit.unstored and report.items.get(switch.key) in ("on", "off"):
            visit.switches[name] = report.items[switch.key] == "on"
    visit.has_games, visit.is_hidden = report.has_games, report.is_hidden


def entries(visit: Visit) -> dict[str, object]:
    found: dict[str, object] = {}
    for name, ledger in visit.tally.own.items():
        if "skipped" in ledger:  # first, so that no other tab reads the games without it
            found[SKIPPED_PREFIX + name] = ledger["skipped"]
        if "games" in ledger:
            found[GAMES_PREFIX + name] = ledger["games"]
        found |= record_entry(visit.tally, name)
    if visit.tally.celebrated:
        found[TOAST_KEY] = None
    if visit.tally.erasures:
        found[ERASURES_KEY] = visit.tally.erasures
    found |= {key: text for key, text in _choices(visit).items() if key in visit.unstored}
    client = visit.client
    if client and client.side and visit.tally.is_read:
        found[SECRET_KEY] = visit.seat_secret
    return found


def record_entry(tally: Tally, ledger_id: str) -> dict[str, object]:
    fields = {field: n for field, n in tally.own[ledger_id].items() if field not in COUNTS}
    return {f"{RECORD_PREFIX}{tally.erasures}.{ledger_id}": fields} if fields else {}


def _choices(visit: Visit) -> dict[str, str]:
    texts = {
        OPTIONS_KEY: _PLAYER_TEXTS[visit.options.players],
        LANGUAGE_KEY: visit.chosen_language,
    }
    for name, switch in SWITCHES.items():
        texts[switch.key] = "on" if visit.switches.get(name) else "off"
    return texts


def copy_of(room: Room) -> str:
    return snapshot.dump(merge.copy_of(room))


def copy_in(report: Report | None, code: str) -> Room | None:
    room = snapshot.load(report.copies.get(code), Room) if report else None
    return room if room and room.code == code else None


def in_tab(visit: Visit) -> dict[str, str | None]:
    """What this tab should have after a reload."""
    texts = {SAVED_GAME_KEY: saved_game(visit), LINK_KEY: visit.link or None}
    if not visit.tally.is_read:  # so remove nothing that the page has yet to tell us of
        return {key: text for key, text in texts.items() if text}
    return texts | {OWN_CHAPTERS_KEY: "".join(map(str, sorted(visit.own_chapters))) or None}


def saved_game(visit: Visit) -> str | None:
    local, saved = visit.local, _to_keep(visit)
    has_local_game = local.saved_game or local.match.started or any(local.match.points)
    return snapshot.dump(saved.as_stored()) if has_local_game or saved.final or saved.room else None


def game_so_far(visit: Visit) -> GameSoFar | None:
    """None where a reload cannot use the presses."""
    mode = visit.mode
    so_far = SavedGame(is_asking=visit.dialog == "restart", is_counted=True)
    if isinstance(mode, Local):
        return GameSoFar(replace(so_far, match=mode.match, options=visit.options).as_stored(), None)
    if isinstance(mode, Final) and not mode.match.game.is_over:
        final = replace(so_far, match=mode.match)
        return GameSoFar(replace(_to_keep(visit), final=final, room=None).as_stored(), "final")
    if isinstance(mode, Online):
        move = SavedMove.awaited_in(mode.client.room)
        return GameSoFar(replace(_to_keep(visit), room=move).as_stored(), "room")
    return None


def _to_keep(visit: Visit) -> SavedGame:
    local_game = visit.local.saved_game or SavedGame(visit.local.match)
    return replace(local_game, final=visit.final_game, room=visit.saved_move)


def _recall(visit: Visit, report: Report) -> None:
    local = visit.local
    if not visit.has_chosen:
        visit.options = visit.last_players.playing(Variant.CLASSIC)
        local.follow_options(visit)
    visit.browser_language = language.best_for(report.languages)
    if not visit.chosen_language and report.items.get(LANGUAGE_KEY) in language.CODES:
        visit.chosen_language = report.items[LANGUAGE_KEY]
    if not visit.link:
        visit.link = links.read(report.saved_link).query
    if room := visit.room_code:  # without a link, a game of your own is a reload or a bookmark
        visit.came_by_link = room in visit.link or room not in report.copies
    visit.own_chapters |= {int(digit) for digit in re.findall("[1-9]", report.own_chapters[:9])}
    if chapter := visit.address.chapter:
        visit.came_by_link = chapter not in visit.own_chapters
    saved = SavedGame.from_text(report.saved_game)
    visit.saved_move = saved.room if saved else None
    if saved and not local.match.started:
        visit.final_game = visit.final_game or saved.final
        local.saved_game = saved if saved.is_worth_resuming else None
