"""What a host meets: limits, new code and faults, under plain `streamlit run app.py`."""

import asyncio
import contextlib
import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from playwright.sync_api import expect
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.benchmarks.crowds import come_and_go
from tests.benchmarks.players import AppPlayer
from tests.support.screen import LOAD_TIMEOUT
from tests.support.sequences import O_WINS
from tests.support.server import SERVE, STREAMLIT_RUN, Server, copy_project, dev_flags


@pytest.fixture
def checkout(tmp_path):
    return copy_project(tmp_path)


def rewrite(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def expect_new_visitors_to_see(open_app, server, text):
    """The watcher takes a moment, so reload until it has noticed."""
    screen = open_app(server.url)
    for _ in range(10):
        if text not in screen.part("status").text_content():
            screen.page.reload()
            screen.expect_count(0)
    screen.expect_status(text)
    return screen


def test_visit_after_visit_is_served_under_a_macs_limit_of_open_files():
    limited = ("sh", "-c", 'ulimit -Sn 256; exec "$@"', "sh", *STREAMLIT_RUN, "app.py")
    with Server(command=limited) as server, ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, come_and_go(server, AppPlayer, 120, at_once=1)).result()
        assert "Too many open files" not in server.log


def test_a_huge_message_is_refused_and_others_play_on(server, screen):
    with connect(f"ws://127.0.0.1:{server.port}/_stcore/stream", proxy=None) as socket:
        with contextlib.suppress(ConnectionClosed):  # the refusal may come before the end
            socket.send(bytes(24_000_000))
        with pytest.raises(ConnectionClosed):
            socket.recv(timeout=15)
    screen.play(4)


def test_new_code_reaches_new_visitors_and_open_pages_keep_their_game(open_app, checkout):
    status = checkout / "tictactoe/visit/local/mode.py"
    with Server(cwd=checkout) as server:
        playing = open_app(server.url)
        playing.play(0, 3)
        rewrite(status, "Tap a square to play", "First change")
        newcomer = expect_new_visitors_to_see(open_app, server, "First change")
        playing.play(1)
        playing.press("main-button", "restart-cancel")
        playing.play(4, 2)
        playing.expect_status("Player 1 Wins")

        for screen in (playing, newcomer):
            screen.page.goto("about:blank")
        rewrite(status, "First change", "Changed with nobody here")
        expect_new_visitors_to_see(open_app, server, "Changed with nobody here")
        assert "Traceback" not in server.log


def break_the_coach(checkout):
    hints = checkout / "tictactoe/teaching/hints.py"
    rewrite(hints, "    strongest, rule =", "    1 / 0\n    strongest, rule =")


def end_failed_runs_late(checkout):
    """As on a slow link, the page then shows a run's drawing before it hears of the run's end."""
    page = checkout / "tictactoe/browser/page.py"
    rewrite(page, "        st.stop()", "        time.sleep(0.3)\n        st.stop()")


NOTE_WHERE_APOLOGIES_STAND = """window.apologies = new Set();
new MutationObserver(() => {
  const places = [...document.querySelectorAll("[role=alert] a")].map((link) => link.offsetTop);
  if (places.length > 0) apologies.add(JSON.stringify(places));
}).observe(document.body, { childList: true, subtree: true })"""


@pytest.mark.parametrize("flags", [[], ["--client.showErrorDetails=false"]], ids=["plain", "cloud"])
def test_a_fault_is_one_sentence_with_a_way_to_play_on(open_app, checkout, flags):
    break_the_coach(checkout)
    end_failed_runs_late(checkout)
    with Server(*flags, cwd=checkout) as server:
        screen = open_app(server.url)
        screen.play(*O_WINS[:2])
        screen.page.evaluate(NOTE_WHERE_APOLOGIES_STAND)
        screen.press("hint")
        expect(screen.part("screen")).to_have_count(0)  # the page has tried again, in vain
        expect(screen.page.locator("[data-stale=true]")).to_have_count(0)
        expect(screen.page.get_by_role("alert")).to_have_text(
            "Something went wrong: reload to play on."
        )
        expect(screen.page.locator("body")).not_to_contain_text("ZeroDivisionError")
        (places,) = screen.page.evaluate("[...apologies]")
        assert len(json.loads(places)) == 1
        screen.page.get_by_role("link", name="reload to play on").click()
        screen.press("resume")
        screen.expect_board("O..X.....")
        assert "ZeroDivisionError" in server.log


def test_a_fault_in_a_first_run_is_not_hidden_by_the_first_responses_board(browser, checkout):
    rewrite(checkout / "tictactoe/browser/page.py", "follow(visit, on_page)", "1 / 0")
    with Server(command=SERVE, cwd=checkout) as server, browser.new_page() as page:
        page.goto(server.url)
        expect(page.get_by_role("alert")).to_be_visible(timeout=LOAD_TIMEOUT)
        page.get_by_role("link", name="reload to play on").click(trial=True)


@pytest.mark.parametrize(
    ("part", "right", "typo", "error"),
    [
        ("ui/status.py", "say(view.status)", "say(view.stauts)", "AttributeError"),
        ("ui/top_bar.py", "if view.can_leave:", "if veiw.can_leave:", "NameError"),
        ("ui/score.py", "def draw(", "deff draw(", "SyntaxError"),
    ],
)
def test_under_make_dev_a_typo_shows_its_traceback_until_it_is_put_right(
    open_app, checkout, part, right, typo, error
):
    with Server(*dev_flags(), cwd=checkout) as server:
        screen = open_app(server.url)
        screen.play(4)
        traceback = screen.page.get_by_test_id("stException").or_(screen.dialog).first
        for _ in range(2):
            rewrite(checkout / "tictactoe" / part, right, typo)
            expect(traceback).to_contain_text(error)
            expect(traceback).to_contain_text(part)
            expect(traceback).to_be_in_viewport(ratio=0.5)
            rewrite(checkout / "tictactoe" / part, typo, right)
            expect(traceback).to_be_hidden()
        screen.play(0)
        screen.expect_board("X...O....")
