"""Safari 16.4, Chrome 111 and Firefox 121, so that no upgrade can silently need more."""

import re
import subprocess

from playwright.sync_api import expect

from tests.support.screen import take_turns, visit_entry
from tests.support.sequences import O_WINS
from tests.support.server import ROOT
from tictactoe.browser import front_end

SYNTAX = "--ecma2023"  # the last edition that all three have in full
NEWER = """Iterator Float16Array DisposableStack AsyncDisposableStack Temporal URLPattern
  CloseWatcher navigation scheduler requestIdleCallback cancelIdleCallback cookieStore
  Object.groupBy Map.groupBy Promise.withResolvers Promise.try Array.fromAsync RegExp.escape
  Error.isError Math.f16round Math.sumPrecise JSON.rawJSON Intl.Segmenter Intl.DurationFormat
  URL.canParse URL.parse AbortSignal.any Uint8Array.fromBase64 Uint8Array.fromHex Response.json
  Uint8Array#toBase64 Uint8Array#toHex ArrayBuffer#transfer Map#getOrInsert Map#getOrInsertComputed
  Set#union Set#intersection Set#difference Set#symmetricDifference Set#isSubsetOf Set#isSupersetOf
  Set#isDisjointFrom URLSearchParams#size Element#checkVisibility Element#setHTMLUnsafe
  HTMLElement#showPopover Document#startViewTransition Blob#bytes Response#bytes"""
AGE = """names => {
  const { prototype } = Iterator;
  for (const helper of Object.getOwnPropertyNames(prototype)) delete prototype[helper];
  for (const name of names) {
    const path = name.replace("#", ".prototype.").split("."), last = path.pop();
    delete path.reduce((holder, key) => holder[key], window)[last];
  }
  const refusingV = (make) => (target, [pattern, flags = ""]) => {
    if (flags.includes("v")) throw new SyntaxError("Invalid flags");
    return make(target, [pattern, flags || undefined]);
  };
  const call = (target, values) => target(...values);
  RegExp = new Proxy(RegExp, {
    construct: refusingV(Reflect.construct),
    apply: (target, _, values) => refusingV(call)(target, values),
  });
}"""


def test_every_part_plays_without_newer_built_ins_and_parses_without_newer_syntax(open_app):
    urls = set()

    def age(page):
        page.add_init_script(f"({AGE})({NEWER.split()})")
        page.on("request", lambda request: urls.add(request.url))

    screen = open_app(prepare=age, stored=visit_entry(4))
    assert screen.page.evaluate("[[].values().toArray, Object.groupBy]") == [None, None]
    screen.play(*O_WINS)
    expect(screen.toast).to_be_visible()
    screen.press("review", "review-next")
    expect(screen.dialog).to_contain_text("Move 3 of 5")
    screen.escape_dialog()
    screen.choose("Easy", "Sound")
    screen.press("options", "practice")
    screen.expect_status("Three in a line wins")
    screen.press("main-button", "hint", "leave", "two-players")
    take_turns(screen, open_app(screen.invite(), prepare=age), 4, 0)
    screen.press("leave", "your-games")
    expect(screen.button("open-game-0")).to_contain_text("Your turn")

    fetched = {found[1] for url in urls if (found := re.search(r"\d/(static/js/.*\.js)$", url))}
    assert {path for path in front_end.entry_files() if path.endswith(".js")} < fetched
    scripts = [*(front_end.FOLDER / path for path in fetched), *ROOT.glob("tictactoe/**/*.js")]
    parser = ["npx", "--no", "--", "acorn", SYNTAX, "--module", "--silent"]
    parsed = subprocess.run([*parser, *scripts], cwd=ROOT, capture_output=True, text=True)
    assert (parsed.returncode, parsed.stderr) == (0, "")
