"""Serves the front end's files compressed. Streamlit leaves that to a proxy.

Each is compressed once, in a thread. The middleware on offer compresses for every request, or
needs the files prepared on disk before the start, and brotli at its best takes seconds.
"""

import gzip
import re
import threading
from collections.abc import Callable
from functools import partial
from importlib.metadata import distribution
from pathlib import Path

import brotli
from starlette.concurrency import run_in_threadpool
from starlette.datastructures import Headers
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send

from tictactoe.browser import front_end

_Encoder = Callable[[bytes], bytes]
_BEST: _Encoder = brotli.compress
_QUICK: dict[str, _Encoder] = {
    "br": partial(brotli.compress, quality=6),
    "gzip": gzip.compress,
    "identity": bytes,
}
_HEADERS = {"Cache-Control": "public, immutable, max-age=31536000", "Vary": "Accept-Encoding"}
_OFFER = re.compile(r"\s*(?:x-)?([\w*-]+)\s*(?:;\s*q=([01](?:\.\d{0,3})?)\s*)?")


def choose_encoding(accept_encoding: str) -> str:
    """By the weights of RFC 9110, section 12.5.3. If it accepts none of ours, none is used."""
    offers = filter(None, map(_OFFER.fullmatch, accept_encoding.lower().split(",")))
    weights = {offer[1]: float(offer[2] or 1) for offer in offers}
    accepted = {name: q for name in _QUICK if (q := weights.get(name, weights.get("*", 0)))}
    return max(accepted, key=accepted.__getitem__, default="identity")


def _files() -> dict[str, Path]:
    """By their paths from the page. Each has a hash in its name, so a browser may keep it."""
    # Compressed in this order: a visitor who is already here has had the first files.
    opening = reversed([*front_end.entry_files(), *front_end.files(front_end.FIRST_PARTS)])
    later = front_end.files(front_end.LATER_PARTS)
    found = {path: front_end.FOLDER / path for path in (*opening, *later)}
    # Imported here, outside a run, the package would never register its component.
    package = distribution("streamlit-local-storage").locate_file("streamlit_local_storage")
    frame = Path(str(package), "frontend", "build")
    for script in frame.glob("static/js/main.*.js"):
        path = script.relative_to(frame).as_posix()
        found[f"component/streamlit_local_storage.st_local_storage/{path}"] = script
    return found


class FrontEnd:
    def __init__(self, app: ASGIApp, base: str) -> None:
        self._app, self._bodies = app, dict[tuple[Path, str], bytes]()
        self._files = {base + path: file for path, file in _files().items()}
        threading.Thread(target=self._compress_best, daemon=True).start()  # Ctrl-C need not wait

    def _compress_best(self) -> None:
        for file in self._files.values():
            self._bodies[file, "br"] = _BEST(file.read_bytes())

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        file = self._files.get(scope.get("path", ""))
        if not file or scope.get("method") not in ("GET", "HEAD"):
            return await self._app(scope, receive, send)
        encoding = choose_encoding(",".join(Headers(scope=scope).getlist("accept-encoding")))
        if (file, encoding) not in self._bodies:
            quick = await run_in_threadpool(_QUICK[encoding], file.read_bytes())
            self._bodies.setdefault((file, encoding), quick)
        headers = _HEADERS | ({} if encoding == "identity" else {"Content-Encoding": encoding})
        kind = "text/css" if file.suffix == ".css" else "text/javascript"
        # For HEAD, the server sends these headers and leaves the body out.
        return await Response(self._bodies[file, encoding], 200, headers, kind)(
            scope, receive, send
        )
