import io

import pytest
from axe_playwright_python.sync_playwright import Axe
from PIL import Image
from playwright.sync_api import expect

from tests.support.geometry import (
    PARTS,
    SIZES,
    assert_fits,
    box,
    contains,
    is_blue,
    is_red,
    overlap,
    pixel,
    ring_of,
    settle,
)
from tests.support.screen import entry, visit_entry
from tests.support.sequences import BOTH_DIAGONALS, O_WINS
from tests.support.server import Server
from tictactoe.visit.exchange.stored import LANGUAGE_KEY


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
    assert count[3] <= (48 if width < 1280 else 0.09 * height)  # a desktop's top bar grows
    assert count[2] == boxes["main-button"][2]  # the right edge of the game
    assert 0 < boxes["main-button"][1] - boxes["box"][3] <= 0.025 * height
    assert height - boxes["main-button"][3] <= 24

    def assert_unmoved():
        assert_fits(screen, *map(screen.part, PARTS))
        assert {key: box(screen.part(key)) for key in PARTS} == boxes
        headline, sentence = box(screen.part("status")), box(screen.part("sentence"))
        assert contains(boxes["box"], headline)
        assert contains(boxes["box"], sentence)
        assert headline[3] <= sentence[1]

    screen.play(*BOTH_DIAGONALS[:4])
    screen.press("hint")
    expect(screen.part("sentence")).to_contain_text("Hint")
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
    expect(screen.sheet.get_by_role("radio", name="Computer")).to_be_enabled()
    assert_fits(screen, screen.sheet)
    for target in screen.sheet.locator("label:has(input), button").all():
        assert target.bounding_box()["height"] >= 44
    assert_unmoved()


def test_the_board_keeps_330_pixels_on_a_phone_and_grows_in_a_tall_window(screen):
    assert screen.part("board").bounding_box()["width"] >= 330
    screen.page.set_viewport_size({"width": 1439, "height": 2540})
    assert_fits(screen, *map(screen.part, PARTS))
    left, _top, right, bottom = box(screen.part("board"))
    assert right - left >= 1100
    assert box(screen.part("main-button"))[1] - bottom < (right - left) / 3


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_status_stands_in_a_box_that_can_be_seen(open_app, scheme):
    screen = open_app(color_scheme=scheme)
    picture = Image.open(io.BytesIO(screen.page.screenshot())).convert("L")
    left, top, _right, bottom = box(screen.part("box"))
    page, edge, inside = (picture.getpixel((left + x, (top + bottom) // 2)) for x in (-5, 0, 5))
    assert abs(edge - page) > 30
    assert inside != page


@pytest.mark.parametrize("code", ["en", "fr", "ar"])
def test_the_toast_stands_in_the_top_bar_and_covers_no_count_or_control(open_app, code):
    screen = open_app(stored=visit_entry(4) | entry(LANGUAGE_KEY, code))
    screen.play(*O_WINS)
    screen.toast.hover()  # which stops its clock
    expect(screen.toast.get_by_role("button")).to_have_count(0)
    for others in (("games-finished",), ("games-finished", "leave")):
        for width, height in SIZES:
            screen.page.set_viewport_size({"width": width, "height": height})
            screen.toast.hover()
            assert_fits(screen, screen.toast)
            toast = box(screen.toast)
            assert toast[3] <= box(screen.part("board"))[1]
            assert contains(toast, box(screen.toast.locator("p")))
            assert not any(overlap(toast, box(screen.part(key))) for key in others)
        screen.press("options", "practice")
        screen.button("leave").wait_for()


def test_the_count_stays_clear_of_controls_in_streamlits_header(open_app):
    with Server("--client.toolbarMode=viewer") as server:
        screen = open_app(server.url, viewport={"width": 320, "height": 568})
        menu = screen.page.get_by_test_id("stMainMenu")
        assert not overlap(box(menu), box(screen.part("games-finished")))
        assert_fits(screen, *map(screen.part, PARTS))


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.with_waits
def test_a_blue_circle_a_red_cross_and_two_strikes_on_the_devices_colours(open_app, scheme):
    screen = open_app(color_scheme=scheme)
    assert (sum(pixel(screen, 8, 0.5, 0.5)) < 300) == (scheme == "dark")
    screen.play(*BOTH_DIAGONALS[:2])
    assert is_blue(pixel(screen, 0, 0.5, 0.25))
    assert not is_blue(pixel(screen, 0, 0.5, 0.5))
    assert is_red(pixel(screen, 1, 0.5, 0.5))
    assert not is_red(pixel(screen, 1, 0.5, 0.25))
    assert (is_red(ring_of(screen, 1)), is_blue(ring_of(screen, 0))) == (True, False)
    screen.play(*BOTH_DIAGONALS[2:])
    assert all(is_blue(pixel(screen, corner, 0.5, 0.5)) for corner in (0, 2, 6, 8))
    expect(screen.button(2)).to_have_accessible_name("Row 1, column 3: O, winning line")


def test_a_mouse_gets_a_preview_and_a_finger_leaves_none(open_app):
    with_mouse = open_app(has_touch=False)
    blank = pixel(with_mouse, 4, 0.5, 0.25)
    with_mouse.button(4).hover()
    assert pixel(with_mouse, 4, 0.5, 0.25) != blank

    with_finger = open_app(is_mobile=True)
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
    expect(screen.part("sentence")).to_contain_text("Hint")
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
    expect(screen.sheet.get_by_role("radio", name="Computer")).to_be_enabled()
    audit()


def test_the_main_button_keeps_its_label_behind_a_dialog(screen):
    screen.play(4)
    label = screen.button("main-button").locator("p")
    colour = label.evaluate("label => getComputedStyle(label).color")
    screen.press("main-button")
    expect(screen.dialog).to_be_visible()
    expect(label).to_have_css("color", colour)


def test_a_mouse_that_rests_on_a_square_raises_no_tooltip(screen):
    screen.play(4)
    settle(screen)
    assert screen.part("board").get_by_title("Row").count() == 0
