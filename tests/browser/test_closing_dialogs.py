"""A close request: Escape, or Android's Back, which a test makes through the page's watcher."""

import pytest
from playwright.sync_api import expect

from tests.support.sequences import O_WINS

NOTE_WATCHERS = """window.watchers = new Set();
window.CloseWatcher = class extends CloseWatcher {
  constructor() {
    super();
    watchers.add(this);
    this.addEventListener("close", () => watchers.delete(this));
  }
  destroy() {
    super.destroy();
    watchers.delete(this);
  }
}"""


def android_back(screen):
    screen.page.wait_for_function("watchers.size === 1")
    screen.page.evaluate("[...watchers][0].requestClose()")


def escape(screen):
    screen.page.keyboard.press("Escape")


def note_watchers(page):
    page.add_init_script(NOTE_WATCHERS)


def expect_nothing_open(screen):
    expect(screen.dialog).to_be_hidden()
    expect(screen.sheet).to_be_hidden()
    screen.page.wait_for_function("watchers.size === 0")


@pytest.mark.parametrize("close", [android_back, escape])
def test_each_request_closes_one_thing_and_the_history_stays_as_it_was(open_app, close):
    screen = open_app(prepare=note_watchers)
    before = screen.page.evaluate("[history.length, location.href]")
    screen.play(4)
    for opener, layer in [("main-button", screen.dialog), ("options", screen.sheet)] * 2:
        screen.press(opener)
        expect(layer.locator(":focus")).to_be_attached()
        close(screen)
        expect_nothing_open(screen)
    screen.press("options", "record", "erase")
    for shown in ("erase-ok", "close"):
        expect(screen.button(shown)).to_be_visible()
        close(screen)
    expect_nothing_open(screen)
    screen.play(0)
    screen.expect_board("X...O....")
    assert screen.page.evaluate("[history.length, location.href]") == before


@pytest.mark.parametrize(
    ("moves", "opener", "inside"),
    [((4,), "main-button", "restart-cancel"), (O_WINS, "review", "review-next")],
)
def test_a_dialog_that_was_on_its_way_takes_the_place_of_options(
    open_app, relay, moves, opener, inside
):
    screen = open_app(relay.url, prepare=note_watchers)
    screen.play(*moves)
    for close, level in ((android_back, "Easy"), (escape, "Medium")):
        relay.stall()
        screen.press(opener, "options")
        screen.click(screen.sheet.get_by_text(level))
        relay.resume()
        expect(screen.sheet).to_be_hidden()
        screen.button(inside).click(trial=True)
        expect(screen.page.locator(".stDialog:focus-within")).to_be_attached()
        close(screen)
        expect_nothing_open(screen)
        screen.press("options")
        expect(screen.sheet.get_by_role("radio", name=level)).to_be_checked()
        screen.press("options-done")


def test_no_watcher_is_left_after_any_other_way_of_closing(open_app):
    screen = open_app(prepare=note_watchers)
    screen.play(4)
    for opener, closer in (("options", "options-done"), ("main-button", "restart-ok")):
        screen.press(opener)
        screen.page.wait_for_function("watchers.size === 1")
        screen.press(closer)
        expect_nothing_open(screen)


def test_a_request_closes_a_question_without_a_connection(open_app, relay):
    screen = open_app(relay.url, prepare=note_watchers)
    screen.play(4)
    screen.press("main-button")
    expect(screen.button("restart-ok")).to_be_visible()
    relay.cut()
    screen.wait_for_connection(up=False)
    android_back(screen)
    expect_nothing_open(screen)
    relay.resume()
    screen.wait_for_connection(up=True)
    screen.play(0)
    screen.expect_board("X...O....")
