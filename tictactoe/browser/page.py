"""Keeps the visit and the open page in step: catch up, update, view, draw, save.

The session holds the visit as text, and each run works on a copy of its own. So a run that
Streamlit abandons spoils nothing, and new code can take over an open session.
"""

import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

import streamlit as st

from tictactoe import actions
from tictactoe.browser import ack, link, scripts, updates, writer
from tictactoe.visit import presses
from tictactoe.visit.online import sync
from tictactoe.visit.online.context import Copies, RunContext
from tictactoe.visit.state import Visit
from tictactoe.visit.storage import snapshot
from tictactoe.visit.update import follow, update
from tictactoe.visit.view import Frame, View

# Only a page with a timer asks for a run when it reconnects, so the game has one that never rings.
fragment = st.fragment(run_every=24 * 60 * 60)

_APOLOGY = '<p role="alert">Something went wrong: <a href="">reload to play on</a>.</p>'


class Run(NamedTuple):
    visit: Visit
    view: View
    held: Frame  # the one that the page has now
    copies: Copies


@contextmanager
def whole(style: str) -> Iterator[Run]:
    """Around the drawing of the frame."""
    with _apology_on_error():
        updates.watch_sources()
        with st.container(key="backstage", height=1, border=False):
            if "frame" not in st.session_state:
                # A new session can read the page's message only after mounting its widget.
                scripts.mount_channel(None)
                st.session_state.frame = Frame()
                st.rerun()
            scripts.mount(style)
        run = _catch_up()
        yield run
        st.session_state.frame = run.view.frame


@contextmanager
def game(unused: list[Run], drawn: Frame) -> Iterator[View]:
    """Around the drawing of the game, which alone runs again after most taps.

    It uses up the whole page's run, and from then on catches up by itself. The frame last `drawn`
    may not be the page's: it can be still on its way, or discarded.
    """
    with _apology_on_error():
        visit, view, _, copies = unused.pop() if unused else _catch_up()
        if not view.frame == drawn == st.session_state.frame:
            st.rerun()
        link.listen(visit, view.room)
        st.html(
            ack.to_store(visit, view, copies)
        )  # first, so that nothing shows before it is stored
        yield view
        # Last, so that a page which holds this snapshot holds all that was drawn from it.
        scripts.mount_channel(ack.of(visit, view))
        writer.mount(visit)


def _catch_up() -> Run:
    state = st.session_state
    message = snapshot.load(scripts.message(), presses.Message)
    theirs = snapshot.load(message.snapshot, Visit) if message else None
    ours = snapshot.load(state.get("visit"), Visit)
    if ours and theirs and ours.id != theirs.id:
        theirs = None  # the page will hear of this session's visit, and drop its own
    visit = max(filter(None, (ours, theirs)), key=lambda copy: copy.landed, default=None) or Visit()
    before, address = visit.mode, link.read_address(visit)
    follow(visit, address.code)
    # Once the scripts take every click, a callback is only a replaced widget's old value.
    clicks = () if message and visit.landed else state.get(presses.CLICKS, ())
    if message and theirs and presses.land(visit, message, first=theirs.landed):
        # Streamlit can discard even a finished run, so only the page knows what it has.
        state.frame = message.frame
    for key in clicks:
        update(visit, actions.of(key))
    report = message.report if message and theirs else None
    outside = RunContext(link.store(), int(time.time()), report, address.position)
    copies = sync.sync_rooms(visit, before, outside)
    link.write_address(visit, address)
    state.visit, state[presses.CLICKS] = snapshot.dump(visit), ()
    return Run(visit, visit.view(), state.frame, copies)


@contextmanager
def _apology_on_error() -> Iterator[None]:
    try:
        yield
    except Exception:
        logging.getLogger(__name__).exception("A run failed")
        st.container(key="apology").html(_APOLOGY)
        st.stop()
