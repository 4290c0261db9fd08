"""Small spaces, and the browser's own settings."""

import re

import pytest
from playwright.sync_api import expect

from tests.support import chromium
from tests.support.geometry import PARTS, assert_fits, box, is_blue, overlap, pixel
from tests.support.screen import PHONE, Screen, take_turns
from tests.support.sequences import O_WINS

CLIPPED = """() => [...document.querySelectorAll(".stButton p")]
  .filter(label => !label.closest(".st-key-board"))
  .filter(label => label.scrollWidth > label.closest("button").clientWidth
    || [label, label.parentElement].some(part => part.scrollWidth > part.clientWidth + 1))
  .map(label => label.textContent)"""
# As Chrome's translator does it: each text node gives way to a new one, inside <font>.
TRANSLATE = """() => {
  const walker = document.createTreeWalker(document.body, 4), texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  const spared = "style, font, [translate=no]";
  for (const text of texts.filter(text => !text.parentNode.closest(spared))) {
    const font = document.createElement("font");
    font.textContent = text.data;
    text.replaceWith(font);
  }
}"""


def assert_usable(screen):
    parts = [*map(screen.part, (*PARTS, "games-finished", "play-computer"))]
    boxes = [box(part) for part in (*parts, screen.page.locator("h1"))]
    assert [(a, b) for i, a in enumerate(boxes) for b in boxes[:i] if overlap(a, b)] == []
    assert all(
        left >= 0 and right <= screen.page.viewport_size["width"] for left, _, right, _ in boxes
    )
    assert screen.button(0).bounding_box()["width"] >= 44
    screen.play(4)
    screen.press("main-button")
    expect(screen.button("restart-cancel")).to_be_visible()
    assert screen.page.evaluate(CLIPPED) == []
    assert screen.dialog.get_by_role("button", name="Close").bounding_box()["width"] >= 44
    screen.press("restart-ok")
    screen.expect_board(".........")


@pytest.mark.parametrize(("width", "height"), [(195, 332), (390, 330), (568, 232)])
def test_a_small_space_keeps_its_cells_and_scrolls(open_app, width, height):
    screen = open_app(viewport={"width": width, "height": height})
    assert_usable(screen)
    screen.page.mouse.move(width / 2, height / 2)
    screen.page.mouse.wheel(0, -1000)
    expect(screen.page.locator("h1")).to_be_in_viewport()
    screen.page.mouse.wheel(0, 1000)
    expect(screen.button("main-button")).to_be_in_viewport(ratio=1)


def test_the_browsers_font_size_is_followed(playwright, server):
    options = chromium.launch_options(playwright)
    options["args"] = [*options["args"], "--blink-settings=defaultFontSize=24"]
    with playwright.chromium.launch(**options) as browser:
        screen = Screen(browser.new_page(viewport=PHONE))
        screen.page.goto(server.url)
        screen.expect_count(0)
        expect(screen.button("main-button").locator("p")).to_have_css("font-size", "27px")
        assert_usable(screen)


def test_forced_colours_keep_edges_icons_and_the_chosen_option(open_app):
    screen = open_app(forced_colors="active")
    assert "0px 0px 0px 1px" in screen.button(0).evaluate("c => getComputedStyle(c).boxShadow")
    expect(screen.button("main-button")).to_have_css("border-top-style", "solid")
    assert screen.button("options").evaluate(
        "b => getComputedStyle(b, '::before').backgroundColor"
    ) != screen.page.evaluate("getComputedStyle(document.body).backgroundColor")
    screen.press("options")
    choices = screen.sheet.locator("label:has([type=radio])")
    expect(choices.first).to_have_css("border-top-width", "4px")
    expect(choices.last).to_have_css("border-top-width", "1px")


def test_dialogs_follow_streamlits_theme_and_not_the_devices(open_app, server):
    screen = open_app(f"{server.url}/?embed=true&embed_options=dark_theme")
    screen.play(*O_WINS)
    screen.press("review")
    expect(screen.button("replay-8")).to_have_css("background-color", re.compile(r"0\.13"))


def test_an_o_has_no_seam(open_app):
    screen = open_app(device_scale_factor=1.5)
    screen.play(4)
    ring = {pixel(screen, 4, across / 200, 0.25) for across in range(97, 104)}
    assert len(ring) == 1
    assert is_blue(*ring)


def test_text_stays_current_under_a_translator(screen):
    for cell, status in zip(O_WINS, ["Player 2's turn", "Player 1's turn"] * 2, strict=False):
        screen.page.evaluate(TRANSLATE)
        screen.play(cell)
        screen.expect_status(status)
        screen.page.evaluate(TRANSLATE)
        screen.press("hint")
        expect(screen.part("sentence")).to_contain_text("Hint")
    screen.page.evaluate(TRANSLATE)
    screen.play(O_WINS[-1])
    expect(screen.part("status")).to_have_text("Player 1 Wins")
    expect(screen.button("main-button")).to_have_text("Start New Game")
    screen.expect_count(1)


def test_every_dialog_stays_current_under_a_translator(open_app):
    def translated(screen):
        screen.page.evaluate(TRANSLATE)
        return screen

    screen = open_app()
    screen.play(*O_WINS)
    screen.press("review")
    for move, words in ((3, "kept a win"), (4, "missed a block"), (5, "won the game")):
        translated(screen).press("review-next")
        expect(screen.part("review-steps")).to_contain_text(f"Move {move} of 5")
        expect(screen.part("review-verdict")).to_contain_text(f"Move {move} {words}")
    screen.escape_dialog()
    screen.press("options", "record")
    translated(screen).press("erase")
    expect(screen.dialog.locator("h2")).to_contain_text("Erase")
    translated(screen).press("erase-cancel")
    expect(screen.dialog.locator("h2")).to_have_text("Your results")
    screen.press("close", "options", "practice")
    screen.expect_status("Three in a line wins")
    screen.press("main-button")
    translated(screen).press("hint")
    expect(screen.part("practice-progress")).to_contain_text("A hint restarts")

    screen.press("leave")
    friend = open_app(screen.invite())
    take_turns(screen, friend, 0, 1, 3, 4, 8)
    screen.press("leave", "your-games")
    expect(screen.button("open-game-0")).to_contain_text("Your friend's turn Won 0, tied 0, lost 0")
    translated(screen)
    friend.play(7)
    expect(screen.button("open-game-0")).to_contain_text("Your Friend Wins Won 0, tied 0, lost 1")


@pytest.mark.parametrize("width", [568, 667])
def test_everything_fits_a_landscape_of_260_pixels(open_app, width):
    screen = open_app(viewport={"width": width, "height": 260})
    assert_fits(screen, *map(screen.part, PARTS))
    assert screen.button(0).bounding_box()["width"] >= 56
    assert_usable(screen)
    screen.play(4, 1, 0, 8, 6, 3, 2)
    for keys, last in (
        (["review"], "show-me"),
        (["options", "record"], "erase"),
        (["options", "options-invite"], "close"),
    ):
        screen.press(*keys)
        assert_fits(screen, screen.button(last), screen.dialog)
        screen.escape_dialog()
    screen.press("leave", "options")
    screen.click(screen.sheet.get_by_text("Easy"))
    expect(screen.sheet.get_by_role("radio", name="Computer")).to_be_enabled()
    assert_fits(screen, screen.sheet)
