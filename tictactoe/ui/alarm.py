"""A timer that runs in the browser, so the server never sleeps."""

import time

import streamlit as st

SOONEST_SECONDS = 0.05
A_DAY = 24 * 60 * 60


def rerun_at(due_at: float | None) -> None:
    """Have the page ask for a whole-page run at this monotonic time. Call it outside any fragment.

    Set it even when nothing is due: only a page with a timer asks for a run on reconnecting.
    """
    is_set = False

    def ring() -> None:
        if is_set:  # Streamlit also calls this at once
            st.rerun()

    seconds = A_DAY if due_at is None else max(due_at - time.monotonic(), SOONEST_SECONDS)
    st.fragment(ring, run_every=seconds)()
    is_set = True
