"""The rooms' store, and a page's subscription to the rooms that it shows."""

import logging
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass

import streamlit as st

from tictactoe.browser import push, updates
from tictactoe.rooms.client import RoomClient
from tictactoe.rooms.setting import SettingError, chosen_store
from tictactoe.rooms.store import MemoryStore, RoomStore
from tictactoe.visit.exchange import sync
from tictactoe.visit.exchange.context import RunContext
from tictactoe.visit.state import Visit


def room_store() -> RoomStore:
    return updates.process_singleton("store", _chosen_or_in_memory)


def _chosen_or_in_memory() -> RoomStore:
    """Plain `streamlit run app.py` has no start at which a bad setting could stop it."""
    try:
        return chosen_store()
    except SettingError as error:
        logging.getLogger(__name__).error("%s Rooms stay in this process.", error)
        return MemoryStore()


@dataclass
class _Subscription:
    """While it lasts, each change in one of these rooms reruns the page's fragment."""

    store: RoomStore
    codes: list[str]
    page: str
    client: RoomClient | None
    rerun: Callable[[], None]

    def begin(self) -> None:
        for code in self.codes:
            self.store.listen(code, self.page, self.rerun)
        self.rerun()  # for any change between this run's look and now

    def end(self) -> None:
        for code in self.codes:
            self.store.stop_listening(code, self.page, self.rerun)
        # This is Streamlit's event loop, which must not wait for the store.
        threading.Thread(target=self._say_goodbye, daemon=True).start()

    def _say_goodbye(self) -> None:
        if self.client:
            client = RoomClient(self.client.copy, self.client.seat_secret)
            sync.disconnect(client, RunContext(self.store, int(time.time())), self.page)
        self.rerun()  # if the page is still here after all, it says so again


def subscribe(visit: Visit) -> None:
    """Call it in the fragment that should run when the room, or a listed game, changes."""
    client = visit.client
    codes = {visit.room_code, *(game.code for game in visit.games or ())} - {""}
    _subscription_of_session(sorted(codes), visit.id, client.me if client else "", client)


def _end(subscription: _Subscription | None) -> None:
    if subscription:
        subscription.end()


# Streamlit releases it when the socket closes, or when a call names other rooms or another holder.
@st.cache_resource(scope="session", max_entries=1, show_spinner=False, on_release=_end)
def _subscription_of_session(
    codes: list[str], page: str, holder: str, _client: RoomClient | None
) -> _Subscription | None:
    if not (codes and (rerun := push.for_this_fragment())):
        return None
    subscription = _Subscription(room_store(), codes, page, _client, rerun)
    subscription.begin()
    return subscription
