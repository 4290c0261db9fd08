"""The page's address, through `st.query_params`. Streamlit does the rest, in the history too."""

import streamlit as st
from msgspec import to_builtins

from tictactoe.rooms import links
from tictactoe.visit.common.mode import Address
from tictactoe.visit.state import Visit


def read(visit: Visit) -> str:
    """A link that lost its question mark has the room in its path, until the first `write`."""
    query = _query()
    if visit.presses_applied == 0 and Address.read(query) == Address():
        return f"{st.context.url or ''}{query}"
    return query


def write(visit: Visit) -> None:
    """Only if it differs, or a late answer would undo a Back. A link's position and pass go."""
    query, address = _query(), visit.address
    if Address.read(query) != address or links.read(query) != links.Received(address.room):
        st.query_params.from_dict(to_builtins(address))


def _query() -> str:
    params = st.query_params
    return "?" + "&".join(f"{name}={text}" for name in params for text in params.get_all(name))
