"""Under the stand-in for Community Cloud."""

import re
from functools import partial

import pytest
from playwright.sync_api import expect

from tests.browser.test_taking_the_course import check_a_chapters_link_in_french
from tests.support import tour
from tests.support.cloud import KINDS, Cloud, Framed, cloud_server
from tests.support.geometry import CONTROLS, PARTS, SIZES, assert_fits, box, overlap, settle
from tests.support.screen import LOAD_TIMEOUT, NO_WAITS, PHONE, Screen, take_turns, visit_entry
from tests.support.sequences import O_WINS

OPENING = "Tap a square to play"
# They differ only in the history.
in_both_kinds = pytest.mark.parametrize("cloud", KINDS, indirect=True)


@pytest.fixture(scope="module")
def app():
    with cloud_server() as server:
        yield server
        assert "Traceback" not in server.log, server.log


@pytest.fixture
def cloud(app, request):
    with Cloud(app, getattr(request, "param", KINDS[0])) as cloud:
        yield cloud


@pytest.fixture
def open_app(browser):
    """Each in a browser of its own."""
    screens = []

    def open_app(url, viewport=PHONE, stored=None, **device):
        tab = browser.new_page(viewport=viewport, has_touch=True, reduced_motion="reduce", **device)
        screen = Screen(Framed(tab), has_waits=False)
        screen.page.add_init_script(NO_WAITS)
        screens.append(screen)
        if stored:
            screen.page.add_init_script(f"Object.assign(localStorage, {stored})")
        screen.page.goto(url)
        expect(screen.part("games-finished")).to_contain_text(
            re.compile(r"\d"), timeout=LOAD_TIMEOUT
        )
        expect(screen.page.get_by_text("Source")).to_be_visible()  # in the toolbar
        return screen

    yield open_app
    for screen in screens:
        screen.page.close()
    assert [error for screen in screens for error in screen.script_errors] == []


def expect_address(screen, address):
    expect(screen.page.outer).to_have_url(address)


def without_position(link):
    return link.partition("&at=")[0]


@in_both_kinds
def test_a_reload_opens_the_game_that_was_on_show_and_none_that_was_left(open_app, cloud):
    host = open_app(cloud.url)
    link = host.invite()
    assert link.startswith(f"{cloud.url}/?room=")
    host.play(4)
    for _ in range(2):
        host.set_hidden(True)
        expect_address(host, without_position(link))
        host.page.reload()
        host.expect_board("....O....")
        host.press("leave")
        host.expect_status(OPENING)
        expect_address(host, f"{cloud.url}/")
        host.page.reload()
        host.press("your-games", "open-game-0")
        host.expect_board("....O....")


@in_both_kinds
def test_a_reload_keeps_the_count_the_game_and_the_chapter(open_app, cloud):
    screen = open_app(cloud.url)
    screen.play(*O_WINS)
    screen.new_game()
    screen.play(4)
    screen.press("options", "practice")
    expect_address(screen, f"{cloud.url}/?chapter=1")
    screen.page.reload()
    screen.expect_count(1)
    screen.expect_status("Three in a line wins")
    screen.press("leave", "resume")
    screen.expect_board("....O....")


@in_both_kinds
def test_back_and_forward_cross_a_room(open_app, cloud):
    screen = open_app(cloud.url)
    room = without_position(screen.invite())
    screen.play(4)
    for _ in range(2):
        screen.page.outer.evaluate("history.back()")
        expect_address(screen, f"{cloud.url}/")
        if cloud.kind == "pushState":  # that was the outer page's own entry
            screen.page.outer.evaluate("history.back()")
        screen.expect_status(OPENING)
        screen.page.outer.evaluate("history.forward()")
        screen.expect_board("....O....")
        expect_address(screen, room)


def test_two_play_on_one_screen_through_a_restart_to_the_fifth_game(open_app, cloud):
    screen = open_app(cloud.url, stored=visit_entry(4))
    screen.play(4)
    screen.press("main-button", "restart-cancel", 0)
    screen.expect_board("X...O....")
    screen.press("main-button", "restart-ok")
    screen.expect_board(".........")
    screen.press(*O_WINS)
    screen.expect_board("OOOXX....")
    screen.expect_status("Player 1 Wins")
    expect(screen.toast).to_contain_text("Five games")
    screen.expect_count(5)
    screen.expect_stored(5)


def test_a_whole_game_with_a_friend_who_is_here(open_app, cloud):
    host = open_app(cloud.url)
    link = host.invite()
    guest = open_app(link)
    take_turns(host, guest, *O_WINS)
    expect_address(guest, without_position(link))
    guest.press("main-button")
    host.press("request-accept")
    take_turns(guest, host, 4, 0)
    for screen in (host, guest):
        screen.page.reload()
        screen.expect_board("X...O....")
        screen.expect_count(1)
    guest.press("leave")
    expect_address(guest, f"{cloud.url}/")
    guest.page.reload()
    guest.expect_status(OPENING)


def test_a_whole_game_by_message_with_a_sleep_before_every_move(open_app, cloud):
    mover, waiter = open_app(cloud.url), open_app(cloud.url)
    waiter.page.goto("about:blank")
    room = without_position(mover.invite())
    for cell in O_WINS:
        take_turns(mover, waiter, cell)
        mover.press("pass-turn")
        link, board = mover.part("invite-link").text_content(), mover.board
        assert without_position(link) == room
        mover.page.goto("about:blank")
        cloud.sleep()
        mover, waiter = waiter, mover
        mover.page.goto(link)
        mover.expect_board(board)
        expect_address(mover, room)
    waiter.page.goto(room)
    for screen, result in ((mover, "Your Friend Wins"), (waiter, "You Win")):
        screen.expect_status(result)
        screen.expect_count(1)


def tap_and_follow_the_link_to_reload(screen, cell):
    screen.wait_for_connection(up=False)
    screen.press(cell)
    link = screen.page.get_by_role("link", name="a reload may help")
    expect(link).to_be_visible(timeout=30_000)
    assert link.bounding_box()["height"] >= 44
    with screen.page.expect_event("load"):
        link.click()


def test_once_the_app_sleeps_a_link_reloads_the_outer_page_and_resume_has_the_tap(open_app, cloud):
    screen = open_app(cloud.url)
    screen.play(*O_WINS[:4])
    cloud.sleep()
    tap_and_follow_the_link_to_reload(screen, O_WINS[4])
    screen.press("resume")
    screen.expect_status("Player 1 Wins")
    screen.expect_count(1)


def test_a_move_for_a_friend_that_the_app_slept_through_is_made_after_the_reload(open_app, cloud):
    host = open_app(cloud.url)
    guest = open_app(host.invite())
    host.play(4)
    for mover, cell, board in ((guest, 0, "X...O...."), (host, 8, "X...O...O")):
        mover.expect_status(re.compile("Tap a square to play|^Your turn"))
        cloud.sleep()
        tap_and_follow_the_link_to_reload(mover, cell)
        for screen in (host, guest):
            screen.expect_board(board)


PHONES = [(320, 568), (390, 664), (412, 915), (568, 320), (667, 375), (844, 390)]


def resize(screen, width, height):
    screen.page.set_viewport_size({"width": width, "height": height})
    screen.page.wait_for_function("width => innerWidth === width", arg=width)
    settle(screen)


def under_the_badge(screen):
    badge = box(screen.page.outer.locator("#badge"))
    return [name for name, place in screen.page.evaluate(CONTROLS) if overlap(place, badge)]


def test_no_control_of_any_screen_is_under_the_badge(open_app, cloud):
    screen, covered = open_app(cloud.url, stored=tour.storage_for("en")), {}
    for name in tour.screens(screen, open_app):
        for size in reversed(PHONES):
            resize(screen, *size)
            if controls := under_the_badge(screen):
                covered[name, size] = controls
    assert covered == {}


def test_the_main_button_is_still_the_lowest_and_all_fits_between_clouds_controls(open_app, cloud):
    screen = open_app(cloud.url)
    toolbar = screen.page.get_by_role("button", name="Source")
    for size in {*PHONES} - {(568, 320)}:  # which is too low, and scrolls
        resize(screen, *size)
        assert_fits(screen, *map(screen.part, PARTS))
        assert under_the_badge(screen) == []
        assert not overlap(box(toolbar), box(screen.part("games-finished")))
        main = box(screen.button("main-button"))
        assert all(place[3] <= main[3] for _, place in screen.page.evaluate(CONTROLS))
        assert screen.button(0).bounding_box()["width"] >= 56
        screen.press("options")
        expect(screen.button("options-done")).to_be_visible()
        assert_fits(screen, screen.sheet)
        assert under_the_badge(screen) == []
        screen.press("options-done")


@in_both_kinds
def test_a_chapters_link_has_the_browsers_language_and_a_reload_keeps_english(open_app, cloud):
    check_a_chapters_link_in_french(partial(open_app, locale="fr-FR"), cloud.url)


def test_a_board_that_leads_on_fits_every_screen(open_app, cloud):
    screen = open_app(f"{cloud.url}/?chapter=1")
    screen.play(2)
    expect(screen.page.locator(".onward")).to_be_visible()
    for width, height in SIZES[1:]:
        screen.page.set_viewport_size({"width": width, "height": height})
        assert_fits(screen, screen.part("box"))
