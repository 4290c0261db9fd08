"""This browser's games with friends, as Your games lists them."""

from collections.abc import Sequence

from msgspec import Struct

from tictactoe.match import Count, Match
from tictactoe.rooms.client import RoomClient
from tictactoe.rooms.room import Code
from tictactoe.rules import Player
from tictactoe.visit.view import Button, GameRow, GamesDialog

Clause = tuple[str, str]  # who, and what they did
YOU, FRIEND = "you", "your friend"

_UNITS = (("day", 86_400), ("hour", 3600), ("minute", 60))


class Listed(Struct, omit_defaults=True):
    code: Code
    match: Match
    side: Player
    age: Count  # in seconds, since the last move
    is_your_turn: bool = False  # to move, or to answer
    has_friend_ended: bool = False
    is_ended: bool = False  # by this visitor, until the room has been told

    @classmethod
    def of(cls, client: RoomClient, is_ended: bool) -> "Listed":
        room, has_friend_ended = client.room, client.presence == "ended"
        is_your_turn = (client.is_your_turn or bool(client.asked_about)) and not has_friend_ended
        side, age = client.side or Player.ONE, max(0, client.now - room.moved_at)
        return cls(room.code, room.match, side, age, is_your_turn, has_friend_ended, is_ended)


class EndQuestion(Struct, frozen=True, tag=True):
    code: Code


def in_order(games: list[Listed], on_show: Sequence[Listed] | None) -> list[Listed]:
    """Your turn first. While the list is open, no row moves under a finger."""
    places = {game.code: place for place, game in enumerate(on_show or ())}
    return sorted(games, key=lambda g: (places.get(g.code, len(places)), not g.is_your_turn, g.age))


def offer(games: Sequence[Listed]) -> Button:
    turns = sum(game.is_your_turn for game in games)
    return Button(
        f"Your turn in {_counted(turns, 'game')}" if turns else "Your games", "your-games"
    )


def view(games: Sequence[Listed] | None) -> GamesDialog:
    return GamesDialog("games", "Your games", None if games is None else tuple(map(_row, games)))


def _row(listed: Listed) -> GameRow:
    game, (ones, _, twos) = listed.match.game, listed.match.score
    yours, theirs = (ones, twos) if listed.side is Player.ONE else (twos, ones)
    result = " ".join(result_for(listed.side, game.winner)).capitalize()
    state = result if game.is_over else "Your friend's turn"
    if listed.is_your_turn:
        state = "Your turn"
    elif listed.has_friend_ended:
        state = "Your friend ended it"
    ages = (f"{_counted(listed.age // s, unit)} ago" for unit, s in _UNITS if listed.age >= s)
    facts = f"{yours}\N{EN DASH}{theirs}, {next(ages, 'just now')}"
    return GameRow(game.board, state, facts, listed.is_your_turn)


def result_for(you: Player, winner: Player | None) -> Clause:
    return (YOU, "tied") if winner is None else (YOU if winner is you else FRIEND, "won")


def _counted(number: int, thing: str) -> str:
    return f"{number} {thing}{'' if number == 1 else 's'}"
