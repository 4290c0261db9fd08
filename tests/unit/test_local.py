import pytest

from tests.support.pages import Page
from tests.support.sequences import O_WINS, TIE, X_WINS
from tests.support.visits import act, game, row, visit_after
from tictactoe.opponent import Level
from tictactoe.play.match import Options
from tictactoe.rooms.store import MemoryStore
from tictactoe.rules import Player

UNBEATABLE, AS_X, TWO_PLAYERS = "unbeatable", "side-X", "two-players"
LOSS = (0, 1, 3)  # to Unbeatable


def test_each_result_scores_and_counts_once_and_a_restart_does_not():
    visit = visit_after()
    for moves in (O_WINS, O_WINS, TIE, X_WINS):
        act(visit, *moves, *range(9), "undo", "start")
    match = act(visit, 0, "restart", "restart-ok").mode.match
    assert (match.score, match.moves, match.in_progress) == ((2, 1, 1), (), True)
    assert visit.tally.own == {visit.id: {"games": 4}}


def test_ok_restarts_only_when_the_question_is_open():
    assert visit_after(4, "restart-ok").view().scene.game.moves == (4,)


def test_the_main_button_does_what_its_label_said():
    assert visit_after(*O_WINS, "restart").view().scene.game.is_over
    assert visit_after("start", "start").dialog is None
    assert visit_after(4, "start").dialog == "restart"


def test_the_computer_replies_with_the_tap():
    assert visit_after(UNBEATABLE, 0).view().scene.game.moves == (0, 4)


def test_as_player_one_the_computer_opens_on_any_tap_and_its_opening_stands():
    visit = visit_after(UNBEATABLE, AS_X)
    assert not visit.mode.match.started
    view = act(visit, 4, "undo").view()
    assert (len(view.scene.game.moves), "undo" in row(visit)) == (1, False)


def test_undo_against_the_computer_returns_to_your_previous_turn():
    assert visit_after(UNBEATABLE, 0, 1, "undo").view().scene.game.moves == (0, 4)


def test_a_change_of_options_waits_for_the_next_game_and_then_clears_the_score():
    visit = visit_after(*O_WINS[:-1], UNBEATABLE, O_WINS[-1], AS_X)
    assert (visit.mode.match.pairing, visit.mode.match.score) == (Options(), (1, 0, 0))
    match = act(visit, "start").mode.match
    assert (match.pairing, match.score) == (Options(Level.UNBEATABLE, Player.TWO), (0, 0, 0))


def test_a_choice_on_an_empty_board_applies_at_once_and_can_be_taken_back():
    visit = visit_after(*O_WINS, "start", UNBEATABLE, AS_X)
    assert len(visit.view().scene.game.moves) == 1
    match = act(visit, TWO_PLAYERS).mode.match
    assert (match.moves, match.score) == ((), (1, 0, 0))


def test_a_side_means_nothing_to_two_players():
    assert visit_after(*O_WINS, AS_X, "start").mode.match.score == (1, 0, 0)


def test_try_again_keeps_the_reviewed_games_opponent_and_side():
    match = visit_after(UNBEATABLE, *LOSS, AS_X, "easy", "review", "try-again").mode.match
    assert (match.moves, match.pairing) == ((0, 4, 1, 2), Options(Level.UNBEATABLE))
    assert match.score == (0, 0, 1)


def test_the_computer_is_offered_only_as_a_first_game_begins():
    assert len(visit_after(4, "play-computer").view().scene.game.moves) == 2
    for earlier in ((4, 0), (*O_WINS, "start")):
        assert visit_after(*earlier, "play-computer").mode.match.pairing == Options()


def test_a_hint_on_the_empty_board_suggests_one_start():
    assert visit_after("start", "hint").view().scene.hinted == (4,)


def test_review_steps_stay_inside_the_game():
    visit = visit_after(*O_WINS, "review", *["review-next"] * 9)
    assert visit.dialog.move == 5
    assert act(visit, *["review-previous"] * 9).dialog.move == 1


def shown(visit):
    view = visit.view()
    return view.status, view.sentence, view.cards, view.badge, visit.mode.match.is_assisted


@pytest.mark.parametrize(
    ("earlier", "choice", "later", "as_in"),
    [
        (("start", "hint"), "vanishing", (), ("start",)),
        ((UNBEATABLE, "start", "hint"), "vanishing", (), (UNBEATABLE, "start")),
        ((4, "undo"), UNBEATABLE, (), ("start",)),
        ((4,), "easy", ("undo",), ("start",)),
        ((UNBEATABLE, 0), TWO_PLAYERS, ("undo",), ("start",)),
        ((*O_WINS, "practice", "leave"), "easy", (), ()),
    ],
)
def test_a_choice_before_anyone_has_moved_gives_a_new_visits_game(earlier, choice, later, as_in):
    assert shown(visit_after(*earlier, choice, *later)) == shown(visit_after(choice, *as_in))


def test_after_a_move_a_choice_and_undo_the_computer_replies():
    assert len(game(visit_after(4, "easy", "undo", 4)).moves) == 2


def test_perfect_does_not_keep_unbeatables_opening():
    for _ in range(5):
        assert game(visit_after(UNBEATABLE, AS_X, "start", "vanishing")).moves[0] in (1, 3, 5, 7)


@pytest.mark.parametrize(
    ("earlier", "choice", "moves"),
    [
        ((UNBEATABLE, AS_X), "vanishing", 1),
        ((UNBEATABLE, AS_X), "side-O", 0),
        ((UNBEATABLE,), AS_X, 1),
        ((), UNBEATABLE, 2),
    ],
)
def test_a_tap_behind_a_choice_lands_only_on_the_board_that_it_saw(earlier, choice, moves):
    page = Page(MemoryStore()).press(*earlier, "start")
    assert len(page.send(choice, 4).moves) == moves
    assert len(page.press(game(page.visit).legal_moves[0]).moves) == moves + 2


def test_a_snapshot_with_a_hint_on_a_finished_game_shows_none():
    visit = visit_after(*O_WINS)
    visit.local.is_hinted = True
    assert (visit.view().scene.hinted, visit.view().sentence) == ((), "")
