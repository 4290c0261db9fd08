"""Joins a visit to its room: through the rooms' store and a push."""

import logging
import threading
import time
from collections.abc import Callable

import streamlit as st

from tictactoe.browser import push, updates
from tictactoe.rooms.client import RoomClient
from tictactoe.rooms.setting import SettingError, chosen_store
from tictactoe.rooms.store import MemoryStore, RoomStore
from tictactoe.visit.exchange import sync
from tictactoe.visit.exchange.context import RunContext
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


def listen(visit: Visit) -> None:
    """Call it in the fragment that should run when the room, or a listed game, changes."""
    client = visit.online.client if visit.online else None
    heard = {visit.room_code, *(game.code for game in visit.games or ())} - {""}
    _listening(sorted(heard), visit.id, client.me if client else "", client)


# Released when its socket closes, or when the next call names other rooms or another holder.
@st.cache_resource(scope="session", max_entries=1, show_spinner=False, on_release=lambda end: end())
def _listening(
    heard: list[str], page: str, me: str, _client: RoomClient | None
) -> Callable[[], None]:
    rooms = store()
    if not (heard and (rerun := push.for_this_fragment())):
        return lambda: None

    def disconnect() -> None:
        if _client:
            client = RoomClient(_client.copy, _client.seat_secret)
            sync.disconnect(client, RunContext(rooms, int(time.time())), page)
        rerun()  # if the page is still here after all, it says so again

    def end() -> None:
        for code in heard:
            rooms.stop_listening(code, page, rerun)
        threading.Thread(target=disconnect, daemon=True).start()  # off the event loop

    for code in heard:
        rooms.listen(code, page, rerun)
    rerun()  # for any change between this run's look and now
    return end
