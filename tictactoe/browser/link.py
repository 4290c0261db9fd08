"""Joins a visit to its room: through the page's address, the rooms' store and a push."""

import logging
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import streamlit as st

from tictactoe.browser import push, updates
from tictactoe.rooms import codes
from tictactoe.rooms.client import RoomClient
from tictactoe.rooms.setting import SettingError, chosen_store
from tictactoe.rooms.store import MemoryStore, RoomStore
from tictactoe.visit import sync, update
from tictactoe.visit.modes.online import Online
from tictactoe.visit.state import Visit


def store() -> RoomStore:
    return updates.lasting("store", _chosen_or_in_memory)


def _chosen_or_in_memory() -> RoomStore:
    """Plain `streamlit run app.py` has no start at which a bad setting could stop it."""
    try:
        return chosen_store()
    except SettingError as error:
        logging.getLogger(__name__).error("%s Rooms stay in this process.", error)
        return MemoryStore()


@contextmanager
def following(visit: Visit) -> Iterator[None]:
    """Around the landing of presses."""
    given = [text for name, text in st.query_params.items() if name.strip().lower() == "room"]
    address = codes.parse(given[-1]) if given else ""
    before = visit.mode
    update.follow(visit, address)
    yield
    sync.sync_room(visit, before, store(), int(time.time()))
    if visit.address != address:
        st.query_params.from_dict({"room": visit.address} if visit.address else {})


def listen(visit: Visit, code: str) -> None:
    """Call it in the fragment that should run when the room changes."""
    friend = visit.mode.client if isinstance(visit.mode, Online) else None
    if code or "has_listened" in st.session_state:
        st.session_state.has_listened = True
        _listening(code, visit.id, friend.me if friend else "", friend)


# Released when its socket closes, or when the next call names another room or holder.
@st.cache_resource(scope="session", max_entries=1, show_spinner=False, on_release=lambda end: end())
def _listening(code: str, page: str, me: str, _friend: RoomClient | None) -> Callable[[], None]:
    rooms = store()
    if not (code and (rerun := push.for_this_fragment())):
        return lambda: None

    def part() -> None:
        if _friend:
            sync.part(RoomClient(_friend.copy, me), rooms, page, int(time.time()))
        rerun()  # if the page is still here after all, it says so again

    def end() -> None:
        rooms.stop_listening(code, page, rerun)
        threading.Thread(target=part, daemon=True).start()  # off the event loop

    rooms.listen(code, page, rerun)
    rerun()  # for any change between this run's look and now
    return end
