"""The page through AppTest, where no script runs: these also cover play without the scripts."""

import re
from unittest import mock

import pytest
from streamlit.testing.v1 import AppTest
from streamlit.testing.v1.util import patch_config_options

from tests.support.sequences import O_WINS, TIE, TRICKY
from tests.support.server import CLOUD, ROOT
from tests.support.visits import message
from tictactoe.browser import page, scripts
from tictactoe.visit.common import snapshot
from tictactoe.visit.state import Visit


class App:
    def __init__(self):
        self.page = AppTest.from_file(str(ROOT / "app.py"), default_timeout=60)
        self.run()

    def run(self):
        self.page.run()
        assert not self.page.exception
        assert not any("went wrong" in part.value for part in self.page.get("html"))

    def press(self, *keys):
        for key in keys:
            self.page.button(key=f"cell-{key}" if isinstance(key, int) else key).click()
            self.run()

    def choose(self, key, choice):
        self.page.radio(key=f"tictactoe-{key}").set_value(choice)
        self.run()

    def storage_answers(self, others):
        visit = snapshot.load(self.page.session_state["tictactoe-visit"], Visit)
        sent = snapshot.dump(message(visit, "wake", others=others))
        with mock.patch.object(scripts, "message", return_value=sent):
            self.run()

    def label(self, key):
        return self.page.button(key=key).label

    def text(self, key):
        return " ".join(re.sub("<.*?>", " ", self.page.container(key=key).html[0].value).split())

    @property
    def board(self):
        marks = (self.label(f"cell-{cell}").split(": ")[1][0] for cell in range(9))
        return "".join(marks).replace("e", ".")

    @property
    def status(self):
        return self.page.container(key="status").info[0].value

    @property
    def sentence(self):
        return self.page.container(key="sentence").info[0].value


AS_ON_CLOUD = pytest.param(CLOUD | {"browser.gatherUsageStats": True}, marks=pytest.mark.exhaustive)


@pytest.fixture(params=[{}, AS_ON_CLOUD], ids=["plain", "cloud"])
def app(request):
    with patch_config_options(request.param):
        yield App()


def test_the_opening_state(app):
    assert (app.board, app.status) == (".........", "Tap a square to play")
    assert app.label("main-button") == "Start New Game"
    assert app.label("cell-1") == "Row 1, column 2: empty"
    assert app.text("games-finished") == "Games finished: &ndash;"
    assert app.page.radio(key="tictactoe-opponent").options == [
        "Two players",
        "Easy",
        "Medium",
        "Unbeatable",
    ]


def test_start_new_game(app):
    app.press("main-button")
    assert (app.status, app.label("main-button")) == ("Player 1's turn", "Restart Game")


@pytest.mark.exhaustive
@pytest.mark.parametrize(("taps", "board", "status"), TRICKY)
def test_sequences(app, taps, board, status):
    app.storage_answers(others=0)
    app.press(*taps)
    is_over = not status.endswith("turn")
    assert (app.board, app.status) == (board, status)
    assert app.text("games-finished") == f"Games finished: {int(is_over)}"
    assert app.label("main-button") == ("Start New Game" if is_over else "Restart Game")


@pytest.mark.parametrize(
    ("answer", "board"), [("restart-ok", "........."), ("restart-cancel", "....O....")]
)
def test_the_restart_question(app, answer, board):
    app.press(4, "main-button")
    assert (app.label("restart-ok"), app.label("restart-cancel")) == ("OK", "CANCEL")
    app.press(answer)
    assert (app.board, app.label("main-button")) == (board, "Restart Game")
    assert "restart-ok" not in [button.key for button in app.page.button]


@pytest.mark.parametrize(("others", "toasts"), [(3, 0), (4, 1), (5, 0)])
def test_only_the_fifth_game_raises_the_toast(app, others, toasts):
    app.storage_answers(others)
    assert not app.page.toast
    app.press(*TIE)
    assert len(app.page.toast) == toasts
    app.press("main-button")
    assert not app.page.toast


def test_hint_and_undo(app):
    app.press(0, "hint")
    assert app.label("cell-4") == "Row 2, column 2: empty, hint"
    assert (app.status, app.sentence) == (
        "Player 2's turn",
        "Hint: the centre is on the most lines",
    )
    app.press(1)
    assert (app.label("cell-4"), app.status) == ("Row 2, column 2: empty", "Player 1's turn")
    app.press("undo")
    assert app.board == "O........"


def test_review_and_try_again(app):
    app.press(*O_WINS, "review")
    assert "undo" not in [button.key for button in app.page.button]
    assert app.text("review-steps") == "Move 2 of 5"
    app.press("review-previous", "review-next", "review-next")
    assert app.text("review-steps") == "Move 3 of 5"
    app.press("review-next")
    app.press("try-again")
    assert (app.board, app.status) == ("OO.X.....", "Player 2's turn")
    assert app.text("score") == "Player 1 1 Ties 0 Player 2 0"


def test_a_game_against_the_computer(app):
    app.choose("opponent", "Unbeatable")
    app.press(0)
    assert app.board == "O...X...."
    assert app.status == "Your turn"
    assert app.text("score") == "You 0 Ties 0 Computer Unbeatable 0"


def test_a_change_of_options_during_a_game_says_when_it_applies(app):
    app.press(0)
    app.choose("opponent", "Easy")
    app.press(1)
    assert app.board == "OX......."
    assert app.sentence.endswith("applies from the next game")


def test_the_address_follows_the_mode_and_the_mode_the_address(app):
    app.press(4, "practice")
    assert app.page.query_params == {"chapter": "1"}
    app.page.query_params = {"chapter": "7"}
    app.run()
    assert app.status.startswith("Now face Unbeatable")
    app.press("leave")
    assert app.page.query_params == {}
    app.press("resume")
    assert app.board == "....O...."


def test_an_invitation_puts_its_room_in_the_address(app):
    app.press("invite", 4)
    assert (app.board, [*app.page.query_params]) == ("....O....", ["room"])


def test_these_tests_notice_a_fault_that_the_page_catches(app):
    with (
        mock.patch("tictactoe.ui.status.draw", side_effect=KeyError),
        pytest.raises(AssertionError),
    ):
        app.run()


def test_the_games_names_in_session_state_are_its_buttons_and_plainly_its_own(app):
    state, mine = app.page.session_state, ["game", "sound", "side", "opponent", "visit", "clicks"]
    for name in mine:
        state[name] = "mine"
    app.storage_answers(others=0)
    app.choose("opponent", "Easy")
    app.press(4)
    assert [state[name] for name in mine] == ["mine"] * len(mine)
    names = {*state} - {*mine, "options"} - {button.key for button in app.page.button}
    assert all(name.startswith("tictactoe-") for name in names), names


@pytest.mark.parametrize("press", [4, "main-button", "record"])
def test_a_run_catches_up_once(app, press):
    with (
        mock.patch.object(page, "_catch_up", wraps=page._catch_up) as catch_up,
        mock.patch.object(page, "start", wraps=page.start) as start,
    ):
        app.press(press)
    assert catch_up.call_count == start.call_count
