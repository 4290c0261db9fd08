"""What a page has to tell its player about the link that they opened, and about their seat."""

from tictactoe.play import actions
from tictactoe.rooms import merge
from tictactoe.rooms.links import Link, Received
from tictactoe.rooms.room import Room, other
from tictactoe.visit.online.words import LinkNews, Notice


def offer(room: Room, link: Link, me: str) -> LinkNews | None:
    """What the reader of this link may say yes to."""
    if room.place_of(me) is not None:
        return "ahead" if merge.fit(room, link, me) == "ahead" else None
    has_a_side_to_take = any(seat.is_open for seat in room.seats) and not room.is_ended
    return "has pass" if merge.has_pass(room, link) and has_a_side_to_take else None


def of_link(room: Room, received: Received, me: str) -> LinkNews | None:
    if received.link is None:
        return "incomplete" if received.is_incomplete else None
    if merge.fit(room, received.link, me) == "behind" and room.place_of(me) is not None:
        return "behind"
    return offer(room, received.link, me)


def since(copy: Room, room: Room, me: str, done: list[actions.RoomAction]) -> Notice | None:
    """What has happened since this browser's copy, besides play. The next copy holds it."""
    place = room.place_of(me)
    if merge.is_locked_out(room, copy, me):
        return "locked out"
    if place is None:
        return None if any(seat.has_given_up(me) for seat in room.seats) else "seat lost"
    has_taken_link = any(isinstance(action, actions.TakeLink) for action in done)
    if not (has_taken_link or merge.leads_to(copy, room)):
        return "replaced"
    if room.seats[place].other_browsers > copy.seats[place].other_browsers:
        return "seat shared"
    if room.seats[other(place)].other_browsers > copy.seats[other(place)].other_browsers:
        return "friend's seat shared"
    return None
