"""app.py, made to arrive like an app. `make run` and `tictactoe` run this file."""

import streamlit as st

from tictactoe import server

server.open_store()
app = st.App("app.py", routes=server.routes(), middleware=server.middleware())
