"""The one path of a finished game: into the score, the count and the record together."""

from tictactoe import solver
from tictactoe.match import Match
from tictactoe.opponent import Level
from tictactoe.rules import Player
from tictactoe.solver import Result
from tictactoe.visit.storage import record
from tictactoe.visit.storage.tally import Tally


def finish(tally: Tally, ledger_id: str, match: Match, you: Player | None) -> Match:
    """Count and record the game that has just ended, and give the match with it scored."""
    level = match.pairing.level
    tally.add_games(ledger_id, 1)
    if you:
        result = {you: Result.WIN, None: Result.TIE}.get(match.game.winner, Result.LOSS)
        record.add_result(tally, ledger_id, level.value if level else record.FRIENDS, result)
        if level:
            record.move_streak(tally, ledger_id, level, result)
        if level is Level.UNBEATABLE:
            run = record.run(tally) + (not match.is_assisted)
            record.set_run(tally, ledger_id, 0 if result is Result.LOSS else run)
    return match.scored()


def forfeit_run(tally: Tally, ledger_id: str, match: Match) -> int | None:
    """A lost position ends the unbeaten run at once, so that no way of leaving it can save the run.

    Gives the run that has ended, or None if the position is not lost.
    """
    is_at_stake = match.pairing.level is Level.UNBEATABLE and match.in_progress
    if not (is_at_stake and solver.result(match.game) is Result.LOSS):
        return None
    run = record.run(tally)
    record.set_run(tally, ledger_id, 0)
    return run


def restore_run(tally: Tally, ledger_id: str) -> None:
    record.set_run(tally, ledger_id, max(tally.forfeited_run, record.run(tally)))
    tally.forfeited_run = 0
