import ast
import re
import subprocess
import sys

from tests.support.server import ROOT

PACKAGE = ROOT / "tictactoe"
GAME = {"rules", "solver", "opponent", "coach", "lessons", "practice", "match"}
PLAIN = {"visit", "rooms"}
MAY_IMPORT = {
    **dict.fromkeys(GAME, GAME),
    **dict.fromkeys(PLAIN, GAME | PLAIN),
    "browser": GAME | PLAIN | {"browser", "streamlit"},
    "ui": GAME | PLAIN | {"ui", "streamlit"},
    "server": GAME | PLAIN | {"server", "browser", "ui", "streamlit"},
    "cli": {"streamlit"},
    "__init__": set(),
}


def imported_layers(path):
    for node in ast.walk(ast.parse(path.read_text())):
        if isinstance(node, ast.Import | ast.ImportFrom):
            for alias in node.names:
                top, *rest = f"{getattr(node, 'module', '')}.{alias.name}".strip(".").split(".")
                if top == "tictactoe":
                    yield rest[0]
                elif top.startswith("streamlit"):
                    yield "streamlit"


def test_imports_run_one_way():
    for path in PACKAGE.rglob("*.py"):
        layer = path.relative_to(PACKAGE).parts[0].removesuffix(".py")
        assert set(imported_layers(path)) <= MAY_IMPORT[layer], path


def test_stylesheets_name_no_colour_and_need_nothing_newer_than_ios_16():
    for sheet in PACKAGE.rglob("*.css"):
        text = re.sub(r"/\*.*?\*/", "", sheet.read_text())
        assert not re.findall(r"(?:#|%23)[0-9a-f]{3,8}\b|rgba?\(|light-dark\(|&", text), sheet


def run_python(code):
    return subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True).strip()


def test_the_first_screen_solves_nothing_and_loads_no_pandas():
    code = """
import sys
from streamlit.testing.v1 import AppTest
from tictactoe import solver

solver._score = None  # any use would raise
app = AppTest.from_file("app.py", default_timeout=60).run().run()
print(len(app.button), len(app.exception), "pandas" in sys.modules)
"""
    assert run_python(code) == "19 0 False"
