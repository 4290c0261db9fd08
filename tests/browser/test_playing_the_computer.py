import pytest
from playwright.sync_api import expect

from tests.support.relay import Relay
from tests.support.screen import entry
from tests.support.sequences import O_WINS


@pytest.fixture
def solo(screen):
    screen.play_computer("Unbeatable")
    return screen


def lose(screen):
    """Unbeatable has one right answer to each of these moves."""
    for cell, reply in ((0, 4), (1, 2), (3, 6)):
        screen.play(cell)
        expect(screen.button(reply)).to_contain_text(": X")


def press_together(screen, *keys):
    """Within one frame, so that the computer cannot have replied in between."""
    screen.page.evaluate(
        "keys => keys.forEach(key => document.querySelector(`.st-key-${key} button`).click())", keys
    )


@pytest.mark.with_waits
def test_a_tap_before_the_reply_leaves_nothing(solo):
    press_together(solo, "cell-0", "cell-8")
    solo.expect_board("O...X....")
    expect(solo.part("status")).to_have_text("Your turn")


@pytest.mark.with_waits
def test_undo_and_restart_before_the_reply_leave_no_stray_mark(solo):
    solo.press(0)
    solo.expect_board("O...X....")
    press_together(solo, "cell-1", "undo")
    solo.expect_board("O...X....")
    press_together(solo, "cell-1", "main-button")
    solo.press("restart-ok")
    solo.expect_board(".........")
    solo.press(8)
    solo.expect_board("....X...O")
    solo.press("undo")
    solo.expect_board(".........")


@pytest.mark.with_waits
def test_the_reply_comes_after_a_dismissed_restart(solo):
    solo.new_game()
    press_together(solo, "cell-0", "main-button")
    expect(solo.button("restart-ok")).to_be_visible()
    solo.escape_dialog()
    solo.expect_board("O...X....")


def test_as_player_one_the_computer_opens_on_a_tap_and_the_choice_is_remembered(open_app, screen):
    screen.play_computer("Medium", "Computer")
    screen.expect_status("Tap to let the computer start")
    screen.page.wait_for_function("localStorage['tictactoe.v1.options']?.includes('medium X')")
    next_visit = open_app(beside=screen)
    next_visit.press(4)
    next_visit.expect_status("Your turn")
    assert sorted(next_visit.board) == sorted("O........")
    next_visit.choose("Two players")  # nobody has moved, so it applies at once
    next_visit.expect_board(".........")
    next_visit.expect_status("Player 1's turn")


def test_a_hint_clears_with_the_next_move(screen):
    screen.play(0, 4, 1)
    screen.press("hint")
    expect(screen.button(2)).to_have_accessible_name("Row 1, column 3: empty, hint")
    expect(screen.part("sentence")).to_contain_text("Hint: the top right blocks Player 1")
    screen.play(8)
    expect(screen.button(2)).to_have_accessible_name("Row 1, column 3: empty")
    expect(screen.part("status")).to_have_text("Player 1's turn")


def test_review_explains_a_loss_and_lets_you_try_again(solo):
    lose(solo)
    expect(solo.button("undo")).to_have_count(0)
    solo.press("review")
    expect(solo.part("review-verdict").get_by_role("status")).to_have_text(
        [
            "Move 5 lost the game for you.",
            "It left the diagonal open, and X took it. Better was the bottom left.",
            "When they have two in a line, block it.",
        ]
    )
    dialog = solo.dialog.element_handle()
    solo.press("review-next")
    expect(solo.dialog).to_contain_text("Move 6 won the game for the computer.")
    expect(solo.button("try-again")).to_be_disabled()
    assert dialog.is_visible(), "the dialog blinked"
    solo.press("review-previous", "try-again")
    expect(solo.dialog).to_be_hidden()
    solo.expect_board("OOX.X....")
    solo.press(6)
    solo.expect_board("OOXXX.O..")
    solo.expect_count(1)


@pytest.mark.with_waits
def test_the_page_holds_each_reply_back_and_a_turn_costs_one_request(open_app):
    sent = []

    def prepare(page):
        page.on("websocket", lambda socket: socket.on("framesent", lambda f: sent.append(f)))
        page.clock.install()

    screen = open_app(stored=entry("tictactoe.v1.options", "unbeatable O"), prepare=prepare)
    screen.play(0, 1)
    screen.page.clock.pause_at(screen.page.evaluate("Date.now() / 1000 + 1"))
    sent.clear()
    press_together(screen, "cell-3")
    screen.page.clock.run_for(50)
    expect(screen.button(3)).to_have_attribute("data-pending", "O")
    assert (screen.board, sent) == ("OOX.X....", [])
    screen.page.clock.resume()
    screen.expect_board("OOXOX.X..")
    expect(screen.part("status")).to_have_text("Computer Wins")
    screen.expect_score(0, 0, 1)
    screen.expect_stored(1)
    assert len(sent) == 1


@pytest.mark.parametrize("offer_first", [True, False])
def test_one_tap_on_the_offer_gives_medium_the_other_side(screen, offer_first):
    screen.press(*(("play-computer", 4) if offer_first else (4, "play-computer")))
    expect(screen.part("board").get_by_text(": X")).to_have_count(1)
    expect(screen.button(4)).to_contain_text(": O")
    expect(screen.part("score").locator("li").last).to_contain_text("Computer Medium")


def test_the_saved_opponent_meets_the_earliest_tap_and_survives_a_look_at_options(open_app, server):
    with Relay(server, round_trip=0.6) as relay:
        stored = entry("tictactoe.v1.options", "unbeatable O")
        screen = open_app(relay.url, stored=stored, ready=False)
        screen.wait_for_scripts()
        press_together(screen, "cell-0", "options")
        expect(screen.sheet).to_be_visible()
        screen.page.keyboard.press("Escape")
        screen.expect_board("O...X....")
        screen.play(1)
        screen.expect_board("OOX.X....")
        screen.press("options")
        expect(screen.page.get_by_role("radio", name="Unbeatable")).to_be_checked()
        assert screen.storage == stored


def test_the_score_changes_only_when_a_game_starts_under_another_pairing(screen):
    screen.play(*O_WINS[:-1])
    screen.choose("Easy")
    expect(screen.part("sentence")).to_contain_text("applies from the next game")
    screen.play(O_WINS[-1])
    screen.choose("Computer")
    screen.page.wait_for_function("localStorage['tictactoe.v1.options']?.includes('easy X')")
    screen.expect_score(1, 0, 0)
    expect(screen.part("score")).not_to_contain_text("Computer")
    screen.press("main-button")
    screen.expect_score(0, 0, 0)
    expect(screen.part("score").locator("li").first).to_contain_text("Computer Easy")
    screen.expect_count(1)


@pytest.mark.with_waits
def test_undo_in_the_pause_before_a_winning_reply_takes_the_move_back(solo):
    solo.play(0, 1)
    for _ in range(2):
        press_together(solo, "cell-3", "undo")
        solo.expect_board("OOX.X....")
    solo.play(6)
    solo.expect_board("OOXXX.O..")
    solo.expect_count(0)
