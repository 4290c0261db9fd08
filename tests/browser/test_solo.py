import pytest
from playwright.sync_api import expect

from tests.support.sequences import O_WINS

RECORD_STATES = """() => {
  window.states = new Set();
  const text = key => document.querySelector(`.st-key-${key}`).textContent;
  const record = () => {
    states.add(`${text("board").match(/: [OX]/g)?.length ?? 0} ${text("status").slice(0, 13)}`);
    requestAnimationFrame(record);
  };
  record();
}"""


@pytest.fixture
def solo(screen):
    screen.play_computer("Unbeatable")
    return screen


def lose(screen):
    """Unbeatable has one right answer to each of these moves."""
    for cell, reply in ((0, 4), (1, 2), (3, 6)):
        screen.play(cell)
        expect(screen.button(reply)).to_contain_text(": X")
        expect(screen.part("status")).not_to_contain_text("thinking")


def test_each_reply_follows_your_mark_and_the_result_follows_the_reply(solo):
    solo.page.evaluate(RECORD_STATES)
    lose(solo)
    expect(solo.part("status")).to_have_text("Player 2 Wins")
    states = solo.page.evaluate("[...states]")
    assert {f"{marks} Player 2 is t" for marks in (1, 3, 5)} <= set(states)
    assert all(state.startswith("6 ") for state in states if "Wins" in state)
    solo.expect_score(0, 0, 1)
    solo.expect_count(1)


def press_together(screen, *keys):
    """Within one frame, so that the computer cannot have replied in between."""
    screen.page.evaluate(
        "keys => keys.forEach(key => document.querySelector(`.st-key-${key} button`).click())", keys
    )


def test_a_tap_before_the_reply_leaves_nothing(solo):
    press_together(solo, "cell-0", "cell-8")
    solo.expect_board("O...X....")
    expect(solo.part("status")).to_contain_text("The computer took the centre")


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


def test_the_reply_comes_after_a_dismissed_restart(solo):
    solo.new_game()
    press_together(solo, "cell-0", "main-button")
    expect(solo.button("restart-ok")).to_be_visible()
    solo.escape_dialog()
    solo.expect_board("O...X....")


def test_as_player_one_the_computer_moves_on_start_and_the_choice_is_remembered(open_app, screen):
    screen.play_computer("Medium", "Player 2")
    expect(screen.part("status")).to_contain_text("The computer moves first")
    screen.page.wait_for_function("localStorage['tictactoe.v1.options']?.includes('medium X')")
    next_visit = open_app(beside=screen)
    next_visit.press(4)
    next_visit.expect_board(".........")
    next_visit.press("main-button")
    next_visit.expect_status("Your turn, Player 2")
    assert sorted(next_visit.board) == sorted("O........")
    next_visit.choose("Two players")
    expect(next_visit.part("status")).to_contain_text("applies from the next game")


def test_new_options_wait_for_the_next_game_and_reset_only_the_score(screen):
    screen.play(*O_WINS)
    screen.new_game()
    screen.press("main-button", "restart-ok")
    screen.play(4)
    screen.choose("Easy")
    expect(screen.part("status")).to_contain_text("applies from the next game")
    screen.play(0)
    screen.expect_board("X...O....")
    screen.expect_score(1, 0, 0)
    screen.press("main-button", "restart-ok")
    screen.expect_score(0, 0, 0)
    expect(screen.part("score").locator("li").last).to_contain_text("Computer")
    screen.expect_count(1)


def test_a_hint_clears_with_the_next_move(screen):
    screen.play(0, 4, 1)
    screen.press("hint")
    expect(screen.button(2)).to_have_accessible_name("Row 1, column 3: empty, hint")
    expect(screen.part("status")).to_contain_text("Hint: the top right blocks Player 1")
    screen.play(8)
    expect(screen.button(2)).to_have_accessible_name("Row 1, column 3: empty")
    expect(screen.part("status")).to_have_text("Player 1's turn")


def test_review_explains_a_loss_and_lets_you_try_again(solo):
    lose(solo)
    expect(solo.button("undo")).to_be_disabled()
    solo.press("review")
    expect(solo.dialog.get_by_role("status")).to_contain_text(
        "Move 5 lost the game for Player 1: the bottom left would have held the tie."
    )
    dialog = solo.dialog.element_handle()
    solo.press("review-next")
    expect(solo.dialog).to_contain_text("Move 6 won the game for Player 2.")
    assert dialog.is_visible(), "the dialog blinked"
    solo.press("review-previous", "try-again")
    expect(solo.dialog).to_be_hidden()
    solo.expect_board("OOX.X....")
    solo.press(6)
    solo.expect_board("OOXXX.O..")
    solo.expect_count(1)
