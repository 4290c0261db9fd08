"""What serve.py adds. It is served under a path here, so that nothing can assume the root."""

import gzip
import http.client

import pytest
from playwright.sync_api import expect

from tests.support import chromium
from tests.support.geometry import SIZES, box
from tests.support.screen import LOAD_TIMEOUT, take_turns
from tests.support.sequences import O_WINS
from tests.support.server import SERVE, Server
from tictactoe.browser import front_end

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


def get(server, path, **headers):
    connection = http.client.HTTPConnection("127.0.0.1", server.port)
    connection.request("GET", f"/games/ttt/{path}", headers=headers)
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
    host.play(4)
    host.part("games-writer").frame_locator("iframe").locator("#root > div").wait_for(
        state="attached"
    )
    assert [url for url in scripts if "MaterialSymbols" in url] == []
    ours = {url: headers for url, headers in scripts.items() if url.endswith(".js")}
    assert any("streamlit_local_storage" in url for url in ours)
    assert [url for url, headers in ours.items() if "content-encoding" not in headers] == []


def test_no_icon_font_is_fetched_while_the_stylesheets_are_on_their_way(browser, served):
    with browser.new_page() as page:
        page.route("**/BidiComponent.*.js", lambda route: None)  # it brings them; never answered
        page.goto(served.page, wait_until="commit")
        expect(page.locator(".st-key-options button")).to_be_attached(timeout=LOAD_TIMEOUT)
        assert page.evaluate(ICON_FONT_STATUS) == "unloaded"


def test_each_client_gets_an_encoding_that_it_accepts(served):
    path = front_end.entry_files()[0]
    whole = (front_end.FOLDER / path).read_bytes()
    assert gzip.decompress(get(served, path, **{"Accept-Encoding": "gzip"})[1]) == whole
    assert get(served, path, **{"Accept-Encoding": "gzip;q=0"})[1] == whole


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
