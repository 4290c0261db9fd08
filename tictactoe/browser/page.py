"""Keeps the visit and the open page in step: catch up, draw, save.

The session holds the visit as text, and each run works on a copy of its own. So a run that
Streamlit abandons spoils nothing, and new code can take over an open session.
"""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

import streamlit as st

from tictactoe.browser import link, receipt, scripts, updates, writer
from tictactoe.visit import presses
from tictactoe.visit.state import Frame, Visit
from tictactoe.visit.storage import snapshot

# Only a page with a timer asks for a run when it reconnects, so the game has one that never rings.
fragment = st.fragment(run_every=24 * 60 * 60)

_APOLOGY = '<p role="alert">Something went wrong: <a href="">reload to play on</a>.</p>'


@contextmanager
def whole(style: str) -> Iterator[tuple[Visit, Frame]]:
    """Around the drawing of the frame. Gives the visit, and the frame that the page holds now."""
    with _apology_on_error():
        updates.watch_sources()
        with st.container(key="backstage", height=1, border=False):
            if "frame" not in st.session_state:
                # A new session can read the page's message only after mounting its widget.
                scripts.mount_channel(None)
                st.session_state.frame = Frame()
                st.rerun()
            scripts.mount(style)
        visit = _catch_up()
        yield visit, st.session_state.frame
        st.session_state.frame = visit.frame


@contextmanager
def run(drawn: Frame) -> Iterator[Visit]:
    """Around the drawing of the game: catches up before it, and saves after it.

    The frame last `drawn` may not be the page's: it can be still on its way, or discarded.
    """
    with _apology_on_error():
        visit = _catch_up()
        if not visit.frame == drawn == st.session_state.frame:
            st.rerun()
        link.listen(visit)
        yield visit
        # Last, so that a page which holds this snapshot holds all that was drawn from it.
        scripts.mount_channel(receipt.of(visit))
        writer.mount(visit)


def _catch_up() -> Visit:
    state = st.session_state
    message = snapshot.load(scripts.message(), presses.Message)
    theirs = snapshot.load(message.snapshot, Visit) if message else None
    ours = snapshot.load(state.get("visit"), Visit)
    if ours and theirs and ours.id != theirs.id:
        theirs = None  # the page will hear of this session's visit, and drop its own
    visit = max(filter(None, (ours, theirs)), key=lambda copy: copy.landed, default=None) or Visit()
    held = theirs and theirs.frame
    with link.following(visit):
        if message and theirs and held and presses.land(visit, message, first=theirs.landed):
            # Streamlit can discard even a finished run, so only the page knows what it has.
            state.frame = held._replace(dialog=message.dialog)
        for action in state.get(presses.CLICKS, ()):
            presses.press(visit, action)
    state.visit, state[presses.CLICKS] = snapshot.dump(visit), ()
    return visit


@contextmanager
def _apology_on_error() -> Iterator[None]:
    try:
        yield
    except Exception:
        logging.getLogger(__name__).exception("A run failed")
        st.container(key="apology").html(_APOLOGY)
        st.stop()
