"""A timer that runs in the browser, so the server never sleeps."""

import time

import streamlit as st

SOONEST_SECONDS = 0.05


def rerun_at(due_at: float) -> None:
    """Have the page ask for a run at this monotonic time, unless a redraw drops the alarm."""
    now = time.monotonic()
    due_at = max(due_at, now + SOONEST_SECONDS)
    st.fragment(_ring, run_every=due_at - now)(due_at)


def _ring(due_at: float) -> None:
    if time.monotonic() >= due_at:  # Streamlit also calls this at once
        st.rerun()
