"""The controls in a room: the bottom button, the row's tools and offers, and what Options adds."""

from tictactoe.play.match import Variant
from tictactoe.rooms.client import RoomClient
from tictactoe.visit.common import view
from tictactoe.visit.common.ranks import Control, Rank
from tictactoe.visit.common.view import Button
from tictactoe.visit.online.words import LinkNews, Notice, is_second_tie, wish_of
from tictactoe.words.language import _


def rematch() -> Button:
    return Button(_("Rematch"), "main-button", "start")


def bottom_button(client: RoomClient, link_news: LinkNews | None) -> Button:
    if link_news == "ahead" or not client.needs_a_message:
        return _new_game(client)
    if client.has_shared:
        return Button(_("Send again"), "pass-turn")
    has_just_moved = client.room.match.moves and not client.has_ended
    return Button(_("Send your move") if has_just_moved else _("Tell your friend"), "pass-turn")


def tools(client: RoomClient) -> list[Control]:
    has_a_friend_to_reach = client.is_playing or client.needs_a_message
    return [Control(Rank.TOOL, _("Link"), "show-link")] if has_a_friend_to_reach else []


def of(client: RoomClient, link_news: LinkNews | None, notice: Notice | None) -> list[Control]:
    if client.is_asked:
        wish = wish_of(client.room)  # so that to a changed request they are other controls
        answers = [
            Control(Rank.ANSWER, _("Accept"), "request-accept", about=wish),
            Control(Rank.ANSWER, _("Decline"), "request-decline", about=wish),
        ]
        return answers + _after_a_second_tie(client)  # it gives way, and so is passed over
    if client.is_asking:
        return [_answer(_("Never mind"), "request-withdraw")]
    if link_news == "ahead":
        return [_answer(_("Use the link"), "take-link")]
    offers = _about_the_seat(client, notice) + _own_game(client) + _change_of_game(client)
    new_game = _new_game(client)
    if client.needs_a_message and new_game.enabled:  # the message has its place at the bottom
        offers.append(Control(Rank.RESUME, new_game.label, new_game.widget_key, new_game.action_id))
    return offers


def for_options(client: RoomClient) -> tuple[str, ...]:
    """The keys of those that Options holds whenever the row does not."""
    lock = ("lock-seat",) if client.room.can_lock(client.me) else ()
    return (*lock, *(offer.widget_key for offer in _change_of_game(client)))


def next_step(client: RoomClient, offers: list[Control], bottom: Button) -> str:
    """The key of the button that the game waits for, if it waits for one."""
    if bottom.widget_key == "pass-turn":
        return "" if client.has_shared else "pass-turn"
    keys = [offer.widget_key for offer in offers]
    if "claim-seat" in keys and "claim-own-seat" in keys:  # a lone one may be the friend's side
        return "claim-seat"
    for key in keys:
        if key in ("request-accept", "take-link", "your-games", "invite"):
            return key
    is_over = client.room.match.game.is_over
    return "main-button" if is_over and bottom.enabled and not client.is_asking else ""


def _new_game(client: RoomClient) -> Button:
    match = client.room.match
    button = view.main_button(in_progress=True) if match.in_progress else rematch()
    return button._replace(enabled=bool(client.is_playing and match.moves and not client.obstacle))


def _answer(label: str, widget_key: str) -> Control:
    return Control(Rank.ANSWER, label, widget_key)


def _about_the_seat(client: RoomClient, notice: Notice | None) -> list[Control]:
    if notice == "seat shared" and client.room.can_lock(client.me):
        return [_answer(_("Lock it out"), "lock-seat")]
    if client.side and client.room.can_give_up(client.me):
        return [_answer(_("I am not {mark}", mark=client.side.mark), "give-up-seat")]
    return []


def _own_game(client: RoomClient) -> list[Control]:
    if client.room.is_ended:
        return [Control(Rank.OPENING, _("Invite a friend"), "invite")]
    return [_answer(_("Start your own game"), "invite")] if client.side is None else []


def _change_of_game(client: RoomClient) -> list[Control]:
    room, is_request_open = client.room, client.is_asked or client.is_asking
    if not (client.is_playing and room.match.game.is_over) or client.obstacle or is_request_open:
        return []
    if room.match.variant is Variant.VANISHING:
        return [Control(Rank.OPENING, _("Back to Classic"), "try-classic")]
    return _after_a_second_tie(client)


def _after_a_second_tie(client: RoomClient) -> list[Control]:
    return [view.vanishing_offer(Rank.AFTER_A_GAME)] if is_second_tie(client.room) else []
