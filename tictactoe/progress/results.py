"""The one path of a finished game: into the score, the count and the record together."""

from tictactoe import solver
from tictactoe.play.match import Match
from tictactoe.progress import record
from tictactoe.progress.tally import Tally
from tictactoe.rules import Player
from tictactoe.solver import Result


def result_for(winner: Player | None, you: Player) -> Result:
    if winner is None:
        return Result.TIE
    return Result.WIN if winner is you else Result.LOSS


def finish(tally: Tally, ledger_id: str, match: Match) -> Match:
    """Count and record the game that has just ended here, and give the match with it scored."""
    tally.add_games(ledger_id, 1)
    pairing = match.pairing
    result = result_for(match.game.winner, pairing.side)
    if pairing.level:
        opponent = record.OPPONENTS[pairing.variant, pairing.level]
        record.add_result(tally, ledger_id, opponent, result)
        if not match.is_retry:
            record.move_streak(tally, ledger_id, opponent, result)
    if pairing.faces_unbeatable and result is Result.LOSS:
        record.end_run(tally, ledger_id)
    elif pairing.faces_unbeatable and not match.is_assisted:
        record.set_run(tally, ledger_id, record.run(tally) + 1)
    elif pairing.faces_perfect and result is Result.WIN and not match.is_assisted:
        record.add_win_over_perfect(tally, ledger_id)
    return match.scored()


def forfeit_run(tally: Tally, ledger_id: str, match: Match) -> int:
    """A lost position ends the unbeaten run at once, so that no way of leaving it can save the run.

    Gives what to keep as `tally.forfeited_run`, if the game has an Undo.
    """
    is_at_stake = match.pairing.faces_unbeatable and match.in_progress
    if not (is_at_stake and solver.result(match.game) is Result.LOSS):
        return 0
    run = _run_before_forfeit(tally)
    return record.Latest(turn=record.end_run(tally, ledger_id), value=run).pack()


def restore_run(tally: Tally, ledger_id: str) -> None:
    record.set_run(tally, ledger_id, _run_before_forfeit(tally))


def _run_before_forfeit(tally: Tally) -> int:
    """A forfeit can be taken back only while no other game, in any tab, has written the run."""
    forfeited, latest = record.Latest.unpack(tally.forfeited_run), record.latest(tally, "run")
    return forfeited.value if forfeited.turn == latest.turn else latest.value
