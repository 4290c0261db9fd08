"""The title and the count of finished games."""

import streamlit as st

from tictactoe.ui.controls import button
from tictactoe.ui.screen import TITLE
from tictactoe.ui.text import bold, marked_up
from tictactoe.visit.common.view import View
from tictactoe.words.language import _


def draw_title(view: View) -> None:
    if view.can_leave:
        with st.container(key="way-out"):
            button(_("Leave"), "leave", kind="tertiary")
    else:
        st.empty()  # outside the fragment, what goes must be replaced: see docs/maintaining.md
    st.html(f"<h1>{marked_up(TITLE)}</h1>")


def name_tab(view: View) -> None:
    """So that a player who is in another tab sees whose turn it is, or which chapter."""
    if view.tab is not None:
        st.set_page_config(page_title=f"{view.tab} · {_(TITLE)}" if view.tab else _(TITLE))


def draw_count(view: View) -> None:
    count = view.count
    shown = "&ndash;" if count is None else count
    sentence = marked_up("Games finished: {count}", count=bold(shown))
    markup = f"<p>{sentence}</p>"
    if not view.is_saving:
        warning = marked_up("Not saved in this browser")
        markup += f"<small>{warning}</small>"
    st.container(key="games-finished").html(markup)


def draw_trophy(view: View) -> None:
    if view.has_trophy:
        button(_("See Your Prize"), "trophy", kind="tertiary")
