import pytest

from tictactoe.tally import PATIENCE_SECONDS, READS_PER_CHECK, Tally


@pytest.mark.parametrize(
    ("others", "games", "toasts"),
    [(4, 1, True), (4, 2, True), (0, 5, True), (5, 0, False), (5, 1, False), (3, 1, False)],
)
def test_the_toast_marks_crossing_five(others, games, toasts):
    tally = Tally()
    tally.hear(games, stored_own=games, stored_others=others)
    assert tally.show_toast(now=0) == toasts
    tally.hear(games + 1, stored_own=games + 1, stored_others=max(others, 5))
    assert not tally.show_toast(now=100)


def test_no_toast_when_another_tab_finished_the_fifth():
    tally = Tally()
    tally.hear(0, stored_own=0, stored_others=4)
    tally.wait(1, now=0)
    tally.hear(1, stored_own=1, stored_others=5)
    assert (tally.count(1), tally.show_toast(now=0)) == (6, False)


def test_silent_storage_gives_this_visits_count_until_it_answers():
    tally = Tally()
    tally.wait(1, now=0)
    assert (tally.count(1), tally.is_saving) == (None, True)
    tally.wait(1, now=PATIENCE_SECONDS)
    assert (tally.count(0), tally.count(1), tally.is_saving) == (None, 1, False)
    tally.hear(1, stored_own=1, stored_others=4)
    assert (tally.count(1), tally.is_saving, tally.show_toast(now=9)) == (5, True, True)


def test_five_unsaved_games_toast_once():
    tally = Tally(is_saving=False)
    tally.wait(5, now=0)
    assert tally.show_toast(now=0)
    tally.wait(6, now=50)
    tally.hear(6, stored_own=6, stored_others=0)
    assert not tally.show_toast(now=100)


def test_storage_is_called_full_only_after_repeated_misses():
    tally = Tally()
    for _ in range(READS_PER_CHECK):
        assert (tally.is_saving, tally.needs_check(1)) == (True, True)
        tally.hear(1, stored_own=0, stored_others=2)
    assert (tally.is_saving, tally.needs_check(1), tally.count(1)) == (False, False, 3)
