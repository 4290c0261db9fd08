"""The components through which the page's scripts run and talk to the server."""

import zlib
from functools import partial
from pathlib import Path

import streamlit as st

from tictactoe.browser import front_end, prediction
from tictactoe.browser.tunes import TUNES
from tictactoe.play import actions
from tictactoe.visit.common import saved_game, snapshot
from tictactoe.visit.exchange import presses, stored
from tictactoe.words import language
from tictactoe.words.language import _


def _read(name: str) -> str:
    return Path(__file__).with_name(name).read_text(encoding="utf-8")


# A component's script cannot import another file, so they are joined. start.js starts the others.
_FILES = [path.name for path in Path(__file__).parent.glob("*.js") if path.stem != "channel"]
_SCRIPTS = "\n".join(_read(name) for name in sorted(_FILES))
_CHANNEL = _read("channel.js")
_STYLE = _read("page.css")
# With our dialogs and Options, these hold the game's buttons. Any other is left to Streamlit.
_CONTAINERS = [
    "way-out",
    "trophy",
    "practice-progress",
    "board",
    "row",
    "options",
    "main-button",
    "pass-turn",
]
_SETUP = {
    **prediction.SETUP,
    "containers": _CONTAINERS,
    "choices": {f"choose-{name}": list(choices) for name, choices in actions.CHOICES.items()},
    "closers": actions.CLOSERS,
    "requestAnswers": ["request-accept", "request-decline"],
    "tunes": TUNES,
    "format": stored.FORMAT,
    "guardMs": 700,  # how long a tap keeps its double from acting: see touch.js
    "replyMs": 400,  # from the player's mark to the computer's
    "mostPresses": presses.MAX_PRESSES,
    "mostWaiting": saved_game.MAX_PRESSES,
    "laterFiles": front_end.files(front_end.LATER_PARTS),
}
# The scripts read their setup once, so a page reloads when either has changed.
_VERSION = zlib.crc32((_SCRIPTS + snapshot.dump(_SETUP)).encode())
_component = partial(st.components.v2.component, isolate_styles=False)


def mount(style: str) -> None:
    """As components, styles and scripts arrive together, so the first board's taps are caught.

    There is one for each, because a script that fails takes its component's styles with it.
    """
    setup = _SETUP | {"version": _VERSION, "words": _words()}
    _component("tictactoe_scripts", js=_SCRIPTS)(key="tictactoe-scripts", data=_as_data(setup))
    style += "" if shows_tracebacks() else ".stException{display:none}"  # it names Streamlit
    _component("tictactoe_styles", css=_STYLE + style, html="<i></i>")(key="tictactoe-styles")


def shows_tracebacks() -> bool:
    return str(st.get_option("client.showErrorDetails")).lower() in ("full", "true")


def _words() -> dict[str, str]:
    """All that the scripts say."""
    return {
        "lang": language.tag(),
        "dir": language.direction(),
        "board": _("Board"),
        "copied": _("Copied"),
        "emptyBoard": _("The board is empty."),
        "reloadMayHelp": _("No answer yet: a reload may help."),
        "takenBack": _("Move taken back."),
        "waitingForConnection": _("Waiting for the connection…"),
        "waitingToRestart": _("Waiting to restart…"),
    }


def mount_channel(ack: dict[str, object] | None) -> None:
    """Apart from the scripts, so that a tap's answer does not carry them."""
    _component("tictactoe_channel", js=_CHANNEL)(key="tictactoe-channel", data=_as_data(ack))


def message() -> object:
    """The page's latest message, unchecked."""
    return st.session_state.get("tictactoe-channel", {}).get("message")


def _as_data(value: object) -> bytes:
    """Of anything else, Streamlit would import pandas to find out whether it is a table."""
    return snapshot.dump(value).encode()
