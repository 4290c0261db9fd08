"""A room that the visitor wants but is not in, and what the box says about it."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from tictactoe.play.match import Count
from tictactoe.visit.common.ranks import Control, Rank, Sentence, Urgency
from tictactoe.visit.common.view import View
from tictactoe.words.language import N_, _

RETRY_SECONDS = 2  # while the rooms cannot be reached, or a notice is about to end

Notice = Literal["incomplete", "asleep", "expired", "full", "too fast", "too many", "waiting"]
NOTICES: dict[Notice, str] = {
    "incomplete": N_("That link is incomplete: ask for it again"),
    "asleep": N_("If the link is right, the game will be here once your friend opens it again."),
    "expired": N_("That game has expired, after 30 days without a move."),
    "full": N_("Too many people are playing: please try again later."),
    "too fast": N_("That is a lot of invitations: please wait a minute."),
    "too many": N_("You have too many games: end one first"),
    "waiting": N_("Waiting for your game. Nothing is lost."),
}


class RoomSearch(Struct, frozen=True, omit_defaults=True):
    notice: Notice
    pending_room: str = ""  # the address names it. It may yet be rebuilt, so we go on looking.
    until: Count = 0  # for a refused invitation: when it is worth trying again

    def has_run_out(self, now: int) -> bool:
        return 0 < self.until <= now

    def shown_over(self, view: View) -> View:
        row = view.row
        if self.until:
            row += (Control(Rank.OPENING, _("Invite a friend"), "invite"),)
        if self.notice == "too many":
            row += (way_to_end_a_game(),)
        return replace(view, sentences=(sentence(self.notice), *view.sentences), row=row)


def sentence(notice: Notice) -> Sentence:
    urgency = Urgency.CONNECTION if notice == "waiting" else Urgency.NOTICE
    return Sentence(urgency, _(NOTICES[notice]))


def way_to_end_a_game() -> Control:
    return Control(Rank.ANSWER, _("Your games"), "your-games")


TOO_MANY = RoomSearch(notice="too many")
