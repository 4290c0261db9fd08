"""The plain game with which the tour starts."""

import pytest
from streamlit.testing.v1 import AppTest

from tests.support.sequences import O_WINS, TIE
from tests.support.server import ROOT


@pytest.fixture
def app():
    return AppTest.from_file(str(ROOT / "docs/first_app.py"), default_timeout=60).run()


def press(app, *keys):
    for key in keys:
        app.button(key=f"cell-{key}" if isinstance(key, int) else key).click().run()
        assert not app.exception


def test_players_take_turns_and_a_taken_square_stays(app):
    press(app, 4, 4, 0)
    labels = [app.button(key=f"cell-{cell}").label for cell in (4, 0, 8)]
    assert labels == [":blue[**O**]", ":red[**X**]", "·"]
    assert app.info[0].value == "Player 1's turn"


@pytest.mark.parametrize(("moves", "result"), [(O_WINS, "Player 1 wins!"), (TIE, "It's a Tie")])
def test_a_finished_game_shows_its_result_and_counts_once(app, moves, result):
    press(app, *moves, 8)
    assert (app.info[0].value, app.markdown[0].value) == (result, "Games finished: 1")


def test_only_the_fifth_game_has_a_toast(app):
    toasts = []
    for _ in range(6):
        press(app, "start", *O_WINS)
        toasts.append([toast.value for toast in app.toast])
    assert toasts == [[], [], [], [], ["Five games finished!"], []]


@pytest.mark.parametrize(("answer", "centre"), [("ok", "·"), ("cancel", ":blue[**O**]")])
def test_restarting_asks_first(app, answer, centre):
    press(app, 4, "restart")
    assert app.button(key="cell-4").label == ":blue[**O**]"
    app.button(key="restart").click()  # a browser runs the dialog alone; AppTest cannot
    press(app, f"restart-{answer}")
    assert app.button(key="cell-4").label == centre
    assert "restart-ok" not in [button.key for button in app.button]
