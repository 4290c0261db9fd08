"""The service worker that serve.py offers, and the page that it shows."""

import pytest
from playwright.sync_api import Error, expect

from tests.support.screen import entry
from tests.support.server import SERVE, Server
from tictactoe.visit.exchange.stored import LANGUAGE_KEY

WORKERS = "navigator.serviceWorker.getRegistrations().then(all => all.map(one => one.scope))"
# As bd4f08b did on loopback. The second stands for another app's worker.
REGISTER = """async () => {
  await navigator.serviceWorker.register("/no-signal.js");
  await navigator.serviceWorker.register("/theirs.js", { scope: "/theirs/" });
  await navigator.serviceWorker.ready;
}"""


def test_with_no_signal_an_empty_board_waits_and_then_opens_the_same_link(open_hosted):
    with Server("--server.baseUrlPath=games/ttt", command=SERVE) as server:
        screen = open_hosted(f"{server.url}/games/ttt/")
        screen.invite()
        screen.play(4)
        room = screen.page.url
        for _ in range(2):
            server.stop()
            screen.page.reload()
            expect(screen.page.get_by_role("status")).to_contain_text("No signal")
            expect(screen.page.locator(".first-board i")).to_have_count(9)
            server.start()
            screen.expect_board("....O....")
            assert screen.page.url == room
        assert screen.page.evaluate("caches.keys()") == []


def test_the_page_for_no_signal_is_in_the_chosen_language(open_hosted):
    with Server(command=SERVE) as server:
        screen = open_hosted(server.url)
        screen.page.evaluate(
            "items => Object.assign(localStorage, items)", entry(LANGUAGE_KEY, "fr")
        )
        server.stop()
        screen.page.reload()
        expect(screen.page.get_by_role("status")).to_contain_text("Pas de réseau")


def expect_the_browsers_own_error_once_it_stops(screen, server):
    screen.play(4)
    server.stop()
    with pytest.raises(Error, match="CONNECTION_REFUSED"):
        screen.page.goto(screen.page.url)


@pytest.mark.parametrize("host", ["localhost", "127.0.0.1"])
def test_on_loopback_nothing_stays_behind_for_the_next_app(open_app, host):
    with Server(command=SERVE) as server:
        screen = open_app(f"http://{host}:{server.port}", has_touch=True)
        expect_the_browsers_own_error_once_it_stops(screen, server)


def test_the_worker_that_a_release_left_on_loopback_goes_and_no_other(open_app):
    def register(page):
        script = {"body": "", "content_type": "text/javascript"}
        page.context.route("**/theirs.js", lambda route: route.fulfill(**script))
        page.evaluate(REGISTER)

    with Server(command=SERVE) as server:
        screen = open_app(server.url, prepare=register)
        screen.play(0)
        assert screen.page.evaluate(WORKERS) == [f"{server.url}/theirs/"]
        expect_the_browsers_own_error_once_it_stops(screen, server)
