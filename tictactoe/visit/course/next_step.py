"""What the quiet line offers after a game against the computer."""

from tictactoe import course
from tictactoe.match import Match
from tictactoe.opponent import Level
from tictactoe.solver import Result
from tictactoe.visit.storage import record
from tictactoe.visit.storage.tally import Tally
from tictactoe.visit.view import Button

WINS_TO_MOVE_UP = 3
LOSSES_TO_OFFER_HELP = 2
_NEXT_LEVEL = {Level.EASY: Level.MEDIUM, Level.MEDIUM: Level.UNBEATABLE}


def after(match: Match, tally: Tally) -> tuple[str, Button] | None:
    """A sentence and its offer."""
    level, winner = match.pairing.level, match.game.winner
    if not (level and winner):
        return None
    if winner is match.pairing.computer:
        if record.streak(tally, level, Result.LOSS) >= LOSSES_TO_OFFER_HELP:
            chapter = course.chapter_that_saves(match.game)
            offer = Button(f"Learn: {course.TITLES[chapter]}", "next-step", f"chapter-{chapter}")
            return "This would have saved you", offer
    elif (wins := record.streak(tally, level, Result.WIN)) >= WINS_TO_MOVE_UP:
        harder = _NEXT_LEVEL.get(level, level)
        offer = Button(f"Try {harder.value}", "next-step", f"play-{harder.name.lower()}")
        return f"{wins} wins in a row!", offer
    return None
