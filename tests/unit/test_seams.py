"""Where two modes, or a mode and a reload, meet."""

import pytest

from tests.support.pages import Page, pair
from tests.support.sequences import O_WINS
from tests.support.visits import act, game, offers, score, visit_after
from tictactoe.match import Match, Options
from tictactoe.opponent import Level
from tictactoe.rooms.store import MemoryStore
from tictactoe.visit.storage import record


@pytest.fixture
def page():
    return Page(MemoryStore())


def test_a_retry_that_the_computer_wins_at_once_is_scored_counted_and_recorded():
    wins = 0
    for seed in range(12):
        visit = visit_after("medium")
        visit.seed, visit.mode.match = seed, Match((0, 3, 1, 4, 8, 7), True, Options(Level.EASY))
        act(visit, 2, "review", *["review-next"] * 9, "review-previous", "try-again")
        games = 1 + game(visit).is_over
        assert sum(score(visit)) == visit.tally.games_in(visit.id) == games
        assert sum(record.results(visit.tally, "Easy")) == games
        wins += game(visit).is_over
    assert wins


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
    assert offers(page.visit) == ["resume"]
    assert "resume" not in offers(page.press(8).visit)


@pytest.mark.parametrize("mode", ["practice", "invite"])
def test_a_choice_in_mid_game_and_the_score_outlast_another_mode(page, mode):
    page.press(*O_WINS, mode, "leave")
    assert (score(page.visit), page.moves) == ((1, 0, 0), ())
    page.press(4, "unbeatable", mode, f"abandon-for-{mode}-ok", "leave", 0)
    assert page.moves == (0, 4)


@pytest.mark.parametrize(
    ("keys", "way_out"), [(("invite", "practice"), "course"), (("practice", "invite"), "room")]
)
def test_of_two_modes_in_one_message_the_later_is_on(page, keys, way_out):
    view = page.send(*keys).view
    assert (view.leave, bool(page.code)) == (f"Leave {way_out}", way_out == "room")
    assert (view.progress is None) == (way_out == "room")


def test_done_in_record_does_not_answer_the_friend():
    host, guest = pair(MemoryStore(), 4, 0)
    guest.press("record")
    host.press("restart", "restart-ok")
    guest.press("wake", "record-done")
    assert host.press("wake").friend.request.answer is None


def test_cancelling_erase_goes_back_to_the_record():
    assert visit_after("record", "erase", "erase-cancel").view().dialog.title == "Your record"


def test_resume_plays_what_was_shown_but_never_answered_and_counts_it_once(page):
    page.kept = '{"moves":[0,3,1],"started":true,"presses":["cell-4","cell-2"]}'
    page = page.reloaded().reloaded().press("resume")
    assert (page.moves, page.visit.tally.count) == (O_WINS, 1)
    assert page.reloaded().press("resume").visit.tally.count == 1
