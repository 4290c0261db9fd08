"""The installed `tictactoe` command: `streamlit run serve.py`, with any flags passed on."""

import sys
from pathlib import Path

from streamlit.web import cli as streamlit_cli

PACKAGE = Path(__file__).resolve().parent


def main() -> None:
    in_wheel, in_checkout = PACKAGE / "page" / "serve.py", PACKAGE.parent / "serve.py"
    app = in_wheel if in_wheel.exists() else in_checkout
    streamlit_cli.main(["run", str(app), *sys.argv[1:]], prog_name="streamlit")
