"""The service worker, with the page that it shows when there is no signal."""

import json
from functools import cache
from pathlib import Path

from starlette.requests import Request
from starlette.responses import Response

from tictactoe.server import first_page
from tictactoe.ui import screen
from tictactoe.words.language import N_

SENTENCE = N_("No signal: the game will open by itself when it is back.")
_RETRY = """<script>
const retry = () => fetch("_stcore/health", { cache: "no-store" })
  .then((answer) => answer.ok && location.reload(), () => {});
setInterval(retry, 2000);
addEventListener("online", retry);
</script>"""


def worker(request: Request) -> Response:
    return Response(_script(), headers={"Cache-Control": "no-cache"}, media_type="text/javascript")


@cache
def _script() -> str:
    sentence = first_page.translatable("p", SENTENCE, "role=status class=sentence")
    page = (
        '<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport"'
        ' content="width=device-width, initial-scale=1, viewport-fit=cover">'
        f'<link rel="icon" href="{screen.ICON}">{first_page.look()}'
        f"{first_page.empty_board(sentence)}{_RETRY}"
    )
    source = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")
    return f"const PAGE = {json.dumps(page)};\n{source}"
