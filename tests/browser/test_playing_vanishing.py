import io

from PIL import Image
from playwright.sync_api import expect

from tests.support.geometry import assert_fits, is_blue, pixel, settle
from tests.support.screen import PHONE, count_sounds, entry, take_turns
from tests.support.sequences import CIRCLE, TIE
from tictactoe import solver
from tictactoe.vanishing import VanishingGame

SMALLEST = {"width": 320, "height": 568}


def board_after(count):
    return VanishingGame((CIRCLE * 9)[:count]).board.replace(" ", ".")


def test_marks_fade_and_vanish_without_the_server_and_all_of_it_lands(open_app, own_server):
    screen = open_app(own_server.url)
    screen.choose("Vanishing")
    screen.play(*CIRCLE[:5])
    assert is_blue(pixel(screen, CIRCLE[0], 0.25, 0.5))
    own_server.stop()
    screen.wait_for_connection(up=False)
    screen.press(CIRCLE[5])
    screen.expect_drawn(board_after(6))
    assert not is_blue(pixel(screen, CIRCLE[0], 0.25, 0.5))
    screen.press(CIRCLE[0], CIRCLE[6])
    screen.expect_drawn(board_after(7))
    screen.press(CIRCLE[0])
    screen.expect_drawn(board_after(8))
    own_server.start()
    screen.wait_for_connection(up=True)
    screen.expect_board(board_after(8))
    expect(screen.button(CIRCLE[2])).to_contain_text("O, leaves next")
    expect(screen.page.locator(".announcer")).to_contain_text("The oldest X vanished")


def test_two_ties_offer_it_and_options_then_shows_it(open_app):
    screen = open_app(viewport=SMALLEST)
    screen.play(*TIE)
    screen.new_game()
    screen.play(*TIE)
    screen.press("try-vanishing")
    screen.expect_board(".........")
    screen.press("options")
    expect(screen.sheet.get_by_role("radio", name="Vanishing")).to_be_checked()
    expect(screen.sheet).to_contain_text("Perfect")
    assert_fits(screen, screen.sheet)
    screen.page.set_viewport_size(PHONE)
    expect(screen.sheet.get_by_text("Only three marks each")).to_be_visible()
    assert_fits(screen, screen.sheet, screen.button("options-done"))


def test_a_newcomer_by_link_is_told_the_game_and_its_rule(open_app):
    host = open_app()
    host.choose("Vanishing")
    guest = open_app(host.invite(), viewport=SMALLEST)
    expect(guest.page.get_by_text("Vanishing", exact=True)).to_be_visible()
    take_turns(host, guest, *CIRCLE)
    guest.expect_board(board_after(7))
    guest.expect_sentence("the faded one")


def test_the_chosen_opponent_can_change_its_name_twice(screen):
    screen.play_computer("Unbeatable")
    for game, name in [("Vanishing", "Perfect"), ("Classic", "Unbeatable")] * 2:
        screen.choose(game)
        expect(screen.part("score")).to_contain_text(name)
    screen.play(0)
    screen.expect_board("O...X....")


def test_beating_perfect_with_no_help_has_a_crown_and_a_tune_of_its_own(open_app):
    screen = open_app(prepare=count_sounds, stored=entry("tictactoe.v2.sound", "on"))
    screen.play_computer("Vanishing", "Perfect")
    game = VanishingGame()
    while not game.is_over:
        game = game.play(solver.strongest_moves(game)[0])
        screen.play(game.moves[-1])
        if not game.is_over:
            (reply,) = (cell for cell in game.legal_moves if screen.board[cell] == "X")
            game = game.play(reply)
    screen.expect_status("You Win")
    screen.expect_sentence("You beat Perfect!")
    screen.page.wait_for_function("pitches.at(-1) === 1760")
    settle(screen)
    headline = Image.open(io.BytesIO(screen.part("status").screenshot())).convert("RGB")
    gold = [count for count, (red, _, blue) in headline.getcolors(10**6) if red > blue + 150]
    assert 150 < sum(gold) < 400  # one crown, where a chapter has three stars
    screen.page.reload()
    screen.press("options", "record")
    expect(screen.dialog).to_contain_text("Wins over Perfect with no help: 1")
