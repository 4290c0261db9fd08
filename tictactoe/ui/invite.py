"""The inside of an invitation: a room's or a chapter's link, with its QR code or with a message."""

import ipaddress
import socket
from functools import lru_cache
from html import escape
from urllib.parse import quote, urlsplit

import streamlit as st

from tictactoe.rooms import links
from tictactoe.ui.board import small_board
from tictactoe.ui.controls import button
from tictactoe.ui.text import marked_up, plain
from tictactoe.visit.common.view import InviteDialog
from tictactoe.words.language import N_, _

MAX_URL_LENGTH = 300


def draw(dialog: InviteDialog) -> None:
    link, reach = _link(dialog)
    if dialog.greeting:
        picture = f"<p>{escape(dialog.greeting)}</p>"
        picture += small_board(dialog.board) if dialog.board else ""
    else:
        words = marked_up("The link as a QR code")
        kind = "qr projected" if dialog.is_for_a_class else "qr"
        picture = f'<img class="{kind}" alt="{words}" src="{_qr_code(link)}">'
    st.container(key="invite-message").html(picture + _text_to_send(dialog.message, link))
    st.container(key="invite-link").text(link)
    if reach:
        st.caption(plain(_(reach)))
    with st.container(key="answers", horizontal=True):
        button(_("Share"), "invite-share", kind="primary")
        button(_("Copy"), "invite-copy", kind="primary")  # the stylesheet fills one of them


def draw_unseen(dialog: InviteDialog) -> None:
    """Its text alone, ahead of the tap: a share sheet opens only straight after one."""
    link, _reach = _link(dialog)
    st.html(_text_to_send(dialog.message, link))


def _text_to_send(message: str, link: str) -> str:
    """As markup, for browser/share.js."""
    text = f"{message}\n{link}" if message else link
    return f'<i hidden data-send="{quote(text)}"></i>'


def _link(dialog: InviteDialog) -> tuple[str, str]:
    page, reach = page_address(st.context.url or "", st.get_option("server.address"))
    return page + dialog.query, reach


def page_address(url: str, listening_on: str | None) -> tuple[str, str]:
    """The address to give a friend, and a sentence if not everyone can open it."""
    try:
        parts = urlsplit(url[:MAX_URL_LENGTH].encode(errors="replace").decode())
        host, port = parts.hostname or "localhost", parts.port
    except ValueError:
        return "", N_("Add this to the address of the page.")
    reach = ""
    if _is_loopback(host):
        is_everywhere = listening_on in (None, "", "0.0.0.0", "::")
        nearby = address_on_network() if is_everywhere else listening_on
        if not nearby or _is_loopback(nearby):
            reach = N_("Nobody else can connect: this link opens only on this computer.")
        else:
            parts = parts._replace(netloc=f"{nearby}:{port}" if port else nearby)
            reach = N_("A phone on the same Wi-Fi can open this link.")
    return parts._replace(
        path=links.without_room(parts.path) or "/", query="", fragment=""
    ).geturl(), reach


def address_on_network() -> str | None:
    """Asked each time: Streamlit keeps its first answer, and a laptop changes networks."""
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        # This sends nothing. It only picks the route to an address that is kept for examples.
        return None if probe.connect_ex(("203.0.113.1", 1)) else str(probe.getsockname()[0])


def _is_loopback(host: str) -> bool:
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host.rpartition(".")[2] == "localhost"
    return address.is_loopback or address.is_unspecified


@lru_cache(maxsize=64)
def _qr_code(link: str) -> str:
    import segno  # a tenth of a second, which only a host should pay

    return segno.make_qr(link, error="L").png_data_uri(scale=6, border=3)
