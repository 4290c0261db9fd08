"""The one path of a finished game: into the score, the count and the record together."""

from tictactoe import solver
from tictactoe.match import Match
from tictactoe.opponent import Level
from tictactoe.rules import Game, Player
from tictactoe.solver import Result
from tictactoe.visit.storage import record
from tictactoe.visit.storage.record import TrapStatus
from tictactoe.visit.storage.tally import Tally


def finish(tally: Tally, ledger_id: str, match: Match, you: Player | None) -> Match:
    """Count and record the game that has just ended, and give the match with it scored."""
    game, level = match.game, match.pairing.level
    tally.add_games(ledger_id, 1)
    if you:
        result = {you: Result.WIN, None: Result.TIE}.get(game.winner, Result.LOSS)
        record.add_result(tally, ledger_id, level.value if level else record.FRIENDS, result)
        if level is Level.UNBEATABLE:
            record.move_run(tally, ledger_id, result, match.is_assisted)
        _note_traps(tally, ledger_id, game, you)
    return match.scored()


def _note_traps(tally: Tally, ledger_id: str, game: Game, you: Player) -> None:
    for number, cell in enumerate(game.moves):
        before = game.after(number)
        if before.mover is you and solver.move_result(before, cell) is Result.LOSS:
            record.mark_trap(tally, ledger_id, before, TrapStatus.CAUGHT)
