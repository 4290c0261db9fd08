import contextlib
import re
from urllib.parse import urljoin

import pytest
from playwright.sync_api import Error, expect, sync_playwright

from tests.support import chromium
from tests.support.relay import Relay
from tests.support.screen import LOAD_TIMEOUT, NO_WAITS, PHONE, Screen
from tests.support.server import Server

FILL_EMPTY_STORAGE = """items => {
  localStorage.clear();
  sessionStorage.clear();
  for (const [key, text] of Object.entries(items)) localStorage.setItem(key, text);
}"""


@pytest.fixture(scope="package")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="package")
def browser(playwright):
    options = chromium.launch_options(playwright)
    # These pages do not live long enough to repay V8's optimising compilers.
    options["args"] = [*options["args"], "--js-flags=--no-opt --no-maglev"]
    with playwright.chromium.launch(**options) as browser:
        yield browser


@contextlib.contextmanager
def checked_server(*flags):
    with Server(*flags) as server:
        yield server
        assert "Traceback" not in server.log, server.log


@pytest.fixture(scope="package")
def server():
    with checked_server() as server:
        yield server


@pytest.fixture
def own_server():
    """One that a test may restart."""
    with checked_server() as server:
        yield server


@pytest.fixture(scope="package")
def lasting_relay(server):
    """At one address, so that tabs need not compile the front end again."""
    with Relay(server) as relay:
        yield relay


@pytest.fixture
def relay(lasting_relay, server):
    lasting_relay.swap(server)  # which undoes whatever the last test did to it
    return lasting_relay


@pytest.fixture(scope="package")
def spare_tabs():
    """Tabs that have compiled Streamlit's front end, which is most of a cold load's time."""
    return []


@pytest.fixture
def open_app(request, browser, server, spare_tabs):
    """Open the app with empty storage, or in a new tab beside another screen."""
    screens, borrowed = [], []
    has_waits = bool(request.node.get_closest_marker("with_waits"))

    def in_new_context(**device):
        motion = "no-preference" if has_waits else "reduce"
        context = browser.new_context(**{"has_touch": True, "reduced_motion": motion} | device)
        if not has_waits:
            context.add_init_script(NO_WAITS)
        return context.new_page()

    def new_tab(viewport, prepare, device):
        if prepare or device or has_waits:  # none can be undone
            return in_new_context(viewport=viewport, **device)
        tab = spare_tabs.pop() if spare_tabs else in_new_context()
        tab.set_viewport_size(viewport)
        borrowed.append(tab)
        return tab

    def open_app(
        url=server.url,
        *,
        stored=None,
        beside=None,
        prepare=None,
        ready=True,
        viewport=PHONE,
        **device,
    ):
        tab = beside.page.context.new_page() if beside else new_tab(viewport, prepare, device)
        screen = Screen(tab, has_waits)
        screens.append(screen)
        if beside:
            tab.set_viewport_size(viewport)
        else:
            tab.goto(urljoin(url, "/_stcore/health"))
            tab.evaluate(FILL_EMPTY_STORAGE, stored or {})
        if prepare:
            prepare(tab)
        tab.goto(url, wait_until="commit")
        expect(screen.button(8)).to_be_visible(timeout=LOAD_TIMEOUT)
        if ready:
            is_read = re.compile(r"\d|Not saved")
            expect(screen.part("games-finished")).to_contain_text(is_read)
        return screen

    yield open_app
    open_tabs = [screen.page for screen in screens if not screen.page.is_closed()]
    errors = [tab.locator(".stException").count() for tab in open_tabs]
    for tab in open_tabs:
        if tab in borrowed:
            with contextlib.suppress(Error):  # a step through the history can cut it short
                tab.goto(f"{server.url}/_stcore/health")
                spare_tabs.append(tab)
        else:
            tab.close()
    for context in {*browser.contexts} - {tab.context for tab in spare_tabs}:
        context.close()
    assert not any(errors)
    assert [error for screen in screens for error in screen.script_errors] == []


@pytest.fixture
def open_hosted(playwright):
    """Open the app as on a site of its own, and wait for its service worker."""

    def open_hosted(url):
        screen = Screen(browser.new_page(viewport=PHONE))
        screen.page.goto(url.replace("127.0.0.1", chromium.HOSTED))
        screen.expect_count(0)
        screen.page.evaluate("navigator.serviceWorker.ready.then(() => true)")
        return screen

    with playwright.chromium.launch(**chromium.launch_options(playwright, whole=True)) as browser:
        yield open_hosted


@pytest.fixture
def screen(open_app):
    return open_app()
