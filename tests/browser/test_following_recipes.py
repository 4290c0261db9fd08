"""Each recipe in the tour, as a learner does it: under `make dev`, with the page open."""

import re
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.screen import entry
from tests.support.server import ROOT, Server, copy_project, dev_flags
from tictactoe.play.preferences import LANGUAGE_KEY

TOUR = (ROOT / "docs/architecture.md").read_text()


@pytest.fixture
def dev(tmp_path):
    with Server(*dev_flags(), cwd=copy_project(tmp_path)) as server:
        yield server


def follow(title, folder):
    diff = re.search(rf"### {title}\n.*?```diff\n(.*?)```", TOUR, re.DOTALL)[1]
    for hunk in re.split("^# ", diff, flags=re.MULTILINE)[1:]:
        name, *lines = hunk.splitlines()
        before = "".join(f"{line[1:]}\n" for line in lines if line[0] != "+")
        after = "".join(f"{line[1:]}\n" for line in lines if line[0] != "-")
        source = (folder / name).read_text()
        assert source.count(before) == 1, before
        (folder / name).write_text(source.replace(before, after))


def test_a_widget(open_app, dev, tmp_path):
    screen = open_app(dev.url)
    follow("Add a widget of your own", tmp_path)
    screen.page.get_by_role("button", name="Truth or dare").click()
    expect(screen.page.get_by_text("Dare!", exact=True)).to_be_visible()


def test_a_button(open_app, dev, tmp_path):
    screen = open_app(dev.url)
    screen.play(4, 0)
    with screen.page.expect_event("load"):
        follow("Add a button to the game", tmp_path)
    screen.expect_count(0)
    screen.press("resume")
    screen.click(screen.page.get_by_role("button", name="Move for me"))
    expect(screen.page.get_by_role("button", name=re.compile(": O$"))).to_have_count(2)
    screen.expect_status("Player 2's turn")


def test_a_stored_option(open_app, dev, tmp_path):
    screen = open_app(dev.url)
    with screen.page.expect_event("load"):
        follow("Add a stored option", tmp_path)
    screen.expect_count(0)
    expect(screen.part("score")).to_be_visible()
    screen.choose("Hide the score")
    expect(screen.part("score")).to_be_hidden()

    later = open_app(dev.url, beside=screen)
    expect(later.part("score")).to_be_hidden()
    later.play(4)
    later.choose("Hide the score")
    expect(later.part("score")).to_be_visible()
    later.expect_board("....O....")


def test_a_sentence(open_app, dev, tmp_path):
    screen = open_app(dev.url, stored=entry(LANGUAGE_KEY, "fr"))
    expect(screen.button("main-button")).to_contain_text("Nouvelle partie")
    follow("Add a sentence", tmp_path)
    expect(screen.page.get_by_text("Thank you for playing!")).to_be_attached()

    installed = [f"BIN={Path(sys.executable).parent}", "--old-file=.venv/runtime-installed"]
    subprocess.run(["make", "catalogues", *installed], cwd=tmp_path, check=True)
    locale = tmp_path / "tictactoe/words/locale"
    message = 'msgid "Thank you for playing!"\nmsgstr "{}"'
    for catalogue in locale.iterdir():
        assert message.format("") in catalogue.read_text()
    french = (locale / "fr.po").read_text().replace(message.format(""), message.format("Merci !"))
    (locale / "fr.po").write_text(french)
    expect(screen.page.get_by_text("Merci !")).to_be_attached()


def test_a_stylesheet_shows_once_it_is_saved(open_app, dev, tmp_path):
    screen = open_app(dev.url)
    with (tmp_path / "tictactoe/ui/score.css").open("a") as stylesheet:
        stylesheet.write(".st-key-score { visibility: hidden }")
    expect(screen.part("score")).to_be_hidden()
