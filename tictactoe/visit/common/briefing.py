"""The Briefing: what the page's scripts are told about a mode. Nothing is drawn from it."""

from msgspec import Struct

from tictactoe.play.match import Match, Options, Variant
from tictactoe.visit.common import labels, story
from tictactoe.visit.common.view import Button, main_button


class Sides(Struct, frozen=True, rename="camel"):
    your_marks: str = ""  # those that a tap on this page may place, each in its turn
    variant: Variant = Variant.CLASSIC
    computer: str | None = None  # its mark
    statuses: dict[str, str] = {}  # see `labels.statuses`

    @classmethod
    def of(cls, options: Options) -> "Sides":
        statuses = labels.statuses(labels.people(options.you))
        if options.level is None:
            return cls("OX", options.variant, statuses=statuses)
        return cls(options.side.mark, options.variant, options.side.other.mark, statuses)


class PredictionBasis(Struct, frozen=True, rename="camel"):
    """What the page needs in order to show a tap before the server has answered."""

    game: Sides = Sides()
    next_game: Sides | None = None  # where the page may start one by itself
    tap_lets_computer_open: bool = False
    main_in_play: Button | None = None
    main_at_end: Button | None = None


class Briefing(Struct, frozen=True, kw_only=True):
    basis: PredictionBasis = PredictionBasis()
    board_number: int = 0  # a tap sends it back, so that one from an earlier board is dropped
    story: tuple[str, ...] = ()  # for a screen reader, which hears each sentence when it is new
    cues: tuple[str, ...] = ()  # the names of tunes, each played when it first appears
    wake_seconds: int | None = None  # when to ask for a run, in case no push comes


def of_match(match: Match, next_options: Options) -> Briefing:
    """For a match on this screen alone."""
    basis = PredictionBasis(
        game=Sides.of(match.pairing),
        next_game=Sides.of(next_options),
        tap_lets_computer_open=not match.started and not match.awaits_a_person,
        main_in_play=main_button(in_progress=True),
        main_at_end=main_button(in_progress=False),
    )
    return Briefing(basis=basis, story=story.of(match.game, labels.people(match.pairing.you)))
