"""The `tictactoe` command, installed away from the checkout."""

import os
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.support.sequences import O_WINS
from tests.support.server import ROOT, Server

PYTHON_M = (sys.executable, "-m")


def run(*command, cwd):
    subprocess.run(command, cwd=cwd, check=True)


def as_wheel(source):
    run(*PYTHON_M, "build", "--wheel", cwd=source)
    return next((source / "dist").glob("*.whl"))


def as_git_url(source):
    run("git", "init", "-q", cwd=source)
    run("git", "add", ".", cwd=source)
    author = ("-c", "user.name=test", "-c", "user.email=test@example.invalid")
    run("git", *author, "-c", "commit.gpgsign=false", "commit", "-qm", "test", cwd=source)
    return f"git+{source.as_uri()}"


@pytest.mark.parametrize("package", [as_wheel, as_git_url])
def test_the_installed_command_starts_the_same_app(open_app, package, tmp_path, monkeypatch):
    source, target = tmp_path / "source", tmp_path / "installed"
    shutil.copytree(
        ROOT,
        source,
        ignore=shutil.ignore_patterns(".venv", ".git", "dist", "node_modules", "*_cache"),
    )
    run(*PYTHON_M, "pip", "install", "--no-deps", "-t", target, package(source), cwd=tmp_path)
    (metadata,) = target.glob("*.dist-info/METADATA")
    assert "Requires-Dist: streamlit-local-storage==" in metadata.read_text()

    monkeypatch.setenv("PYTHONPATH", str(target))
    command = shutil.which("tictactoe", path=os.fspath(target / "bin"))
    with Server(command=[command], cwd=tmp_path) as server:  # its flags must be passed on
        screen = open_app(server.url)
        expect(screen.page.locator(".stApp")).to_have_css("background-color", "rgb(242, 243, 250)")
        screen.play(*O_WINS)
        screen.expect_count(1)
        screen.press("options", "language", "language-es")
        screen.expect_status("Gana el jugador 1")
