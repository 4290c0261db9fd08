"""Words on their way to the page, where a translation must stay text."""

import re
from html import escape

import streamlit as st

from tictactoe.words import language

_MARKDOWN = re.compile(r"[\\`*_\[\]<>~$#|&]|:(?=\w)|^[-+]")


def plain(text: str) -> str:
    """For a label, which Streamlit reads as Markdown."""
    return _MARKDOWN.sub(r"\\\g<0>", text)


def marked_up(sentence: str, /, **markup: object) -> str:
    """A sentence as HTML. Its places are ours, and may hold tags."""
    return escape(language.template(sentence)).format(**markup)


def bold(number: int | str) -> str:
    return f"<b>{number}</b>"


def say(text: str) -> None:
    """st.info, because it is a live region that stays in the page while its text changes."""
    st.info(plain(text) or "&nbsp;")
