"""A stand-in for Community Cloud: the app in a frame, under a page that holds the address."""

import re
from pathlib import Path

from tests.support.relay import Relay
from tests.support.server import CLOUD, Server

KINDS = ("replaceState", "pushState")  # how the outer page follows the app's query
OUTER_PAGE = Path(__file__).with_suffix(".html").read_text()


def cloud_server():
    settings = (f"--{name}={value}" for name, value in CLOUD.items())
    outer_page = "--client.allowedOrigins=http://127.0.0.1:*"
    return Server("--server.baseUrlPath=~/+", outer_page, *settings)


class Cloud(Relay):
    """In front of a `cloud_server`. It answers every other path itself, with the outer page."""

    def __init__(self, server, kind):
        super().__init__(server)
        self._server, self._page = server, OUTER_PAGE.replace("FOLLOW", kind)
        self.kind, self._is_asleep = kind, False

    def sleep(self):
        """The app forgets everything, and is out of reach until the outer page is loaded."""
        self._is_asleep = True
        self._server.stop()
        self._server.start()

    async def _forward(self, from_browser, to_browser):
        request = await from_browser.readuntil(b"\r\n\r\n")
        if not re.match(rb"\w+ /~/(\+|%2B)/", request):
            self._is_asleep &= b"Accept: text/html" not in request
            to_browser.write(
                f"HTTP/1.0 200 OK\r\nContent-Type: text/html\r\n\r\n{self._page}".encode()
            )
        elif not self._is_asleep:  # one request to a connection, since the next may be for us
            alone = re.sub(rb"(?i)Connection: keep-alive", b"Connection: close", request)
            await super()._forward(from_browser, to_browser, alone)


class Framed:
    """A tab, for `Screen`: it finds and runs things in the app's frame. The rest is its own."""

    def __init__(self, tab):
        self.outer = tab

    def __getattr__(self, name):
        if name == "locator" or name.startswith("get_by_"):
            return getattr(self.outer.frame_locator("iframe"), name)
        if name in ("evaluate", "wait_for_function"):
            return getattr(self.outer.wait_for_selector("iframe").content_frame(), name)
        return getattr(self.outer, name)
