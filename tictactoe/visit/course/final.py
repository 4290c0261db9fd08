"""The end of the course: a real game against Unbeatable on each side, without Hint or Undo."""

from msgspec.structs import replace

from tictactoe.opponent import Level
from tictactoe.play import actions
from tictactoe.play.match import Match, Options
from tictactoe.progress import course, results
from tictactoe.rules import Player
from tictactoe.teaching import chapters
from tictactoe.visit.common import briefing, view
from tictactoe.visit.common.briefing import Briefing, Sides
from tictactoe.visit.common.mode import Address, Mode
from tictactoe.visit.common.ranks import Rank, Sentence, Urgency
from tictactoe.visit.common.review import ReviewState
from tictactoe.visit.common.saved_game import SavedGame
from tictactoe.visit.common.shared import OpenDialog, SharedState
from tictactoe.visit.common.view import Button, Progress, View
from tictactoe.visit.course import squares
from tictactoe.words.language import _


class Final(Mode):
    match: Match

    @classmethod
    def begin(cls, visit: SharedState) -> "Final":
        sides = (side for side in Player if not course.has_held(visit.tally, side))
        return cls(_match_as(next(sides, Player.ONE)))

    @property
    def address(self) -> Address:
        return Address(chapter=chapters.FINAL + 1)

    @property
    def _you(self) -> Player:
        return self.match.pairing.side

    @property
    def _has_held(self) -> bool:
        return self.match.game.is_over and self.match.game.winner is not self._you.other

    def update(self, action: actions.Action, visit: SharedState) -> OpenDialog | None:
        match = self.match
        match action:
            case actions.Tap(cell) if tapped := match.after_tap(cell):
                self._play(tapped, visit)
                return "prize" if self._has_ended_course(visit) else None
            case actions.Next() if not match.in_progress:
                self._play(_match_as(Player.TWO if self._has_held else self._you).start(), visit)
            case actions.Restart() if match.in_progress:
                return "restart"
            case actions.Answer("restart", True):
                self._play(match.start(), visit)
            case actions.Review() if match.game.is_over:
                return ReviewState.of(match, self._you, offers_retry=False)
        return None

    def restore(self, match: Match, visit: SharedState) -> None:
        self._play(match, visit)

    def _play(self, match: Match, visit: SharedState) -> None:
        self.match = match.with_reply(visit.dice())
        visit.final_game = SavedGame(self.match) if self.match.is_under_way else None
        results.forfeit_run(visit.tally, visit.id, self.match)
        if self.match.game.is_over:
            results.finish(visit.tally, visit.id, self.match)
        if self._has_held:
            course.hold(visit.tally, visit.id, self._you)

    def _has_ended_course(self, visit: SharedState) -> bool:
        return self._has_held and self._you is Player.TWO and course.is_finished(visit.tally)

    def view(self, visit: SharedState) -> View:
        match, you = self.match, self._you
        shown = replace(
            view.of_match(match),
            cards=(),  # the final is no part of the score
            progress=self._heading(visit),
            is_your_turn=match.awaits_a_person,
            can_leave=True,
            tab=chapters.numbered_title(chapters.FINAL),
        )
        order = (Sentence(Urgency.BACKGROUND, _(chapters.ORDER)),)
        if match.in_progress:
            return replace(shown, sentences=order)
        if not match.started and course.is_done(visit.tally, chapters.FINAL):
            return _passed(shown, visit)
        if not match.started:
            status = _("Now face Unbeatable")
            return replace(shown, status=status, sentences=order, main=_play_as(you))
        if not self._has_held:
            main = Button(_("Try Again"), "main-button", "next")
            note = _("Review shows where it went wrong")
            return replace(shown, sentences=(Sentence(Urgency.LESSON, note),), main=main)
        return squares.leading_on(self._after_holding(shown, visit))

    def briefing(self, visit: SharedState) -> Briefing:
        told = briefing.of_match(self.match, self.match.pairing)
        # Only the game as O can end with the player's move, and that is a tie.
        basis = replace(told.basis, main_at_end=_play_as(Player.TWO))
        if not visit.tally.is_read:  # a stored game may yet take this board's place
            basis = replace(basis, game=Sides())
        return replace(told, basis=basis)

    def _after_holding(self, shown: View, visit: SharedState) -> View:
        if self._has_ended_course(visit):
            status, row = _("Course finished!"), (*shown.row, view.vanishing_offer(Rank.COURSE))
            return replace(shown, status=status, row=row, main=_see_prize(), ending="course")
        main, note = _play_as(Player.TWO), _("A tie with Unbeatable is the best result there is")
        if self._you is Player.TWO:
            main, note = _carry_on(), _("The trophy needs every chapter too")
        return replace(
            shown, sentences=(Sentence(Urgency.LESSON, note),), main=main, ending="round"
        )

    def _heading(self, visit: SharedState) -> Progress:
        title, held = _(chapters.TITLES[chapters.FINAL]), len(course.sides_held(visit.tally))
        return Progress(title, "", held, len(Player), round=1, note=_("Tie once on each side."))


def _passed(shown: View, visit: SharedState) -> View:
    """The empty board, for someone who has held both sides already."""
    if course.is_finished(visit.tally):
        shown = replace(shown, status=_("Course finished!"), main=_see_prize())
        note = _("Tap a square to play")
    else:
        shown = replace(shown, status=_("Chapter finished!"), main=_carry_on())
        note = _("The trophy needs every chapter too")
    return replace(shown, sentences=(Sentence(Urgency.LESSON, note),))


def _see_prize() -> Button:
    return Button(_("See Your Prize"), "main-button", "prize")


def _carry_on() -> Button:
    return Button(_("Carry On"), "main-button", "practice")


def _play_as(side: Player) -> Button:
    return Button(_("Play as {you}", you=side.mark), "main-button", "next")


def _match_as(side: Player) -> Match:
    return Match(pairing=Options(Level.UNBEATABLE, side))
