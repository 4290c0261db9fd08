"""The Options sheet: the opponent, your side against the computer, the game, sound and language."""

from typing import Literal

import streamlit as st

from tictactoe import language
from tictactoe.actions import CHOICES
from tictactoe.language import _
from tictactoe.match import Options, Variant
from tictactoe.opponent import Level
from tictactoe.rules import Player
from tictactoe.ui.controls import button, queue
from tictactoe.ui.text import plain
from tictactoe.visit import labels
from tictactoe.visit.view import View


def set_widgets(view: View) -> None:
    """Before they are drawn. The visit knows what has been chosen, and the widgets only show it."""
    st.session_state.sound = view.has_sound
    if options := view.options:
        st.session_state.opponent = _opponent(options.level, options.variant)
        st.session_state.side = labels.player(options.side)
        st.session_state.game = labels.variant(options.variant)


def _opponent(level: Level | None, variant: Variant) -> str:
    return labels.level(level, variant) if level else _("Two players")


def draw(view: View) -> None:
    with st.popover(plain(_("Options")), key="options", type="tertiary"):
        if view.options:
            with st.container(key="choices"):
                _draw_choices(view.options)
        else:
            st.empty()  # outside the fragment, what goes must be replaced: see docs/maintaining.md
        with st.container(key="choose-sound"):
            _toggle(_("Sound"), "sound")
        with st.container(key="entries", horizontal=True):
            button(_("Invite a friend"), "options-invite")
            if view.has_games:
                button(_("Your games"), "options-your-games")
            else:
                st.empty()
            button(_("Course"), "practice")
            button(_("Record"), "record")
            button(_("Language"), "language")
        button(_("Done"), "options-done", kind="primary")


def draw_languages(view: View) -> None:
    with st.container(key="languages", horizontal=True):
        for code in language.CODES:
            is_chosen = code == (view.language or language.ENGLISH)
            kind: Literal["primary", "secondary"] = "primary" if is_chosen else "secondary"
            button(language.own_name(code), f"language-{code}", kind=kind)


def _draw_choices(options: Options) -> None:
    with st.container(key="choose-opponent"):
        opponents = [_opponent(level, options.variant) for level in (None, *Level)]
        _radio(_("Opponent: a person or the computer"), opponents, "opponent")
    with st.container(key="choose-side"):
        if options.level:
            _radio(_("You are"), [labels.player(side) for side in Player], "side")
        else:
            st.caption(
                plain(_("Two people take turns on this screen. Player 1 is O and moves first."))
            )
    with st.container(key="choose-game"):
        _radio(_("Game"), [labels.variant(variant) for variant in Variant], "game")


def _radio(label: str, choices: list[str], widget_key: str) -> None:
    st.radio(
        plain(label),
        choices,
        format_func=plain,
        key=widget_key,
        on_change=_queue_choice,
        args=(widget_key, choices),
    )


def _toggle(label: str, widget_key: str) -> None:
    st.toggle(
        plain(label), key=widget_key, on_change=_queue_choice, args=(widget_key, [False, True])
    )


def _queue_choice(widget_key: str, values: list[object]) -> None:
    action_ids = list(CHOICES[f"choose-{widget_key}"])
    if st.session_state[widget_key] in values:  # the page may still hold a label that has changed
        queue(action_ids[values.index(st.session_state[widget_key])])
