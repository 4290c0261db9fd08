"""New code under a running server, as after a push to Community Cloud.

Streamlit's own watcher cannot do this: it sees nothing while nobody is connected, and it imports
again only for a change to a Python file.
"""

import contextlib
import sys
import threading
import time
from collections.abc import Callable
from pathlib import Path
from types import ModuleType
from typing import TypeVar, cast

import streamlit as st
from streamlit import runtime

from tictactoe.solving.once import once

T = TypeVar("T")

POLL_SECONDS = 1
_SUFFIXES = (".py", ".js", ".css", ".svg", ".po")
_PACKAGE = Path(__file__).parents[1]


def process_singleton(name: str, make: Callable[[], T]) -> T:
    """One value for the life of the process. Anyone's "Clear cache" empties `st.cache_resource`."""
    values = vars(sys.modules.setdefault("tictactoe_lasting", ModuleType("tictactoe_lasting")))
    with values.setdefault("lock", threading.RLock()):
        if name not in values:
            values[name] = make()
        return cast(T, values[name])


def watch_sources() -> None:
    if st.get_option("server.fileWatcherType") == "none":
        process_singleton("watcher", lambda: threading.Thread(target=_watch, daemon=True).start())
    elif _stamps() != _AT_IMPORT:
        # In `make dev`, a save has started this run. A thread of ours would spoil its imports.
        _forget_once()
        st.rerun()


def _watch() -> None:
    seen = _AT_IMPORT
    while True:
        time.sleep(POLL_SECONDS)
        if (stamps := _stamps()) != seen:
            seen = stamps
            _forget_code()


def _stamps() -> dict[Path, int]:
    with contextlib.suppress(FileNotFoundError):  # a push is under way
        sources = [*_PACKAGE.parent.glob("app.py"), *_PACKAGE.rglob("*")]
        return {path: path.stat().st_mtime_ns for path in sources if path.suffix in _SUFFIXES}
    return {}


def _forget_code() -> None:
    """An open page runs on with the old code until its next run of the whole page."""
    for name in [*sys.modules]:
        if name.partition(".")[0] == "tictactoe":
            del sys.modules[name]
    runtime.get_instance()._script_cache.clear()


_AT_IMPORT = _stamps()
_forget_once = once(_forget_code)  # a second tab would spoil the imports that the first has begun
