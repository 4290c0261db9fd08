"""The box: a headline, such as whose turn it is or the result, and under it a sentence."""

from typing import NamedTuple

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from tictactoe.ui.text import say
from tictactoe.visit.common.view import View


class Box(NamedTuple):
    headline: DeltaGenerator
    sentence: DeltaGenerator


def new_box() -> Box:
    """Made outside the fragment, so that a tap sends only its words."""
    with st.container(key="box"):
        return Box(st.container(key="status"), st.container(key="sentence"))


def draw(box: Box, view: View) -> None:
    with box.headline:
        say(view.status)
    with box.sentence:
        say(view.sentence)
