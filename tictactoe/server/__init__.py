"""What `serve.py` puts around the app: a first page, a service worker and compression."""

import sys

import streamlit as st
from starlette.middleware import Middleware
from starlette.routing import Route

from tictactoe.browser import updates
from tictactoe.rooms.setting import SettingError, chosen_store
from tictactoe.server import compressed, first_page, icons, no_signal


def open_store() -> None:
    """Before the first visitor, so that a bad setting stops the start with its reason."""
    try:
        updates.process_singleton("store", chosen_store)
    except SettingError as error:
        sys.exit(str(error))


def routes() -> list[Route]:
    return [
        Route(_base(), first_page.page),
        Route(f"{_base()}app.webmanifest", first_page.manifest),
        Route(f"{_base()}no-signal.js", no_signal.worker),
        Route(f"{_base()}icon-{{size:int}}.png", icons.icon),
    ]


def middleware() -> list[Middleware]:
    return [Middleware(compressed.FrontEnd, base=_base())]


def _base() -> str:
    return f"/{st.get_option('server.baseUrlPath').strip('/')}/".replace("//", "/")
