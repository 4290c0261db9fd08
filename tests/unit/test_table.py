import math

import pytest

from tests.support.sequences import O_WINS, TIE, X_WINS
from tictactoe.opponent import Level
from tictactoe.rules import Player
from tictactoe.table import Options, Table

COMPUTER_SECOND = Options(Level.UNBEATABLE, Player.ONE)
COMPUTER_FIRST = Options(Level.UNBEATABLE, Player.TWO)


def table_after(*cells, options=None):
    table = Table()
    table.choose(options or Options())
    for cell in cells:
        table.tap(cell)
    return table


def test_each_result_scores_and_counts_once_and_a_restart_does_not():
    table = Table()
    for game in (O_WINS, O_WINS, TIE, X_WINS):
        for cell in (*game, *range(9)):
            table.tap(cell)
        table.undo()
        table.start_or_ask()
    table.tap(0)
    table.start_or_ask()
    table.confirm_restart()
    assert table.score == {Player.ONE: 2, None: 1, Player.TWO: 1}
    assert (table.games_finished, table.game.moves, table.in_progress) == (4, (), True)


def test_ok_restarts_only_when_the_question_is_open():
    table = table_after(4)
    table.confirm_restart()
    assert table.game.moves == (4,)


def test_the_computer_waits_its_pause_and_no_tap_plays_for_it():
    table = table_after(0, 1, options=COMPUTER_SECOND)
    due_at = table.reply_due_at
    table.reply_if_due(due_at - 0.01)
    assert table.game.moves == (0,)
    table.reply_if_due(due_at)
    table.reply_if_due(math.inf)
    assert table.game.moves == (0, 4)


def test_the_computer_holds_its_reply_while_a_restart_is_in_question():
    table = table_after(0, options=COMPUTER_SECOND)
    table.start_or_ask()
    table.reply_if_due(math.inf)
    assert table.game.moves == (0,)
    table.close_dialog()
    table.reply_if_due(math.inf)
    assert table.game.moves == (0, 4)


def test_as_player_one_the_computer_waits_for_the_start_and_its_opening_stands():
    table = table_after(4, options=COMPUTER_FIRST)
    table.reply_if_due(math.inf)
    assert (table.started, table.game.moves) == (False, ())
    table.start_or_ask()
    table.reply_if_due(math.inf)
    table.undo()
    assert (len(table.game.moves), table.can_undo) == (1, False)


@pytest.mark.parametrize("has_replied", [False, True])
def test_undo_against_the_computer_returns_to_your_previous_turn(has_replied):
    table = table_after(0, options=COMPUTER_SECOND)
    table.reply_if_due(math.inf)
    table.tap(1)
    table.reply_if_due(math.inf if has_replied else 0)
    table.undo()
    table.reply_if_due(math.inf)
    assert table.game.moves == (0, 4)


def test_a_change_of_options_waits_for_the_next_game_and_then_clears_only_the_score():
    table = table_after(*O_WINS[:-1])
    table.choose(COMPUTER_SECOND)
    table.tap(O_WINS[-1])
    assert (table.options, table.score[Player.ONE]) == (Options(), 1)
    table.start_or_ask()
    assert (table.options, table.score[Player.ONE], table.games_finished) == (COMPUTER_SECOND, 0, 1)


def test_a_change_that_is_taken_back_keeps_the_score():
    table = table_after(*O_WINS)
    table.start_or_ask()
    table.choose(COMPUTER_SECOND)
    table.choose(Options())
    table.start_or_ask()
    table.confirm_restart()
    assert table.score[Player.ONE] == 1


def test_remembered_options_yield_to_a_fresh_choice():
    table = table_after(options=COMPUTER_SECOND)
    table.recall(COMPUTER_FIRST)
    assert table.options == COMPUTER_SECOND


def test_review_steps_stay_inside_the_game():
    table = table_after(*O_WINS)
    table.open_review()
    table.step_review(99)
    assert table.reviewed_move == 5
    table.step_review(-99)
    assert table.reviewed_move == 1
