from tests.support.sequences import O_WINS, TIE, X_WINS
from tests.support.visits import act, visit_after
from tictactoe.match import Options
from tictactoe.opponent import Level
from tictactoe.rules import Player

UNBEATABLE, AS_X, TWO_PLAYERS = "opponent Unbeatable", "side Player 2", "opponent Two players"
LOSS = (0, 1, 3)  # to Unbeatable


def test_each_result_scores_and_counts_once_and_a_restart_does_not():
    visit = visit_after()
    for game in (O_WINS, O_WINS, TIE, X_WINS):
        act(visit, *game, *range(9), "undo", "start")
    match = act(visit, 0, "restart", "restart-ok").table.match
    assert (match.score, match.moves, match.in_progress) == ((2, 1, 1), (), True)
    assert visit.tally.own == {visit.id: {"games": 4}}


def test_ok_restarts_only_when_the_question_is_open():
    assert visit_after(4, "restart-ok").table.game.moves == (4,)


def test_the_main_button_does_what_its_label_said():
    assert visit_after(*O_WINS, "restart").table.game.is_over
    assert visit_after("start", "start").table.dialog == ""
    assert visit_after(4, "start").table.dialog == "restart"


def test_the_computer_replies_with_the_tap():
    assert visit_after(UNBEATABLE, 0).table.game.moves == (0, 4)


def test_as_player_one_the_computer_opens_on_any_tap_and_its_opening_stands():
    visit = visit_after(UNBEATABLE, AS_X)
    assert not visit.table.match.started
    table = act(visit, 4, "undo").table
    assert (len(table.game.moves), table.can_undo) == (1, False)


def test_undo_against_the_computer_returns_to_your_previous_turn():
    assert visit_after(UNBEATABLE, 0, 1, "undo").table.game.moves == (0, 4)


def test_a_change_of_options_waits_for_the_next_game_and_then_clears_the_score():
    visit = visit_after(*O_WINS[:-1], UNBEATABLE, O_WINS[-1], AS_X)
    assert (visit.table.match.pairing, visit.table.match.score) == (Options(), (1, 0, 0))
    match = act(visit, "start").table.match
    assert (match.pairing, match.score) == (Options(Level.UNBEATABLE, Player.TWO), (0, 0, 0))


def test_a_choice_on_an_empty_board_applies_at_once_and_can_be_taken_back():
    visit = visit_after(*O_WINS, "start", UNBEATABLE, AS_X)
    assert len(visit.table.game.moves) == 1
    match = act(visit, TWO_PLAYERS).table.match
    assert (match.moves, match.score) == ((), (1, 0, 0))


def test_a_side_means_nothing_to_two_players():
    assert visit_after(*O_WINS, AS_X, "start").table.match.score == (1, 0, 0)


def test_try_again_keeps_the_reviewed_games_opponent_and_side():
    table = visit_after(UNBEATABLE, *LOSS, AS_X, "opponent Easy", "review", "try-again").table
    assert (table.game.moves, table.match.pairing) == ((0, 4, 1, 2), Options(Level.UNBEATABLE))
    assert table.match.score == (0, 0, 1)


def test_the_computer_is_offered_only_as_a_first_game_begins():
    assert len(visit_after(4, "play-computer").table.game.moves) == 2
    for earlier in ((4, 0), (*O_WINS, "start")):
        assert visit_after(*earlier, "play-computer").table.match.pairing == Options()


def test_a_hint_on_the_empty_board_suggests_one_start():
    assert visit_after("hint").table.hint.cells == (4,)


def test_review_steps_stay_inside_the_game():
    visit = visit_after(*O_WINS, "review", *["review-next"] * 9)
    assert visit.table.study.move == 5
    assert act(visit, *["review-previous"] * 9).table.study.move == 1
