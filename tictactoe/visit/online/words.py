"""What the box says in a room."""

from typing import Literal

from tictactoe.play.match import Variant
from tictactoe.progress.results import result_for
from tictactoe.rooms.client import RoomClient
from tictactoe.rooms.room import Obstacle, Place, Room, other
from tictactoe.rules import Player
from tictactoe.solver import Result
from tictactoe.visit.common import labels
from tictactoe.visit.common.ranks import Control, Rank, Sentence, Urgency
from tictactoe.visit.common.view import rule_to_show
from tictactoe.words.language import N_, _

LinkNews = Literal["has pass", "ahead", "behind", "incomplete", "too many"]
Notice = Literal[
    Obstacle, "replaced", "seat shared", "friend's seat shared", "seat lost", "locked out"
]

NOTICES: dict[Notice, str] = {
    "declined": N_("Your friend said no: ask again in a minute"),
    "needs both": N_("A restart needs you both here"),
    "replaced": N_("Your boards differed: this one is further on"),
    "seat shared": N_("Another browser has joined as you"),
    "friend's seat shared": N_("Your friend has joined from another browser"),
    "seat lost": N_("Someone else plays your side: you are watching"),
    "locked out": N_("This browser is locked out: you are watching"),
}
_CHANGES = {
    Result.WIN: N_("You won the last game. Now it is {game}."),
    Result.TIE: N_("The last game was a tie. Now it is {game}."),
    Result.LOSS: N_("Your friend won the last game. Now it is {game}."),
}


def statuses(client: RoomClient) -> dict[str, str]:
    """What the status says at each mark's turn, and at each ending."""
    if client.room.is_ended:
        return {player.mark: _("The game has ended") for player in Player}
    if client.side is None:
        return {}
    said = labels.statuses(labels.people(client.side, is_by_link=True))
    if not client.is_playing:
        said[client.side.mark] = _("Tap a square to play")
    return said


def tab(client: RoomClient) -> str:
    game = client.room.match.game
    if not client.is_playing:
        return ""
    if client.is_your_turn or client.is_asked:
        return _("Your turn")
    if game.is_over and game.mover is client.side:  # the friend made the last move
        return labels.status(game, labels.people(client.side, is_by_link=True))
    return ""


def who_are_you(room: Room, reader: Place) -> tuple[list[Sentence], list[Control]]:
    """For a browser that has a message, and no side."""
    got, sent = room.side(reader).mark, room.side(other(reader)).mark
    answers = {
        reader: (_("{mark}: I got this message", mark=got), "claim-seat"),
        other(reader): (_("{mark}: I sent this message", mark=sent), "claim-own-seat"),
    }
    open_places = (place for place in answers if room.seats[place].is_open)
    offers = [Control(Rank.ANSWER, *answers[place]) for place in open_places]
    question = _("Who are you?")
    for place in answers:
        if room.seats[place].is_locked:
            question = _("{mark} is locked to another browser", mark=room.side(place).mark)
    return [Sentence(Urgency.NOTICE, question)], offers


def sentences(
    client: RoomClient, link_news: LinkNews | None, notice: Notice | None
) -> list[Sentence]:
    rule = [] if client.room.is_ended else [rule_to_show(client.room.match.game)]
    return [
        Sentence(Urgency.NOTICE, _request(client) or _notice(client, link_news, notice)),
        *rule,
        Sentence(Urgency.BACKGROUND, _background(client)),
    ]


def _request(client: RoomClient) -> str:
    if client.is_asked:
        return wish_of(client.room)
    return _("You have asked your friend") if client.is_asking else ""


def _other_variant(room: Room) -> str:
    """Its name, if the request is for one."""
    variant = room.request.variant if room.request else room.match.variant
    return "" if variant is room.match.variant else labels.variant(variant)


def wish_of(room: Room) -> str:
    if variant := _other_variant(room):
        return _("Your friend wants {game}", game=variant)
    if room.match.game.is_over:
        return _("Your friend wants a rematch")
    return _("Your friend wants a restart")


def _notice(client: RoomClient, link_news: LinkNews | None, notice: Notice | None) -> str:
    if link_news == "ahead":
        return _("That link does not fit your game")
    if notice:
        return _(NOTICES[notice])
    if client.has_ended:
        return _("You ended this game")
    if link_news == "incomplete":
        return _("That link is incomplete: ask for it again")
    if client.side and client.presence == "ended":
        return _("Your friend has ended this game")
    if client.needs_a_message and client.has_shared:
        return _waiting(client)
    if link_news == "behind":
        return _("That link does not fit your game")
    return "" if client.place is None else _answer(client)


def _background(client: RoomClient) -> str:
    if client.side is None and client.room.is_ended:
        return _("One of the players has ended this game")
    if client.side is None:
        return _("Two others are playing: you are watching")
    if client.room.is_unused:
        return _either_may_start(client)
    if client.place is None:
        return _("A friend invites you to play as {mark}", mark=client.side.mark)
    return _how_it_began(client) or _whereabouts(client)


def _either_may_start(client: RoomClient) -> str:
    if client.place is None:
        return _("A friend invites you to play. Either of you can start, as O.")
    if client.presence == "here":
        return _("Your friend is here. Either of you can start, as O.")
    return _("Nobody has joined. Either of you can start, as O.")


def _answer(client: RoomClient) -> str:
    request = client.request
    if client.now < client.lapse_told_until:
        lapsed = _("The request got no answer.")
        return f"{lapsed} {_whereabouts(client)}".strip()
    if request is None or request.answer in (None, "lapsed") or client.presence != "here":
        return ""
    if request.answer == "played on":
        return _("Your friend played on")
    if request.answer == "accepted":
        return _("Your friend said yes")
    is_barred = client.now < request.barred_until
    return _(NOTICES["declined"]) if is_barred else _("Your friend said no")


def _how_it_began(client: RoomClient) -> str:
    """For a player who has yet to move in this game, and may not have seen the last one end."""
    room = client.room
    if client.place is None or room.has_moved(client.place) or room.request:
        return ""
    if room.restarted_by == client.friends_place:
        return _("Your friend restarted the game")
    if not room.finished:
        has_friend_started = room.has_guest_started and client.place == 0
        return _("Your friend started first, so you are X") if has_friend_started else ""
    winner, side = room.last_game(client.place)
    if room.match.variant is not room.last_variant:
        return _(_CHANGES[result_for(winner, side)], game=labels.variant(room.match.variant))
    if winner is None:
        return _("The last game was a tie")
    return _("You won the last game") if winner is side else _("Your friend won the last game")


def is_second_tie(room: Room) -> bool:
    """Then Vanishing is offered, which needs a word."""
    game = room.match.game
    is_tie = game.is_over and not game.winner and room.match.variant is Variant.CLASSIC
    return is_tie and room.finished > 1 and not room.last_winner


def _whereabouts(client: RoomClient) -> str:
    room = client.room
    if client.presence == "here":
        return "" if is_second_tie(room) else _("Your friend is here")
    if _may_have_moved(client):
        return _("Your friend may have moved: look for their message")
    if client.presence == "yet to come":
        return _("Nobody has joined")
    return _("Your friend has left") if client.presence == "left" else _("Your friend is away")


def _waiting(client: RoomClient) -> str:
    if _may_have_moved(client):
        return _("Waiting for your friend: look for their message")
    return _("Waiting for your friend")


def _may_have_moved(client: RoomClient) -> bool:
    """The friend, on a server that has since lost the room."""
    room = client.room
    is_stale = client.friend.is_awaited and room.moved_at < room.rebuilt_at
    return is_stale and room.match.in_progress and not client.is_your_turn
