from playwright.sync_api import expect

from tests.support.sequences import O_WINS


def type_keys(screen, keys):
    for key in keys.split():
        screen.page.keyboard.press(key)


def test_a_whole_game_by_keyboard(screen):
    screen.button(0).focus()
    for keys, cell in [
        ("ArrowUp ArrowLeft Enter", 0),
        ("ArrowDown Space", 3),
        ("ArrowUp ArrowRight Enter", 1),
        ("ArrowDown Enter", 4),
        ("ArrowUp ArrowRight ArrowRight Enter", 2),
    ]:
        type_keys(screen, keys)
        expect(screen.button(cell)).not_to_contain_text("empty")
        expect(screen.button(cell)).to_be_focused()
        expect(screen.button(cell)).to_have_css("outline-style", "solid")
    screen.expect_status("Player 1 Wins")


def test_tab_reaches_every_control_and_nothing_hidden(screen):
    screen.play(4)
    screen.button(0).focus()
    for key in (*range(1, 9), "undo", "hint", "main-button", "options"):
        type_keys(screen, "Tab")
        expect(screen.button(key)).to_be_focused()
        expect(screen.button(key)).to_have_css("outline-style", "solid")


def test_the_dialog_gives_focus_back(screen):
    screen.button("main-button").focus()
    type_keys(screen, "Enter")
    expect(screen.button("main-button")).to_have_text("Restart Game")
    type_keys(screen, "Enter")
    screen.button("restart-cancel").focus()
    type_keys(screen, "Enter")
    expect(screen.dialog).to_be_hidden()
    expect(screen.button("main-button")).to_be_focused()


def test_focus_outlives_a_button_that_disables_itself(screen):
    screen.play(0)
    screen.button(8).focus()
    type_keys(screen, "Tab Enter")
    screen.expect_board(".........")
    expect(screen.button(4)).to_be_focused()

    screen.play(*O_WINS)
    screen.button(8).focus()
    type_keys(screen, "Tab Enter")
    screen.button("review-previous").focus()
    type_keys(screen, "Enter")
    expect(screen.dialog).to_contain_text("Move 1 of 5")
    expect(screen.button("review-next")).to_be_focused()


def test_options_by_keyboard(screen):
    screen.button("options").focus()
    type_keys(screen, "Enter")
    screen.page.get_by_role("radio", name="Two players").focus()
    type_keys(screen, "ArrowRight")
    expect(screen.part("score")).to_contain_text("Computer")
    expect(screen.page.get_by_role("radio", name="Easy")).to_be_focused()
    type_keys(screen, "Escape")
    expect(screen.button("options")).to_be_focused()


def test_the_status_is_one_lasting_live_region(screen):
    region = screen.part("status").get_by_role("status").element_handle()
    screen.play(*O_WINS)
    screen.expect_status("Player 1 Wins")
    assert region.evaluate("region => region.isConnected && region.textContent") == "Player 1 Wins"
