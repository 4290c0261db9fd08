"""Joins a visit to its room: through the page's address, the rooms' store and a push."""

import logging
import threading
import time
from collections.abc import Callable

import streamlit as st

from tictactoe.browser import push, updates
from tictactoe.rooms import links
from tictactoe.rooms.client import RoomClient
from tictactoe.rooms.setting import SettingError, chosen_store
from tictactoe.rooms.store import MemoryStore, RoomStore
from tictactoe.visit.online import sync
from tictactoe.visit.online.mode import Online
from tictactoe.visit.state import Visit


def store() -> RoomStore:
    return updates.process_singleton("store", _chosen_or_in_memory)


def _chosen_or_in_memory() -> RoomStore:
    """Plain `streamlit run app.py` has no start at which a bad setting could stop it."""
    try:
        return chosen_store()
    except SettingError as error:
        logging.getLogger(__name__).error("%s Rooms stay in this process.", error)
        return MemoryStore()


def read_address(visit: Visit) -> links.Address:
    query = "&".join(f"{name}={text}" for name, text in st.query_params.items())
    # A link that has lost its question mark has the room in its path, which only a new visit reads.
    path = (st.context.url or "") if not visit.landed else ""
    return links.read(f"{path}?{query}")


def write_address(visit: Visit, read: links.Address) -> None:
    if visit.address != read.code or (visit.address and not st.query_params):
        st.query_params.from_dict({"room": visit.address} if visit.address else {})


def listen(visit: Visit, code: str) -> None:
    """Call it in the fragment that should run when the room, or a listed game, changes."""
    client = visit.mode.client if isinstance(visit.mode, Online) else None
    heard = {code, *(game.code for game in visit.games or ())} - {""}
    if heard or "has_listened" in st.session_state:
        st.session_state.has_listened = True
        _listening(sorted(heard), visit.id, client.me if client else "", client)


# Released when its socket closes, or when the next call names other rooms or another holder.
@st.cache_resource(scope="session", max_entries=1, show_spinner=False, on_release=lambda end: end())
def _listening(
    heard: list[str], page: str, me: str, _client: RoomClient | None
) -> Callable[[], None]:
    rooms = store()
    if not (heard and (rerun := push.for_this_fragment())):
        return lambda: None

    def part() -> None:
        if _client:
            sync.part(RoomClient(_client.copy, _client.key), rooms, page, int(time.time()))
        rerun()  # if the page is still here after all, it says so again

    def end() -> None:
        for code in heard:
            rooms.stop_listening(code, page, rerun)
        threading.Thread(target=part, daemon=True).start()  # off the event loop

    for code in heard:
        rooms.listen(code, page, rerun)
    rerun()  # for any change between this run's look and now
    return end
