"""What a person does while the connection is cut."""

import pytest
from playwright.sync_api import expect

from tests.support.sequences import O_WINS


@pytest.fixture
def screen(open_app, relay):
    return open_app(relay.url)


def cut(screen, relay):
    relay.cut()
    screen.wait_for_connection(up=False)


def test_a_level_chosen_offline_shows_and_lands(screen, relay):
    for level in ("Easy", "Unbeatable"):
        screen.press("options")
        expect(screen.sheet).to_be_visible()
        cut(screen, relay)
        screen.click(screen.sheet.get_by_text(level), force=True)
        expect(screen.page.get_by_role("radio", name=level)).to_be_checked()
        relay.resume()
        expect(screen.part("score")).to_contain_text(level)
        expect(screen.page.get_by_role("radio", name=level)).to_be_checked()
        screen.press("options-done")
        expect(screen.sheet).to_be_hidden()


def test_a_question_closed_offline_stays_closed_and_the_taps_after_it_land(screen, relay):
    screen.play(0)
    screen.page.evaluate("""new MutationObserver(() => {
      window.wasWarned ||= document.body.textContent.includes("Connection error");
    }).observe(document.body, { childList: true, subtree: true })""")
    screen.press("main-button")
    expect(screen.button("restart-cancel")).to_be_visible()
    cut(screen, relay)
    screen.page.wait_for_function("window.wasWarned", timeout=45_000)
    expect(screen.page.get_by_text("Connection error")).to_be_hidden()
    screen.click(screen.part("restart-cancel"))
    expect(screen.dialog).to_be_hidden()
    screen.press(1, 2)
    screen.expect_drawn("OXO......")
    relay.resume()
    screen.expect_board("OXO......")
    expect(screen.dialog).to_be_hidden()

    screen.press("main-button")
    expect(screen.button("restart-cancel")).to_be_visible()
    cut(screen, relay)
    screen.click(screen.dialog.get_by_role("button", name="Close"))
    relay.resume()
    screen.wait_for_connection(up=True)
    screen.play(8)
    expect(screen.dialog).to_be_hidden()


def test_restart_game_pressed_offline_does_not_kill_the_board(screen, relay):
    screen.play(0)
    cut(screen, relay)
    screen.click(screen.part("main-button"))
    screen.press(1, 2)
    relay.resume()
    screen.expect_board("OXO......")
    expect(screen.dialog).to_be_hidden()


def test_the_status_and_resume_keep_up_with_marks_made_offline(screen, relay):
    for taps, status, board in (
        (O_WINS[:3], "Player 2's turn", "OO.X....."),
        (O_WINS[3:4], "Player 1's turn", "OO.XX...."),
    ):
        cut(screen, relay)
        screen.press(*taps)
        screen.expect_drawn(board)
        screen.expect_status(status)
        screen.page.goto("about:blank")
        relay.resume()
        screen.page.goto(relay.url)
        screen.press("resume")
        screen.expect_board(board)
        screen.expect_status(status)


def test_a_tap_straight_after_done_lands_though_done_is_unanswered(screen, relay):
    screen.click(screen.part("offers").get_by_text("Invite a friend"))
    expect(screen.button("invite-done")).to_be_visible()
    relay.stall()
    screen.press("invite-done")
    expect(screen.dialog).to_be_hidden()
    screen.press(0)
    relay.resume()
    screen.expect_board("O........")
