"""The screen as a whole: its title, icon and stylesheets, read once per process."""

import re
from pathlib import Path
from urllib.parse import quote

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from tictactoe.ui import palette
from tictactoe.words.language import N_, _

TITLE = N_("Tic-Tac-Toe")

_FOLDER = Path(__file__).parent


def _stylesheet(path: Path) -> str:
    """With its icons inside it, since Streamlit serves none of our files."""

    def inline(icon: re.Match[str]) -> str:
        return f'url("{_as_url((_FOLDER / icon[1]).read_text(encoding="utf-8"))}")'

    return re.sub(r'url\("(icons/[\w-]+\.svg)"\)', inline, path.read_text(encoding="utf-8"))


def _as_url(svg: str) -> str:
    return "data:image/svg+xml," + quote(svg.strip())


LAYOUT = _stylesheet(_FOLDER / "screen.css")
_PARTS = sorted({*_FOLDER.glob("*.css")} - {_FOLDER / "screen.css"})
STYLE = palette.style() + LAYOUT + "".join(map(_stylesheet, _PARTS))
_SVG = (_FOLDER / "icon.svg").read_text(encoding="utf-8").format_map(palette.colours("light"))
ICON = _as_url(_SVG)


def new() -> DeltaGenerator:
    """The container that the stylesheets lay out. Until they open it, it is folded away."""
    st.set_page_config(page_title=_(TITLE), page_icon=ICON)
    return st.container(key="screen", height=1, border=False)
