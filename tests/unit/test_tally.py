import pytest

from tests.support.sequences import O_WINS
from tests.support.visits import act, report, visit_after
from tictactoe.visit.exchange import stored

GAME = ("start", *O_WINS)


@pytest.mark.parametrize("is_heard_first", [True, False])
@pytest.mark.parametrize(
    ("others", "games", "toasts"),
    [(4, 1, True), (4, 2, True), (0, 5, True), (5, 0, False), (5, 1, False), (3, 1, False)],
)
def test_the_toast_marks_crossing_five(others, games, toasts, is_heard_first):
    visit = visit_after()
    if is_heard_first:
        stored.apply_report(visit, report(visit, others))
    stored.apply_report(act(visit, *GAME * games), report(visit, others))
    assert (visit.tally.count, visit.tally.celebrated) == (others + games, toasts)


def test_no_toast_when_another_tab_finished_the_fifth():
    visit = visit_after()
    for others in (4, 5):
        stored.apply_report(visit, report(visit, others))
    act(visit, *GAME)
    assert (visit.tally.count, visit.tally.celebrated) == (6, False)


def test_there_is_no_count_before_storage_is_read_nor_a_zero_if_it_cannot_be():
    assert visit_after(*GAME).tally.count is None
    visit = visit_after()
    stored.apply_report(visit, report(visit, is_readable=False))
    assert visit.tally.count is None
    assert act(visit, *GAME).tally.count == 1


def test_a_report_from_before_a_game_was_stored_takes_no_game_back():
    visit = visit_after(*GAME, *GAME)
    stored.apply_report(visit, report(visit, own={visit.id: {"games": 1}}))
    assert stored.entries(visit) == {stored.GAMES_PREFIX + visit.id: 2}


def test_a_game_that_the_page_has_stored_ahead_of_the_server_is_not_counted_twice():
    visit = visit_after(*GAME[:-1])
    stored.apply_report(visit, report(visit, own={visit.id: {"games": 1}}))
    assert act(visit, GAME[-1]).tally.count == 1


def test_a_report_from_before_the_record_was_erased_does_not_bring_it_back():
    visit = visit_after("record", "erase", "erase-ok")
    stored.apply_report(visit, report(visit, own={visit.id: {"easy-wins": 1}}))
    assert stored.entries(visit) == {stored.ERASURES_KEY: 1}
