"""What a player sends to their friend: a few sentences, the board in emoji, and the link."""

from tictactoe.play.match import Variant
from tictactoe.rooms import links
from tictactoe.rooms.client import RoomClient
from tictactoe.rules import ROWS
from tictactoe.visit.common import labels
from tictactoe.visit.common.view import InviteDialog
from tictactoe.words import language
from tictactoe.words.language import _

_EMOJI = {"O": "\N{LARGE BLUE CIRCLE}", "X": "\N{CROSS MARK}", " ": "\N{WHITE LARGE SQUARE}"}


def to_friend(client: RoomClient, is_dare: bool) -> InviteDialog:
    room = client.room
    if client.place is None:
        return InviteDialog("invite", _("Invite a friend"), f"?room={room.code}")
    query = links.query(room, client.friends_place)
    if room.is_unused and is_dare:
        dare = _("I am unbeatable at Tic-Tac-Toe. I dare you to beat me!")
        return InviteDialog("invite", _("Dare a friend"), query, dare, "", f"\N{TROPHY} {dare}")
    if room.is_unused:
        return InviteDialog("invite", _("Invite a friend"), query)
    rows = ["".join(_EMOJI[room.match.game.board[cell]] for cell in row) for row in ROWS]
    if language.direction() == "rtl":  # or a chat app would mirror the board
        rows = [f"\N{LEFT-TO-RIGHT MARK}{row}\N{LEFT-TO-RIGHT MARK}" for row in rows]
    if room.match.variant is not Variant.CLASSIC:
        rows.insert(0, labels.variant(room.match.variant))
    greeting, board = _greeting(client), room.match.game.board
    message = "\n".join([greeting, *rows])
    return InviteDialog("invite", _("Send it to your friend"), query, greeting, board, message)


def _greeting(client: RoomClient) -> str:
    game = client.room.match.game
    if client.has_ended:
        return _("I have ended our game.")
    if game.winner:
        return _("I won!") if game.winner is client.side else _("You won!")
    if game.is_over:
        return _("A tie!")
    return _("Here is our game.") if client.is_your_turn else _("Your turn!")
