import pytest
from playwright.sync_api import expect

from tests.support.screen import visit_entry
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
            screen.dialog.get_by_role("button", name="CANCEL", exact=True).click,
            screen.escape_dialog,
            screen.dialog.get_by_role("button", name="Close").click,
            lambda: screen.page.mouse.click(5, 5),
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
    at_five = open_app(beside=screen)
    at_five.expect_count(5)
    expect(at_five.toast).to_have_count(0)
    screen.new_game()
    screen.play(*O_WINS)
    screen.expect_count(6)
    screen.expect_storage_checked()
    assert screen.toasts_seen == 1


def test_a_reload_opens_afresh_with_the_count(screen):
    screen.play(*O_WINS)
    screen.new_game()
    screen.play(4)
    screen.page.reload()
    screen.expect_count(1)
    screen.expect_board(".........")
    expect(screen.button("main-button")).to_have_text("Start New Game")
