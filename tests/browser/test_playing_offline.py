"""What a person does while the connection is cut."""

import pytest
from playwright.sync_api import expect

from tests.support.outages import cut, reopen
from tests.support.screen import entry, record_entry
from tests.support.sequences import O_WINS, TIE
from tests.support.tour import ALL_BUT_THE_FINAL


@pytest.fixture
def screen(open_app, relay):
    return open_app(relay.url)


def test_a_level_chosen_as_the_connection_dies_lands(screen, relay):
    for level in ("Easy", "Unbeatable"):
        screen.press("options")
        expect(screen.sheet).to_be_visible()
        relay.stall()
        screen.click(screen.sheet.get_by_text(level))
        cut(screen, relay)
        relay.resume()
        expect(screen.part("score")).to_contain_text(level)
        expect(screen.page.get_by_role("radio", name=level)).to_be_checked()
        screen.press("options-done")
        expect(screen.sheet).to_be_hidden()


def choose_and_tap_beside_the_opening(screen, hold_up, choice):
    screen.press("options")
    expect(screen.sheet).to_be_visible()
    hold_up()
    screen.click(screen.sheet.get_by_text(choice), force=True)
    screen.click(screen.part("options-done"))
    screen.press(tapped := (screen.board.index("O") + 4) % 9)
    return tapped


def test_a_tap_beside_the_computers_opening_lands_there_or_nowhere(open_app, relay):
    screen = open_app(relay.url, stored=entry("tictactoe.v1.options", "unbeatable X"))
    screen.press("main-button")
    screen.expect_status("Your turn")
    screen.page.evaluate("""new MutationObserver(() => {
      window.wasDrawn ||= Boolean(document.querySelector("[data-pending]"));
    }).observe(document.body, { attributes: true, subtree: true })""")
    for choice, level, openings in (
        ("Vanishing", "Perfect", (1, 3, 5, 7)),
        ("Classic", "Unbeatable", (0, 2, 6, 8)),
    ):
        choose_and_tap_beside_the_opening(screen, relay.stall, choice)
        relay.resume()
        screen.press("options", "record", "close")  # which lands after the tap
        expect(screen.part("score")).to_contain_text(level)
        assert (screen.board.count("."), screen.board.index("O") in openings) == (8, True)
    assert not screen.page.evaluate("window.wasDrawn")

    opened = screen.board.index("O")
    tapped = choose_and_tap_beside_the_opening(screen, lambda: cut(screen, relay), "Easy")
    relay.resume()  # offline, the choice was not taken
    expect(screen.button(tapped)).to_contain_text("X")
    assert (screen.board[opened], screen.board.count("O")) == ("O", 2)
    expect(screen.part("score")).to_contain_text("Unbeatable")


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
        reopen(screen, relay)
        screen.press("resume")
        screen.expect_board(board)
        screen.expect_status(status)


def test_a_tap_straight_after_closing_a_dialog_lands_though_that_is_unanswered(screen, relay):
    screen.click(screen.part("row").get_by_text("Invite a friend"))
    expect(screen.button("close")).to_be_visible()
    relay.stall()
    screen.press("close")
    expect(screen.dialog).to_be_hidden()
    screen.press(0)
    relay.resume()
    screen.expect_board("O........")


def reopen_and_resume(screen, relay):
    reopen(screen, relay)
    screen.press("resume")


def test_resume_gives_the_next_game_with_the_players_that_the_page_showed(open_app, relay):
    screen = open_app(relay.url, stored=entry("tictactoe.v1.options", "unbeatable O"))
    screen.play(0)
    screen.choose("Two players")
    screen.press("main-button")
    expect(screen.button("restart-ok")).to_be_visible()
    cut(screen, relay)
    screen.click(screen.part("restart-ok"))
    screen.press(*O_WINS)
    screen.expect_drawn("OOOXX....")
    reopen_and_resume(screen, relay)
    screen.expect_board("OOOXX....")
    screen.expect_score(1, 0, 0)
    expect(screen.part("score")).not_to_contain_text("Computer")


def test_eight_games_played_offline_all_come_back(screen, relay):
    screen.play(*TIE)
    cut(screen, relay)
    keys = ["main-button", *(f"cell-{cell}" for cell in TIE)] * 8
    screen.page.evaluate(
        "keys => keys.forEach(key => document.querySelector(`.st-key-${key} .stButton`).click())",
        keys,
    )
    reopen_and_resume(screen, relay)
    screen.expect_score(0, 9, 0)
    screen.expect_count(9)


BRIGHT_CONTROLS = """layer => [...layer.querySelectorAll("button, label:has(input)")]
  .filter(control => control.checkVisibility() && !control.closest(".st-key-board"))
  .filter(control => getComputedStyle(control.closest(".stRadio") ?? control).opacity > 0.5)
  .map(control => control.innerText.trim())"""


def test_while_cut_off_all_but_the_game_waits_and_looks_it(screen, relay):
    screen.page.evaluate("""new MutationObserver(() => {
      window.wasWarned ||= document.body.textContent.includes("Connection error");
    }).observe(document.body, { childList: true, subtree: true })""")
    screen.press("options")
    expect(screen.sheet).to_be_visible()
    cut(screen, relay)
    for choice in ("Medium", "Sound", "Your results"):
        screen.click(screen.sheet.get_by_text(choice), force=True)
    screen.page.wait_for_function("window.wasWarned", timeout=45_000)
    expect(screen.page.get_by_text("Connection error")).to_have_count(0)
    assert screen.sheet.evaluate(BRIGHT_CONTROLS) == ["Done"]
    assert screen.part("screen").evaluate(BRIGHT_CONTROLS) == ["Start New Game"]
    relay.resume()
    screen.wait_for_connection(up=True)
    sound = screen.sheet.locator("[type=checkbox]")
    expect(screen.page.get_by_role("radio", name="Two players")).to_be_checked()
    expect(sound).not_to_be_checked()
    screen.click(screen.sheet.get_by_text("Sound"))
    screen.page.wait_for_function("localStorage['tictactoe.v2.sound']?.includes('on')")
    expect(sound).to_be_checked()
    expect(screen.part("score")).not_to_contain_text("Medium")


@pytest.mark.parametrize(
    ("opening", "keys"),
    [(["options"], ["options-done"]), (["main-button"], ["restart-ok", "restart-cancel"])],
)
def test_a_button_that_works_while_cut_off_keeps_its_colours(screen, relay, opening, keys):
    screen.play(4)
    screen.press(*opening)
    screen.page.mouse.move(0, 0)
    buttons = [screen.button(key) for key in keys]
    expect(buttons[-1]).to_be_visible()
    colour = "button => getComputedStyle(button).color"
    colours = [button.evaluate(colour) for button in buttons]
    cut(screen, relay)
    for button, before in zip(buttons, colours, strict=True):
        expect(button).to_be_disabled()  # by Streamlit
        expect(button).to_have_css("color", before)


def test_restart_says_at_once_that_it_waits_and_a_winning_move_overtakes_it(screen, relay):
    screen.play(*O_WINS[:-1])
    cut(screen, relay)
    screen.click(screen.part("main-button"))
    screen.expect_status("Waiting to restart…")
    screen.press(O_WINS[-1])
    screen.expect_status("Player 1 Wins")
    relay.resume()
    screen.expect_board("OOOXX....")
    screen.expect_status("Player 1 Wins")
    expect(screen.dialog).to_be_hidden()


def test_resume_gives_the_final_as_the_page_showed_it(open_app, relay):
    screen = open_app(relay.url, stored=record_entry(ALL_BUT_THE_FINAL))
    screen.press("next-step")
    screen.expect_status("Now face Unbeatable")
    for cell, shown, with_reply in ((0, "O........", "O...X...."), (1, "OO..X....", "OOX.X....")):
        cut(screen, relay)
        screen.press(cell)
        screen.expect_drawn(shown)
        reopen_and_resume(screen, relay)
        screen.expect_board(with_reply)
        screen.expect_status("Your turn")

    screen.press("main-button")
    expect(screen.button("restart-ok")).to_be_visible()
    cut(screen, relay)
    screen.click(screen.part("restart-ok"))
    screen.press(8)
    screen.expect_drawn("........O")
    reopen_and_resume(screen, relay)
    screen.expect_board("....X...O")
