"""The Options sheet: three choices for this game, and a list of the rest."""

from typing import Literal

import streamlit as st

from tictactoe.play.actions import (
    CHOICE_IDS,
    CHOICES,
    Action,
    ChooseLevel,
    ChooseSide,
    ChooseVariant,
    SetSwitch,
)
from tictactoe.play.match import Options, Variant
from tictactoe.play.preferences import SWITCHES
from tictactoe.rules import Player
from tictactoe.ui.controls import button, queue
from tictactoe.ui.text import marked_up, plain
from tictactoe.visit.common import labels
from tictactoe.visit.common.view import View
from tictactoe.words import language
from tictactoe.words.language import N_, _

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
        _radio("opponent", _("Opponent"), ChooseLevel(options.level), options.variant)
    with st.container(key="choose-side"):
        side, has_sides = ChooseSide(options.side), bool(options.level)
        _radio("side", _("Who starts?"), side, options.variant, enabled=has_sides)
    with st.container(key="choose-game"):
        _radio("game", _("Game"), ChooseVariant(options.variant), options.variant)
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


def _radio(name: str, label: str, chosen: Action, variant: Variant, enabled: bool = True) -> None:
    """Its options are the ids of its actions. The visit knows the choice, and this shows it."""
    key = f"tictactoe-{name}"
    names = {action_id: _name(action, variant) for action_id, action in CHOICES[name].items()}

    def name_of(option: str) -> str:
        return plain(names.get(option, option))  # under AppTest, it may be a name already

    st.session_state[key] = CHOICE_IDS[chosen]
    st.radio(
        plain(label),
        [*names],
        format_func=name_of,
        key=key,
        on_change=lambda: queue(st.session_state[key]),
        disabled=not enabled,
    )


def _name(choice: Action, variant: Variant) -> str:
    match choice:
        case ChooseLevel(level) if level:
            return labels.level(level, variant)
        case ChooseSide(side):
            return _(labels.YOU.name if side is Player.ONE else labels.COMPUTER.name)
        case ChooseVariant(game):
            return labels.variant(game)
        case _:
            return _("Two players")


def _toggle(name: str, label: str, is_on: bool) -> None:
    key = f"tictactoe-{name}"
    st.session_state[key] = is_on
    flip = CHOICE_IDS[SetSwitch(name, not is_on)]
    st.toggle(plain(label), key=key, on_change=queue, args=(flip,))
