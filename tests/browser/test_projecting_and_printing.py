"""Beyond a phone: a projector, paper, and an owner's own title and colour."""

import io

import pypdfium2
import pytest
from axe_playwright_python.sync_playwright import Axe
from PIL import Image
from playwright.sync_api import expect

from tests.browser.test_hosting import rewrite
from tests.support.geometry import (
    PARTS,
    assert_fits,
    box,
    contains,
    is_blue,
    is_red,
    overlap,
    settle,
)
from tests.support.screen import record_entry
from tests.support.server import Server, copy_project
from tests.support.tour import ALL_BUT_THE_LAST_GAME

PROJECTOR = {"width": 1920, "height": 1080}
FONT_SIZE = "text => parseFloat(getComputedStyle(text).fontSize)"


def test_on_a_projector_the_controls_stand_beside_a_large_board_and_a_lesson_is_large(open_app):
    screen = open_app(viewport=PROJECTOR)
    screen.press("options", "practice")
    screen.expect_status("Three in a line wins")
    left, top, right, bottom = box(screen.part("board"))
    assert min(right - left, bottom - top) >= 750
    controls = [*map(screen.part, ("practice-progress", "options", "status", "main-button"))]
    assert all(box(control)[0] > right for control in controls)
    assert min(line.evaluate(FONT_SIZE) for line in screen.part("box").locator("p").all()) >= 28
    assert_fits(screen, *controls, screen.part("board"))
    screen.press("leave")
    screen.expect_status("Tap a square to play")
    assert_fits(screen, *map(screen.part, PARTS))


@pytest.mark.parametrize("size", [(1280, 720), (1024, 768), (1920, 1080)], ids=str)
def test_on_a_projector_a_lesson_stands_under_the_heading_and_a_qr_code_is_large(open_app, size):
    width, height = size
    screen = open_app(viewport={"width": width, "height": height})
    screen.press("options", "practice", "course-map", "chapter-2")
    screen.expect_status("This is a fork")
    screen.play(6)
    heading, lesson = box(screen.part("practice-progress")), box(screen.part("box"))
    assert lesson[1] - heading[3] < 0.03 * height < 0.4 * height < lesson[3] - lesson[1]
    assert screen.part("sentence").locator("p").evaluate(FONT_SIZE) >= 0.035 * height
    assert all(contains(lesson, box(screen.part(key))) for key in ("status", "sentence"))

    screen.press("course-map", "share-chapter-2")
    code = screen.page.get_by_role("img", name="The link as a QR code")
    code.wait_for()
    assert_fits(screen, screen.dialog, code, screen.button("invite-copy"))
    dark = Image.open(io.BytesIO(code.screenshot())).convert("L").point(lambda light: light < 50)
    _left, top, _right, bottom = dark.getbbox()
    assert bottom - top >= 0.6 * height


def printed(screen, **settings):
    """The sheet's words, and its board: a mark for each square whose inside has that colour."""
    settle(screen)
    (sheet,) = pypdfium2.PdfDocument(screen.page.pdf(**settings))
    picture = sheet.render().to_pil().convert("RGB")
    points = [(x, y) for y in range(picture.height) for x in range(0, picture.width, 2)]
    # The squares' edges are the only long runs of grey.
    edges = [(x, y) for x, y in points if all(_is_edge(picture, x + step, y) for step in range(40))]
    left, top = min(x for x, _ in edges), edges[0][1]
    side = (edges[-1][1] - top) / 3
    left -= side * 0.12  # the rounded corner

    def mark(cell):
        row, column = divmod(cell, 3)
        at = [(left + side * (column + 0.5), top + side * (row + down)) for down in (0.25, 0.5)]
        ring, middle = map(picture.getpixel, at)
        blank = (255, 255, 255)
        looks = {
            "O": is_blue(ring) and middle == blank,
            "X": is_red(middle) and ring == blank,
            ".": ring == middle == blank,
        }
        return next((name for name, is_so in looks.items() if is_so), "?")

    return " ".join(sheet.get_textpage().get_text_range().split()), "".join(map(mark, range(9)))


def _is_edge(picture, x, y):
    return x < picture.width and max(picture.getpixel((x, y))) < 200


@pytest.mark.parametrize(("scheme", "is_landscape"), [("light", False), ("dark", True)])
def test_print_gives_one_sheet_with_the_board_and_no_controls(open_app, scheme, is_landscape):
    screen = open_app(color_scheme=scheme)
    screen.play(4)
    assert printed(screen, landscape=is_landscape) == ("Tic-Tac-Toe Player 2's turn", "....O....")
    screen.play(0, 8, 5)
    screen.press("main-button")
    expect(screen.button("restart-cancel")).to_be_visible()
    assert printed(screen, landscape=is_landscape) == ("Tic-Tac-Toe Player 1's turn", "X...OX..O")


def test_a_long_title_gives_way_and_a_pale_button_keeps_its_words(open_app, tmp_path):
    project = copy_project(tmp_path)
    rewrite(project / "tictactoe/ui/screen.py", "Tic-Tac-Toe", "Noughts and Crosses for Class 4B")
    for colour in ("#5446d8", "#6457ea"):
        rewrite(project / ".streamlit/config.toml", colour, "#ffe08a")
    with Server(cwd=project) as server:
        stored = record_entry(ALL_BUT_THE_LAST_GAME | {"held-X": 300_001})
        screen = open_app(server.url, stored=stored, viewport={"width": 320, "height": 568})
        title, count = screen.page.locator("h1"), screen.part("games-finished")
        for part in (count.locator("p"), screen.button("trophy")):
            assert not overlap(box(title), box(part))
        expect(title).to_have_css("overflow-x", "hidden")
        screen.page.set_viewport_size(PROJECTOR)
        assert 0 <= box(screen.button("trophy"))[0] - box(count.locator("b"))[2] < 30  # beside it
        for keys, shows in (((), "main-button"), (("options",), "record"), (("record",), "erase")):
            screen.press(*keys)
            screen.button(shows).click(trial=True)
            settle(screen)
            found = Axe().run(screen.page, options={"runOnly": ["color-contrast"]})
            assert [
                node["html"] for one in found.response["violations"] for node in one["nodes"]
            ] == []
