"""The game for two on one screen."""

import pytest
from playwright.sync_api import expect

from tests.support.screen import WATCH_TOASTS, Screen, visit_entry
from tests.support.sequences import O_WINS, TRICKY


def test_the_opening_state_loads_from_this_host_alone(open_app, server):
    urls = []
    screen = open_app(prepare=lambda page: page.on("request", lambda ask: urls.append(ask.url)))
    screen.expect_board(".........")
    screen.expect_status("Tap a square to play")
    screen.expect_count(0)
    expect(screen.button("main-button")).to_have_text("Start New Game")
    expect(screen.page).to_have_title("Tic-Tac-Toe")
    assert screen.page.get_attribute("link[rel~=icon]", "href").startswith("data:image/svg+xml")
    expect(screen.page.locator("header button:visible")).to_have_count(0)
    assert all(url.removeprefix("blob:").startswith(server.url) for url in urls)
    assert screen.storage == {}


@pytest.mark.parametrize(("taps", "board", "status"), TRICKY)
def test_sequences(screen, taps, board, status):
    screen.press(*taps)
    screen.expect_board(board)
    is_over = not status.endswith("turn")
    expect(screen.part("status")).to_have_text(status)
    expect(screen.button("main-button")).to_have_text(
        "Start New Game" if is_over else "Restart Game"
    )
    screen.expect_count(int(is_over))
    screen.expect_stored(int(is_over))


def test_ok_restarts_without_counting(screen):
    screen.play(4)
    screen.press("main-button")
    expect(screen.dialog).to_contain_text("Do you want to restart the game?")
    screen.dialog.get_by_role("button", name="OK", exact=True).click()
    expect(screen.dialog).to_be_hidden()
    screen.expect_board(".........")
    screen.expect_status("Player 1's turn")
    screen.expect_count(0)


def test_every_other_way_out_of_the_dialog_resumes_the_game(screen):
    screen.play(0)
    for cell, leave in enumerate(
        [
            lambda: screen.click(screen.dialog.get_by_role("button", name="CANCEL", exact=True)),
            screen.escape_dialog,
            lambda: screen.click(screen.dialog.get_by_role("button", name="Close")),
            lambda: screen.click(screen.page.locator(".stDialog"), position={"x": 5, "y": 5}),
        ],
        start=1,
    ):
        screen.press("main-button")
        expect(screen.button("restart-cancel")).to_be_visible()
        leave()
        expect(screen.dialog).to_be_hidden()
        screen.play(cell)
    screen.expect_board("OXOXO....")


def test_the_fifth_game_toasts_once_and_neither_a_sixth_nor_opening_at_five_does(open_app):
    screen = open_app(stored=visit_entry(4))
    screen.watch_toasts()
    screen.play(*O_WINS)
    expect(screen.toast).to_contain_text("Five games")
    at_five = open_app(beside=screen, prepare=lambda page: page.add_init_script(WATCH_TOASTS))
    at_five.expect_count(5)
    screen.new_game()
    screen.play(*O_WINS)
    screen.expect_count(6)
    at_five.expect_count(6)
    assert (screen.toasts_seen, at_five.toasts_seen) == (1, 0)


def test_a_reload_opens_afresh_with_the_count(screen):
    screen.play(*O_WINS)
    screen.new_game()
    screen.play(4)
    screen.page.reload()
    screen.expect_count(1)
    screen.expect_board(".........")
    expect(screen.button("main-button")).to_have_text("Start New Game")


def test_a_reloaded_tab_offers_its_board_score_and_opponent_and_a_new_tab_does_not(
    open_app, screen
):
    screen.play_computer("Unbeatable")
    screen.play(0, 1, 3)
    screen.new_game()
    screen.play(0)
    for _ in range(2):
        screen.page.reload()
        expect(screen.button("resume")).to_be_visible()
        screen.expect_board(".........")
        screen.expect_score(0, 0, 0)
    expect(open_app(beside=screen).part("resume")).to_have_count(0)
    screen.press("resume")
    screen.expect_board("O...X....")
    screen.expect_score(0, 0, 1)
    screen.play(1)
    screen.expect_board("OOX.X....")
    screen.expect_count(1)


def test_a_finished_game_resumed_in_a_duplicated_tab_counts_nothing_twice(screen):
    screen.play(*O_WINS)
    screen.expect_stored(1)
    with screen.page.expect_popup() as popup:  # like a duplicate, it gets a copy of sessionStorage
        screen.page.evaluate("void open(location.href)")
    twin = Screen(popup.value)
    twin.press("resume")
    twin.expect_status("Player 1 Wins")
    twin.expect_count(1)
    twin.new_game()
    twin.play(*O_WINS)
    twin.expect_score(2, 0, 0)
    screen.expect_count(2)
    screen.expect_stored(2)
    twin.page.close()
