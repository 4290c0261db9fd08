import ast
import graphlib
import re
import subprocess
import sys

from tests.support.server import ROOT

PACKAGE = ROOT / "tictactoe"
GAME = {"rules", "vanishing", "solver", "opponent", "coach", "practice"}
GAME |= {"words", "solving", "teaching", "play", "progress"}
PLAIN = {"visit", "rooms"}
MAY_IMPORT = {
    **dict.fromkeys(GAME, GAME),
    "rooms": GAME | {"rooms"},
    "visit": GAME | PLAIN,
    "browser": GAME | PLAIN | {"browser", "streamlit"},
    "ui": GAME | PLAIN | {"ui", "streamlit"},
    "server": GAME | PLAIN | {"server", "browser", "ui", "streamlit"},
    "cli": {"streamlit"},
    "__init__": set(),
}


def module_of(path):
    return ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")


MODULES = {module_of(path): path for path in PACKAGE.rglob("*.py")}


def imports(path):
    """Our modules by their whole names, and "streamlit"."""
    for node in ast.walk(ast.parse(path.read_text())):
        if isinstance(node, ast.Import | ast.ImportFrom):
            for alias in node.names:
                name = f"{getattr(node, 'module', '')}.{alias.name}".strip(".")
                if name.startswith("tictactoe"):
                    yield name if name in MODULES else name.rpartition(".")[0]
                elif name.startswith("streamlit"):
                    yield "streamlit"


def test_imports_run_one_way():
    for path in MODULES.values():
        layer = path.relative_to(PACKAGE).parts[0].removesuffix(".py")
        layers = {name.removeprefix("tictactoe.").partition(".")[0] for name in imports(path)}
        assert layers <= MAY_IMPORT[layer], path


def test_no_modules_import_each_other_by_any_path():
    graph = {name: {*imports(path)} for name, path in MODULES.items()}
    assert {*graphlib.TopologicalSorter(graph).static_order()} >= {*MODULES}  # a cycle raises


def test_the_screen_is_drawn_from_the_view_alone():
    drawn_from = {name for path in PACKAGE.glob("ui/*.py") for name in imports(path)}
    of_the_visit = {name for name in drawn_from if name.startswith("tictactoe.visit")}
    assert of_the_visit == {f"tictactoe.visit.common.{name}" for name in ("view", "labels")}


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
apologies = sum("went wrong" in part.value for part in app.get("html"))
print(len(app.button), apologies, "pandas" in sys.modules)
"""
    assert run_python(code) == "20 0 False"
