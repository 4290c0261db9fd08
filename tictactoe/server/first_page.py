"""The first response: Streamlit's own page, with our name, colours and an empty board in it."""

import json
import re
from functools import cache
from html import escape
from pathlib import Path

from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse

from tictactoe.browser import front_end
from tictactoe.ui import palette, screen
from tictactoe.words import language
from tictactoe.words.language import N_

DESCRIPTION = "Play on one screen, against the computer, or with a friend by link."
INVITATION = "A friend has invited you to a game. Open the link and play: there is no sign-up."
_PLAIN_URL = re.compile(r"https?://[\w.:\[\]-]{1,260}/[\w./~-]{0,200}", re.ASCII)
TOO_OLD = N_("This browser is too old for the game: please update it, or use another.")


def page(request: Request) -> HTMLResponse:
    # A preview needs a whole address. One that is not plain gets none, and the query is never used.
    address = f"{request.scope['scheme']}://{request.headers.get('host')}{request.scope['path']}"
    preview = {
        "og:title": screen.TITLE,
        "og:type": "website",
        "og:description": INVITATION if "room" in request.query_params else DESCRIPTION,
        "og:image": f"{address if _PLAIN_URL.fullmatch(address) else ''}icon-512.png",
    }
    tags = "".join(
        f'<meta property="{name}" content="{escape(text)}">' for name, text in preview.items()
    )
    markup = _markup().replace("</title>", f"</title>{tags}", 1)
    return HTMLResponse(markup, headers={"Cache-Control": "no-cache"})


def manifest(request: Request) -> JSONResponse:
    colour = palette.colours("light")["page"]
    icons = [
        {"src": f"icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png", "purpose": use}
        for size in (192, 512)
        for use in ("any", "maskable")
    ]
    fields = {"name": screen.TITLE, "description": DESCRIPTION, "icons": icons, "start_url": "."}
    look = {"display": "standalone", "background_color": colour, "theme_color": colour}
    return JSONResponse(fields | look, media_type="application/manifest+json")


@cache
def _markup() -> str:
    markup = (front_end.FOLDER / "index.html").read_text(encoding="utf-8")
    # Below our board, Streamlit's stylesheet does not hold back the first paint.
    (stylesheet,) = re.findall(r'<link rel="stylesheet"[^>]*>', markup)
    waiting = translatable("p", N_("Loading…"), 'class="loading"')
    waiting += translatable("p", TOO_OLD, 'class="sentence too-old"')
    for old, new in (
        (stylesheet, _preloads()),
        ("shrink-to-fit=no", "viewport-fit=cover"),
        ('rel="shortcut icon" href="./favicon.png"', f'rel="shortcut icon" href="{screen.ICON}"'),
        ("<title>Streamlit</title>", _head()),
        ('<div id="root">', f'{empty_board(waiting)}{stylesheet}<div id="root">'),
    ):
        markup = markup.replace(old, new, 1)
    return re.sub(r"(?s)<noscript>.*</noscript>", "", markup)


def _head() -> str:
    return (
        f"<script>{_beside_this('.js')}</script>"
        f'{look()}<meta name="description" content="{DESCRIPTION}">'
        '<link rel="manifest" href="app.webmanifest" crossorigin="use-credentials">'
        '<link rel="apple-touch-icon" href="icon-180.png">'
    )


def look() -> str:
    """The title, and the styles of the empty board."""
    themes = "".join(
        f'<meta name="theme-color" media="(prefers-color-scheme: {scheme})"'
        f' content="{palette.colours(scheme)["page"]}">'
        for scheme in ("light", "dark")
    )
    # The real screen's layout under other names, so that the real board takes this one's place.
    layout = screen.LAYOUT.replace("st-key-", "first-")
    style = palette.style() + layout + _beside_this(".css")
    return f"<title>{screen.TITLE}</title>{themes}<style>{style}</style>"


def _beside_this(suffix: str) -> str:
    return Path(__file__).with_suffix(suffix).read_text(encoding="utf-8")


def _preloads() -> str:
    paths = front_end.files(front_end.FIRST_PARTS)
    return "".join(f'<link rel="modulepreload" crossorigin href="./{path}">' for path in paths)


def translatable(tag: str, sentence: str, attributes: str = "") -> str:
    """No visit is there to say which language, so translate.js picks one."""
    words = escape(json.dumps(language.in_every_language(sentence), ensure_ascii=False))
    return f'<{tag} {attributes} dir="auto" data-words="{words}">{escape(sentence)}</{tag}>'


def empty_board(words: str) -> str:
    translate = Path(__file__).with_name("translate.js").read_text(encoding="utf-8")
    return (
        f'<div class="first-page"><div class="first-screen">{translatable("b", screen.TITLE)}'
        f'<div class="first-score">{"<i></i>" * 3}</div>'
        f'<div class="first-board">{"<i></i>" * 9}</div>'
        f"{words}<span></span></div><script>{translate}</script></div>"
    )
