"""The screen as a whole: its title, icon and stylesheets, read once per process."""

from pathlib import Path
from urllib.parse import quote

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from tictactoe.ui import palette
from tictactoe.words.language import N_, _

TITLE = N_("Tic-Tac-Toe")

_FOLDER = Path(__file__).parent
LAYOUT = (_FOLDER / "screen.css").read_text(encoding="utf-8")
_PARTS = sorted({*_FOLDER.glob("*.css")} - {_FOLDER / "screen.css"})
STYLE = palette.style() + LAYOUT + "".join(part.read_text(encoding="utf-8") for part in _PARTS)
_SVG = (_FOLDER / "icon.svg").read_text(encoding="utf-8").format_map(palette.colours("light"))
ICON = "data:image/svg+xml," + quote(_SVG)


def new() -> DeltaGenerator:
    """The container that the stylesheets lay out. Until they open it, it is folded away."""
    st.set_page_config(page_title=_(TITLE), page_icon=ICON)
    return st.container(key="screen", height=1, border=False)
