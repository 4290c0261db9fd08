import contextlib

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support import chromium
from tests.support.relay import Relay
from tests.support.screen import PHONE, Screen
from tests.support.server import Server


@pytest.fixture(scope="package")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="package")
def browser(playwright):
    with playwright.chromium.launch(**chromium.launch_options(playwright)) as browser:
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
    """One that a test may restart, and whose dropped sessions expire at once."""
    with checked_server("--server.disconnectedSessionTTL=0") as server:
        yield server


@pytest.fixture
def relay(server):
    with Relay(server) as relay:
        yield relay


@pytest.fixture
def open_app(browser, server):
    """Open the app in a new browser profile, or in a new tab beside another screen."""
    screens = []

    def open_app(url=server.url, *, stored=None, beside=None, prepare=None, ready=True, **device):
        if beside:
            context = beside.page.context
        else:
            context = browser.new_context(**{"viewport": PHONE} | device)
        screen = Screen(context.new_page())
        screens.append(screen)
        if stored:
            screen.page.goto(f"{url}/_stcore/health")
            screen.page.evaluate("items => void Object.assign(localStorage, items)", stored)
        if prepare:
            prepare(screen.page)
        screen.page.goto(url, wait_until="commit")
        expect(screen.button(8)).to_be_visible()
        if ready:
            screen.wait_for_scripts()
            expect(screen.part("games-finished")).not_to_contain_text("\N{EN DASH}")
        return screen

    yield open_app
    open_pages = [screen.page for screen in screens if not screen.page.is_closed()]
    errors = [page.locator(".stException:visible").count() for page in open_pages]
    for screen in screens:
        screen.page.context.close()
    assert not any(errors)
    assert [error for screen in screens for error in screen.script_errors] == []


@pytest.fixture
def screen(open_app):
    return open_app()
