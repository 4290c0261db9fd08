"""Play on this screen alone: two people, or one and the computer."""

from msgspec.structs import replace

from tictactoe import coach
from tictactoe.opponent import Level
from tictactoe.play import actions
from tictactoe.play.match import Count, Match, Options, Variant
from tictactoe.progress import results
from tictactoe.rules import Player
from tictactoe.teaching import hints
from tictactoe.teaching.lessons import Scene
from tictactoe.visit.common import view
from tictactoe.visit.common.mode import Mode
from tictactoe.visit.common.review import ReviewState
from tictactoe.visit.common.saved_game import SavedGame
from tictactoe.visit.common.shared import OpenDialog, SharedState
from tictactoe.visit.common.view import Button, View
from tictactoe.visit.local import offers
from tictactoe.words.language import _

TIES_TO_OFFER_VANISHING = 2


class Local(Mode):
    match: Match = Match()
    saved_game: SavedGame | None = None  # on offer until a game starts
    is_hinted: bool = False
    ties_in_a_row: Count = 0
    openings: Count = 0  # how often a choice has changed the computer's first move

    def update(self, action: actions.Action, visit: SharedState) -> OpenDialog | None:
        match = self.match
        match action:
            case actions.Tap() if action.game_number not in (None, self.openings):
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
            case actions.Hint() if match.awaits_a_person:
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
        undo = Button(_("Undo"), "undo", enabled=match.is_under_way)
        hint = Button(_("Hint"), "hint", enabled=match.awaits_a_person)
        shown = replace(
            shown,
            is_your_turn=match.awaits_a_person,
            tools=(undo, hint, *shown.tools),
            options=visit.options,
            basis=view.basis_of(match, visit.options),
            game_number=self.openings,
            detail=self._detail(visit),
        )
        if not match.started and match.awaits_a_person:
            shown = replace(shown, status=_("Tap a square to play"))
        elif not match.started:
            shown = replace(shown, status=_("Tap to let the computer start"))
        if self.is_hinted and match.awaits_a_person:
            scene = Scene(match.game, (hints.square(match.game),))
            sentence = hints.sentence(match.game, faces_computer=bool(match.pairing.level))
            shown = replace(shown, scene=scene, detail=sentence)
        return self._with_quiet_line(shown, visit)

    def _detail(self, visit: SharedState) -> str:
        match = self.match
        if not match.in_progress:
            return ""
        if visit.options.pairing != match.pairing:
            return _("Your change applies from the next game")
        if rule := view.rule_to_show(match.game):
            return rule
        if match.pairing.faces_perfect and match.is_untouched:
            if match.pairing.side is Player.ONE:
                return _("Perfect can be beaten. Can you find the way?")
            return _("You can beat Perfect only if you start")
        return ""

    def _with_quiet_line(self, shown: View, visit: SharedState) -> View:
        match = self.match
        if step := offers.next_step(match, visit.tally):
            return replace(shown, note=step.sentence, offers=step.offers)
        if shown.ending == "loss":
            return replace(shown, note=_after_a_loss(match))
        if shown.ending == "win" and match.pairing.faces_perfect:
            if match.is_assisted:
                return replace(shown, note=_("You beat Perfect! Now try it with no help."))
            return replace(shown, note=_("You beat Perfect!"), ending="perfect")
        if _is_classic_tie(match) and self.ties_in_a_row >= TIES_TO_OFFER_VANISHING:
            return replace(shown, offers=(view.offer(Variant.VANISHING),))
        if match.game.is_over and match.pairing.faces_unbeatable:
            return replace(shown, note=_("A tie with Unbeatable is the best result there is"))

        buttons = []
        if self.saved_game or visit.final_game:
            buttons.append(Button(_("Resume"), "resume"))
        if not shown.detail:  # which shares the line
            buttons += offers.likeliest(match, visit)
        return replace(shown, offers=tuple(buttons[:2]))


def _after_a_loss(match: Match) -> str:
    """Only Vanishing can be lost with no mistake, so a classic loss waits for no review."""
    if match.variant is Variant.VANISHING and not coach.review(match.game).deciding_move:
        return _("You held out as long as anyone could")
    return _("Review shows where it went wrong")


def _is_classic_tie(match: Match) -> bool:
    is_tie = match.game.is_over and not match.game.winner
    return is_tie and match.variant is Variant.CLASSIC
