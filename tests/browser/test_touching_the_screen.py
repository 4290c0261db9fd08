"""Real touch events, on a healthy connection."""

import pytest
from playwright.sync_api import expect

from tests.support import chromium
from tests.support.cloud import KINDS, Cloud, Framed, cloud_server
from tests.support.frames import Holdup
from tests.support.geometry import box, contains, settle
from tests.support.screen import PHONE, Screen, count_sounds, entry
from tests.support.sequences import O_WINS, TIE


def touch_twice(screen, target, gap_ms, between=lambda: None, shift=0, touches=2):
    """The gap is the case under test. Each touch carries its own time, so load cannot widen it."""
    (x, y), devtools = screen.centre(target), screen.page.context.new_cdp_session(screen.page)
    screen.page.wait_for_timeout(750)  # so that the first touch is no double of an earlier one
    start = screen.page.evaluate("Date.now()")
    for number in range(touches):
        for kind, points in (("touchStart", [{"x": x + number * shift, "y": y}]), ("touchEnd", [])):
            when = (start + number * gap_ms) / 1000
            devtools.send(
                "Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, "timestamp": when}
            )
        if number == 0:
            between()
    screen.page.wait_for_function("end => Date.now() > end", arg=start + number * gap_ms)


def expect_no_more_than(screen, board):
    """Hint lands after any stray press, so its answer shows what those did."""
    screen.button("hint").press("Enter")
    expect(screen.part("sentence")).to_contain_text("Hint")
    screen.expect_board(board)


@pytest.mark.parametrize(("gap_ms", "shift", "touches"), [(170, 30, 2), (600, 0, 2), (300, 0, 3)])
@pytest.mark.with_waits
def test_later_taps_never_act_on_what_the_first_put_there(screen, gap_ms, shift, touches):
    def burst(target, between):
        touch_twice(screen, target, gap_ms, between, shift, touches)

    main, has_closed = screen.button("main-button"), expect(screen.dialog).to_be_hidden
    burst(main, lambda: expect(main).to_have_text("Restart Game"))
    expect_no_more_than(screen, ".........")

    screen.play(6, 0, 7, 1)
    for answer, board in (("restart-cancel", "XX....OO."), ("restart-ok", ".........")):
        burst(main, expect(screen.button(answer)).to_be_visible)
        burst(screen.button(answer), has_closed)
        expect_no_more_than(screen, board)


@pytest.mark.with_waits
def test_the_guard_runs_from_the_last_tap_that_acted(screen):
    screen.play(0)
    screen.press("main-button")
    x, y = screen.centre(screen.button("restart-cancel"))
    (under,) = (cell for cell in range(9) if contains(box(screen.button(cell)), (x, y, x, y)))
    touch_twice(
        screen, screen.button("restart-cancel"), 500, expect(screen.dialog).to_be_hidden, 0, 3
    )
    screen.expect_board("O" + "".join("X" if cell == under else "." for cell in range(1, 9)))


@pytest.mark.with_waits
def test_a_tap_that_the_board_did_not_take_starts_no_guard(open_app, relay):
    screen = open_app(relay.url, stored=entry("tictactoe.v1.options", "unbeatable O"))

    def let_the_computer_reply():
        relay.resume()
        screen.expect_board("O...X....")

    relay.stall()
    screen.press(0)
    touch_twice(screen, screen.button(1), 500, let_the_computer_reply)
    screen.expect_board("OOX.X....")


@pytest.mark.with_waits
def test_a_double_tap_does_not_close_a_dialog_that_has_yet_to_be_filled(open_app):
    holdup = Holdup()
    screen = open_app(prepare=holdup.prepare)
    screen.play(4)
    holdup.start_at("cell-0")
    touch_twice(screen, screen.button("main-button"), 170, expect(screen.dialog).to_be_visible)
    holdup.end()
    screen.press("restart-ok")
    screen.expect_board(".........")


@pytest.mark.with_waits
def test_a_double_click_selects_nothing_in_a_dialog_but_the_link(screen):
    screen.press("invite")
    link = screen.part("invite-link")
    for target, selected in ((screen.dialog.locator("h2 p"), ""), (link, link.text_content())):
        screen.click(target, click_count=2, position={"x": 20, "y": 12})
        assert screen.page.evaluate("getSelection().toString()").strip() == selected


@pytest.mark.with_waits
def test_two_taps_a_fingers_width_apart_on_neighbouring_cells_both_count(screen):
    edge = screen.button(0).bounding_box()["width"] - 10
    screen.button(0).tap(position={"x": edge, "y": 50})
    screen.button(1).tap(position={"x": 10, "y": 50})
    screen.expect_board("OX.......")


@pytest.mark.with_waits
def test_a_quick_tap_elsewhere_and_a_meant_repeat_still_count(screen):
    for cell in O_WINS[:-1]:
        screen.button(cell).tap()
    screen.expect_board("OO.XX....")
    touch_twice(screen, screen.button("undo"), 170)
    screen.expect_board("O..X.....")
    screen.play(*O_WINS[2:])
    screen.press("review")
    touch_twice(screen, screen.button("review-next"), 170)
    expect(screen.dialog).to_contain_text("Move 4 of 5")


@pytest.mark.with_waits
def test_the_tap_that_closes_options_does_nothing_else(screen):
    screen.new_game()
    for target in (screen.part(0), screen.button("options-done")):
        screen.press("options")
        expect(screen.sheet).to_contain_text("Two players")
        expect(screen.sheet.get_by_role("radio", name="Two players")).to_be_checked()
        settle(screen)
        touch_twice(screen, target, 170, expect(screen.sheet).to_be_hidden)
        expect_no_more_than(screen, ".........")


def test_a_double_tap_is_not_left_to_the_browser(screen):
    screen.play(4)
    screen.press("main-button")
    for part in (screen.dialog, screen.page.locator(".stDialog"), screen.part("board")):
        expect(part).to_have_css("touch-action", "manipulation")


@pytest.fixture(params=["alone", "on Cloud"])
def site(request, server):
    if request.param == "alone":
        yield server
        return
    with cloud_server() as app, Cloud(app, KINDS[0]) as cloud:
        yield cloud


def test_a_drag_down_does_not_reload_the_game(playwright, server, site):
    options = chromium.launch_options(playwright, whole=True)
    options["args"] = [*options["args"], "--pull-to-refresh=1"]
    with playwright.chromium.launch(**options) as browser:
        page = browser.new_page(viewport=PHONE, has_touch=True)
        screen = Screen(Framed(page) if isinstance(site, Cloud) else page)
        devtools = page.context.new_cdp_session(page)

        def reloads():
            page.evaluate("window.isOld = true")
            for kind, heights in (("Start", [160]), ("Move", range(170, 660, 15))):
                for y in heights:
                    touch = {"type": f"touch{kind}", "touchPoints": [{"x": 195, "y": y}]}
                    devtools.send("Input.dispatchTouchEvent", touch)
            devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
            page.wait_for_timeout(1000)  # for a reload that should not come
            return not page.evaluate("window.isOld")

        page.goto(f"{server.url}/_stcore/health")
        assert reloads(), "this browser has no pull-to-refresh"
        page.goto(site.url)
        screen.expect_count(0)
        screen.play(4)
        assert not reloads()
        for opener, layer in (("main-button", screen.dialog), ("options", screen.sheet)):
            screen.press(opener)
            expect(layer).to_be_visible()
            assert not reloads()
            page.keyboard.press("Escape")
            expect(layer).to_be_hidden()


def test_a_win_rises_a_loss_falls_and_a_tie_stays_level(open_app):
    screen = open_app(prepare=count_sounds, stored=entry("tictactoe.v2.sound", "on"))

    def last_step(*moves):
        screen.new_game()
        screen.play(*moves)
        expect(screen.button("main-button")).to_have_text("Start New Game")
        screen.page.wait_for_function("tictactoeChannel.ack.ending")
        before, last = screen.page.evaluate("pitches.slice(-2)")
        return last - before

    assert last_step(*O_WINS) > 0
    assert last_step(*TIE) == 0
    screen.choose("Unbeatable")
    assert last_step(0, 1, 3) < 0


def test_sound_is_off_until_switched_on_and_is_remembered(open_app):
    screen = open_app(prepare=count_sounds)
    screen.play(4)
    assert screen.page.evaluate("[tones, buzzes]") == [0, 0]
    screen.choose("Sound")
    screen.page.wait_for_function("localStorage['tictactoe.v2.sound']?.includes('on')")
    screen.page.reload()
    screen.expect_count(0)
    screen.play(*O_WINS)
    assert screen.page.evaluate("[tones, buzzes]") == [5 + 4, 5 + 1]
