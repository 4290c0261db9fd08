import hashlib
from itertools import groupby

from tests.support.pages import Page, pair
from tests.support.positions import plain_minimax
from tests.support.sequences import O_WINS
from tests.support.visits import act, visit_after
from tictactoe import lessons, practice, solver
from tictactoe.rooms.store import MemoryStore
from tictactoe.rules import Game, Player
from tictactoe.visit.storage import record

UNBEATABLE, LOSS = "unbeatable", (0, 1, 3)


def best(visit):
    return solver.best_moves(visit.view().scene.game)[0]


def worst(visit):
    game = visit.view().scene.game
    return min(game.legal_moves, key=lambda cell: solver.move_result(game, cell))


def on_show(visit):
    return practice.number(visit.mode.game)


def tie(page, *first):
    page.press("start", *first)
    while not page.visit.view().scene.game.is_over:
        page.press(best(page.visit))
    return page


def test_there_are_24_traps_as_o_and_21_as_x_grouped_by_rule():
    traps = practice.positions()
    assert [sum(game.mover is player for game in traps) for player in Player] == [24, 21]
    assert len({*map(practice.shape, traps)}) == practice.TRAPS
    groups = [rule for rule, _ in groupby(traps, lessons.rule_for)]
    assert len(groups) == len({*groups})


def test_the_traps_keep_the_numbers_that_browsers_have_stored():
    shapes = "".join(map(practice.shape, sorted(practice.positions(), key=practice.number)))
    assert hashlib.sha256(shapes.encode()).hexdigest()[:12] == "b4bf7a28ebb0"


def test_whoever_takes_wins_blocks_threats_and_knows_the_traps_cannot_lose():
    known, met = {*map(practice.shape, practice.positions())}, set()
    for player in Player:
        games, seen = [Game()], set()
        for game in games:
            assert game.winner is not player.other
            moves = game.legal_moves
            if game.mover is player and practice.shape(game) in known:
                met.add(practice.shape(game))
                moves = [cell for cell in moves if plain_minimax(game.play(cell)) < 1]
            elif game.mover is player:  # no knowledge: any move that the two habits allow
                moves = game.winning_cells(player) or game.winning_cells(player.other) or moves
            fresh = [after for after in map(game.play, moves) if after.board not in seen]
            seen |= {after.board for after in fresh}
            games += fresh
    assert met == known


def test_45_right_answers_earn_the_ending_and_change_no_count_or_score():
    visit = visit_after(*O_WINS, "practice")
    for learnt in range(1, 46):
        act(visit, best(visit))
        assert (record.learnt(visit.tally), visit.mode.was_the_last) == (
            learnt,
            learnt == 45,
        )
        assert (visit.tally.games_in(visit.id), visit.mode.local.match.score) == (1, (1, 0, 0))
        act(visit, "next")
    match = visit.mode.match
    assert (match.pairing.level.value, match.in_progress) == ("Unbeatable", True)


def test_a_miss_comes_back_until_it_is_answered_unaided():
    visit = visit_after("practice")
    missed, returns = on_show(visit), []
    answers = iter([lambda: [worst(visit)], lambda: ["hint", best(visit)], lambda: [best(visit)]])
    for turn in range(20):
        if on_show(visit) == missed:
            returns.append(turn)
            act(visit, *next(answers)(), "next")
        else:
            act(visit, best(visit), "next")
    assert returns == [0, 4, 8]


def test_traps_are_turned_at_random():
    visit = visit_after()
    visit.seed = 0
    assert len({act(visit, "practice").view().scene.game for _ in range(40)}) == 4


def test_a_trap_that_caught_you_comes_first():
    visit = visit_after(UNBEATABLE)
    visit.mode.local.match = visit.mode.local.match.start((1, 4))
    act(visit, 7)
    while not visit.view().scene.game.is_over:
        act(visit, best(visit))
    assert on_show(act(visit, "practice")) == practice.number(Game((1, 4)))
    shared = visit_after(4, 1, 0, 8, 6, 3, 2, "review", "review-practice")
    assert on_show(shared) == practice.number(Game((4,)))


def test_practice_asks_before_abandoning_a_game_and_leaving_is_one_step():
    visit = visit_after(*O_WINS, "start", 4, "practice", "abandon-for-practice-cancel")
    assert (visit.view().leave, visit.view().scene.game.moves) == ("", (4,))
    match = act(visit, "practice", "abandon-for-practice-ok", "leave").mode.match
    assert (match.started, match.score) == (False, (1, 0, 0))


def test_only_unaided_games_extend_the_run_across_visits_and_a_loss_ends_it():
    page = tie(Page(MemoryStore()).press(UNBEATABLE))
    page = tie(tie(tie(page.reopened()), "hint"), 0, "undo")
    assert (record.best_run(page.visit.tally), record.results(page.visit.tally, "Unbeatable")) == (
        2,
        (0, 4, 0),
    )
    tie(page.press("start", *LOSS, "review", "try-again", 6, "restart", "restart-ok"))
    assert record.best_run(tie(page.reopened()).visit.tally) == 2
    assert record.best_run(tie(page).visit.tally) == 3


def test_a_game_by_link_is_recorded_once_for_each_friend():
    host, guest = pair(MemoryStore(), *O_WINS)
    for page, results in ((host, (1, 0, 0)), (guest, (0, 0, 1))):
        assert record.results(page.reopened().reopened().visit.tally, "Friends") == results


def test_erasing_keeps_the_count_and_no_other_tab_brings_the_record_back():
    one = Page(MemoryStore()).press(UNBEATABLE, *LOSS)
    two = one.reopened().press(*LOSS, "erase-ok")
    assert record.results(two.visit.tally, "Unbeatable") == (0, 0, 2)
    two.press("record", "erase", "erase-ok")
    one.press("start", *LOSS)
    for page in (one, two, two.reopened()):
        tally = page.press("wake").visit.tally
        assert (tally.count, record.results(tally, "Unbeatable")) == (3, (0, 0, 1))
