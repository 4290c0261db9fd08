"""Makes an invitation's room. The visit stays where it is, with its address, until that is done."""

from tictactoe.rooms import merge
from tictactoe.rooms.client import RoomClient
from tictactoe.rooms.store import DownError, FullError
from tictactoe.visit import dialogs
from tictactoe.visit.exchange import stored
from tictactoe.visit.exchange.context import RunContext, change_room
from tictactoe.visit.exchange.listing import has_space
from tictactoe.visit.online.search import TOO_MANY, RoomSearch
from tictactoe.visit.state import Visit
from tictactoe.visit.update import enter

ROOMS_PER_MINUTE = 5  # that one visit may make


def open_room(visit: Visit, context: RunContext) -> None:
    online, report, now = visit.invitation, context.report, context.now
    if online is None or (report and not report.covers(stored.ALL_ROOMS)):
        return  # the page has yet to say how many games it keeps
    visit.invitation = None
    recent = tuple(then for then in visit.rooms_made if now - then < 60)
    if not has_space(visit, context):
        visit.search = TOO_MANY
    elif len(recent) >= ROOMS_PER_MINUTE:
        visit.search = RoomSearch("too fast", until=recent[0] + 60)
    elif not _find_space_on_server(online.client, context):
        visit.search = RoomSearch("full", until=now + 60)
    else:
        visit.rooms_made = (*recent, now)
        enter(visit, online)
        dialogs.after_invitation(visit)


def _find_space_on_server(client: RoomClient, context: RunContext) -> bool:
    room = merge.with_copy(None, client.copy, client.me, context.now)
    try:
        change_room(context, room.code, lambda known: known or room)
    except FullError:
        return False
    except DownError:
        pass  # the page's copy makes the room once the store is back
    return True
