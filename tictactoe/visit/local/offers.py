"""What the quiet line offers on this screen alone."""

from tictactoe.opponent import Level
from tictactoe.play.match import Match, Variant
from tictactoe.progress import course, record
from tictactoe.progress.tally import Tally
from tictactoe.solver import Result
from tictactoe.teaching import chapters
from tictactoe.visit.common import games, labels
from tictactoe.visit.common.shared import SharedState
from tictactoe.visit.common.view import Button, QuietLine, offer
from tictactoe.words.language import _, ngettext

WINS_TO_MOVE_UP = 3
LOSSES_TO_OFFER_HELP = 2
_HARDER = {Level.EASY: Level.MEDIUM, Level.MEDIUM: Level.UNBEATABLE}
_EASIER = {harder: level for level, harder in _HARDER.items()}


def can_play_computer(match: Match) -> bool:
    """Only as a first game begins: two people who have played one are not alone."""
    return not match.pairing.level and len(match.moves) <= 1 and not any(match.score)


def likeliest(match: Match, visit: SharedState) -> list[Button]:
    """The likeliest first. The line has space for two."""
    computer = Button(_("Play the computer"), "play-computer")
    if match.started:
        return [computer] if can_play_computer(match) else []

    offers = []
    listed = visit.games or []
    is_your_turn = any(game.is_your_turn for game in listed)
    if is_your_turn:
        offers.append(games.offer(listed))
    if course.is_under_way(visit.tally):
        offers.append(Button(_("Continue the course"), "next-step", "practice"))
    if listed and not is_your_turn:
        offers.append(games.offer(listed))
    if not listed and can_play_computer(match):
        offers.append(computer)
    if match.pairing.level:
        offers.append(Button(_("Two players"), "two-players"))
    if course.is_finished(visit.tally) and match.variant is Variant.CLASSIC:
        offers.append(offer(Variant.VANISHING))
    offers.append(Button(_("Invite a friend"), "invite"))
    return offers


def next_step(match: Match, tally: Tally) -> QuietLine | None:
    """After a run of wins or losses against the computer."""
    level, winner = match.pairing.level, match.game.winner
    if not (level and winner):
        return None
    opponent = record.OPPONENTS[match.variant, level]
    if winner is match.pairing.computer:
        needs_help = record.streak(tally, opponent, Result.LOSS) >= LOSSES_TO_OFFER_HELP
        return _help(match, level) if needs_help else None
    wins = record.streak(tally, opponent, Result.WIN)
    if wins >= WINS_TO_MOVE_UP and level in _HARDER:
        sentence = ngettext("{count} win in a row!", "{count} wins in a row!", wins)
        return QuietLine(sentence, (_try(_HARDER[level], match.variant, "next-step"),))
    return None


def _help(match: Match, level: Level) -> QuietLine | None:
    offers = []
    if match.variant is Variant.CLASSIC:  # the game that the course teaches
        chapter = chapters.chapter_that_saves(match.game)
        label = _("Learn: {chapter}", chapter=_(chapters.TITLES[chapter]))
        offers.append(Button(label, "next-step", f"chapter-{chapter}"))
    if level in _EASIER:
        offers.append(_try(_EASIER[level], match.variant, "easier"))
    return QuietLine("", tuple(offers)) if offers else None


def _try(level: Level, variant: Variant, widget_key: str) -> Button:
    label = _("Try {level}", level=labels.level(level, variant))
    return Button(label, widget_key, f"play-{level.name.lower()}")
