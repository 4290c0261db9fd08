"""Brings the games that a seat has finished into this browser's count."""

from tictactoe.play.match import Variant
from tictactoe.progress import record, results
from tictactoe.progress.tally import Tally
from tictactoe.rooms import codes
from tictactoe.rooms.client import RoomClient


def count_games(tally: Tally, client: RoomClient) -> None:
    """Whatever the seat has finished beyond its ledger, in this tab, another or none."""
    room, place = client.room, client.place
    if place is None or tally.others is None:
        return
    seat = room.seats[place]
    claim = seat.claim_of(client.me)
    # The same in every tab of a browser, so that they all count a game as one.
    ledger_id = codes.digest(client.me, seat.since)[:12]
    tally.open(ledger_id)
    if claim is None or ledger_id in tally.unread:
        return
    games = room.finished - claim.since - tally.games_in(ledger_id)
    if games <= 0:
        return
    tally.add_games(ledger_id, games)
    if room.finished_variant is Variant.CLASSIC:  # of any earlier game, only the number is left
        result = results.result_for(*room.last_game(place))
        record.add_result(tally, ledger_id, record.FRIENDS, result)
