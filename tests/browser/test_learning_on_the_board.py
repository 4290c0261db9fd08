"""The course as someone meets it who looks at the board, and taps nothing else."""

import io
import re
import time

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.support.geometry import box, filled, is_red, settle
from tests.support.tour import GAMES
from tictactoe import solver

ASKS = re.compile("^Find")


def right_square(screen, is_right=True):
    screen.expect_status(ASKS)
    game = GAMES[screen.board]
    return next(c for c in game.legal_moves if (c in solver.best_moves(game)) == is_right)


def picture_of(screen, part):
    settle(screen)
    return Image.open(io.BytesIO(screen.part(part).screenshot())).convert("RGB")


def shape_in_the_corner(screen, cell):
    """Whatever is dark there, and neither an O's blue nor an X's red."""
    picture = picture_of(screen, cell).resize((60, 60))
    points = [(x, y) for x in range(42, 57) for y in range(3, 18)]
    return {point for point in points if max(picture.getpixel(point)) < 150}


def test_right_and_wrong_each_put_their_own_shape_on_the_square(open_app, server):
    screen, shapes = open_app(f"{server.url}/?chapter=2"), []
    for is_right, verdict in ((True, "Correct!"), (False, "Not quite")):
        screen.press("main-button")
        cell = right_square(screen, is_right)
        assert shape_in_the_corner(screen, cell) == set()
        screen.play(cell)
        screen.expect_status(verdict)
        shapes.append(shape_in_the_corner(screen, cell))
    right, wrong = shapes
    assert min(len(right), len(wrong), len(right ^ wrong)) > 30


def test_a_line_that_is_rightly_finished_as_x_turns_green_and_not_red(open_app, server):
    screen = open_app(f"{server.url}/?chapter=1")
    screen.press("main-button")
    screen.expect_status(ASKS)
    while "X" not in screen.part("status").text_content():
        screen.play(right_square(screen, is_right=False))
        screen.press("main-button")
        screen.expect_status(ASKS)
    game, cell = GAMES[screen.board], right_square(screen)
    screen.play(cell)
    screen.expect_status("Correct!")
    for square in game.play(cell).winning_lines[0]:
        picture = picture_of(screen, square).resize((60, 60))
        red, green, _blue = picture.getpixel((18, 7))
        assert green > red
        assert not any(is_red(picture.getpixel((x, y))) for x in (0, 4) for y in range(60))


def marked_square(screen):
    expect(screen.part("board").get_by_text(", hint")).to_have_count(1)
    names = screen.part("board").locator("button").all_text_contents()
    return next(cell for cell, name in enumerate(names) if ", hint" in name)


def test_a_tap_on_the_marked_square_takes_a_miss_back_and_plays_the_right_move(open_app, server):
    screen = open_app(f"{server.url}/?chapter=2")
    screen.press("main-button")
    wrong = right_square(screen, is_right=False)
    asked = GAMES[screen.board]
    screen.play(wrong)
    marked = marked_square(screen)
    expect(screen.button(marked)).to_contain_text(f"{asked.mover.other.mark}, not played")
    assert filled(screen) == []
    screen.press(marked)
    screen.expect_status("Corrected!")
    screen.expect_board(asked.play(marked).board.replace(" ", "."))
    expect(screen.part("practice-progress")).to_contain_text("0 of 3")


def tap_between_squares(screen):
    left, top, right, bottom = box(screen.part("board"))
    screen.page.mouse.click(left + (right - left) * 0.329, top + (bottom - top) * 0.329)


def test_the_board_alone_leads_through_a_chapter_and_an_arrow_says_when_it_goes_on(
    open_app, server
):
    screen = open_app(f"{server.url}/?chapter=1")
    arrow = screen.page.locator(".onward")
    for choose in (marked_square, right_square, right_square, right_square):
        cell = choose(screen)
        expect(arrow).to_have_count(0)
        screen.play(cell)
        expect(arrow).to_be_visible()
        tap_between_squares(screen)
    screen.expect_status("Two in a line is a threat")
    expect(screen.page.locator("[data-beckons]")).to_have_count(0)


def double_tap(screen, cell, neighbour, once_it_shows):
    """Across the edge between two squares, as a finger that slips."""
    (x, y), (other_x, other_y) = (screen.centre(screen.part(one)) for one in (cell, neighbour))
    touch = screen.page.context.new_cdp_session(screen.page)
    began = time.time()
    for number, share in enumerate((0.4, 0.6)):
        # The events carry their own times, so a slow machine cannot pull them apart.
        at = {"x": x + share * (other_x - x), "y": y + share * (other_y - y)}
        at |= {"timestamp": began + 0.2 * number, "button": "left", "clickCount": 1}
        for kind in ("mousePressed", "mouseReleased"):
            touch.send("Input.dispatchMouseEvent", {"type": kind, **at})
        expect(screen.part("box")).to_contain_text(once_it_shows)
    screen.press("course-map", "close")  # so that all before it has been answered
    expect(screen.dialog).to_be_hidden()
    expect(screen.part("box")).to_contain_text(once_it_shows)


def beside(cell):
    return cell + 1 if cell % 3 < 2 else cell - 1


@pytest.mark.with_waits
def test_a_double_tap_skips_no_example_answer_or_question(open_app, server):
    screen = open_app(f"{server.url}/?chapter=2")
    double_tap(screen, 1, 2, "so O blocked")
    double_tap(screen, 4, 5, "Find the block")
    cell = right_square(screen)
    double_tap(screen, cell, beside(cell), "Correct!")
    double_tap(screen, 4, 3, "Find the block")
