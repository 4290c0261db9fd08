"""Where things are on a screen, and what colour."""

import io

from PIL import Image

SIZES = [(320, 568), (390, 664), (412, 915), (844, 390), (768, 1024), (1280, 720), (1920, 1080)]
PARTS = ("score", "options", "box", "main-button", *range(9))
SCROLLING = """() => [...document.querySelectorAll("html, body *")].filter(element => {
  const scrolls = element.matches("html") || /auto|scroll/.test(getComputedStyle(element).overflow);
  const { scrollHeight, clientHeight, scrollWidth, clientWidth } = element;
  return scrolls && (scrollHeight > clientHeight + 1 || scrollWidth > clientWidth + 1);
}).map(element => element.className)"""
# Each control's part that can be seen: a box that scrolls hides the rest.
CONTROLS = """() => [...document.querySelectorAll("button, label, a")].flatMap(control => {
  let { left, top, right, bottom } = control.getBoundingClientRect();
  for (let outer = control.parentElement; outer; outer = outer.parentElement) {
    if (!/auto|scroll/.test(getComputedStyle(outer).overflowY)) continue;
    const end = outer.getBoundingClientRect().top + outer.clientTop + outer.clientHeight;
    bottom = Math.min(bottom, end);
    if (getComputedStyle(outer).position === "fixed") break;
  }
  const isSeen = bottom > top && control.ariaLabel !== "Dismiss"; // for screen readers alone
  return isSeen ? [[control.textContent, [left, top, right, bottom].map(Math.round)]] : [];
})"""
FILLED = """() => [...document.querySelectorAll(".stButton button")].filter(button => {
  const { x, y, width, height } = button.getBoundingClientRect();
  const isOnTop = button.closest(".stButton").contains(
    document.elementFromPoint(x + width / 2, y + height / 2));
  const isUnderOptions = document.querySelector("[data-testid=stPopoverBody]")
    && !button.closest("[data-testid=stPopoverBody], .st-key-request-accept");
  const [red, , blue, alpha = 1] =
    getComputedStyle(button).backgroundColor.match(/[\\d.]+/g).map(Number);
  return isOnTop && !isUnderOptions && blue > red + 80 && alpha === 1;
}).map(button => button.closest("[class*=st-key-]").className.match(/st-key-(\\S+)/)[1])"""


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
        assert contains((0, 0, *screen.page.viewport_size.values()), box(locator)), box(locator)
    assert screen.page.evaluate(SCROLLING) == []


def pixel(screen, cell, across, down):
    settle(screen)
    picture = Image.open(io.BytesIO(screen.button(cell).screenshot())).convert("RGB")
    return picture.getpixel((int(across * picture.width), int(down * picture.height)))


def ring_of(screen, cell):
    """The strongest colour just outside the square."""
    settle(screen)
    left, top, _right, bottom = box(screen.button(cell))
    picture = Image.open(io.BytesIO(screen.page.screenshot())).convert("RGB")
    colours = [picture.getpixel((left - out, (top + bottom) // 2)) for out in (0, 1, 2)]
    return max(colours, key=lambda colour: max(colour) - min(colour))


def is_blue(colour):
    return colour[2] > colour[0] + 100


def is_red(colour):
    return colour[0] > colour[2] + 100


def filled(screen):
    """The keys of the buttons within reach that are drawn in the theme's primary colour."""
    settle(screen)
    return screen.page.evaluate(FILLED)
