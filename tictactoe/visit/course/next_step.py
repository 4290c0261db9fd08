"""What the quiet line offers after a game against the computer."""

from tictactoe.opponent import Level
from tictactoe.play.match import Match
from tictactoe.progress import record
from tictactoe.progress.tally import Tally
from tictactoe.solver import Result
from tictactoe.teaching import chapters
from tictactoe.visit import labels
from tictactoe.visit.view import Button, QuietLine
from tictactoe.words.language import _, ngettext

WINS_TO_MOVE_UP = 3
LOSSES_TO_OFFER_HELP = 2
_HARDER = {Level.EASY: Level.MEDIUM, Level.MEDIUM: Level.UNBEATABLE}
_EASIER = {harder: level for level, harder in _HARDER.items()}


def after(match: Match, tally: Tally) -> QuietLine | None:
    level, winner = match.pairing.classic_level, match.game.winner
    if not (level and winner):
        return None
    if winner is match.pairing.computer:
        needs_help = record.streak(tally, level, Result.LOSS) >= LOSSES_TO_OFFER_HELP
        return _help(match, level) if needs_help else None
    wins = record.streak(tally, level, Result.WIN)
    if wins >= WINS_TO_MOVE_UP and level in _HARDER:
        sentence = ngettext("{count} win in a row!", "{count} wins in a row!", wins)
        return QuietLine(sentence, (_try(_HARDER[level], "next-step"),))
    return None


def _help(match: Match, level: Level) -> QuietLine:
    chapter = chapters.chapter_that_saves(match.game)
    label = _("Learn: {chapter}", chapter=_(chapters.TITLES[chapter]))
    learn = Button(label, "next-step", f"chapter-{chapter}")
    if level in _EASIER:
        return QuietLine("", (learn, _try(_EASIER[level], "easier")))
    return QuietLine(_("This would have saved you"), (learn,))


def _try(level: Level, widget_key: str) -> Button:
    return Button(
        _("Try {level}", level=labels.level(level)), widget_key, f"play-{level.name.lower()}"
    )
