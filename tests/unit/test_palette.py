import pytest

from tictactoe.ui import palette


# On #757575 white has 4.61:1 and black 4.56:1; on #777777, 4.48:1 and 4.69:1.
@pytest.mark.parametrize(
    ("colour", "words"),
    [
        ("#757575", "white"),
        ("#777", "black"),
        ("blue", "white"),
        ("red", "black"),
        ("rgb(255, 224, 138)", "black"),
        ("hsl(120, 100%, 20%)", "white"),
        ("oklch(0.5 0.2 280)", "white"),
    ],
)
def test_words_on_a_filled_button_are_whichever_of_black_and_white_reads_best(colour, words):
    assert palette.readable_on(colour) == words


def test_a_theme_without_a_primary_colour_still_starts(monkeypatch):
    monkeypatch.setattr(palette.st, "get_option", lambda name: None)
    assert palette.colours("light")["on-primary"] == "white"
