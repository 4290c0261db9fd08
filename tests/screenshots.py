"""Retake the README's picture. Run by `make screenshots`."""

import io

from PIL import Image

from tests.support import chromium
from tests.support.screen import PHONE, Screen, record_entry, take_turns
from tests.support.server import ROOT, Server
from tests.support.tour import FIRST_TWO

MARGIN = 32
TWO_CHAPTERS_DONE = record_entry(FIRST_TWO)


def a_win(screen):
    screen.play(4, 1, 0, 8, 6, 3, 2)
    screen.expect_count(1)


def an_invitation(screen):
    host = Screen(screen.page.context.browser.new_page())
    host.page.goto(screen.page.url)
    screen.page.goto(host.invite())
    screen.expect_sentence("A friend invites you")


def the_course(screen):
    screen.page.evaluate("items => void Object.assign(localStorage, items)", TWO_CHAPTERS_DONE)
    screen.page.reload()
    screen.press("next-step")
    screen.expect_status("This is a fork")
    screen.play(6)


def a_move_to_send(screen):
    friend = Screen(screen.page.context.browser.new_page())
    friend.page.goto(screen.invite())
    take_turns(screen, friend, 4, 0, 8, 2, 1)
    friend.set_hidden(True)
    screen.button("pass-turn").wait_for()


def photograph(browser, url, scene, scheme):
    page = browser.new_page(viewport=PHONE, color_scheme=scheme, device_scale_factor=2)
    page.goto(url)
    screen = Screen(page)
    screen.expect_count(0)
    scene(screen)
    page.mouse.move(0, 0)
    return Image.open(io.BytesIO(page.screenshot(animations="disabled")))


if __name__ == "__main__":
    scenes = [
        (a_win, "light"),
        (an_invitation, "dark"),
        (a_move_to_send, "light"),
        (the_course, "dark"),
    ]
    with Server() as server, chromium.running() as browser:
        shots = [photograph(browser, server.url, *scene) for scene in scenes]
    step, height = shots[0].width + MARGIN, shots[0].height
    sheet = Image.new("RGBA", (step * len(shots) - MARGIN, height))
    for number, shot in enumerate(shots):
        sheet.paste(shot, (number * step, 0))
    sheet.save(ROOT / "docs" / "screenshot.png", optimize=True)
