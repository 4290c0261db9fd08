"""What a player sends to their friend: a few sentences, the board in emoji, and the link."""

from tictactoe.play.match import Variant
from tictactoe.progress.results import result_for
from tictactoe.rooms import links
from tictactoe.rooms.client import RoomClient
from tictactoe.rooms.room import Room
from tictactoe.rules import ROWS, Player
from tictactoe.solver import Result
from tictactoe.visit.common import labels
from tictactoe.visit.common.view import InviteDialog
from tictactoe.words import language
from tictactoe.words.language import N_, _

_RESULTS = {Result.WIN: N_("You won!"), Result.TIE: N_("A tie!"), Result.LOSS: N_("I won!")}
_EMOJI = {"O": "\N{LARGE BLUE CIRCLE}", "X": "\N{CROSS MARK}", " ": "\N{WHITE LARGE SQUARE}"}


def to_friend(client: RoomClient, is_dare: bool) -> InviteDialog:
    room = client.room
    if client.place is None:
        return InviteDialog("invite", _("Invite a friend"), f"?room={room.code}")
    query, sentences = links.query(room, client.friends_place), _sentences(client, is_dare)
    greeting, message = "\n".join(sentences), "\n".join([*sentences, *_board(room)])
    if not room.is_unused:
        board = room.match.game.board
        return InviteDialog("invite", _("Send it to your friend"), query, greeting, board, message)
    if is_dare:
        return InviteDialog("invite", _("Dare a friend"), query, greeting, message=message)
    return InviteDialog("invite", _("Invite a friend"), query, message=message)


def _board(room: Room) -> list[str]:
    rows = ["".join(_EMOJI[room.match.game.board[cell]] for cell in row) for row in ROWS]
    if language.direction() == "rtl":  # or a chat app would mirror the board
        rows = [f"\N{LEFT-TO-RIGHT MARK}{row}\N{LEFT-TO-RIGHT MARK}" for row in rows]
    if room.match.variant is not Variant.CLASSIC:
        rows.insert(0, labels.variant(room.match.variant))
    return rows


def _sentences(client: RoomClient, is_dare: bool) -> list[str]:
    room = client.room
    if client.has_ended:
        return [_("I have ended our game.")]
    if not room.seats[1].holder and is_dare:
        return ["\N{TROPHY} " + _("I am unbeatable at Tic-Tac-Toe. I dare you to beat me!")]
    if not room.seats[1].holder:
        return [_("Play Tic-Tac-Toe with me: tap a square")]
    if room.match.game.is_over:
        return _result(client)
    turn = _("Here is our game.") if client.is_your_turn else _("Your turn!")
    if room.has_moved(client.friends_place):
        return [turn]
    # The friend may not know how this game came about.
    result = _result(client) if room.finished else []
    if room.restarted_by == client.place:
        return [*result, _("I restarted our game."), turn]
    return result if result and not room.match.moves else [*result, turn]


def _result(client: RoomClient) -> list[str]:
    """Of the game that ended last, whose X starts the next."""
    room, friend = client.room, client.friends_place
    winner, friends_side = room.last_game(friend)
    yours, ties, mine = room.match.score_of(room.side(friend))
    return [
        _(_RESULTS[result_for(winner, friends_side)]),
        _("Score: me {mine}, you {yours}, ties {ties}.", mine=mine, yours=yours, ties=ties),
        _("You start the rematch.") if friends_side is Player.TWO else _("I start the rematch."),
    ]
