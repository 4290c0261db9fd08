"""What the row offers in a room."""

from tictactoe.play.match import Variant
from tictactoe.rooms.client import RoomClient
from tictactoe.visit.common import view
from tictactoe.visit.common.ranks import Control, Rank
from tictactoe.visit.online.words import LinkNews, Notice, is_second_tie
from tictactoe.words.language import _


def of(client: RoomClient, link_news: LinkNews | None, notice: Notice | None) -> list[Control]:
    if client.is_asked:
        answers = [_answer(_("Accept"), "request-accept"), _answer(_("Decline"), "request-decline")]
        return answers + _after_a_second_tie(client)  # it gives way, and so is passed over
    if client.is_asking:
        return [_answer(_("Never mind"), "request-withdraw")]
    if link_news == "ahead":
        return [_answer(_("Use the link"), "take-link")]
    return _about_the_seat(client, notice) + _ways_to_the_friend(client) + _change_of_game(client)


def next_step(client: RoomClient, offers: list[Control]) -> str:
    """The key of the button that the game waits for, if it waits for one."""
    game = client.room.match.game
    awaited = ["request-accept", "take-link", "claim-seat", "your-games"]
    if client.room.is_ended or client.side is not game.mover:
        awaited += ["pass-turn", "invite"]
    for offer in offers:
        if offer.widget_key in awaited:
            return offer.widget_key
    return "main-button" if game.is_over and not client.is_asking else ""


def _answer(label: str, widget_key: str) -> Control:
    return Control(Rank.ANSWER, label, widget_key)


def _about_the_seat(client: RoomClient, notice: Notice | None) -> list[Control]:
    if notice == "seat shared" and client.room.can_lock(client.me):
        return [_answer(_("Lock it out"), "lock-seat")]
    if client.side and client.room.can_give_up(client.me):
        return [_answer(_("I am not {mark}", mark=client.side.mark), "give-up-seat")]
    return []


def _ways_to_the_friend(client: RoomClient) -> list[Control]:
    room, invite = client.room, Control(Rank.OPENING, _("Invite a friend"), "invite")
    if client.has_ended:
        return [_answer(_("Tell your friend"), "pass-turn"), invite]
    if room.is_ended:
        return [invite]
    if client.side is None:
        return [_answer(_("Start your own game"), "invite")]
    if client.place is None or client.presence == "here":
        return []
    if room.is_unused:
        return [_answer(_("Send the link"), "invite")]
    has_just_moved = room.match.moves and client.side is not room.match.game.mover
    return [_answer(_("Send your move") if has_just_moved else _("Send the link"), "pass-turn")]


def _change_of_game(client: RoomClient) -> list[Control]:
    room, game = client.room, client.room.match.game
    if not (client.is_playing and game.is_over) or client.obstacle:
        return []
    if room.match.variant is Variant.VANISHING:
        return [Control(Rank.RESUME, _("Back to Classic"), "try-classic")]
    return _after_a_second_tie(client)


def _after_a_second_tie(client: RoomClient) -> list[Control]:
    return [view.vanishing_offer(Rank.AFTER_A_GAME)] if is_second_tie(client.room) else []
