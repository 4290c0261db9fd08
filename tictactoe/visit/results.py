"""What a finished game adds to the count and the record."""

from tictactoe import solver
from tictactoe.opponent import Level
from tictactoe.solver import Result
from tictactoe.visit import drill
from tictactoe.visit.friend import RoomClient
from tictactoe.visit.state import Visit
from tictactoe.visit.storage import record
from tictactoe.visit.storage.record import TrapStatus


def add_game_on_this_screen(visit: Visit) -> None:
    table, tally = visit.table, visit.tally
    tally.add_games(visit.id, 1)
    if level := table.match.pairing.level:
        result = Result.LOSS if table.has_lost else Result.WIN if table.game.winner else Result.TIE
        record.add_result(tally, visit.id, level.value, result)
        if level is Level.UNBEATABLE:
            record.move_run(tally, visit.id, result, table.match.is_assisted)
        _note_traps(visit)


def add_games_in_room(visit: Visit, friend: RoomClient) -> None:
    """Whatever the seat has finished beyond its ledger, in this tab, another or none."""
    tally, room, place = visit.tally, friend.room, friend.place
    if not friend.ledger_id or place is None or tally.others is None:
        return
    tally.open(friend.ledger_id, beside=visit.id)
    games = room.finished - room.seats[place].since - tally.games_in(friend.ledger_id)
    if games > 0 and tally.unread is None:
        tally.add_games(friend.ledger_id, games)
        result = {None: Result.TIE, place: Result.WIN}.get(room.last_winner, Result.LOSS)
        record.add_result(tally, friend.ledger_id, "Friends", result)
        _note_traps(visit)


def _note_traps(visit: Visit) -> None:
    game = visit.table.game
    for number, cell in enumerate(game.moves):
        before = game.after(number)
        if before.mover is visit.table.you and solver.move_result(before, cell) is Result.LOSS:
            drill.note(before, TrapStatus.CAUGHT, visit.tally, visit.id)
