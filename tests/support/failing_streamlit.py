"""Streamlit's command, with runs that fail on request, as they do when two share a session's state.

Each file in the folder that FAILURES names fails one call of the function that it is named for.
"""

import os
import sys
from pathlib import Path

import streamlit
from streamlit.runtime.state.session_state import SessionState
from streamlit.web import cli

COMMAND = (sys.executable, "-m", "tests.support.failing_streamlit", "run", "app.py")


def fail_on_request(owner, name):
    works = getattr(owner, name)

    def may_fail(*args, **kwargs):
        for request in Path(os.environ["FAILURES"]).glob(f"{name}*"):
            request.unlink()
            raise RuntimeError("dictionary changed size during iteration")
        return works(*args, **kwargs)

    setattr(owner, name, may_fail)


if __name__ == "__main__":
    fail_on_request(SessionState, "on_script_will_rerun")  # before app.py begins
    fail_on_request(streamlit, "popover")  # in the middle of a whole page
    cli.main()
