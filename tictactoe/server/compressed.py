"""Serves the front end's files compressed. Streamlit leaves that to a proxy.

Each is compressed once, in a thread. The middleware on offer compresses for every request, or
needs the files prepared on disk before the start, and brotli at its best takes seconds.
"""

import asyncio
import gzip
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from importlib.metadata import distribution
from pathlib import Path

import brotli
from starlette.datastructures import Headers
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send

from tictactoe.browser import front_end

_ENCODERS: dict[str, Callable[[bytes], bytes]] = {"gzip": gzip.compress, "br": brotli.compress}
_HEADERS = {"Cache-Control": "public, immutable, max-age=31536000", "Vary": "Accept-Encoding"}


def _files() -> dict[str, Path]:
    """By their paths from the page. Each has a hash in its name, so a browser may keep it."""
    parts = front_end.files((*front_end.FIRST_PARTS, *front_end.LATER_PARTS))
    found = {path: front_end.FOLDER / path for path in (*front_end.entry_files(), *parts)}
    # Imported here, outside a run, the package would never register its component.
    package = distribution("streamlit-local-storage").locate_file("streamlit_local_storage")
    frame = Path(str(package), "frontend", "build")
    for script in frame.glob("static/js/main.*.js"):
        path = script.relative_to(frame).as_posix()
        found[f"component/streamlit_local_storage.st_local_storage/{path}"] = script
    return found


class FrontEnd:
    def __init__(self, app: ASGIApp, base: str) -> None:
        self._app, self._bodies = app, dict[tuple[str, str], Future[bytes]]()
        worker, files = ThreadPoolExecutor(1), _files()
        for encoding, encode in _ENCODERS.items():
            for path, file in files.items():
                self._bodies[base + path, encoding] = worker.submit(encode, file.read_bytes())
        worker.shutdown(wait=False)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope.get("method") != "GET" or not (encoding := self._encoding(scope)):
            return await self._app(scope, receive, send)
        body = await asyncio.shield(asyncio.wrap_future(self._bodies[scope["path"], encoding]))
        kind = "text/css" if scope["path"].endswith(".css") else "text/javascript"
        response = Response(body, 200, _HEADERS | {"Content-Encoding": encoding}, kind)
        return await response(scope, receive, send)

    def _encoding(self, scope: Scope) -> str | None:
        """Brotli once it is ready; until then gzip, which is ready at once."""
        if not (best := self._bodies.get((scope["path"], "br"))):
            return None
        offers = Headers(scope=scope).get("accept-encoding", "").replace(" ", "").split(",")
        accepted = {offer.partition(";")[0] for offer in offers if not offer.endswith("q=0")}
        return "br" if "br" in accepted and best.done() else "gzip" if "gzip" in accepted else None
