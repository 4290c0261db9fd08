import ast
import graphlib
import re
import subprocess
import sys

from tests.support.server import ROOT

PACKAGE = ROOT / "tictactoe"
# A layer imports only from those before it. Layers in one tuple know nothing of each other.
PLAIN_PYTHON = [
    ("rules",),
    ("vanishing", "words"),
    ("solving",),
    ("solver",),
    ("opponent", "coach", "practice"),
    ("play",),
    ("teaching",),
    ("progress", "rooms"),
    ("visit.common",),
    ("visit.local", "visit.online", "visit.course"),
    ("visit",),
    ("visit.exchange",),
]
LAYERS = [*PLAIN_PYTHON, ("streamlit",), ("browser", "ui"), ("server", "cli")]
HEIGHTS = {layer: height for height, layers in enumerate(LAYERS) for layer in layers}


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


def layer_of(module):
    name = module.removeprefix("tictactoe.")
    return max((layer for layer in HEIGHTS if f"{name}.".startswith(f"{layer}.")), key=len)


def test_imports_run_one_way():
    upwards = [
        (module, imported)
        for module, path in MODULES.items()
        for imported in imports(path)
        if layer_of(imported) != layer_of(module)
        and HEIGHTS[layer_of(imported)] >= HEIGHTS[layer_of(module)]
    ]
    assert upwards == []


def test_each_folder_and_each_loose_module_is_one_layer():
    folders = {module_of(path) for path in PACKAGE.glob("*/**/__init__.py")}
    loose = {module_of(path) for path in PACKAGE.glob("*.py")} - {"tictactoe"}
    assert {f"tictactoe.{layer}" for layer in HEIGHTS if layer != "streamlit"} == folders | loose


def test_only_the_public_modules_lie_loose():
    loose = {path.stem for path in PACKAGE.glob("*.py")} - {"__init__", "cli"}
    assert loose == {"rules", "vanishing", "solver", "opponent", "coach", "practice"}


def test_no_modules_import_each_other_by_any_path():
    graph = {name: {*imports(path)} for name, path in MODULES.items()}
    assert {*graphlib.TopologicalSorter(graph).static_order()} >= {*MODULES}  # a cycle raises


def test_the_screen_is_drawn_from_the_view_alone():
    drawn_from = {name for path in PACKAGE.glob("ui/*.py") for name in imports(path)}
    of_the_visit = {name for name in drawn_from if name.startswith("tictactoe.visit")}
    assert of_the_visit == {
        f"tictactoe.visit.common.{name}" for name in ("view", "labels", "ranks")
    }


def test_stylesheets_name_no_colour_and_need_nothing_newer_than_ios_16():
    for sheet in PACKAGE.rglob("*.css"):
        text = re.sub(r"/\*.*?\*/", "", sheet.read_text())
        assert not re.findall(r"(?:#|%23)[0-9a-f]{3,8}\b|rgba?\(|light-dark\(|&", text), sheet


def test_no_selector_makes_a_tap_restyle_the_whole_screen():
    for sheet in PACKAGE.rglob("*.css"):
        text = re.sub(r"/\*.*?\*/", "", sheet.read_text(), flags=re.DOTALL)
        selectors = " ".join(re.findall(r"[^{};]+(?={)", text))
        assert not re.findall(r"\[class[*^]=|[\w\])>+] +\*|(?:screen|root):has", selectors), sheet


def test_the_scripts_stay_small():
    assert sum(len(script.read_text().splitlines()) for script in PACKAGE.rglob("*.js")) < 1200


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
    assert run_python(code) == "17 0 False"


def test_one_module_opens_and_closes_the_visits_dialog():
    writers = {
        module
        for module, path in MODULES.items()
        for node in ast.walk(ast.parse(path.read_text()))
        if isinstance(node, ast.Attribute) and node.attr == "dialog"
        if isinstance(node.ctx, ast.Store)
    }
    assert writers == {"tictactoe.visit.dialogs"}
