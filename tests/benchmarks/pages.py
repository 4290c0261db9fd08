"""Timings taken inside a real browser, by the page's own clock."""

import itertools
import json
import re

from tests.support.screen import PHONE, Screen, entry, visit_entry
from tests.support.sequences import O_WINS, TIE
from tests.support.tour import GAMES
from tictactoe import solver

# Resolves with the milliseconds from the next click to the frame that shows the cell's mark, and
# to the change of its label, which only the server's answer brings. `frames` counts to the first.
TIME_TAP = """cell => { window.timing = new Promise(resolve => {
  const element = document.querySelector(`.st-key-cell-${cell}`), label = element.textContent;
  let clicked, visible, frames = 1;
  const countFrames = () => requestAnimationFrame(() => visible || countFrames(frames++));
  addEventListener("pointerup", event => { clicked = event.timeStamp }, { once: true });
  addEventListener("pointerup", countFrames, { once: true });
  const nextFrame = () => new Promise(done => requestAnimationFrame(() => done(performance.now())));
  const watcher = new MutationObserver(async () => {
    const now = performance.now(), isConfirmed = element.textContent !== label;
    if (isConfirmed || element.querySelector("[data-pending]")) visible ??= nextFrame();
    if (!isConfirmed) return;
    watcher.disconnect();
    const sent = window.sentAt - clicked;
    resolve({ visible: await visible - clicked, confirmed: now - clicked, sent, frames });
  });
  const anyChange = { subtree: true, childList: true, characterData: true, attributes: true };
  watcher.observe(element, anyChange);
}) }"""

NOTE_SENDING = """{
  const send = WebSocket.prototype.send;
  addEventListener("pointerup", () => (window.sentAt = null), { capture: true });
  WebSocket.prototype.send = function (data) {
    window.sentAt ??= performance.now();
    send.call(this, data);
  };
}"""
# A click with no time between down and up makes every app wait for the frame of its pressed button.
FINGER_DOWN_MS = 80

# Resolves with the milliseconds, and the frames, from the next click to one that shows these words.
TIME_RESULT = """words => { window.result = new Promise(resolve => {
  addEventListener("pointerup", async ({ timeStamp }) => {
    const read = () => [".st-key-status p", ".st-key-main-button p"]
      .map(part => document.querySelector(part).textContent);
    let frames = 0;
    do await new Promise(requestAnimationFrame), frames++;
    while (String(read()) !== String(words));
    resolve({ visible: performance.now() - timeStamp, frames });
  }, { once: true });
}) }"""

# Resolves with the milliseconds from the next click to a change in this part's words.
TIME_CHANGE = """key => { window.timing = new Promise(resolve => {
  const element = document.querySelector(`.st-key-${key}`), words = element.textContent;
  let clicked;
  addEventListener("pointerup", event => { clicked = event.timeStamp }, { once: true });
  new MutationObserver(() => {
    if (element.textContent !== words) resolve({ changed: performance.now() - clicked });
  }).observe(element, { subtree: true, childList: true, characterData: true });
}) }"""

# The app's board counts only once its stylesheet has laid it out, and a message's with its move.
TIME_LOAD = """window.timing = new Promise(resolve => {
  const check = () => {
    const board = document.querySelector(".st-key-board");
    const cells = [...document.querySelectorAll("[class*=st-key-cell-] button")];
    const isLaidOut = !board || getComputedStyle(board).display === "grid";
    const isWhole = cells.length === 9 && (!location.search || /: O/.test(cells[4].textContent));
    if (isWhole && isLaidOut && cells[8].checkVisibility({ visibilityProperty: true }))
      resolve(performance.now());
    else requestAnimationFrame(check);
  };
  check();
})"""


FIRST_PAINT = "performance.getEntriesByName('first-contentful-paint')[0]?.startTime"
# Resolves with the time of day at which a cell's label changes, so that two pages can be compared.
TIME_LABEL = """cell => { window.labelled = new Promise(resolve => {
  const element = document.querySelector(`.st-key-cell-${cell}`), label = element.textContent;
  new MutationObserver(() => element.textContent !== label && resolve(Date.now()))
    .observe(element, { subtree: true, childList: true, characterData: true });
  addEventListener("pointerup", () => (window.clicked = Date.now()), { capture: true, once: true });
}) }"""
DROP_OUR_STYLES = """() => [...document.styleSheets]
  .filter(sheet => sheet.ownerNode.textContent.includes("--lift"))
  .map(sheet => (sheet.disabled = true)).length"""
SLOW_BYTES_A_SECOND = 1_600_000 / 8


def time_load(browser, url, bytes_a_second=None):
    with browser.new_context(viewport=PHONE) as empty_cache:
        page = empty_cache.new_page()
        if bytes_a_second:
            speeds = {"downloadThroughput": bytes_a_second, "uploadThroughput": bytes_a_second}
            devtools = empty_cache.new_cdp_session(page)
            devtools.send("Network.enable")
            devtools.send(
                "Network.emulateNetworkConditions", {"offline": False, "latency": 0, **speeds}
            )
        page.add_init_script(TIME_LOAD)
        page.goto(url, wait_until="commit")
        board = page.evaluate("window.timing")
        return {"board": board, "paint": page.wait_for_function(FIRST_PAINT).json_value()}


def time_slow_load(browser, url):
    return time_load(browser, url, SLOW_BYTES_A_SECOND)


def time_returns(browser, url, queries):
    """In a browser that has been here: for each query, the time from opening it to its board."""
    with browser.new_context(viewport=PHONE) as context:
        context.add_init_script(TIME_LOAD)
        timings = []
        for query in ("", "", *queries):  # the browser keeps compiled scripts from its second visit
            page = context.new_page()
            page.goto(url + query, wait_until="commit")
            timings.append({"board": page.evaluate("window.timing")})
            page.wait_for_load_state("networkidle")
            page.close()
        return timings[2:]


def message_from(browser, url):
    """The query in a host's first move."""
    with browser.new_context(viewport=PHONE) as context:
        host = Screen(context.new_page())
        host.page.goto(url)
        host.invite()
        host.play(4)
        host.press("pass-turn")
        return "?" + host.part("invite-link").text_content().partition("?")[2]


def time_game(browser, url):
    with browser.new_context(viewport=PHONE) as context:
        context.add_init_script(NOTE_SENDING)
        page = context.new_page()
        page.goto(url, wait_until="networkidle")
        page.wait_for_selector(".st-key-cell-8 button")
        timings = []
        for cell in TIE:
            page.wait_for_timeout(400)  # a person's pace: each tap finds the page at rest
            page.evaluate(TIME_TAP, cell)
            page.click(f".st-key-cell-{cell} button", delay=FINGER_DOWN_MS)
            timings.append(page.evaluate("window.timing"))
        return timings


def time_answers(browser, url):
    """To each verdict in Stop a fork, where every third answer is a miss. The baseline has taps."""
    with browser.new_context(viewport=PHONE) as context:
        screen, timings = Screen(context.new_page()), []
        screen.page.goto(f"{url}/?chapter=4", wait_until="networkidle")
        is_baseline = screen.part("status").count() == 0
        for number, cell in enumerate(TIE):
            if not is_baseline:
                screen.expect_count(0)
                screen.press("main-button")
                screen.expect_status(re.compile("^Find"))
                game, is_right = GAMES[screen.board], number % 3 < 2
                best = solver.best_moves(game)
                cell = next(one for one in game.legal_moves if (one in best) == is_right)
            screen.page.wait_for_timeout(400)
            screen.page.evaluate(TIME_CHANGE, f"cell-{cell}" if is_baseline else "status")
            screen.click(screen.button(cell))
            timings.append(screen.page.evaluate("window.timing"))
        return timings


def count_work(browser, url, is_styled):
    """For each tap of a game with reduced motion: milliseconds of restyling, and messages."""
    with browser.new_context(viewport=PHONE, reduced_motion="reduce") as context:
        page, frames, taps = context.new_page(), [], []
        page.on("websocket", lambda socket: socket.on("framereceived", lambda _: frames.append(1)))
        page.goto(url, wait_until="networkidle")
        Screen(page).expect_count(0)
        if not is_styled:
            assert page.evaluate(DROP_OUR_STYLES) > 0
        devtools = context.new_cdp_session(page)
        devtools.send("Performance.enable")

        def so_far():
            page.wait_for_timeout(600)  # until the page is at rest
            metrics = devtools.send("Performance.getMetrics")["metrics"]
            seconds = next(one["value"] for one in metrics if one["name"] == "RecalcStyleDuration")
            return {"restyling": 1000 * seconds, "messages": len(frames)}

        after = so_far()
        for cell in TIE:
            # Without styles, the board is folded away from a pointer.
            page.locator(f".st-key-cell-{cell} button").dispatch_event("click")
            before, after = after, so_far()
            taps.append({name: after[name] - before[name] for name in after})
        return taps


def time_endings(browser, url, games=9):
    with browser.new_context(viewport=PHONE) as context:
        screen, timings = Screen(context.new_page()), []
        screen.page.goto(url, wait_until="networkidle")
        for _ in range(games):
            screen.new_game()
            screen.play(*O_WINS[:-1])
            screen.page.wait_for_timeout(400)
            screen.page.evaluate(TIME_RESULT, ["Player 1 Wins", "Start New Game"])
            screen.play(O_WINS[-1])
            timings.append(screen.page.evaluate("window.result"))
        return timings


def time_room(browser, url):
    """For each move of a game: the friend's wait, and the mover's."""
    with browser.new_context(viewport=PHONE) as one, browser.new_context(viewport=PHONE) as two:
        host, guest = Screen(one.new_page()), Screen(two.new_page())
        host.page.goto(url, wait_until="networkidle")
        guest.page.goto(host.invite(), wait_until="networkidle")
        waits = []
        for cell, (mover, friend) in zip(TIE, itertools.cycle([(host, guest), (guest, host)])):
            mover.page.wait_for_timeout(800)
            for screen in (friend, mover):
                screen.page.evaluate(TIME_LABEL, cell)
            mover.press(cell)
            seen = [screen.page.evaluate("labelled") for screen in (friend, mover)]
            waits.append([time - mover.page.evaluate("clicked") for time in seen])
        return waits


def time_text(page, key, text):
    """The page's clock in the first frame that shows this text."""
    shows = f"document.querySelector('.st-key-{key}')?.textContent.includes('{text}')"
    return page.wait_for_function(f"{shows} && performance.now()").json_value()


def time_replies(browser, url, replies=9):
    with browser.new_context(viewport=PHONE) as context:
        screen = Screen(context.new_page())
        screen.page.goto(url, wait_until="networkidle")
        screen.play_computer("Unbeatable")
        screen.page.evaluate("addEventListener('pointerup', e => window.clicked = e.timeStamp)")
        waits = []
        for _ in range(replies):
            screen.press(0)
            waits.append(time_text(screen.page, "cell-4", ": X") - screen.page.evaluate("clicked"))
            screen.press("undo")
            screen.expect_board(".........")
        return waits


def time_count(browser, url, visits):
    stored = {}
    for visit in range(visits):  # each with a game against the computer
        record = entry(f"tictactoe.v2.record.0.{visit:012x}", {"easy-wins": 1})
        stored |= visit_entry(1, visit) | record
    with browser.new_context(viewport=PHONE) as context:
        page = context.new_page()
        page.goto(f"{url}/_stcore/health")
        page.evaluate(
            "text => void Object.assign(localStorage, JSON.parse(text))", json.dumps(stored)
        )
        page.goto(url, wait_until="commit")
        return time_text(page, "games-finished", f": {visits}")


def in_turns(measure, browser, urls, rounds):
    """Alternate between the apps, so that the machine's moods fall on both alike."""
    results = [[] for _ in urls]
    for _, (result, url) in itertools.product(range(rounds), zip(results, urls, strict=True)):
        result.append(measure(browser, url))
    return results
