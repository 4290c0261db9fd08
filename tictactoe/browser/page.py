"""Keeps the visit and the open page in step.

The session holds the visit as text, and each run works on a copy of its own. So a run that
Streamlit abandons spoils nothing, and new code can take over an open session.
"""

import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager
from html import escape

import streamlit as st
from msgspec.structs import replace
from streamlit.errors import StreamlitInvalidLayoutContextError

from tictactoe.browser import ack, address, push, scripts, updates, writer
from tictactoe.browser.subscription import room_store, subscribe
from tictactoe.play import actions
from tictactoe.visit.common import snapshot
from tictactoe.visit.common.view import PageShell, View
from tictactoe.visit.exchange import presses, stored, sync
from tictactoe.visit.exchange.context import RunContext
from tictactoe.visit.exchange.presses import Message
from tictactoe.visit.state import Visit
from tictactoe.visit.update import follow, update
from tictactoe.words import language
from tictactoe.words.language import _

_VISIT = "tictactoe-visit"
_SHELL = "tictactoe-shell"  # the one that the page has, as far as we know


def start(style: str) -> View:
    """Begin a run of the whole page, and give what to draw around the game."""
    updates.watch_sources()
    with st.container(key="backstage", height=1, border=False):
        if _VISIT not in st.session_state:
            # A new session can read the page's message only after mounting its widget.
            scripts.mount_channel(None)
            _catch_up()
            st.rerun()
        visit = _visit_in_session() or Visit()
        language.speak(visit.spoken_language)
        scripts.mount(style)  # ahead of the view, so that an apology for a fault in it has styles
    view = _view(visit)
    view = replace(view, shows_toast=view.has_toasted and not _shell_on_page().has_toasted)
    st.session_state[_SHELL] = snapshot.dump(view.shell)
    return view


@contextmanager
def caught_up(around: View) -> Iterator[View]:
    """Apply what has happened since the last run, give the game to draw, and answer the page."""
    visit, to_store = _catch_up()
    language.speak(visit.spoken_language)
    view = _view(visit)
    is_drawn = view.shell == around.shell  # by the last run of the whole page
    has_arrived = view.shell == _shell_on_page()  # that run may be on its way, or discarded
    if not (is_drawn and has_arrived):
        st.rerun()
    subscribe(visit)
    briefing = visit.briefing()
    # First, so that nothing shows before it is stored.
    st.html(ack.shown(visit, view, briefing, to_store))
    yield view
    # Last, so that a page which has it has all the rest.
    scripts.mount_channel(ack.of(visit, view, briefing))
    writer.mount(visit)


def finish() -> None:
    """End a run of the whole page. The page removes all that such a run has not sent."""
    push.wait_until_sent()


@contextmanager
def apology_on_error() -> Iterator[None]:
    try:
        yield
    except StreamlitInvalidLayoutContextError:
        st.rerun()  # a dropped connection cut the last whole page short, before the game was in it
    except Exception:
        if scripts.shows_tracebacks():
            raise
        logging.getLogger(__name__).exception("A run failed")
        sorry = escape(_("Something went wrong: reload to play on."))
        # In no container: one would take over all that stood in its place, an earlier apology too.
        st.html(f'<p class="apology" role="alert"><a href="">{sorry}</a></p>')
        st.stop()


def _visit_in_session() -> Visit | None:
    return snapshot.load(st.session_state.get(_VISIT), Visit)


def _shell_on_page() -> PageShell:
    return snapshot.load(st.session_state.get(_SHELL), PageShell) or PageShell()


def _view(visit: Visit) -> View:
    view = visit.view()
    if view.dialog:  # it would cover the toast, which waits until it has closed
        return replace(view, has_toasted=_shell_on_page().has_toasted)
    return view


def _catch_up() -> tuple[Visit, stored.ToStore]:
    """The newest state, then the presses, the address and the room."""
    message = snapshot.load(scripts.message(), Message)
    visit, message, first = presses.newest(_visit_in_session(), message)
    if not visit.tally.is_read:  # until the page's report, which has all of its languages
        visit.browser_language = language.best_for([st.context.locale or ""])
    room_before, address_before, on_page = visit.online, visit.address, address.read(visit)

    has_pressed = _apply_presses(visit, message, first)
    # Every request brings the page's address. The one with Leave still names the room that it
    # leaves, so the address is followed only if no press has changed the mode.
    if visit.address == address_before:
        follow(visit, on_page)

    report = message.report if message else None
    context = RunContext(room_store(), int(time.time()), report)
    copies = sync.sync_rooms(visit, room_before, context)
    if has_pressed:  # so never before address.js has taken a link out of the history
        address.write(visit)
    st.session_state.update({_VISIT: snapshot.dump(visit), actions.CLICKS: ()})
    return visit, stored.to_store(visit, report, copies)


def _apply_presses(visit: Visit, message: Message | None, first: int) -> bool:
    """The page's or, if it has no scripts, its widgets'. Says whether any was new."""
    if message is None:
        clicks = st.session_state.get(actions.CLICKS, ())
        for action_id in clicks:
            update(visit, actions.of(action_id))
        return bool(clicks)
    is_new = presses.apply(visit, message, first)
    if is_new:  # Streamlit can discard even a finished run, so only the page knows what it has
        st.session_state[_SHELL] = snapshot.dump(message.shell)
    return is_new
