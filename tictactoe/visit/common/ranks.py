"""The box has space for one sentence, and the row for three controls. This chooses them."""

from collections.abc import Iterable
from enum import IntEnum, auto
from typing import NamedTuple

ROW_LENGTH = 3  # besides Options


class Urgency(IntEnum):
    """Of a sentence, the most urgent first."""

    CONNECTION = auto()
    NOTICE = auto()  # or a request
    LESSON = auto()  # or a hint
    BACKGROUND = auto()  # how things stand, such as whether the friend is here
    OFFER = auto()  # what it is; or praise, which the offer's own words then repeat


class Rank(IntEnum):
    """Of a control, the most needed first. Options leads to whatever gives way."""

    ANSWER = auto()  # to a request or a link
    RESUME = auto()  # or another way back, which Options does not have
    TOOL = auto()
    LANGUAGE = auto()
    YOUR_TURN = auto()  # in a game with a friend
    COURSE = auto()
    AFTER_A_GAME = auto()
    OPENING = auto()


class Sentence(NamedTuple):
    urgency: Urgency
    text: str


class Control(NamedTuple):
    """A tool, or an offer."""

    rank: Rank
    label: str
    widget_key: str
    action_id: str = ""  # what it sends, if that is not its key
    about: str = ""  # what an offer is, for the box

    @property
    def sends(self) -> str:
        return self.action_id or self.widget_key


def choose(
    sentences: Iterable[Sentence], controls: Iterable[Control]
) -> tuple[tuple[Sentence, ...], tuple[Control, ...]]:
    """The box's sentence, if there is one, and the row. Among equals, the first wins."""
    by_key: dict[str, Control] = {}
    for control in sorted(controls, key=lambda control: control.rank):
        by_key.setdefault(control.widget_key, control)
    row = [*by_key.values()][:ROW_LENGTH]
    candidates = [*(Sentence(Urgency.OFFER, control.about) for control in row), *sentences]
    said = sorted((one for one in candidates if one.text), key=lambda one: one.urgency)
    tools_first = sorted(row, key=lambda control: control.rank is not Rank.TOOL)
    return tuple(said[:1]), tuple(tools_first)
