"""Play on this screen alone: two people, or one and the computer."""

from msgspec.structs import replace

from tictactoe.opponent import Level
from tictactoe.play import actions
from tictactoe.play.match import Count, Match, Options, Variant
from tictactoe.play.scene import Scene
from tictactoe.progress import results
from tictactoe.teaching import hints
from tictactoe.visit.common import briefing, view
from tictactoe.visit.common.briefing import Briefing
from tictactoe.visit.common.mode import Mode
from tictactoe.visit.common.ranks import Control, Rank
from tictactoe.visit.common.review import ReviewState
from tictactoe.visit.common.saved_game import SavedGame
from tictactoe.visit.common.shared import OpenDialog, SharedState
from tictactoe.visit.common.view import View
from tictactoe.visit.local import offers, words
from tictactoe.words.language import _


class Local(Mode):
    match: Match = Match()
    saved_game: SavedGame | None = None  # on offer until a game starts
    is_hinted: bool = False
    ties_in_a_row: Count = 0
    openings: Count = 0  # how often a choice has changed the computer's first move

    def update(self, action: actions.Action, visit: SharedState) -> OpenDialog | None:
        match = self.match
        match action:
            case actions.Tap() if action.board_number not in (None, self.openings):
                pass  # it was made beside an opening that has gone
            case actions.Tap(cell) if tapped := match.after_tap(cell):
                self._play(tapped, visit)
            case actions.Start() if not match.in_progress:
                self._restart(visit)
            case actions.Start() if not match.is_untouched:  # taps ahead of it began a game
                return "restart"
            case actions.Restart() if match.in_progress:
                return "restart"
            case actions.Answer("restart", True):
                self._restart(visit)
            case actions.Undo() if match.is_under_way:
                results.restore_run(visit.tally, visit.id)
                self._play(match.undo(), visit)
            case actions.Hint() if match.in_progress:
                self.match = match.assisted()
                self.is_hinted = True
            case actions.Review() if match.game.is_over:
                return ReviewState.of(match, match.pairing.you)
            case actions.TryAgain() if isinstance(visit.dialog, ReviewState):
                if visit.dialog.can_retry:
                    self._play(match.retry(visit.dialog.retry.moves), visit)
            case actions.PlayComputer() if offers.can_play_computer(match):
                visit.choose(Options(Level.MEDIUM, variant=visit.options.variant))
                self._play(replace(match, pairing=visit.options, started=True), visit)
            case actions.PlayLevel(level) if match.game.is_over:
                visit.choose(replace(visit.options, level=level, variant=match.variant))
                self._restart(visit)
        self.follow_options(visit)
        return None

    def follow_options(self, visit: SharedState) -> None:
        """Until a person has moved, a choice begins the game afresh. Later ones wait."""
        old, pairing = self.match, visit.options.pairing
        if not old.is_untouched or pairing == old.pairing:
            return
        self.match = replace(old.cleared(pairing), started=old.started).with_reply(visit.dice())
        self.is_hinted = False
        if old.moves or self.match.moves:
            self.openings += 1

    def play_variant(self, options: Options, visit: SharedState) -> None:
        if not self.match.is_under_way:
            visit.choose(options)
            self._restart(visit)

    def reopen(self, visit: SharedState) -> None:
        """The opening screen, with the score as it was and an unfinished game on offer."""
        if self.match.is_under_way:
            self.saved_game = SavedGame(self.match)
        self.match = self.match.cleared(visit.options.pairing)
        self.is_hinted = False

    def restore(self, match: Match, visit: SharedState) -> None:
        if match.game.is_over:
            self._show(match, visit)  # it has been counted
        else:
            self._play(match, visit)

    def _restart(self, visit: SharedState) -> None:
        self._play(self.match.cleared(visit.options.pairing).start(), visit)

    def _play(self, match: Match, visit: SharedState) -> None:
        """Every move comes here: the computer is never left to move, nor an ending to count."""
        self._show(match.with_reply(visit.dice()), visit)
        tally = visit.tally
        tally.forfeited_run = results.forfeit_run(tally, visit.id, self.match)
        if self.match.game.is_over:
            self.match = results.finish(tally, visit.id, self.match)
            self.ties_in_a_row = self.ties_in_a_row + 1 if _is_classic_tie(self.match) else 0

    def _show(self, match: Match, visit: SharedState) -> None:
        self.match = match
        self.saved_game = visit.final_game = None
        self.is_hinted = False

    def view(self, visit: SharedState) -> View:
        match = self.match
        shown = view.of_match(match)
        shown = replace(
            shown,
            sentences=words.sentences(match, visit, self.is_hinted),
            row=(*shown.row, *_tools(match), *self._offers(visit)),
            is_your_turn=match.awaits_a_person,
            options=visit.options,
        )
        if not match.started and match.awaits_a_person:
            return replace(shown, status=_("Tap a square to play"))
        if not match.started:
            return replace(shown, status=_("Tap to let the computer start"))
        if self.is_hinted and match.in_progress:
            return replace(shown, scene=Scene(match.game, (hints.square(match.game),)))
        if shown.ending == "win" and match.pairing.faces_perfect and not match.is_assisted:
            return replace(shown, ending="perfect")
        return shown

    def briefing(self, visit: SharedState) -> Briefing:
        return replace(briefing.of_match(self.match, visit.options), board_number=self.openings)

    def _offers(self, visit: SharedState) -> list[Control]:
        if self.match.game.is_over:
            return offers.after_a_game(self.match, visit, self.ties_in_a_row)
        can_resume = self.saved_game or visit.final_game
        resume = [Control(Rank.RESUME, _("Resume"), "resume")] if can_resume else []
        return resume + offers.at_the_opening(self.match, visit)


def _tools(match: Match) -> list[Control]:
    tools = []
    if match.in_progress:
        tools.append(Control(Rank.TOOL, _("Hint"), "hint"))
    if match.is_under_way:
        tools.append(Control(Rank.TOOL, _("Undo"), "undo"))
    return tools


def _is_classic_tie(match: Match) -> bool:
    is_tie = match.game.is_over and not match.game.winner
    return is_tie and match.variant is Variant.CLASSIC
