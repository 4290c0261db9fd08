"""Brings the games that a seat has finished into this browser's count."""

from tictactoe.progress import record, results
from tictactoe.progress.tally import Tally
from tictactoe.rooms import codes
from tictactoe.rooms.client import RoomClient


def count_games(tally: Tally, client: RoomClient) -> None:
    """Whatever the seat has finished beyond its ledger, in this tab, another or none."""
    room, place, claim = client.room, client.place, client.room.claim_of(client.me)
    if place is None or claim is None or not tally.is_read:
        return
    # The same in every tab of a browser, so that they all count a game as one.
    ledger_id = codes.digest(client.me, room.seats[place].since)[:12]
    tally.open(ledger_id)
    if ledger_id in tally.unread:
        return
    # Anyone can write a link, so only the last of the games that one brings is counted.
    first_to_count = max(claim.since, room.finished_by_link - 1)
    counted = tally.games_in(ledger_id)
    skipped = max(tally.own[ledger_id].get("skipped", claim.since), first_to_count - counted)
    games = room.finished - skipped - counted
    if games <= 0:
        return
    tally.own[ledger_id]["skipped"] = skipped
    tally.add_games(ledger_id, games)
    # Of any earlier game, only the number is left. Until a move, the side may be the wrong one.
    if claim.outcome == "moved":
        result = results.result_for(*room.last_game(place))
        record.add_result(tally, ledger_id, record.OPPONENTS[room.finished_variant, None], result)
