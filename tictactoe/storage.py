"""What the browser stores, and the invisible components that read and write it.

docs/storage.md describes the format. Every later release must still read it.
"""

import re
from dataclasses import dataclass

# The package's LocalStorage class blocks until the browser answers, cannot tell silence from empty
# storage and stores a stray "undefined" key. Its component does none of that. It is not public,
# so requirements.txt pins the version.
from streamlit_local_storage import _st_local_storage

from tictactoe.opponent import Level
from tictactoe.rules import Player
from tictactoe.table import Options

GAMES_PREFIX = "tictactoe.v1.games."
OPTIONS_KEY = "tictactoe.v1.options"
VISIT_ID = re.compile(r"[0-9a-f]{12}")
MAX_GAMES_PER_VISIT = 100_000

_LEVEL_NAMES = {
    None: "two-players",
    Level.EASY: "easy",
    Level.MEDIUM: "medium",
    Level.UNBEATABLE: "unbeatable",
}
OPTION_TEXTS = {
    Options(level, side): f"{name} {side.mark}"
    for level, name in _LEVEL_NAMES.items()
    for side in Player
}


@dataclass(frozen=True)
class Stored:
    own_games: int
    other_games: int
    options: Options | None


def parse(items: object, visit_id: str) -> Stored:
    """Pick our valid entries out of all that the address has stored, and keep nothing else."""
    if not isinstance(items, dict):
        items = {}
    totals = {key: games for key, games in items.items() if _is_visit_total(key, games)}
    own_games = totals.pop(GAMES_PREFIX + visit_id, 0)
    return Stored(own_games, sum(totals.values()), parse_options(items.get(OPTIONS_KEY)))


def parse_options(text: object) -> Options | None:
    return next((options for options, known in OPTION_TEXTS.items() if known == text), None)


def mount_reader(key: str) -> None:
    """Ask for all of storage. The answer arrives, once, in `st.session_state[key]`."""
    _mount(key, method="getAll")


def mount_games_writer(visit_id: str, games: int) -> None:
    """Store this visit's total. No other tab writes its key, so no update can be lost.

    Call it on every run, from the first: a writer that is still loading, or gone, writes nothing.
    """
    method = "setItem" if games else "eraseItem"  # no games, no entry
    _mount("games-writer", method=method, itemKey=GAMES_PREFIX + visit_id, itemValue=games)


def mount_options_writer(options: Options) -> None:
    _mount("options-writer", method="setItem", itemKey=OPTIONS_KEY, itemValue=OPTION_TEXTS[options])


def _mount(key: str, **arguments: str | int) -> None:
    # Without options the component stores a null under itemKey. Any true value stops that, and a
    # dict would make Streamlit import pandas.
    _st_local_storage(
        key=key, default=None, on_change=None, tab_index=-1, localStorageOptions=True, **arguments
    )


def _is_visit_total(key: str, games: object) -> bool:
    return (
        key.startswith(GAMES_PREFIX)
        and VISIT_ID.fullmatch(key, len(GAMES_PREFIX)) is not None
        and type(games) is int
        and 0 < games <= MAX_GAMES_PER_VISIT
    )
