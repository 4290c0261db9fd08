"""The components through which the page's scripts run and talk to the server."""

import zlib
from functools import partial
from pathlib import Path

import streamlit as st

from tictactoe import actions
from tictactoe.browser import front_end
from tictactoe.rules import LINES
from tictactoe.visit import presses
from tictactoe.visit.storage import snapshot, stored

# Each file is one function of the same name. It takes the parts before it that it needs, and
# returns what it offers to those after it. A component's script cannot import another file.
PARTS = (
    *("page", "predict", "storage", "presses", "feedback"),
    *("paint", "connection", "share", "keyboard", "touch", "back"),
)


def _read(name: str) -> str:
    return Path(__file__).with_name(name).read_text(encoding="utf-8")


_SOURCE = "".join(_read(f"{name}.js") for name in PARTS)
_START = f"""{_SOURCE}
const [makers, version] = [{{ {", ".join(PARTS)} }}, {zlib.crc32(_SOURCE.encode())}];
{_read("start.js")}"""
_STYLE = _read("page.css")
_CHANNEL = _read("channel.js").partition("\n\n")[2]  # every tap carries it, so not its comment
SETUP = {
    "lines": LINES,
    "actions": actions.BY_ID,
    "choices": {group: [*keys] for group, keys in actions.CHOICES.items()},
    "closers": actions.CLOSERS,
    "format": stored.FORMAT,
    "mostPresses": presses.MAX_PRESSES,
    "laterFiles": front_end.files(front_end.LATER_PARTS),
}
_component = partial(st.components.v2.component, isolate_styles=False)


def mount(style: str) -> None:
    """As components, styles and scripts arrive together, so the first board's taps are caught.

    There is one for each, because a script that fails takes its component's styles with it.
    """
    _component("tictactoe_scripts", js=_START)(key="scripts", data=_as_data(SETUP))
    _component("tictactoe_styles", css=_STYLE + style, html="<i></i>")(key="styles")


def mount_channel(receipt: dict[str, object] | None) -> None:
    """Apart from the scripts, so that a tap's answer does not carry them."""
    _component("tictactoe_channel", js=_CHANNEL)(key="channel", data=_as_data(receipt))


def message() -> object:
    """The page's latest message, unchecked."""
    return st.session_state.get("channel", {}).get("message")


def _as_data(value: object) -> bytes:
    """Of anything else, Streamlit would import pandas to find out whether it is a table."""
    return snapshot.dump(value).encode()
