"""Brings the games that a seat has finished into this browser's count.

Each finished game of a room is counted, skipped or new. Say that a room has 10, and that this
browser joined after the first 2 and has counted 3. Then 2 are skipped, and 5 are new.

Anyone can write a link. So if a link alone tells of those 5, only the last is new, and 6 are
skipped.
"""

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
    counted = tally.games_in(ledger_id)
    before_joining, before_a_links_last = claim.since, room.finished_by_link - 1
    passed_by = max(before_joining, before_a_links_last) - counted
    skipped = max(tally.own[ledger_id].get("skipped", before_joining), passed_by)
    new = room.finished - skipped - counted
    if new <= 0:
        return
    tally.own[ledger_id]["skipped"] = skipped
    tally.add_games(ledger_id, new)
    # Of any earlier game, only the number is left. Until a move, the side may be the wrong one.
    if claim.outcome == "moved":
        result = results.result_for(*room.last_game(place))
        record.add_result(tally, ledger_id, record.OPPONENTS[room.finished_variant, None], result)
