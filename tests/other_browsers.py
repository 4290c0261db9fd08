"""Play in Firefox and WebKit, alone and with each other, also under the stand-in for Cloud.

Run by `make browsers`, which leaves screenshots in build/browsers/ to be looked at.
"""

import itertools
import os
import shutil
import sys
import time
from pathlib import Path

from selenium import webdriver
from selenium.common import (
    NoSuchFrameException,
    NoSuchWindowException,
    StaleElementReferenceException,
)
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.support.cloud import Cloud, cloud_server
from tests.support.screen import DOUBLE_TAP_SECONDS
from tests.support.sequences import BOTH_DIAGONALS, O_WINS
from tests.support.server import ROOT, SERVE, Server

SCREENSHOTS = ROOT / "build" / "browsers"
NEEDS = "Install firefox-esr, geckodriver and webkit2gtk-driver, and put them on PATH."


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


class Player:
    def __init__(self, driver, name, in_iframe):
        self.driver, self.name, self.in_iframe = driver, name, in_iframe
        driver.set_window_size(1000, 820)

    def wait(self, condition, message=""):
        def holds_in_the_app(driver):
            if self.in_iframe:  # WebKit's driver loses the frame at any change of address
                driver.switch_to.default_content()
                driver.switch_to.frame(0)
            return condition(driver)

        gone = NoSuchFrameException, NoSuchWindowException, StaleElementReferenceException
        return WebDriverWait(self.driver, 30, 0.05, gone).until(holds_in_the_app, message)

    def find(self, selector):
        return self.wait(lambda driver: driver.find_element(By.CSS_SELECTOR, selector))

    def text(self, key):
        return self.find(f".st-key-{key}").get_property("textContent")

    def expect(self, key, text):
        self.wait(lambda _: text in self.text(key), f"no {text!r} in {self.name}")

    def holds(self, condition):
        self.wait(lambda driver: driver.execute_script(f"return {condition}"), condition)

    def press(self, key):
        time.sleep(DOUBLE_TAP_SECONDS)  # so that it is not the double of the press before
        self.find(f".st-key-{key} button").click()

    def play(self, *cells):
        for cell in cells:
            self.holds("!document.querySelector('#root[inert]')")
            self.press(f"cell-{cell}")
            self.wait(lambda _, cell=cell: "empty" not in self.text(f"cell-{cell}"))

    def photograph(self, state):
        self.holds("document.getAnimations().every(a => a.playState != 'running')")
        self.driver.execute_async_script(
            "requestAnimationFrame(() => requestAnimationFrame(arguments[0]))"
        )
        self.driver.save_screenshot(SCREENSHOTS / f"{self.name}-{state}.png")


def play_alone(player, url):
    player.driver.get(url)
    player.expect("games-finished", ": 0")
    player.play(*BOTH_DIAGONALS[:4])
    player.press("hint")
    player.expect("sentence", "Hint")
    player.photograph("1-playing")
    player.press("main-button")
    player.expect("restart-ok", "OK")
    player.photograph("2-dialog")
    player.press("restart-ok")
    player.expect("cell-0", "empty")
    player.play(*BOTH_DIAGONALS)
    player.expect("status", "Player 1 Wins")
    player.expect("games-finished", ": 1")
    player.holds("Object.keys(localStorage).join().includes('games')")
    player.photograph("3-won")
    player.press("review")
    player.expect("try-again", "Try again")
    player.photograph("4-review")
    player.driver.get(url)
    player.expect("games-finished", ": 1")
    player.expect("main-button", "Start New Game")
    player.press("options")
    player.wait(lambda driver: driver.find_element(By.XPATH, "//p[text()='Easy']")).click()
    player.expect("score", "Computer")
    player.photograph("5-reopened")
    player.press("options-done")


def return_to_an_earlier_page(player, url):
    """WebKit keeps that page in its back-forward cache, where it hears of no writes."""
    for games in (1, 2):
        player.driver.get(f"{url}/?load={games}")
        player.expect("games-finished", f": {games - 1}")
        player.play(*O_WINS)
        player.expect("games-finished", f": {games}")
    player.driver.back()
    player.holds("location.search === '?load=1'")
    player.expect("games-finished", ": 2")


def play_by_link(host, guest):
    host.press("options")
    host.press("options-invite")
    link = host.text("invite-link")
    host.photograph("6-invite")
    host.find(".stDialog [aria-label=Close]").click()
    guest.driver.get(link)
    for cell, mover in zip(O_WINS, itertools.cycle((host, guest))):
        mover.expect("status", "Tap a square to play" if cell == O_WINS[1] else "Your turn")
        if cell == O_WINS[1]:
            mover.expect("sentence", "play as X")
        mover.play(cell)
    for player, result in ((host, "You Win"), (guest, "Your Friend Wins")):
        player.driver.refresh()
        player.expect("status", result)
        player.expect("games-finished", ": 2")
        player.photograph("7-room")


def go_back_and_forward(player):
    player.press("leave")
    player.expect("status", "Tap a square")
    for go, status in ((player.driver.back, " Win"), (player.driver.forward, "Tap a")):
        go()
        player.expect("status", status)


def wake_the_app(player, cloud):
    cloud.sleep()
    player.holds("document.querySelector('.st-key-main-button button').disabled")
    webdriver.ActionChains(player.driver).click(player.find(".st-key-cell-4")).perform()
    player.find(".st-key-sentence a")
    player.photograph("9-asleep")
    player.find(".st-key-sentence a").click()
    player.press("resume")
    player.expect("cell-4", "O")


def take_the_course_in_arabic(player):
    for key in ("options", "language", "language-ar", "options", "practice"):
        player.press(key)
    player.find(".st-key-course-map")
    player.play(2)
    player.find(".onward")
    player.photograph("8-example")
    player.press("cell-7")
    player.find(".st-key-hint")
    player.press("course-map")
    player.find(".st-key-chapter-6")
    player.holds("document.dir === 'rtl'")
    player.photograph("8-arabic")


def open_sheets_on_a_phone(player, url):
    player.driver.set_window_size(400, 760)
    player.driver.get(url)
    player.expect("games-finished", ": ")
    for keys, shows in ((["options"], "record"), (["practice", "course-map"], "chapter-6")):
        for key in keys:
            player.press(key)
        player.find(f".st-key-{shows}")
        player.photograph(f"10-sheet-{shows}")
        player.holds(f"{place_of('[role=dialog]')}.bottom > innerHeight - 1")
        player.holds(f"{place_of(f'.st-key-{shows}')}.bottom < innerHeight")


def place_of(selector):
    return f"document.querySelector('{selector}').getBoundingClientRect()"


def play_in_both(site):
    is_cloud = isinstance(site, Cloud)
    with firefox() as one, webkit() as two:
        players = [
            Player(driver, f"{name}-cloud" if is_cloud else name, in_iframe=is_cloud)
            for driver, name in ((one, "firefox"), (two, "webkit"))
        ]
        for player in players:
            play_alone(player, site.url)
        play_by_link(*(reversed(players) if is_cloud else players))
        for player in players:
            go_back_and_forward(player)
        for player in players:
            if is_cloud:
                player.driver.refresh()
                player.expect("games-finished", ": 2")
                wake_the_app(player, site)
            take_the_course_in_arabic(player)
            print(f"{player.name} {player.driver.capabilities['browserVersion']}: passed")


if __name__ == "__main__":
    if sys.platform == "linux" and "DISPLAY" not in os.environ:  # WebKit has no headless mode
        screen = "--server-args=-screen 0 1280x900x24"
        os.execlp(program("xvfb-run"), "xvfb-run", "-a", screen, *sys.orig_argv)
    SCREENSHOTS.mkdir(parents=True, exist_ok=True)
    with Server(command=SERVE) as server:
        play_in_both(server)
    with Server() as server, webkit() as driver:
        return_to_an_earlier_page(Player(driver, "webkit", in_iframe=False), server.url)
        print("webkit, back to an earlier page: passed")
        open_sheets_on_a_phone(Player(driver, "webkit", in_iframe=False), server.url)
        print("webkit, sheets on a phone: passed")
    with cloud_server() as server, Cloud(server, "replaceState") as cloud:
        play_in_both(cloud)
