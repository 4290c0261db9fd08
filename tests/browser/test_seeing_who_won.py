"""An ending, as someone who cannot read meets it. These pages have reduced motion unless marked."""

import io

import pytest
from PIL import Image, ImageChops
from playwright.sync_api import expect

from tests.support.geometry import (
    SIZES,
    box,
    contains,
    is_blue,
    is_red,
    overlap,
    pixel,
    ring_of,
    settle,
)
from tests.support.sequences import O_WINS, TIE, X_WINS

# Where each piece of confetti is in the first moment of its flight.
CONFETTI_AT_THE_START = """() => [...document.querySelectorAll(".confetti i")].map(piece => {
  const [flight] = piece.getAnimations();
  flight.pause();
  flight.currentTime = flight.effect.getTiming().delay;
  const { left, top, right, bottom } = piece.getBoundingClientRect();
  return [left, top, right, bottom];
})"""
PAUSE_CONFETTI = ".confetti i { animation-play-state: paused !important }"


def picture(screen, part):
    settle(screen)
    return Image.open(io.BytesIO(part.screenshot())).convert("RGB")


def filled_cards(screen):
    """By their places."""
    cards = [picture(screen, card) for card in screen.part("score").locator("li").all()]
    colours = [card.getpixel((card.width // 8, card.height * 2 // 3)) for card in cards]
    return [place for place, colour in enumerate(colours) if min(colour) < 150]


def mark_beside_the_result(screen):
    """An X has ink in its middle, and an O none."""
    line = picture(screen, screen.part("status"))
    ink = line.convert("L").point(lambda shade: 255 * (shade < 150))
    left = ink.getbbox()[0]
    words_start = (
        screen.part("status")
        .locator("p")
        .evaluate("""line => {
      const words = new Range();
      words.selectNodeContents(line);
      return words.getBoundingClientRect().left - line.getBoundingClientRect().left;
    }""")
    )
    if words_start - left < 10:
        return ""
    _, top, width, bottom = ink.crop((left, 0, int(words_start) - 2, ink.height)).getbbox()
    return "X" if is_red(line.getpixel((left + width // 2, (top + bottom) // 2))) else "O"


@pytest.mark.parametrize(
    ("moves", "mark", "card"), [(O_WINS, "O", 0), (TIE, "", 1), (X_WINS, "X", 2)]
)
def test_the_winners_mark_stands_beside_the_result_and_their_card_is_filled(
    open_app, relay, moves, mark, card
):
    screen = open_app(relay.url)
    screen.play(*moves[:-1])
    assert filled_cards(screen) == []
    relay.stall()
    screen.press(moves[-1])
    assert (mark_beside_the_result(screen), filled_cards(screen)) == (mark, [card])
    relay.resume()
    screen.expect_count(1)
    expect(screen.pending).to_have_count(0)
    assert (mark_beside_the_result(screen), filled_cards(screen)) == (mark, [card])
    relay.stall()
    screen.press("main-button")
    assert filled_cards(screen) == []
    relay.resume()


def test_a_tied_board_is_dimmed_and_has_no_ring(screen):
    screen.play(*TIE[:-2])
    assert is_blue(ring_of(screen, TIE[-3]))
    in_play = pixel(screen, TIE[0], 0.5, 0.25)
    screen.play(*TIE[-2:])
    assert sum(pixel(screen, TIE[0], 0.5, 0.25)) > sum(in_play) + 100
    assert not is_blue(ring_of(screen, TIE[-1]))


@pytest.mark.with_waits
def test_the_celebration_comes_from_the_winning_line(screen):
    screen.page.add_style_tag(content=PAUSE_CONFETTI)
    screen.play(*O_WINS)
    screen.page.locator(".confetti i").first.wait_for(state="attached")
    pieces, cells = screen.page.evaluate(CONFETTI_AT_THE_START), range(9)
    sources = [n for piece in pieces for n in cells if contains(box(screen.button(n)), piece)]
    assert (len(sources), {*sources}) == (len(pieces), {0, 1, 2})


def test_a_tap_on_a_finished_board_changes_nothing_and_start_new_game_beckons(screen):
    def foot():
        page = picture(screen, screen.page)
        return page.crop((0, box(screen.part("box"))[3], *page.size))

    for _ in range(2):
        screen.play(*O_WINS)
        before = foot()
        for cell in (8, 0):
            screen.press(cell)
            assert ImageChops.difference(before, foot()).getbbox()
        screen.expect_board("OOOXX....")
        screen.expect_status("Player 1 Wins")
        screen.new_game()


@pytest.mark.with_waits
def test_it_beckons_again_at_every_tap(screen):
    screen.play(*O_WINS)
    for _ in range(2):
        settle(screen)
        screen.page.evaluate("""() => {
          window.beckoned = new Promise(done => addEventListener("animationstart", done));
        }""")
        screen.press(8)
        assert screen.page.evaluate("beckoned.then(e => e.target.innerText)") == "Start New Game"


def test_vanishings_badge_lies_on_nothing(screen):
    screen.choose("Vanishing")
    badge = screen.page.get_by_text("Vanishing", exact=True)
    for width, height in SIZES:
        screen.page.set_viewport_size({"width": width, "height": height})
        settle(screen)
        others = map(screen.part, ("score", "board", "games-finished"))
        assert not any(overlap(box(badge), box(part)) for part in others)
