import io

import pytest
from axe_playwright_python.sync_playwright import Axe
from PIL import Image
from playwright.sync_api import expect

from tests.support.screen import visit_entry
from tests.support.sequences import BOTH_DIAGONALS, O_WINS
from tests.support.server import Server

SIZES = [(320, 568), (390, 664), (412, 915), (844, 390), (768, 1024), (1280, 720)]
PARTS = ("score", "undo", "hint", "review", "options", "status", "main-button", *range(9))
SCROLLING = """() => [...document.querySelectorAll("html, body *")].filter(element => {
  const scrolls = element.matches("html") || /auto|scroll/.test(getComputedStyle(element).overflow);
  const { scrollHeight, clientHeight, scrollWidth, clientWidth } = element;
  return scrolls && (scrollHeight > clientHeight + 1 || scrollWidth > clientWidth + 1);
}).map(element => element.className)"""


def box(locator):
    found = locator.bounding_box()
    left, top = found["x"], found["y"]
    return tuple(map(round, (left, top, left + found["width"], top + found["height"])))


def contains(outer, inner):
    return all(outer[i] <= inner[i] for i in (0, 1)) and all(outer[i] >= inner[i] for i in (2, 3))


def overlap(a, b):
    return a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]


def settle(screen):
    screen.page.wait_for_function("document.getAnimations().every(a => a.playState != 'running')")


def assert_fits(screen, *locators):
    settle(screen)
    for locator in locators:
        assert contains((0, 0, *screen.page.viewport_size.values()), box(locator))
    assert screen.page.evaluate(SCROLLING) == []


def pixel(screen, cell, across, down):
    settle(screen)
    picture = Image.open(io.BytesIO(screen.button(cell).screenshot())).convert("RGB")
    return picture.getpixel((int(across * picture.width), int(down * picture.height)))


def is_blue(colour):
    return colour[2] > colour[0] + 100


def is_red(colour):
    return colour[0] > colour[2] + 100


@pytest.mark.parametrize(("width", "height"), SIZES)
def test_everything_fits_and_nothing_moves(open_app, width, height):
    screen = open_app(viewport={"width": width, "height": height}, stored=visit_entry(99_998))
    boxes = {key: box(screen.part(key)) for key in PARTS}
    count = box(screen.part("games-finished"))

    for cell in range(9):
        left, top, right, bottom = boxes[cell]
        assert right - left >= 56
        assert right - left == pytest.approx(bottom - top, abs=1)
        assert (left, top) == (boxes[cell % 3][0], boxes[cell // 3 * 3][1])
    everything = [*boxes.values(), count, box(screen.page.locator("h1"))]
    assert not any(overlap(a, b) for i, a in enumerate(everything) for b in everything[:i])
    assert count[3] <= 48
    assert count[2] == width - 16
    assert boxes["status"][3] == boxes["main-button"][1]
    assert height - boxes["main-button"][3] <= 24
    cloud_badge = (width - 96, height - 48, width, height)
    assert not overlap(cloud_badge, box(screen.button("main-button").locator("p")))

    def assert_unmoved():
        assert_fits(screen, *map(screen.part, PARTS))
        assert {key: box(screen.part(key)) for key in PARTS} == boxes
        for line in screen.part("status").locator("p").all():
            assert contains(boxes["status"], box(line))

    screen.play(*BOTH_DIAGONALS[:4])
    screen.press("hint")
    expect(screen.part("status")).to_contain_text("Hint")
    assert_unmoved()
    screen.press("main-button")
    assert_fits(screen, screen.dialog, screen.button("restart-cancel"))
    screen.press("restart-cancel")
    screen.play(*BOTH_DIAGONALS[4:])
    assert_unmoved()
    screen.press("review")
    assert_fits(screen, screen.button("try-again"), screen.dialog)
    next_button = box(screen.button("review-next"))
    screen.press("review-next")
    expect(screen.dialog).to_contain_text("Move 9 of 9")
    assert box(screen.button("review-next")) == next_button
    screen.escape_dialog()
    screen.press("options")
    screen.page.get_by_text("Unbeatable").click()
    expect(screen.part("score")).to_contain_text("Computer")
    assert_fits(screen, screen.page.get_by_test_id("stPopoverBody"))
    assert_unmoved()


@pytest.mark.parametrize(("width", "height"), SIZES)
def test_the_toast_fits_and_leaves_the_board_in_view(open_app, width, height):
    screen = open_app(viewport={"width": width, "height": height}, stored=visit_entry(4))
    screen.play(*O_WINS)
    expect(screen.toast).to_be_visible()
    assert_fits(screen, screen.toast)
    assert not overlap(box(screen.toast), box(screen.part("board")))


def test_the_count_stays_clear_of_controls_in_streamlits_header(open_app):
    with Server("--client.toolbarMode=viewer") as server:
        screen = open_app(server.url, viewport={"width": 320, "height": 568})
        menu = screen.page.get_by_test_id("stMainMenu")
        assert not overlap(box(menu), box(screen.part("games-finished")))
        assert_fits(screen, *map(screen.part, PARTS))


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_a_blue_circle_a_red_cross_and_two_strikes_on_the_devices_colours(open_app, scheme):
    screen = open_app(color_scheme=scheme)
    assert (sum(pixel(screen, 8, 0.5, 0.5)) < 300) == (scheme == "dark")
    screen.play(*BOTH_DIAGONALS[:2])
    assert is_blue(pixel(screen, 0, 0.5, 0.25))
    assert not is_blue(pixel(screen, 0, 0.5, 0.5))
    assert is_red(pixel(screen, 1, 0.5, 0.5))
    assert not is_red(pixel(screen, 1, 0.5, 0.25))
    expect(screen.button(1)).to_have_css("--last", "1")
    expect(screen.button(0)).to_have_css("--last", "")
    screen.play(*BOTH_DIAGONALS[2:])
    assert all(is_blue(pixel(screen, corner, 0.5, 0.5)) for corner in (0, 2, 6, 8))
    expect(screen.button(2)).to_have_accessible_name("Row 1, column 3: O, winning line")


def test_a_mouse_gets_a_preview_and_a_finger_leaves_none(open_app):
    with_mouse = open_app()
    blank = pixel(with_mouse, 4, 0.5, 0.25)
    with_mouse.button(4).hover()
    assert pixel(with_mouse, 4, 0.5, 0.25) != blank

    with_finger = open_app(has_touch=True, is_mobile=True)
    with_finger.button(4).tap()
    with_finger.expect_board("....O....")
    with_finger.button("undo").tap()
    with_finger.expect_board(".........")
    with_finger.button(4).hover()
    assert pixel(with_finger, 4, 0.5, 0.25) == blank


def test_reduced_motion_is_honoured(open_app):
    screen = open_app(reduced_motion="reduce")
    screen.page.evaluate("""() => {
      window.motions = 0;
      for (const start of ["transitionrun", "animationstart"])
        addEventListener(start, () => motions++);
    }""")
    screen.play(*O_WINS)
    screen.expect_board("OOOXX....")
    assert screen.page.evaluate("motions") == 0


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing_serious(open_app, scheme):
    screen = open_app(color_scheme=scheme, stored=visit_entry(4))

    def audit():
        settle(screen)
        # The toast's frame is Streamlit's, and it has no accessible name.
        ours = {"exclude": ["[data-testid=stToast]"]}
        found = Axe().run(screen.page, context=ours).response["violations"]
        serious = [fault for fault in found if fault["impact"] in ("serious", "critical")]
        assert [(fault["id"], node["html"]) for fault in serious for node in fault["nodes"]] == []

    audit()
    screen.play(*O_WINS[:3])
    screen.press("hint")
    expect(screen.part("status")).to_contain_text("Hint")
    audit()
    screen.press("main-button")
    expect(screen.button("restart-ok")).to_be_visible()
    audit()
    screen.press("restart-cancel")
    screen.play(*O_WINS[3:])
    expect(screen.toast).to_be_visible()
    audit()
    screen.press("review")
    expect(screen.button("try-again")).to_be_visible()
    audit()
    screen.escape_dialog()
    screen.press("options")
    screen.page.get_by_text("Easy").click()
    expect(screen.part("score")).to_contain_text("Computer")
    audit()
