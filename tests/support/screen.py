"""The game as a player meets it in a browser. Every check waits for its condition."""

import json
import math
import re
import time

from playwright.sync_api import expect

expect.set_options(timeout=15_000)

# A cold load can stall on a busy machine. Keep it under a room's look-in, which hides a lost push.
LOAD_TIMEOUT = 45_000
PHONE = {"width": 390, "height": 664}
DOUBLE_TAP_SECONDS = 0.75
# Takes the guard against a double tap, and the computer's pause, out of the scripts' setup.
NO_WAITS = """{
  let setup;
  Object.defineProperty(window, "tictactoeSetup", {
    get: () => setup,
    set: given => (setup = Object.assign(given, { guardMs: 0, replyMs: 0 })),
  });
}"""
BLOCK_STORAGE = """for (const name of ["localStorage", "sessionStorage"])
  Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError") } })"""
FILL_STORAGE = """() => {
  for (let size = 2 ** 22, key = 0; size >= 1; ) {
    try { localStorage.setItem(`filler-${key++}`, "x".repeat(size)) } catch { size /= 2 }
  }
  try { for (;;) localStorage["filler-0"] += "x" } catch {}
}"""
STORAGE_FRAMES = "**/component/streamlit_local_storage*/**/main*.js"
# All but the key in which Streamlit keeps its theme.
OUR_STORAGE = "Object.entries(localStorage).filter(([key]) => !key.startsWith('stActiveTheme'))"
STORED_GAMES = f"""{OUR_STORAGE}
  .filter(([key]) => key.startsWith("tictactoe.v1.games."))
  .reduce((sum, [key, text]) => sum + JSON.parse(text)[key], 0)"""
IS_CONFIRMED = """cell => !document.querySelector("[data-pending]")
  && /[OX]/.test(document.querySelector(`.st-key-cell-${cell}`)?.textContent)"""
WAS_PLACED_BY_A_FRIEND = """key => {
  const shown = document.querySelector("[data-shown]")?.dataset.shown;
  return Boolean(shown && JSON.parse(decodeURIComponent(shown)).placed[key]);
}"""
WATCH_TOASTS = """window.toasts = new Set();
new MutationObserver(() => document.querySelectorAll("[data-testid=stToast]")
  .forEach(toast => toasts.add(toast))).observe(document, { childList: true, subtree: true })"""
# How much of each cell's O and X is drawn, from 0 to 1.
STROKES = """() => [...document.querySelectorAll(".st-key-board button")].map(cell => [
  Number(getComputedStyle(cell, "::before").getPropertyValue("--ring")),
  Number(getComputedStyle(cell, "::after").getPropertyValue("--cross")),
])"""


def entry(key, value):
    return {key: json.dumps({key: value}, separators=(",", ":"))}


def unexpired(stored):
    """A sample's rooms, as if their last moves had just been made."""
    now = f":{time.time():.0f}"
    return {key: re.sub(r":1\d{9}\b", now, text) for key, text in stored.items()}


def visit_entry(games, visit=0):
    return entry(f"tictactoe.v1.games.{visit:012x}", games)


def record_entry(fields, visit=0):
    return entry(f"tictactoe.v2.record.0.{visit:012x}", fields)


def block_storage(page):
    page.add_init_script(BLOCK_STORAGE)


def count_sounds(page):
    page.add_init_script("""window.tones = window.buzzes = 0;
      window.pitches = [];
      const start = OscillatorNode.prototype.start;
      OscillatorNode.prototype.start = function (at) {
        tones = pitches.push(this.frequency.value);
        start.call(this, at);
      };
      navigator.vibrate = () => buzzes++;""")


class Screen:
    def __init__(self, page, has_waits=True):
        """Say if the page was given NO_WAITS."""
        self.page = page
        self._guard_seconds = DOUBLE_TAP_SECONDS if has_waits else 0
        page.set_default_timeout(15_000)
        self.script_errors = []
        self._last_tap = ((0, 0), 0.0)
        page.on("pageerror", lambda error: self.script_errors.append(error.message))
        self.sheet = page.get_by_test_id("stPopoverBody")
        self.dialog = page.get_by_role("dialog")
        self.toast = page.get_by_test_id("stToast")
        self.pending = page.locator("[data-pending]")
        self.unsaved_note = page.get_by_text("Not saved in this browser")
        self.connection_notice = self.part("sentence").get_by_text("Waiting for the connection")

    def part(self, key):
        return self.page.locator(f".st-key-{f'cell-{key}' if isinstance(key, int) else key}")

    def button(self, key):
        if key == "close":  # a dialog's, which has no key
            return self.page.locator(".stDialog:has(h2 p) [aria-label=Close]")
        return self.part(key).locator("button")

    def press(self, *keys):
        """Click without waiting for any answer."""
        for key in keys:
            self.button(key).wait_for()  # just after a load, a cell's place is there before it is
            if self._guard_seconds and self.page.evaluate(WAS_PLACED_BY_A_FRIEND, key):
                self.page.wait_for_timeout(1000 * self._guard_seconds)  # it ignores taps at first
            self.click(self.part(key) if isinstance(key, int) else self.button(key))

    def click(self, target, **how):
        """A click that is meant: never so soon after one on the same spot as to be its double."""
        if not self._guard_seconds:
            target.click(**how)
            return
        target.scroll_into_view_if_needed()
        spot, (last_spot, last_time) = self.centre(target), self._last_tap
        if math.dist(spot, last_spot) < 60:
            self.page.wait_for_timeout(1000 * max(0, last_time + self._guard_seconds - time.time()))
        target.click(**how)
        self._last_tap = spot, time.time()

    def centre(self, target):
        while (box := target.bounding_box()) is None:  # it is being drawn again
            target.wait_for()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def play(self, *cells):
        """Make moves, each once the server has confirmed the one before."""
        for cell in cells:
            self.press(cell)
            self.page.wait_for_function(IS_CONFIRMED, arg=cell)

    def new_game(self):
        self.press("main-button")
        self.expect_board(".........")
        expect(self.button("main-button")).to_have_text("Restart Game")

    def escape_dialog(self):
        """Once it is open: it then has the focus."""
        expect(self.page.locator(".stDialog:focus-within")).to_be_attached()
        self.page.keyboard.press("Escape")

    def choose(self, *choices):
        self.press("options")
        for choice in choices:
            self.click(self.sheet.get_by_text(choice, exact=True))
        self.page.keyboard.press("Escape")
        expect(self.sheet).to_be_hidden()

    def play_computer(self, *choices):
        self.choose(*choices)
        expect(self.part("score")).to_contain_text("Computer")

    def expect_board(self, board):
        """Both as spoken and as drawn, with nothing pending."""
        names = [f": {'empty' if mark == '.' else mark}" for mark in board]
        expect(self.part("board").locator("button")).to_contain_text(names)
        expect(self.pending).to_have_count(0)
        self.expect_drawn(board)

    def expect_drawn(self, board):
        strokes = [[int(mark == "O"), int(mark == "X")] for mark in board]
        self.page.wait_for_function(f"want => String(({STROKES})()) === String(want)", arg=strokes)

    def expect_status(self, text):
        expect(self.part("status")).to_have_text(text)

    def expect_count(self, count):
        shown = "\N{EN DASH}" if count is None else count
        expect(self.part("games-finished").locator("p")).to_have_text(f"Games finished: {shown}")

    def expect_score(self, one, ties, two):
        expect(self.part("score").locator("b")).to_have_text([str(one), str(ties), str(two)])

    def expect_results(self, opponent, *numbers, game="Classic"):
        """In the open Record."""
        table = self.dialog.get_by_role("table").filter(has_text=game)
        row = table.get_by_role("row").filter(has_text=opponent)
        expect(row.locator("td")).to_have_text([*map(str, numbers)])

    def expect_stored(self, total):
        self.page.wait_for_function(f"total => total === {STORED_GAMES}", arg=total)

    def wait_for_scripts(self):
        expect(self.page.locator(".announcer")).to_be_attached()

    def wait_for_connection(self, *, up):
        connected = expect(self.button(0))
        connected.to_be_enabled(timeout=60_000) if up else connected.to_be_disabled()

    def restart(self, server):
        server.stop()
        self.wait_for_connection(up=False)
        server.start()
        self.wait_for_connection(up=True)

    def watch_toasts(self):
        self.page.evaluate(WATCH_TOASTS)

    @property
    def toasts_seen(self):
        return self.page.evaluate("toasts.size")

    @property
    def storage(self):
        return dict(self.page.evaluate(OUR_STORAGE))

    @property
    def board(self):
        names = self.part("board").locator("button").all_text_contents()
        return "".join(re.search("[OX]|$", name)[0] or "." for name in names)

    def invite(self):
        """Make a room, and give its link."""
        self.click(self.part("row").get_by_text("Invite a friend"))
        link = self.part("invite-link").text_content()
        self.press("close")
        expect(self.dialog).to_be_hidden()
        self.wait_until_closing_is_heard()
        return link

    def wait_until_closing_is_heard(self):
        """The page closes a dialog by itself, before the server knows."""
        self.page.wait_for_function("!window.tictactoeChannel.ack.dialog")

    def expect_sentence(self, text):
        expect(self.part("sentence")).to_contain_text(text)

    def expect_offer(self, label):
        expect(self.part("row").get_by_role("button", name=label)).to_be_visible()

    def set_hidden(self, is_hidden):
        """As when a phone switches apps."""
        self.page.evaluate(
            """value => {
              Object.defineProperty(document, "hidden", { value, configurable: true });
              document.dispatchEvent(new Event("visibilitychange"));
            }""",
            is_hidden,
        )


def take_turns(first, second, *cells):
    for number, cell in enumerate(cells):
        mover, other = (second, first) if number % 2 else (first, second)
        if (board := other.board).count(".") == 8:  # a guest may tap before an opening move, too
            expect(mover.button(board.index("O"))).to_contain_text("O")
        mover.expect_status(re.compile("^(Your turn|Tap a square to play)$"))
        mover.play(cell)
