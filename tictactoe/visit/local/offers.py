"""What the row offers on this screen alone."""

from tictactoe.opponent import Level
from tictactoe.play.actions import MAX_GAMES
from tictactoe.play.match import Match, Variant
from tictactoe.progress import course, record
from tictactoe.progress.tally import Tally
from tictactoe.solver import Result
from tictactoe.teaching import chapters
from tictactoe.visit.common import games, labels, view
from tictactoe.visit.common.ranks import Control, Rank
from tictactoe.visit.common.shared import SharedState
from tictactoe.visit.local import words
from tictactoe.words.language import _, ngettext

TIES_TO_OFFER = 2
WINS_TO_MOVE_UP = 3
LOSSES_TO_OFFER_HELP = 2
_HARDER = {Level.EASY: Level.MEDIUM, Level.MEDIUM: Level.UNBEATABLE}
_EASIER = {harder: level for level, harder in _HARDER.items()}


def can_play_computer(match: Match) -> bool:
    """Only as a first game begins: two people who have played one are not alone."""
    return not match.pairing.level and len(match.moves) <= 1 and not any(match.score)


def at_the_opening(match: Match, visit: SharedState) -> list[Control]:
    computer = Control(Rank.OPENING, _("Play the computer"), "play-computer")
    if match.started:
        return [computer] if can_play_computer(match) else []

    offers = [games.offer(visit.games)] if visit.games else []
    if course.is_under_way(visit.tally):
        offers.append(view.course_offer())
    if can_play_computer(match):
        offers.append(computer)
    if match.pairing.level:
        offers.append(Control(Rank.OPENING, _("Two players"), "two-players"))
    if course.is_finished(visit.tally) and match.variant is Variant.CLASSIC:
        offers.append(view.vanishing_offer(Rank.OPENING))
    if len(visit.games or ()) < MAX_GAMES:
        offers.append(Control(Rank.OPENING, _("Invite a friend"), "invite"))
    return offers


def after_a_game(match: Match, visit: SharedState, ties_in_a_row: int) -> list[Control]:
    level = match.pairing.level
    if level and match.game.winner:
        return _after_a_streak(match, level, visit.tally)
    is_classic_tie = match.variant is Variant.CLASSIC and not match.game.winner
    return _after_ties(match, visit) if is_classic_tie and ties_in_a_row >= TIES_TO_OFFER else []


def _after_ties(match: Match, visit: SharedState) -> list[Control]:
    """The box has one sentence, so an offer's words take in what else there is to say."""
    vanishing = view.vanishing_offer(Rank.AFTER_A_GAME)
    if run := words.run_beside_vanishing(match, visit.tally):
        return [vanishing._replace(about=run)]
    _wins, ties, _losses = match.score
    if match.pairing.level is not Level.MEDIUM or ties < TIES_TO_OFFER:
        return [vanishing]
    about = _("You can beat Medium with a fork")
    if visit.may_offer(vanishing.sends):
        about = _("A fork beats Medium, and Vanishing gives each player only three marks")
    return [_learn(chapters.FORKS, about), vanishing]


def _after_a_streak(match: Match, level: Level, tally: Tally) -> list[Control]:
    opponent = record.OPPONENTS[match.variant, level]
    if match.game.winner is match.pairing.computer:
        needs_help = record.streak(tally, opponent, Result.LOSS) >= LOSSES_TO_OFFER_HELP
        return _help(match, level) if needs_help else []
    wins = record.streak(tally, opponent, Result.WIN)
    if wins >= WINS_TO_MOVE_UP and level in _HARDER:
        about = ngettext("{count} win in a row!", "{count} wins in a row!", wins)
        return [_try(_HARDER[level], match.variant, "next-step", about)]
    return []


def _help(match: Match, level: Level) -> list[Control]:
    offers = []
    if match.variant is Variant.CLASSIC:  # the game that the course teaches
        offers.append(_learn(chapters.chapter_that_saves(match.game)))
    if level in _EASIER:
        offers.append(_try(_EASIER[level], match.variant, "easier"))
    return offers


def _learn(chapter: int, about: str = "") -> Control:
    label = _("Learn: {chapter}", chapter=_(chapters.TITLES[chapter]))
    return Control(Rank.AFTER_A_GAME, label, "next-step", f"chapter-{chapter}", about)


def _try(level: Level, variant: Variant, widget_key: str, about: str = "") -> Control:
    label = _("Try {level}", level=labels.level(level, variant))
    return Control(Rank.AFTER_A_GAME, label, widget_key, f"play-{level.name.lower()}", about)
