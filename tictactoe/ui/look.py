"""The page's title, icon and stylesheets, read once per process."""

from pathlib import Path
from urllib.parse import quote

import streamlit as st
from streamlit.delta_generator import DeltaGenerator


def read_assets(*names: str) -> str:
    return "".join(Path(__file__).with_name(name).read_text(encoding="utf-8") for name in names)


_ICON = "data:image/svg+xml," + quote(read_assets("icon.svg"))
_STYLE = read_assets("screen.css", "board.css", "overlays.css")


def new_screen() -> DeltaGenerator:
    """Dress the page and return the container that the stylesheets lay out."""
    st.set_page_config(page_title="Tic-Tac-Toe", page_icon=_ICON)
    st.html(f"<style>{_STYLE}</style>")
    # Folded away until the stylesheet opens it, or it would flash unstyled on a slow network.
    return st.container(key="screen", height=1, border=False)
