"""This browser's games with friends, as Your games lists them."""

from collections.abc import Sequence

from msgspec import Struct

from tictactoe.play.match import Count, Match
from tictactoe.rooms.client import RoomClient
from tictactoe.rooms.room import Code
from tictactoe.rules import Player
from tictactoe.visit.common import labels
from tictactoe.visit.common.ranks import Control, Rank
from tictactoe.visit.common.view import EndDialog, GameRow, GamesDialog
from tictactoe.words.language import _, ago, ngettext


class Listed(Struct, omit_defaults=True):
    code: Code
    match: Match
    side: Player
    age: Count  # in seconds, since the last move
    is_your_turn: bool = False  # to move, or to answer
    has_friend_ended: bool = False
    is_unused: bool = False

    @classmethod
    def of(cls, client: RoomClient) -> "Listed":
        room = client.room
        return cls(
            room.code,
            room.match,
            side=client.side or Player.ONE,
            age=max(0, client.now - room.moved_at),
            is_your_turn=(client.is_your_turn or client.is_asked) and not room.is_unused,
            has_friend_ended=client.presence == "ended",
            is_unused=room.is_unused,
        )


class EndQuestion(Struct, frozen=True, tag=True):
    code: Code


class EndMessage(Struct, frozen=True, tag=True):
    """For the friend, about a game that has just left the list."""

    client: RoomClient


def in_order(games: list[Listed], on_show: Sequence[Listed] | None) -> list[Listed]:
    """Your turn first. While the list is open, no row moves under a finger."""
    places = {game.code: place for place, game in enumerate(on_show or ())}

    def order(game: Listed) -> tuple[int, ...]:
        return places.get(game.code, len(places)), not game.is_your_turn, game.is_unused, game.age

    return sorted(games, key=order)


def offer(games: Sequence[Listed]) -> Control:
    turns = len([game for game in games if game.is_your_turn])
    if not turns:
        return Control(Rank.OPENING, _("Your games"), "your-games")
    label = ngettext("Your turn in {count} game", "Your turn in {count} games", turns)
    return Control(Rank.YOUR_TURN, label, "your-games")


def view(games: Sequence[Listed] | None) -> GamesDialog:
    return GamesDialog("games", _("Your games"), None if games is None else tuple(map(_row, games)))


def end_question(games: Sequence[Listed], code: str) -> EndDialog:
    board = next((game.match.game.board for game in games if game.code == code), "")
    return EndDialog("end-game", _("End this game for good?"), board)


def _row(listed: Listed) -> GameRow:
    won, tied, lost = listed.match.score_of(listed.side)
    score = _("Won {won}, tied {tied}, lost {lost}", won=won, tied=tied, lost=lost)
    board = listed.match.game.board
    return GameRow(board, _state(listed), score, ago(listed.age), listed.is_your_turn)


def _state(listed: Listed) -> str:
    if listed.is_your_turn:
        return _("Your turn")
    if listed.has_friend_ended:
        return _("Your friend has ended this game")
    if listed.is_unused:
        return _("Nobody has joined")
    return labels.status(listed.match.game, labels.people(listed.side, is_by_link=True))
