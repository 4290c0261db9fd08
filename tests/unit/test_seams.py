"""Where two modes, or a mode and a reload, meet."""

import re

import pytest

from tests.support.learners import play_out
from tests.support.pages import Page, pair
from tests.support.sequences import O_WINS
from tests.support.visits import act, offers, score, visit_after
from tictactoe.opponent import Level
from tictactoe.play.match import Match, Options
from tictactoe.progress import record
from tictactoe.rooms.store import MemoryStore
from tictactoe.solver import Result


@pytest.fixture
def page():
    return Page(MemoryStore())


@pytest.mark.parametrize("steps", range(6))
def test_a_retry_from_any_step_is_the_players_turn_and_adds_no_win_in_a_row(steps):
    visit = visit_after("easy")
    visit.mode.match = Match((0, 3, 1, 4, 8, 7), True, Options(Level.EASY))
    act(visit, 2, "review", *["review-previous"] * 9, *["review-next"] * steps, "try-again")
    assert visit.view().status == "Your turn"
    assert sum(score(visit)) == sum(record.results(visit.tally, "easy")) == 1
    play_out(visit)
    assert record.streak(visit.tally, "easy", Result.WIN) == 1


def test_a_used_offer_never_returns(page):
    page = page.press(*O_WINS[:2]).reloaded().press("resume", *O_WINS[2:], "start")
    page.press("practice", "leave", "wake")
    assert ("resume" in offers(page.visit), score(page.visit)) == (False, (1, 0, 0))


def test_a_choice_before_resume_applies_from_the_next_game(page):
    page = page.press(4, 0).reloaded().press("medium", "resume", 8)
    assert page.moves == (4, 0, 8)
    assert len(page.press("restart", "restart-ok", 4).moves) == 2


def test_resume_stays_until_a_move(page):
    page = page.press(4, 0).reloaded().press("hint", "practice", "leave", "hint")
    assert offers(page.visit) == ["resume", "next-step", "play-computer"]
    assert "resume" not in offers(page.press(8).visit)


@pytest.mark.parametrize("mode", ["practice", "invite"])
def test_a_choice_in_mid_game_and_the_score_outlast_another_mode(page, mode):
    page.press(*O_WINS, mode, "leave")
    assert (score(page.visit), page.moves) == ((1, 0, 0), ())
    page.press(4, "unbeatable", mode, "leave", 0)
    assert page.moves == (0, 4)


@pytest.mark.parametrize(
    ("keys", "later"), [(("invite", "practice"), "course"), (("practice", "invite"), "room")]
)
def test_of_two_modes_in_one_message_the_later_is_on(page, keys, later):
    view = page.send(*keys).view
    assert (view.can_leave, bool(page.code)) == (True, later == "room")
    assert (view.progress is None) == (later == "room")


def test_done_in_record_does_not_answer_the_friend():
    host, guest = pair(MemoryStore(), 4, 0)
    guest.press("record")
    host.press("restart", "restart-ok")
    guest.press("wake", "record-cancel")
    assert host.press("wake").friend.request.answer is None


def test_cancelling_erase_goes_back_to_the_record():
    assert visit_after("record", "erase", "erase-cancel").view().dialog.title == "Your results"


def test_resume_plays_what_was_shown_but_never_answered_and_counts_it_once(page):
    page.saved_game = '{"moves":[0,3,1],"started":true,"presses":["cell-4","cell-2"]}'
    page = page.reloaded().reloaded().press("resume")
    assert (page.moves, page.visit.tally.count) == (O_WINS, 1)
    assert page.reloaded().press("resume").visit.tally.count == 1


def test_resume_on_an_empty_board_meets_the_opponent_chosen_since(page):
    page = page.press(*O_WINS, "start").reloaded().press("unbeatable", "resume", 0)
    assert page.moves == (0, 4)


def test_the_score_can_be_had_back_until_a_move_against_another_opponent(page):
    page.press(*O_WINS, "practice", "leave", "easy")
    assert score(page.visit) == (0, 0, 0)
    assert score(page.press("two-players").visit) == (1, 0, 0)
    assert score(page.press("easy", 4).visit) == (0, 0, 0)


def test_a_review_ends_when_the_rooms_next_game_begins():
    host, guest = pair(MemoryStore(), *O_WINS)
    assert host.press("start", "review").view.dialog
    guest.press("start")
    assert (host.moves, host.view.dialog) == ((), None)


def test_your_games_puts_your_own_score_first_on_either_side():
    pages = pair(MemoryStore(), *O_WINS)
    facts = [page.press("leave", "wake", "your-games").view.dialog.rows[0].score for page in pages]
    assert [re.findall(r"\d", text)[0] for text in facts] == ["1", "0"]


def test_whoever_last_played_the_computer_is_offered_two_players(page):
    assert "two-players" not in offers(page.visit)
    page = page.press("play-computer").reopened()
    assert offers(page.visit) == ["two-players", "invite"]
    assert page.press("two-players", 4).moves == (4,)


def test_sound_follows_a_switch_in_another_tab(page):
    other = page.press("sound-on").reopened()
    assert (page.view.switches["sound"], other.view.switches["sound"]) == (True, True)
    page.press("sound-off")
    assert (other.view.switches["sound"], page.view.switches["sound"]) == (False, False)
