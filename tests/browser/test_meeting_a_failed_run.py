"""Streamlit itself can fail a run, and the next one then works."""

import pytest
from playwright.sync_api import expect

from tests.support import failing_streamlit
from tests.support.server import Server

BEFORE_APP, IN_APP = "on_script_will_rerun", "popover"


@pytest.fixture(scope="module")
def failures(tmp_path_factory):
    return tmp_path_factory.mktemp("failures")


@pytest.fixture(scope="module")
def server(failures):
    environment = {"FAILURES": str(failures)}
    with Server(command=failing_streamlit.COMMAND, environment=environment) as server:
        yield server


def come_to_rest(screen):
    """Once the closing of a dialog has been answered, the page has nothing more to send."""
    screen.press("options", "record")
    screen.page.wait_for_function("tictactoeChannel.ack.dialog === 'record'")
    screen.press("close")
    screen.wait_until_closing_is_heard()


@pytest.mark.parametrize("place", [BEFORE_APP, IN_APP])
def test_the_board_comes_back_after_back_and_forward(screen, failures, place):
    screen.play(4)
    screen.press("options", "practice")
    screen.expect_status("Three in a line wins")
    for steps, in_a_row, shows in ((-1, 1, "resume"), (1, 2, "leave"), (-1, 1, "resume")):
        come_to_rest(screen)
        for number in range(in_a_row):
            (failures / f"{place}-{number}").touch()
        screen.page.evaluate("steps => history.go(steps)", steps)
        expect(screen.button(shows)).to_be_visible()
        assert [*failures.iterdir()] == []
    screen.press("resume")
    screen.play(0)
    screen.expect_board("X...O....")


@pytest.mark.parametrize(("place", "key"), [(BEFORE_APP, 0), (IN_APP, "main-button")])
def test_a_press_whose_run_fails_lands_once_on_the_same_connection(screen, failures, place, key):
    screen.play(4)
    sockets = []
    screen.page.on("websocket", sockets.append)
    (failures / place).touch()
    screen.press(key)
    if key == "main-button":
        screen.press("restart-cancel", 0)
    screen.expect_board("X...O....")
    screen.play(8)
    assert ([*failures.iterdir()], sockets) == ([], [])


# The page reports, which runs the fragment, just as the failed run has taken its place away.
REPORT_WHEN_EMPTY = """new MutationObserver((_, observer) => {
  if (document.querySelector(".st-key-screen")) return;
  observer.disconnect();
  dispatchEvent(new Event("pageshow"));
}).observe(document.body, { childList: true, subtree: true })"""


def test_the_board_comes_back_though_the_next_run_breaks_streamlits_page(screen, failures):
    screen.play(4)
    screen.press("options", "practice")
    screen.expect_status("Three in a line wins")
    screen.press("course-map", "chapter-2")
    screen.expect_status("This is a fork")
    come_to_rest(screen)
    screen.page.evaluate(REPORT_WHEN_EMPTY)
    (failures / BEFORE_APP).touch()
    screen.page.evaluate("history.back()")
    screen.expect_status("Three in a line wins")
    screen.press("leave", "resume")
    screen.expect_board("....O....")
    assert {*screen.script_errors} <= {"Cannot set a node at a delta path"}  # Streamlit's own
    screen.script_errors.clear()
