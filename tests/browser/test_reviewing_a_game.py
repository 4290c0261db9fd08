from playwright.sync_api import expect

from tests.support.geometry import box, contains, filled, is_blue, pixel
from tests.support.sequences import O_WINS

FORK = (4, 1, 0, 8, 6, 3, 2)


def test_review_opens_on_what_was_played_and_draws_the_fork(screen):
    screen.play(*FORK)
    screen.press("review")
    expect(screen.dialog).to_contain_text("It let O fork on move 5")
    expect(screen.dialog.get_by_text(", hint")).to_have_count(1)
    expect(screen.part("review-actions").locator("button")).to_have_count(2)
    screen.press("show-me")
    expect(screen.button("replay-6")).to_have_text("Row 3, column 1: O")
    dashes = "board => ['::before', '::after'].map(p => getComputedStyle(board, p).backgroundImage)"
    assert all("repeating" in image for image in screen.part("replay").evaluate(dashes))


def test_try_again_is_reviews_filled_button_and_stepping_is_small(screen):
    screen.play(*FORK)
    screen.press("review")
    expect(screen.button("show-me")).to_be_visible()
    assert filled(screen) == ["try-again"]
    for key, name in (("review-previous", "Previous"), ("review-next", "Next")):
        expect(screen.button(key)).to_have_accessible_name(name)
        left, top, right, bottom = box(screen.button(key))
        assert (right - left, bottom - top) == (44, 44)
    screen.press(*["review-next"] * 5)
    expect(screen.button("try-again")).to_be_disabled()
    assert filled(screen) == []


def worths_on_show(screen):
    """The words in each square that has some."""
    labels = screen.part("replay").locator(".worths p:not(:empty)").all()
    return {
        cell: label.inner_text()
        for cell in range(9)
        for label in labels
        if contains(box(screen.button(f"replay-{cell}")), box(label))
    }


def test_review_shows_what_each_square_was_worth(screen):
    screen.play(*FORK)
    screen.press("review")
    expect(screen.button("replay-0")).to_have_accessible_name("Row 1, column 1: empty, hint, Tie")
    expect(screen.button("replay-1")).to_have_accessible_name("Row 1, column 2: X, Loss")
    ties, losses = dict.fromkeys((0, 2, 6, 8), "Tie"), dict.fromkeys((1, 3, 5, 7), "Loss")
    assert worths_on_show(screen) == ties | losses
    screen.press("show-me")
    expect(screen.part("replay").locator(".worths")).to_have_count(0)


def test_in_vanishing_it_shows_how_soon_and_the_mark_that_went(screen):
    screen.choose("Vanishing")
    screen.play(0, 4, 6, 3, 5, 8, 2, 7, 4, 6)
    screen.press("review")
    expect(screen.button("replay-0")).to_have_accessible_name("Row 1, column 1: empty, O vanished")
    assert worths_on_show(screen) == {1: "Loss in 4", 2: "Loss in 4", 7: "Tie"}
    assert pixel(screen, "replay-0", 0.4, 0.5) != pixel(screen, "replay-0", 0.5, 0.5)
    edge = [pixel(screen, "replay-6", across / 100, 0.045) for across in range(46, 55, 2)]
    assert any(map(is_blue, edge))  # dots around the mark that the words name


def test_marks_that_were_never_played_look_and_sound_different(screen):
    screen.play(*O_WINS)
    screen.press("review", "show-me")
    expect(screen.dialog).to_contain_text("could have forced a fork")
    expect(screen.button("replay-1")).to_have_text("Row 1, column 2: O, not played")
    played, unplayed = (pixel(screen, f"replay-{cell}", 0.25, 0.5) for cell in (0, 1))
    assert is_blue(played)
    assert not is_blue(unplayed)
