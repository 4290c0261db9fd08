"""The choices that a browser remembers, by the keys that it stores them under."""

from typing import NamedTuple

from tictactoe.words.language import N_


class Switch(NamedTuple):
    """A toggle in Options. It is off until someone switches it on."""

    label: str
    key: str


SWITCHES = {
    "sound": Switch(N_("Sound"), "tictactoe.v2.sound"),
}
OPTIONS_KEY = "tictactoe.v1.options"  # the opponent and the side
LANGUAGE_KEY = "tictactoe.v4.language"
KEYS = (OPTIONS_KEY, LANGUAGE_KEY, *(switch.key for switch in SWITCHES.values()))
