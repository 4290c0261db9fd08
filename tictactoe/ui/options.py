"""The Options sheet: three choices for this game, and a list of the rest."""

from collections.abc import Mapping
from typing import Literal, TypeVar

import streamlit as st

from tictactoe.opponent import Level
from tictactoe.play.actions import CHOICES
from tictactoe.play.match import Options, Variant
from tictactoe.play.preferences import SWITCHES
from tictactoe.rules import Player
from tictactoe.ui.controls import button, queue
from tictactoe.ui.text import marked_up, plain
from tictactoe.visit.common import labels
from tictactoe.visit.common.view import View
from tictactoe.words import language
from tictactoe.words.language import N_, _

T = TypeVar("T")
_RULES = {
    Variant.CLASSIC: N_("Three in a line wins"),
    Variant.VANISHING: N_("Only three marks each"),
}


def draw(view: View) -> None:
    with st.popover(plain(_("Options")), key="options", type="tertiary"):
        with st.container(key="options-heading"):
            st.html(f"<h2>{marked_up('Options')}</h2>")
            button(_("Done"), "options-done", kind="tertiary")
        if view.options:
            with st.container(key="choices"):
                _draw_choices(view.options)
        else:
            st.empty()  # outside the fragment, what goes must be replaced: see docs/maintaining.md
        with st.container(key="entries"):
            _draw_entries(view)


def draw_languages(view: View) -> None:
    with st.container(key="languages", horizontal=True):
        for code in language.CODES:
            is_chosen = code == view.language
            kind: Literal["primary", "secondary"] = "primary" if is_chosen else "secondary"
            button(language.own_name(code), f"language-{code}", kind=kind)


def _draw_choices(options: Options) -> None:
    with st.container(key="choose-opponent"):
        levels = {level: labels.level(level, options.variant) for level in Level}
        _radio("opponent", _("Opponent"), {None: _("Two players")} | levels, options.level)
    with st.container(key="choose-side"):
        starters = {Player.ONE: _(labels.YOU.name), Player.TWO: _(labels.COMPUTER.name)}
        _radio("side", _("Who starts?"), starters, options.side, enabled=bool(options.level))
    with st.container(key="choose-game"):
        games = {variant: labels.variant(variant) for variant in Variant}
        _radio("game", _("Game"), games, options.variant)
        st.caption(plain(_(_RULES[options.variant])))


def _draw_entries(view: View) -> None:
    entries = [
        (_("Invite a friend"), "options-invite", True),
        (_("Your games"), "options-your-games", view.has_games),
        (_("Lock other browsers out"), "lock-seat", "lock-seat" in view.in_options),
        (_("Try Vanishing"), "try-vanishing", "try-vanishing" in view.in_options),
        (_("Back to Classic"), "try-classic", "try-classic" in view.in_options),
        (_("Learn to never lose"), "practice", True),
        (_("Your results"), "record", True),
        (_("Language"), "language", True),
    ]
    for label, widget_key, applies in entries:
        if applies:
            button(label, widget_key, kind="tertiary")
        else:
            st.empty()
    for name, switch in SWITCHES.items():
        with st.container(key=f"choose-{name}"):
            _toggle(name, _(switch.label), view.switches[name])


def _radio(
    name: str, label: str, choices: Mapping[T, str], chosen: T, enabled: bool = True
) -> None:
    texts, key = [*choices.values()], _show(name, choices[chosen])
    st.radio(
        plain(label),
        texts,
        format_func=plain,
        key=key,
        on_change=_queue,
        args=(name, key, texts),
        disabled=not enabled,
    )


def _toggle(name: str, label: str, is_on: bool) -> None:
    key = _show(name, is_on)
    st.toggle(plain(label), key=key, on_change=_queue, args=(name, key, [False, True]))


def _show(name: str, value: object) -> str:
    """The visit knows what has been chosen, and a widget only shows it. Gives the widget's key."""
    st.session_state[f"tictactoe-{name}"] = value
    return f"tictactoe-{name}"


def _queue(name: str, key: str, values: list[object]) -> None:
    if st.session_state[key] in values:  # the page may still hold a label that has changed
        queue([*CHOICES[name]][values.index(st.session_state[key])])
