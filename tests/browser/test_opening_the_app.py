"""What serve.py adds. It is served under a path here, so that nothing can assume the root."""

import gzip
import http.client
import signal
from urllib.request import urlopen

import brotli
import pytest
from playwright.sync_api import expect

from tests.support import chromium
from tests.support.geometry import SIZES, box
from tests.support.screen import LOAD_TIMEOUT, take_turns
from tests.support.sequences import O_WINS
from tests.support.server import SERVE, Server
from tictactoe.browser import front_end

UNREADABLE = {"body": "let syntax from the future", "content_type": "text/javascript"}
ICON_FONT_STATUS = """() => {
  document.body.getBoundingClientRect();  // fonts are fetched when text is laid out
  return [...document.fonts].find(font => font.family.includes("Material Symbols")).status;
}"""


@pytest.fixture(scope="module")
def served():
    with Server("--server.baseUrlPath=games/ttt", command=SERVE) as server:
        server.page = f"{server.url}/games/ttt/"
        yield server
        assert server.log.strip().endswith("/games/ttt"), "something was logged after the start"


def get(server, path, method="GET", **headers):
    connection = http.client.HTTPConnection("127.0.0.1", server.port)
    connection.request(method, f"/games/ttt/{path}", headers=headers)
    response = connection.getresponse()
    return response, response.read()


def test_every_script_of_a_game_by_link_arrives_compressed(open_app, served):
    scripts = {}

    def record(page):
        page.on("response", lambda got: scripts.setdefault(got.url, got.headers))

    host = open_app(served.page.rstrip("/"), prepare=record)
    expect(host.page.locator(".first-page")).to_be_hidden()
    host.choose("Easy")
    take_turns(host, open_app(host.invite()), *O_WINS)
    host.press("leave")
    host.choose("Two players")
    host.play(*O_WINS)
    host.part("tictactoe-writer").frame_locator("iframe").locator("#root > div").wait_for(
        state="attached"
    )
    assert [url for url in scripts if "MaterialSymbols" in url] == []
    ours = {url: headers for url, headers in scripts.items() if url.endswith(".js")}
    assert any("streamlit_local_storage" in url for url in ours)
    assert [url for url, headers in ours.items() if "content-encoding" not in headers] == []


@pytest.mark.parametrize(
    ("query", "word"),
    [
        ("?room=0&at=0", "Cargando…"),
        ("?chapter=4", "Cargando…"),
        ("?chapter=2", "Loading…"),
        ("", "Loading…"),
    ],
)
def test_the_wait_for_a_link_is_in_the_browsers_language(browser, served, query, word):
    with browser.new_page(locale="es-MX") as page:
        page.add_init_script("sessionStorage['tictactoe.v11.chapters'] = '12'")  # opened in English
        page.route("**/static/js/*", lambda route: None)  # never answered
        page.goto(served.page + query, wait_until="commit")
        expect(page.get_by_text(word)).to_be_visible()


def test_no_icon_font_is_fetched_while_the_stylesheets_are_on_their_way(browser, served):
    with browser.new_page() as page:
        page.route("**/BidiComponent.*.js", lambda route: None)  # it brings them; never answered
        page.goto(served.page, wait_until="commit")
        expect(page.locator(".st-key-options button")).to_be_attached(timeout=LOAD_TIMEOUT)
        assert page.evaluate(ICON_FONT_STATUS) == "unloaded"


@pytest.mark.parametrize(
    ("accepted", "encoding"),
    [
        ("gzip, br", "br"),
        ("GZIP", "gzip"),
        ("br;q=0.5, gzip", "gzip"),
        ("br ; Q=0.000, x-gzip;q=0.1", "gzip"),
        ("*, br;q=0", "gzip"),
        ("gzip;q=0.0", None),
        ("identity, gzip;q=0.5", None),
        ("br;q=lots, zstd", None),
        ("", None),
    ],
)
def test_each_client_gets_the_encoding_that_it_prefers(served, accepted, encoding):
    path, asked = front_end.entry_files()[0], {"Accept-Encoding": accepted}
    (response, body), (head, nothing) = (get(served, path, how, **asked) for how in ("GET", "HEAD"))
    decode = {"br": brotli.decompress, "gzip": gzip.decompress, None: bytes}[encoding]
    assert (decode(body), nothing) == ((front_end.FOLDER / path).read_bytes(), b"")
    for answer in (response, head):
        assert answer.getheader("Content-Encoding") == encoding
        assert "Accept-Encoding" in answer.getheader("Vary")


def test_ctrl_c_does_not_wait_for_the_compression(tmp_path):
    never_done = "import brotli, threading\nbrotli.compress = lambda _: threading.Event().wait()"
    (tmp_path / "sitecustomize.py").write_text(never_done)
    with Server(command=SERVE, environment={"PYTHONPATH": str(tmp_path)}) as server:
        assert urlopen(f"{server.url}/_stcore/health").status == 200
        server.process.send_signal(signal.SIGINT)
        server.process.wait(timeout=30)
        assert "Traceback" not in server.log


@pytest.mark.parametrize(
    "age",
    [
        lambda page: page.route("**/index.*.js", lambda route: route.fulfill(**UNREADABLE)),
        lambda page: page.add_init_script("CSS.supports = () => false; delete window.WebSocket"),
    ],
    ids=["syntax", "styles"],
)
def test_a_browser_that_is_too_old_is_told_so(browser, served, age):
    with browser.new_page() as page:
        age(page)
        page.goto(served.page)
        expect(page.get_by_text("This browser is too old")).to_be_visible()
        expect(page.get_by_text("Loading…")).to_be_hidden()


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_first_response_draws_the_board_where_the_real_one_will_be(open_app, served, scheme):
    screen = open_app(served.page, color_scheme=scheme)
    bare = screen.page.context.new_page()
    bare.route("**/static/**", lambda route: route.abort())
    bare.goto(served.page)
    expect(bare).to_have_title("Tic-Tac-Toe")
    colour = screen.page.locator(".stApp").evaluate("a => getComputedStyle(a).backgroundColor")
    expect(bare.locator(".first-page")).to_have_css("background-color", colour)
    for width, height in SIZES:
        for page in (bare, screen.page):
            page.set_viewport_size({"width": width, "height": height})
        tiles = [*map(box, bare.locator(".first-board i").all())]
        assert tiles == [box(screen.button(cell)) for cell in range(9)]


def test_chromium_finds_it_installable(playwright, served, tmp_path):
    options = chromium.launch_options(playwright, whole=True)
    with playwright.chromium.launch_persistent_context(tmp_path, **options) as profile:
        page = profile.new_page()
        page.goto(served.page)
        devtools = profile.new_cdp_session(page)
        assert devtools.send("Page.getAppManifest")["manifest"]["display"] == "kStandalone"
        assert devtools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []


def test_a_link_has_a_preview_and_nothing_in_its_address_becomes_markup(served):
    _, plain = get(served, "?room=0123")
    assert f'content="{served.page}icon-512.png"'.encode() in plain
    assert b"invited you" in plain
    assert get(served, "icon-512.png")[1].startswith(b"\x89PNG")
    assert get(served, "icon-99999.png")[0].status == 404
    _, hostile = get(served, "?room=%22%3E%3Cevil%3E", Host='x"><evil>')
    assert b"evil" not in hostile


def test_the_font_is_fetched_before_any_script_has_run(browser, served):
    with browser.new_page() as page:
        page.route("**/static/js/**", lambda route: None)  # never answered
        with page.expect_request("**/SourceSans*.woff2") as request:
            page.goto(served.page, wait_until="commit")
        assert request.value.resource_type == "font"
