"""How the page's numbered presses are applied exactly once."""

from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from tictactoe.play import actions
from tictactoe.play.match import Count
from tictactoe.visit.common import snapshot
from tictactoe.visit.common.view import PageShell
from tictactoe.visit.exchange import stored
from tictactoe.visit.state import Visit
from tictactoe.visit.update import open_named_chapter, update

MAX_PRESSES = 64  # in one message; the page sends the rest in the next


class Press(NamedTuple):
    """An action, and what was on show when it was made."""

    action_id: str
    board_number: int  # a room's position, the computer's opening, or a chapter's turn
    addresses_followed: Count


class Message(Struct):
    """All that the page says. Streamlit repeats it with every run, also to a new session."""

    snapshot: str  # of the visit as the page last saw it
    presses: Annotated[list[Press], Meta(max_length=MAX_PRESSES)]  # made since that snapshot
    report: stored.Report
    shell: PageShell = PageShell()  # the one on show


def newest(in_session: Visit | None, message: Message | None) -> tuple[Visit, Message | None, int]:
    """The visit to go on from, the message if it belongs to it, and the presses before that."""
    on_page = snapshot.load(message.snapshot, Visit) if message else None
    if on_page is None or (in_session and in_session.id != on_page.id):
        # The page will hear of this session's visit, and drop its own.
        return in_session or Visit(), None, 0
    if in_session and in_session.presses_applied >= on_page.presses_applied:
        return in_session, message, on_page.presses_applied
    return on_page, message, on_page.presses_applied


def apply(visit: Visit, message: Message, first: int) -> bool:
    """Take in what is new in a message that follows `first` presses. Says whether any was."""
    fresh = message.presses[visit.presses_applied - first :]
    if fresh and first == visit.presses_applied:  # the page has had all that went before
        visit.unstored.clear()
    if fresh:
        _take_report(visit, message.report)
    for press in fresh:
        visit.presses_applied += 1
        # Tap a square and go Back at once: the tap can arrive second, on another screen.
        if press.addresses_followed == visit.addresses_followed:
            update(visit, actions.of(press.action_id, press.board_number))
    return bool(fresh)


def _take_report(visit: Visit, report: stored.Report) -> None:
    is_first = not visit.tally.is_read
    stored.apply_report(visit, report)
    if is_first:  # the address opened it before we knew how far the player had come
        open_named_chapter(visit, visit.address)
