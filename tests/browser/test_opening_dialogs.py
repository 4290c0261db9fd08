"""Where a dialog stands on a phone, and what lies behind it."""

import io
import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.support.geometry import box, contains, overlap, settle
from tests.support.sequences import O_WINS

BELOW_THE_BOARD = ":is(.st-key-row, .st-key-options, .st-key-main-button) button"
NOTE_BACKDROPS = """() => {
  window.backdrops = new Set();
  const look = () => {
    const backdrop = document.querySelector(".stDialog");
    if (backdrop) backdrops.add(getComputedStyle(backdrop).backgroundColor);
    requestAnimationFrame(look);
  };
  look();
}"""


@pytest.mark.parametrize(("width", "height"), [(390, 664), (844, 390)])
def test_a_question_is_a_box_in_the_middle_and_the_rest_are_sheets(open_app, width, height):
    screen = open_app(viewport={"width": width, "height": height})
    screen.play(*O_WINS[:-1])
    screen.press("main-button")
    screen.button("restart-cancel").wait_for()
    left, top, right, bottom = box(screen.dialog)
    assert (left + right, top + bottom) == pytest.approx((width, height), abs=2)
    assert left > 0
    screen.press("restart-cancel")
    screen.play(O_WINS[-1])
    for keys, shows in [
        (["review"], "review-next"),
        (["options"], "record"),
        (["options", "record"], "erase"),
        (["options", "language"], "language-fr"),
        (["options", "options-invite"], "invite-copy"),
        (["options", "options-your-games"], "end-game-0"),
        (["options", "practice", "course-map"], "chapter-6"),
    ]:
        screen.press(*keys)
        screen.button(shows).wait_for()
        settle(screen)
        sheet = box(screen.dialog)
        assert sheet[3] == height, shows
        for button in map(box, screen.page.locator(BELOW_THE_BOARD).all()):
            assert contains(sheet, button) or not overlap(sheet, button), shows
        ways_out = screen.dialog.get_by_role("button", name=re.compile("^(Done|Close)$"))
        expect(ways_out).to_have_count(1)
        screen.click(ways_out)
        expect(screen.dialog).to_be_hidden()


@pytest.mark.with_waits
def test_a_backdrop_has_one_colour_which_is_that_of_options(screen):
    def behind():
        settle(screen)
        return Image.open(io.BytesIO(screen.page.screenshot())).convert("RGB").getpixel((4, 4))

    screen.page.evaluate(NOTE_BACKDROPS)
    screen.press("options")
    screen.button("record").wait_for()
    colour = behind()
    screen.press("record")
    screen.button("erase").wait_for()
    assert behind() == pytest.approx(colour, abs=1)
    assert screen.page.evaluate("backdrops.size") == 1
