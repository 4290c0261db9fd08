"""What a room says: its quiet line, and the message that passes the turn."""

from tictactoe.rooms import links
from tictactoe.rooms.client import RoomClient
from tictactoe.rooms.room import Request
from tictactoe.rules import ROWS
from tictactoe.visit.online.games import FRIEND, YOU, Clause, result_for
from tictactoe.visit.view import Button, InviteDialog

Line = tuple[str, *tuple[Button, ...]]  # one sentence, and at most two offers

_WITHDRAW = Button("Withdraw", "request-withdraw")
_NEW_ROOM = Button("New invitation", "invite")
_EMOJI = {"O": "\N{LARGE BLUE CIRCLE}", "X": "\N{CROSS MARK}", " ": "\N{WHITE LARGE SQUARE}"}


def for_watcher(client: RoomClient, has_lost_seat: bool) -> Line:
    request = client.request
    if client.place is not None:
        return "You have ended this game", _NEW_ROOM
    if request and not request.answer:
        return "You have asked for the away seat", _WITHDRAW
    sentence = "Both seats are taken: you are watching"
    if request:
        sentence = "The seat was declined: you are watching"
    elif has_lost_seat:
        sentence = "Someone has your seat: you are watching"
    if client.room.can_ask(client.me, "seat", client.now):
        return sentence, Button("Ask for the seat", "ask-seat")
    return (sentence,)


def for_player(client: RoomClient) -> Line:
    game, request, presence = client.room.match.game, client.request, client.presence
    result = result_for(client.side, game.winner) if client.side and game.is_over else None
    wish, is_absent = "a rematch" if result else "a restart", presence != "here"
    if topic := client.asked_about:
        asks = _sentence(result, (FRIEND, f"wants {wish}"))
        return (
            asks if topic == "game" else "A visitor asks for your friend's seat",
            Button("Accept", "request-accept", f"accept-{topic}"),
            Button("Decline", "request-decline", f"decline-{topic}"),
        )
    if client.place is None:
        return ("The seat is free, and your first move takes it",)
    if presence == "ended":
        return _sentence(result, (FRIEND, "has ended this game")), _NEW_ROOM
    if request and not request.answer:
        asked = _sentence(result, (YOU, f"asked for {wish}"))
        return (asked, _WITHDRAW, Button("Send", "pass-turn")) if is_absent else (asked, _WITHDRAW)
    is_to_pass = is_absent and client.side is not game.mover  # your move, or their game to open
    if client.room.is_stale and is_to_pass and not result:
        return "Your friend may have moved since", *_send("Send again", is_to_pass)
    if presence == "yet to come" and not is_to_pass:
        return "Your friend is yet to come", Button("Share the link", "invite")
    news: Clause | None = (FRIEND, "has left" if presence == "left" else f"is {presence}")
    if request:
        news = FRIEND, _answer(request, client.now)
    elif result and presence != "left":
        news = None
    return _sentence(result, news), *_send("Send your move", is_to_pass)


def invitation(client: RoomClient) -> InviteDialog:
    room, game, query = client.room, client.room.match.game, links.query(client.room)
    if not game.moves and client.presence == "yet to come":
        return InviteDialog("invite", "Invite a friend", query)
    words = "Your turn!" if not client.is_your_turn else "Here is our game."
    if room.asker("game") == client.me:
        words = "Rematch?" if game.is_over else "Shall we restart?"
    elif game.is_over:
        words = (
            "A tie!" if not game.winner else "I won!" if game.winner is client.side else "You won!"
        )
    rows = ("".join(_EMOJI[game.board[cell]] for cell in row) for row in ROWS)
    return InviteDialog("invite", "Send it to your friend", query, "\n".join((words, *rows)))


def _send(label: str, applies: bool) -> tuple[Button, ...]:
    return (Button(label, "pass-turn"),) * applies


def _answer(request: Request, now: int) -> str:
    if request.answer == "played on":
        return "declined by playing on"
    return (
        f"{request.answer}: ask in a minute" if now < request.barred_until else f"{request.answer}"
    )


def _sentence(first: Clause | None, second: Clause | None) -> str:
    if first and second and first[0] == second[0]:
        return f"{first[0]} {first[1]} and {second[1]}".capitalize()
    return ", and ".join(" ".join(clause) for clause in (first, second) if clause).capitalize()
