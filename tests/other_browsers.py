"""Play, restart and reopen the game in Firefox and WebKit, alone and in a same-origin iframe.

Run by `make browsers`, which leaves screenshots in build/browsers/ to be looked at.
"""

import os
import shutil
import sys
from pathlib import Path

from selenium import webdriver
from selenium.common import StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.support.sequences import BOTH_DIAGONALS
from tests.support.server import ROOT, Server

SCREENSHOTS = ROOT / "build" / "browsers"
NEEDS = "Install firefox-esr, geckodriver and webkit2gtk-driver, and put them on PATH."
SHOW_IN_IFRAME = """document.body.innerHTML = `<iframe src="/" width="390" height="664"
  style="position: fixed; left: 0; top: 0; border: 0"
  sandbox="allow-forms allow-modals allow-popups allow-same-origin allow-scripts"></iframe>`"""


def program(*names):
    return next(filter(None, map(shutil.which, names)), None) or sys.exit(f"No {names[0]}. {NEEDS}")


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("-headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit():
    options = webdriver.WebKitGTKOptions()
    debian_paths = Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")
    options.binary_location = program("MiniBrowser", *map(str, debian_paths))
    options.add_argument("--automation")
    return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(program("WebKitWebDriver")))


def check(driver, url, name, in_iframe):
    wait = WebDriverWait(driver, 30, 0.05, [StaleElementReferenceException]).until

    def find(selector):
        return driver.find_element(By.CSS_SELECTOR, selector)

    def expect(key, text):
        wait(lambda _: text in find(f".st-key-{key}").get_property("textContent"), f"no {text!r}")

    def press(key):
        wait(lambda _: driver.execute_script("return !document.querySelector('#root[inert]')"))
        find(f".st-key-{key} button").click()

    def play(cells):
        for cell in cells:
            press(f"cell-{cell}")
            expect(f"cell-{cell}", ": O" if BOTH_DIAGONALS.index(cell) % 2 == 0 else ": X")

    def open_app():
        driver.get(f"{url}/_stcore/health")
        if in_iframe:
            driver.execute_script(SHOW_IN_IFRAME)
            driver.switch_to.frame(find("iframe"))
        else:
            driver.get(url)

    def photograph(state):
        is_still = "return document.getAnimations().every(a => a.playState != 'running')"
        wait(lambda _: driver.execute_script(is_still))
        driver.execute_async_script(
            "requestAnimationFrame(() => requestAnimationFrame(arguments[0]))"
        )
        driver.save_screenshot(SCREENSHOTS / f"{name}-{state}.png")

    open_app()
    expect("games-finished", ": 0")
    play(BOTH_DIAGONALS[:4])
    press("hint")
    expect("status", "Hint")
    photograph("1-playing")
    press("main-button")
    expect("restart-ok", "OK")
    photograph("2-dialog")
    find(".st-key-restart-ok button").click()
    expect("cell-0", "empty")
    play(BOTH_DIAGONALS)
    expect("status", "Player 1 Wins")
    wait(lambda _: "games" in driver.execute_script("return Object.keys(localStorage).join()"))
    photograph("3-won")
    press("review")
    expect("try-again", "Try again")
    photograph("4-review")
    open_app()
    expect("games-finished", ": 1")
    expect("main-button", "Start New Game")
    press("options")
    wait(lambda _: driver.find_element(By.XPATH, "//p[text()='Easy']")).click()
    expect("score", "Computer")
    photograph("5-reopened")


if __name__ == "__main__":
    if sys.platform == "linux" and "DISPLAY" not in os.environ:  # WebKit has no headless mode
        screen = "--server-args=-screen 0 1280x900x24"
        os.execlp(program("xvfb-run"), "xvfb-run", "-a", screen, *sys.orig_argv)
    SCREENSHOTS.mkdir(parents=True, exist_ok=True)
    with Server() as server:
        for browser in (firefox, webkit):
            for in_iframe in (False, True):
                name = browser.__name__ + ("-iframe" if in_iframe else "")
                with browser() as driver:
                    driver.set_window_size(1000, 820)
                    check(driver, server.url, name, in_iframe)
                    print(f"{name} {driver.capabilities['browserVersion']}: passed")
