import pytest

from tests.support.learners import best, play_out
from tests.support.pages import Page, pair
from tests.support.sequences import O_WINS
from tests.support.visits import act, game, offers, offers_in, visit_after
from tictactoe.opponent import Level
from tictactoe.play.match import Match, Options, Variant
from tictactoe.progress import record
from tictactoe.rooms.store import MemoryStore

UNBEATABLE, LOSS = "unbeatable", (0, 1, 3)
AGAINST_UNBEATABLE = Options(Level.UNBEATABLE)


def tie(page, *first):
    page.press("start", *first)
    while not game(page.visit).is_over:
        page.press(best(page.visit))
    return page


def test_only_unaided_games_extend_the_run_across_visits_and_a_loss_ends_it():
    page = tie(Page(MemoryStore()).press(UNBEATABLE))
    page = tie(tie(tie(page.reopened()), "hint"), 0, "undo")
    assert (record.best_run(page.visit.tally), record.results(page.visit.tally, "unbeatable")) == (
        2,
        (0, 4, 0),
    )
    tie(page.press("start", *LOSS, "review", "try-again", 6, "restart", "restart-ok"))
    assert record.best_run(tie(page.reopened()).visit.tally) == 2
    assert record.best_run(tie(page).visit.tally) == 3


def test_a_game_by_link_is_recorded_once_for_each_friend():
    host, guest = pair(MemoryStore(), *O_WINS)
    for page, results in ((host, (1, 0, 0)), (guest, (0, 0, 1))):
        assert record.results(page.reopened().reopened().visit.tally, "friends") == results


def test_erasing_keeps_the_count_and_no_other_tab_brings_the_record_back():
    one = Page(MemoryStore()).press(UNBEATABLE, *LOSS)
    two = one.reopened().press(*LOSS, "erase-ok")
    assert record.results(two.visit.tally, "unbeatable") == (0, 0, 2)
    two.press("record", "erase", "erase-ok")
    one.press("start", *LOSS)
    for page in (one, two, two.reopened()):
        tally = page.press("wake").visit.tally
        assert (tally.count, record.results(tally, "unbeatable")) == (3, (0, 0, 1))


@pytest.mark.parametrize(
    "leave",
    [
        lambda page: page.press("restart", "restart-ok"),
        lambda page: page.reloaded(),
        lambda page: page.reopened(),
        lambda page: page.press("practice", "leave"),
        lambda page: page.press("invite", "leave"),
    ],
    ids=["restart", "reload", "close", "course", "invite"],
)
@pytest.mark.parametrize(("keys", "run"), [([], 1), (["undo"], 2), (["undo", "undo"], 2)])
def test_leaving_a_lost_game_ends_the_run_and_leaving_any_other_does_not(leave, keys, run):
    page = tie(Page(MemoryStore()).press(UNBEATABLE)).press("start", 1)
    page.visit.mode.match = Match((1, 4), True, AGAINST_UNBEATABLE)
    page = leave(page.press(7, *keys))
    assert record.best_run(tie(page).visit.tally) == run


def lose_the_final(page):
    page.press("chapter-6", *LOSS, "leave", "resume")


def leave_the_final_once_it_is_lost(page):
    page.press("chapter-6").visit.mode.match = Match((1, 4), True, AGAINST_UNBEATABLE)
    page.press(7, "restart", "restart-ok", "leave", "resume")


def lose_in_another_tab(page):
    page.reopened().press(*LOSS)


@pytest.mark.parametrize(
    ("meanwhile", "run"),
    [
        (lambda page: page.press("chapter-6", "leave", "resume"), 4),
        (lose_the_final, 0),
        (leave_the_final_once_it_is_lost, 0),
        (lose_in_another_tab, 0),
    ],
)
def test_undo_gives_a_run_back_unless_a_loss_has_come_since(meanwhile, run):
    page = Page(MemoryStore()).press(UNBEATABLE)
    for _ in range(4):
        tie(page)
    page.visit.mode.match = Match((1, 4), True, AGAINST_UNBEATABLE)
    meanwhile(page.press(7))
    assert page.press("undo").moves == (1, 4)
    assert record.run(page.visit.tally) == run


def test_a_lost_position_in_any_other_game_leaves_the_run_alone():
    page = tie(Page(MemoryStore()).press(UNBEATABLE))
    page.press("two-players", "start", 0, 1, 4)
    assert record.run(page.visit.tally) == 1


def finish(visit, level, moves, cell):
    visit.mode.match = Match(moves, True, Options(level))
    assert game(act(visit, cell)).is_over
    return visit


def win(visit, level):
    return finish(visit, level, O_WINS[:-1], O_WINS[-1])


@pytest.mark.parametrize(
    ("level", "harder"), [(Level.EASY, "Medium"), (Level.MEDIUM, "Unbeatable")]
)
def test_three_wins_in_a_row_offer_the_next_level(level, harder):
    visit = win(win(visit_after(), level), level)
    finish(visit, level, (4, 0, 8, 2, 1, 7, 3, 5), 6)  # a tie
    assert offers(win(win(visit, level), level)) == []
    view = win(visit, level).view()
    (offer,) = offers_in(view)
    assert (view.status, view.sentence) == ("You Win", "3 wins in a row!")
    assert (offer.label, offer.widget_key) == (f"Try {harder}", "next-step")
    match = act(visit, offer.action_id).mode.match
    assert (match.pairing.level.value, match.in_progress, offers(visit)) == (harder, True, [])


@pytest.mark.parametrize(
    ("moves", "cell", "title"),
    [
        ((0, 4, 1, 2), 3, "Block"),
        ((0, 3, 1, 4), 8, "Take your win"),
        ((1, 4, 7, 0, 8, 6), 2, "Force a block"),
    ],
)
def test_two_losses_in_a_row_offer_the_chapter_that_would_have_saved_you(moves, cell, title):
    visit = finish(visit_after(), Level.MEDIUM, moves, cell)
    assert offers(visit) == []
    offer, easier = offers_in(finish(visit, Level.MEDIUM, moves, cell).view())
    assert easier[1:4] == ("Try Easy", "easier", "play-easy")
    assert act(visit, offer.action_id).view().progress.title == title


def test_two_players_on_one_screen_get_no_next_step():
    visit = play_out(visit_after("practice", "leave", 4))
    for _ in range(4):
        assert offers(act(visit, "start", *O_WINS)) == []


@pytest.mark.parametrize("tab", [lambda page: page, Page.reopened], ids=["here", "in another tab"])
def test_undo_does_not_bring_back_a_run_that_has_been_erased(tab):
    page = tie(Page(MemoryStore()).press(UNBEATABLE))
    page.visit.mode.match = Match((1, 4), True, AGAINST_UNBEATABLE)
    tab(page.press(7)).press("record", "erase", "erase-ok", "record-cancel")
    assert record.best_run(page.press("undo").visit.tally) == 0


def finish_vanishing(visit, level, moves):
    visit.mode.match = Match(moves[:-1], True, Options(level, variant=Variant.VANISHING))
    assert game(act(visit, moves[-1])).is_over
    return offers_in(visit.view())


@pytest.mark.parametrize(
    ("level", "moves", "games", "label"),
    [
        (Level.EASY, O_WINS, 3, "Try Medium"),
        (Level.MEDIUM, O_WINS, 3, "Try Perfect"),
        (Level.MEDIUM, (0, 4, 1, 2, 3), 2, "Try Easy"),
        (Level.UNBEATABLE, (0, 4, 1, 2, 3), 2, "Try Medium"),
    ],
)
def test_vanishing_has_streaks_of_its_own_which_offer_another_level(level, moves, games, label):
    visit = win(win(visit_after(), level), level)
    for _ in range(games - 1):
        assert finish_vanishing(visit, level, moves) == []
    (offer,) = finish_vanishing(visit, level, moves)
    assert offer.label == label
    view = act(visit, offer.action_id).view()
    assert (view.badge, f"Try {view.cards[2].level}") == ("Vanishing", label)
