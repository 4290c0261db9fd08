import subprocess
import sys

from tests.support.server import ROOT


def run_python(code):
    return subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True).strip()


def test_the_game_logic_never_imports_streamlit():
    modules = "rules, solver, opponent, coach, table, presses, tally"
    code = f"import sys; from tictactoe import {modules}; print('streamlit' in sys.modules)"
    assert run_python(code) == "False"


def test_the_first_screen_solves_nothing_and_loads_no_pandas():
    code = """
import sys
from streamlit.testing.v1 import AppTest
from tictactoe import solver

solver._score = None  # any use would raise
app = AppTest.from_file("app.py", default_timeout=60).run().run()
print(len(app.button), len(app.exception), "pandas" in sys.modules)
"""
    assert run_python(code) == "13 0 False"
