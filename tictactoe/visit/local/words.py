"""What the box may say on this screen alone."""

from tictactoe import coach
from tictactoe.play.match import Match, Variant
from tictactoe.progress import record
from tictactoe.progress.tally import Tally
from tictactoe.rules import Player
from tictactoe.teaching import hints
from tictactoe.visit.common import view
from tictactoe.visit.common.ranks import Sentence, Urgency
from tictactoe.visit.common.shared import SharedState
from tictactoe.words.language import _


def sentences(match: Match, visit: SharedState, is_hinted: bool) -> tuple[Sentence, ...]:
    if match.game.is_over:
        return view.rule_to_show(match.game), _at_the_end(match, visit.tally)
    if not match.started:
        return ()
    hint = hints.sentence(match.game, bool(match.pairing.level)) if is_hinted else ""
    return (
        Sentence(Urgency.LESSON, hint),
        view.rule_to_show(match.game),
        Sentence(Urgency.BACKGROUND, _about_the_opponent(match, visit)),
    )


def _about_the_opponent(match: Match, visit: SharedState) -> str:
    if visit.options.pairing != match.pairing:
        return _("Your change applies from the next game")
    if not (match.pairing.faces_perfect and match.is_untouched):
        return ""
    if match.pairing.side is Player.ONE:
        return _("Perfect can be beaten. Can you find the way?")
    return _("You can beat Perfect only if you start")


def _at_the_end(match: Match, tally: Tally) -> Sentence:
    winner, pairing = match.game.winner, match.pairing
    if winner and winner is pairing.computer:
        return Sentence(Urgency.LESSON, _after_a_loss(match))
    if winner and pairing.faces_perfect and match.is_assisted:
        return Sentence(Urgency.LESSON, _("You beat Perfect! Now try it with no help."))
    if winner and pairing.faces_perfect:
        return Sentence(Urgency.LESSON, _("You beat Perfect!"))
    return Sentence(Urgency.OFFER, _after_a_tie(match, tally) if pairing.faces_unbeatable else "")


def _after_a_tie(match: Match, tally: Tally) -> str:
    run = _run_extended_by(match, tally)
    if not run:
        return _("A tie with Unbeatable is the best result there is")
    if run == record.best_run(tally):
        return _("That makes {run} in a row without losing: your best yet!", run=run)
    return _("That makes {run} in a row without losing", run=run)


def run_beside_vanishing(match: Match, tally: Tally) -> str:
    run = _run_extended_by(match, tally)
    if not run:
        return ""
    if run == record.best_run(tally):
        return _(
            "Your best run is now {run}: try Vanishing, where each player has only three marks",
            run=run,
        )
    return _(
        "Your run is now {run}: try Vanishing, where each player has only three marks", run=run
    )


def _run_extended_by(match: Match, tally: Tally) -> int:
    """Against Unbeatable, or 0. One game is no run yet."""
    counts = match.pairing.faces_unbeatable and not match.is_assisted
    return record.run(tally) if counts and record.run(tally) > 1 else 0


def _after_a_loss(match: Match) -> str:
    """Only Vanishing can be lost with no mistake, so a classic loss waits for no review."""
    if match.variant is Variant.VANISHING and not coach.review(match.game).deciding_move:
        return _("You held out as long as anyone could")
    return _("Review shows where it went wrong")
