import re
from random import Random
from statistics import median

import pytest

from tests.support.learners import (
    answer,
    answer_on,
    best,
    is_in_final,
    lead_on,
    learn,
    play_out,
    tap_through,
    wrong,
)
from tests.support.pages import Page, pair
from tests.support.positions import plain_minimax
from tests.support.sequences import O_WINS
from tests.support.visits import act, carried, game, offers, score, tap, visit_after
from tictactoe import practice
from tictactoe.opponent import Level
from tictactoe.play import actions
from tictactoe.play.match import Match, Options
from tictactoe.play.scene import Scene
from tictactoe.progress import record
from tictactoe.rooms.store import MemoryStore
from tictactoe.rules import Game, Player
from tictactoe.teaching import chapters, tactics
from tictactoe.visit.exchange import stored
from tictactoe.words import names

SEEDS = range(15)
FORKS = "chapter-2"


def shown(visit):
    """The traps that the Record calls learnt, and the right answers that the heading counts."""
    return act(carried(visit), "record").view().dialog.learnt, visit.view().progress.right


def page_with(traps):
    """As the release before the course stored them."""
    fields = {f"trap-{number}": 100_003 for number in traps}
    return Page(MemoryStore(), storage={f"{stored.RECORD_PREFIX}0.{'0' * 12}": fields})


def test_every_trap_belongs_to_a_chapter_whose_rule_gives_only_best_moves_there():
    assert tuple(chapter.rule for chapter in chapters.TOPICS) == tactics.RULES
    assert [len(chapters.traps(number)) for number in range(chapters.FINAL)] == [0, 0, 12, 20, 9, 4]
    for number, chapter in enumerate(chapters.TOPICS):
        for trap in (*chapters.traps(number), Game(chapter.moves[:-1])):
            worths = {-plain_minimax(trap.play(cell)) for cell in chapter.rule.cells(trap)}
            assert worths == {plain_minimax(trap)}
        assert chapter.moves[-1] in chapter.rule.cells(Game(chapter.moves[:-1]))


@pytest.mark.parametrize("player", Player, ids=str)
def test_whoever_follows_the_rules_in_their_order_loses_no_game(player):
    games, seen = [Game()], set()
    for now in games:
        assert now.winner is not player.other
        moves = now.legal_moves
        if now.mover is player and moves:
            moves = next(filter(None, (rule.cells(now) for rule in tactics.RULES)), moves)
        games += [after for after in map(now.play, moves) if after.board not in seen]
        seen |= {now.play(cell).board for cell in moves}
    assert len(seen) > 300


def test_a_question_says_so_whenever_a_win_is_wanted():
    texts = {trap: chapters.question(trap) for trap in practice.positions()}
    asks_to_win = {trap for trap, text in texts.items() if "win" in text.headline + text.cause}
    assert asks_to_win == {trap for trap in texts if plain_minimax(trap) == 1}
    assert len(asks_to_win) == 19


@pytest.mark.exhaustive
def test_each_word_is_drawn_in_an_example_before_any_other_sentence_uses_it():
    visit, drawn = visit_after("practice"), set()
    while not is_in_final(visit):
        if visit.view().main.label == "Try It":
            tap(visit, *visit.view().scene.hinted)
        view = visit.view()
        views = [view]
        if view.is_your_turn:
            tries = ["hint", *game(visit).legal_moves]
            views += [act(carried(visit), key).view() for key in tries]
        said = " ".join(f"{v.status} {v.sentence}" for v in views)
        words = {*re.findall("threat|fork|edge", said)}
        if view.main.label == "Try It" and view.scene.threats:
            drawn |= words
        assert words <= drawn, said
        act(visit, best(visit) if view.is_your_turn else view.main.action_id)
    assert drawn == {"threat", "fork"}


@pytest.mark.exhaustive
@pytest.mark.parametrize("entry", ["practice", *(f"chapter-{number}" for number in range(2, 6))])
def test_luck_earns_nothing(entry):
    assert median(shown(learn(None, seed, 150, entry)[0])[0] for seed in SEEDS) <= 5


@pytest.mark.exhaustive
def test_always_right_reaches_the_final_in_56_answers_and_changes_no_count():
    visit, asked = learn(1, seed=0)
    assert (len(asked), shown(visit), visit.tally.games_in(visit.id)) == (56, (45, 0), 0)


@pytest.mark.exhaustive
def test_right_four_times_in_five_reaches_the_final_without_circling():
    courses = [learn(0.8, seed)[1] for seed in SEEDS]
    assert median(map(len, courses)) <= 150
    for asked in courses:
        assert all(len({*asked[n : n + 4]}) == 4 for n in range(len(asked) - 4))


@pytest.mark.parametrize(("slip", "why"), [(wrong, "A miss"), (lambda _: "hint", "A hint")])
def test_a_slip_restarts_the_round_says_why_and_brings_other_positions(slip, why):
    visit, asked = visit_after(FORKS), []

    def noting(choose):
        return lambda visit: asked.append(practice.shape(game(visit))) or choose(visit)

    assert shown(answer(visit, *[noting(best)] * 4)) == (0, 4)
    assert shown(answer(visit, noting(slip))) == (0, 0)
    assert visit.view().progress.note == f"{why} restarts the round."
    if visit.view().is_your_turn:
        assert shown(act(visit, best(visit))) == (0, 0)
    assert shown(answer(visit, *[noting(best)] * 5)) == (5, 5)
    assert len({*asked}) == 10


def test_a_hint_counts_after_a_reload_and_its_position_does_not_come_straight_back():
    last = chapters.traps(2)[0]
    page = page_with({*range(45)} - {practice.number(last)}).press(FORKS, "next")
    assert practice.shape(game(page.visit)) == practice.shape(last)
    page = page.press("hint").reloaded().press(FORKS, "next")
    assert practice.shape(game(page.visit)) != practice.shape(last)
    page = answer_on(page, *[best] * 4).press("next", "hint").reloaded().press(FORKS)
    assert shown(page.visit) == (44, 10)


def test_a_visitor_carries_on_from_the_row_in_mid_round():
    page = Page(MemoryStore())
    assert "next-step" not in offers(page.visit)
    page = answer_on(page.press("practice"), *[best] * 13).reopened()
    assert offers(page.visit) == ["next-step", "play-computer", "invite"]
    view = page.press(page.view.row[0].action_id).view
    assert (view.status[:11], view.progress.title, view.progress.right) == (
        "Find a fork",
        "Make a fork",
        7,
    )


def test_the_example_can_be_seen_again_at_no_cost():
    visit = lead_on(answer(visit_after(FORKS), best))
    question = visit.view()
    assert act(visit, "example", "hint", *range(9)).view().status == "This is a fork"
    assert act(visit, "next").view() == question


def test_traps_are_turned_at_random():
    visit = visit_after()
    visit.seed = 0
    assert len({game(act(visit, FORKS, "next")) for _ in range(60)}) >= 4


def test_no_game_or_miss_takes_back_a_trap_that_was_learnt():
    page = page_with(range(45)).press("easy")
    page.visit.mode.match = Match((4, 1), True, Options(Level.EASY))  # the computer's blunder
    play_out(page.visit)
    page.press("review", "practice", "leave", "unbeatable", 0, 1, 3, FORKS)
    assert shown(answer_on(page, best, wrong).reopened().press("practice").visit)[0] == 45


def test_holding_both_sides_without_help_ends_the_course_and_opens_every_chapter():
    page = answer_on(page_with(range(45)).press("practice"), *[best] * 6).press("practice")
    visit = page.visit
    assert (visit.view().status, shown(visit)) == ("Now face Unbeatable", (45, 0))
    assert game(act(visit, "next", 0, "hint", "undo")).moves == (0, 4)
    assert (visit.view().scene.hinted, visit.view().row) == ((), ())
    assert (act(visit, 1, 3).view().main.label, shown(visit)) == ("Try Again", (45, 0))
    assert "try-again" not in [key for _, key, *_ in act(visit, "review").view().dialog.actions]
    assert shown(play_out(act(visit, "review-cancel", "next"))) == (45, 1)

    visit = page.press("wake").reopened().press("practice").visit
    assert not act(visit, "record").view().dialog.has_finished_course
    assert len(game(act(visit, "record-cancel", "next")).moves) == 1
    assert (play_out(visit).view().status, visit.tally.count) == ("Course finished!", 3)
    assert [row.rule for row in visit.view().dialog.rows] == [rule.text for rule in tactics.RULES]
    assert act(visit, "record").view().dialog.has_finished_course
    assert "next-step" not in offers(act(visit, "record-cancel", "leave"))
    assert (score(visit), visit.view().has_trophy) == ((0, 0, 0), True)
    for number, title in enumerate(chapters.TITLES):
        assert act(visit, "practice").dialog == "chapters"
        assert act(visit, f"chapter-{number}").view().progress.title == title


def test_the_course_opens_at_once_and_leaving_offers_the_game_that_was_left():
    visit = visit_after(*O_WINS, "start", 4, "practice")
    assert (visit.view().can_leave, visit.dialog) == (True, None)
    assert (game(act(visit, "leave")).moves, score(visit)) == ((), (1, 0, 0))
    assert (game(act(visit, "resume")).moves, score(visit)) == ((4,), (1, 0, 0))


def test_leaving_a_lost_final_ends_the_unbeaten_run():
    visit = play_out(visit_after(f"chapter-{chapters.FINAL}", "next"))
    assert record.run(visit.tally) == 1
    visit.mode.match = Match((1, 4), True, Options(Level.UNBEATABLE))
    assert record.run(act(visit, 7, "leave").tally) == 0


def test_the_course_gives_way_to_a_game_only_when_it_is_your_turn():
    host, guest = pair(MemoryStore(), 4, 0)
    for page in (host, guest):
        page.press("practice", "leave", "wake")
    assert offers(host.visit) == ["your-games", "next-step", "play-computer"]
    assert offers(guest.visit) == ["next-step", "your-games", "play-computer"]


def standings(page):
    return [row.standing for row in page.press("course-map").view.dialog.rows]


def continued(page):
    page = page.reopened()
    return page.press(page.view.row[0].action_id).view.progress


@pytest.mark.parametrize(("answers", "right"), [([best] * 2, 2), ([best, wrong], 0)])
@pytest.mark.parametrize("chapter", [1, 3])
def test_the_course_goes_on_in_the_chapter_last_answered_in(chapter, answers, right):
    page = answer_on(Page(MemoryStore()).press("chapter-5"), best)
    answer_on(page.press(f"chapter-{chapter}"), *answers).press("chapter-0", "chapter-4", "next")
    assert standings(page).index("next") == chapter
    assert (continued(page).title, continued(page).right) == (chapters.TITLES[chapter], right)


def test_a_look_at_a_later_chapter_strands_nobody():
    assert continued(Page(MemoryStore()).press("chapter-5")).title == "Take your win"


def test_a_finished_chapter_leads_to_the_first_that_is_not_and_is_never_continued():
    page = answer_on(Page(MemoryStore()).press("chapter-5"), best)
    answer_on(page.press("chapter-0"), *[best] * 3)
    assert continued(page).title == "Start safely"
    assert page.press(page.view.main.action_id).view.progress.title == "Block"


@pytest.mark.exhaustive
@pytest.mark.parametrize("seed", range(12))
def test_every_right_answer_moves_the_heading_and_a_chapter_asks_only_its_own(seed):
    visit, rng, endings = visit_after("practice"), Random(seed), []
    while not is_in_final(lead_on(visit)):
        chapter, before = visit.mode.chapter, visit.view().progress
        assert (before.place, chapters.chapter_of(game(visit))) == (
            f"Chapter {chapter + 1} of 6",
            chapter,
        )
        is_right = rng.random() < 0.8
        view = answer(visit, best if is_right else wrong).view()
        round_began_at = before.right - before.right % before.round
        assert view.progress.right == (before.right + 1 if is_right else round_began_at)
        assert view.progress.needed == [3, 3, 15, 20, 10, 5][chapter]
        assert (view.progress.right == view.progress.needed) == (view.ending == "chapter")
        if view.ending in ("round", "chapter"):
            endings.append(view.ending[0])
    assert ("".join(endings), shown(visit)[0]) == ("ccrrcrrrcrcc", 45)


def test_in_a_done_chapter_the_heading_counts_the_round():
    visit = page_with(range(45)).press(FORKS).visit
    assert visit.view().progress.note == "You finished this chapter."
    headings = [answer(visit, best).view().progress for _ in range(7)]
    assert [(h.right, h.needed) for h in headings] == [(n, 5) for n in (1, 2, 3, 4, 5, 1, 2)]


def test_an_answer_in_another_tab_takes_this_tabs_question_away_with_any_tap_on_it():
    one = Page(MemoryStore()).press(FORKS, "next")
    two = one.reopened().press(FORKS, "next")
    answer_on(one, best)
    view = two.press(best(two.visit)).view
    assert (view.status[:4], view.progress.right) == ("Find", 1)
    assert shown(answer_on(two, best).visit) == (0, 2)


def test_an_answer_counts_after_the_record_is_erased_under_its_question():
    page = answer_on(Page(MemoryStore()).press("practice"), best).press("next")
    page.press("record", "erase", "erase-ok", "record-cancel")
    view = answer_on(page, best).view
    assert (view.status, view.progress.right) == ("Correct!", 1)


@pytest.mark.parametrize("chapter", ["chapter-0", "chapter-5", FORKS])
@pytest.mark.parametrize("seed", range(3))
def test_the_words_and_the_count_agree_in_two_tabs_whatever_is_answered_or_erased(chapter, seed):
    one, rng = Page(MemoryStore()).press(chapter), Random(seed)
    tabs = one, one.reopened().press(chapter)
    for _step in range(60):
        page = rng.choice(tabs)
        if page.view.ending == "chapter":
            page.press(chapter)
        if rng.random() < 0.05:
            page.press("record", "erase", "erase-ok", "record-cancel")
        else:
            assert answer_on(page, wrong if rng.random() < 0.1 else best).view.ending
        for view in (tab.view for tab in tabs):
            right, needed, ending = view.progress.right, view.progress.needed, view.ending
            assert right <= needed
            assert right == needed or ending != "chapter"
            assert right > 0 or view.status != "Correct!"
            if view.status in ("Correct!", "Not quite"):
                assert (right % view.progress.round > 0) == (ending == "right")


@pytest.mark.parametrize("go", [Page.reloaded, lambda page: page.press("leave")])
def test_a_tap_starts_the_final_and_it_is_offered_again(go):
    page = Page(MemoryStore()).press("chapter-6", 0)
    page = go(go(page))
    assert "resume" in offers(page.visit)
    assert (page.press("resume").moves, is_in_final(page.visit)) == ((0, 4), True)
    assert page.press(1, 3).view.status == "Computer Wins"
    assert "resume" not in offers(go(page).visit)


def test_a_tap_lets_the_computer_open_the_second_game_of_the_final():
    visit = play_out(visit_after("chapter-6"))
    assert len(game(act(visit, "leave", "chapter-6", 4)).moves) == 1


def test_an_example_names_the_two_threats_of_its_fork():
    for chapter in chapters.TOPICS[2:5]:
        assert names.lines(chapter.example.scene.threats) in chapter.example.cause


def test_the_trophy_needs_every_chapter_whichever_comes_last():
    visit = play_out(act(play_out(visit_after("chapter-6")), "next"))
    view = visit.view()
    assert (view.status, view.sentence) == ("It's a Tie", "The trophy needs every chapter too")
    assert (view.dialog, act(carried(visit), "leave").view().has_trophy) == (None, False)
    assert "next-step" in offers(act(carried(visit), "leave"))
    assert act(carried(visit), "course-dare").online is None
    assert act(visit, view.main.action_id).view().progress.title == "Take your win"
    assert answer(visit, *[best] * 55).dialog is None
    assert answer(visit, best).view().dialog.title == "You are unbeatable!"
    assert act(visit, "prize-cancel", "leave").view().has_trophy


def test_a_chapter_opened_out_of_turn_goes_on_until_it_is_done():
    visit = answer(visit_after("chapter-4"), *[best] * 10)
    assert (visit.view().progress.title, visit.view().ending) == ("Force a block", "chapter")
    assert lead_on(visit).view().progress.title == "Take your win"


@pytest.mark.parametrize(("misses", "label"), [(5, "Next"), (6, "Learn: Take your win")])
def test_a_round_that_took_many_misses_leads_to_the_chapter_that_was_skipped(misses, label):
    visit = answer(visit_after(FORKS), *[wrong] * misses, *[best] * 5)
    assert (visit.view().ending, visit.view().main.label) == ("round", label)
    led_to = act(carried(visit), visit.view().main.action_id).view().progress.title
    assert led_to == ("Make a fork" if label == "Next" else "Take your win")
    assert answer(act(visit, "next"), wrong, *[best] * 5).view().main.label == "Next"


@pytest.mark.parametrize("chapter", range(chapters.FINAL))
def test_a_done_chapter_can_be_played_on_and_on_and_stays_done(chapter):
    page = Page(MemoryStore()).press(f"chapter-{chapter}")
    while page.view.ending != "chapter":
        answer_on(page, best)
    page.press(f"chapter-{chapter}")
    for choose in [*[best] * 11, wrong, lambda _: "hint", best, wrong, best]:
        assert answer_on(page, choose).view.progress.title == chapters.TITLES[chapter]
    assert standings(page.reopened())[chapter] == "done"


def test_the_map_numbers_the_chapters_and_says_how_far_each_has_come():
    page = answer_on(Page(MemoryStore()).press("chapter-0"), *[best] * 3)
    rows = answer_on(page.press("chapter-3"), *[best] * 7).press("course-map").view.dialog.rows
    assert [(row.title, row.right, row.needed) for row in rows] == [
        ("1. Take your win", 3, 3),
        ("2. Block", 0, 3),
        ("3. Make a fork", 0, 15),
        ("4. Stop a fork", 7, 20),
        ("5. Force a block", 0, 10),
        ("6. Start safely", 0, 5),
        ("7. The final", 0, 2),
    ]


@pytest.mark.parametrize("chapter", range(chapters.FINAL))
def test_after_a_miss_only_the_marked_square_acts_and_it_counts_for_nothing(chapter):
    visit = lead_on(answer(visit_after(f"chapter-{chapter}"), best))
    asked = game(visit)
    miss, stored_then = answer(visit, wrong).view(), stored.entries(visit)
    (marked,) = miss.scene.hinted
    assert tap(visit, *{*range(9)} - {marked}).view() == miss
    view = tap(visit, marked).view()
    assert (view.scene.real, view.scene.verdict) == (asked.play(marked), "right")
    assert (view.status, view.progress) == ("Corrected!", miss.progress)
    assert stored.entries(visit) == stored_then


@pytest.mark.parametrize("number", range(chapters.FINAL))
def test_an_example_opens_before_its_move_and_a_tap_plays_it_and_draws_its_lines(number):
    visit, (*before, move) = visit_after(f"chapter-{number}"), chapters.TOPICS[number].moves
    opened = visit.view()
    assert opened.scene == Scene(Game(before), hinted=(move,))
    assert tap(visit, *{*range(9)} - {move}).view() == opened
    view = tap(visit, move).view()
    assert (view.scene.played, view.scene.hinted) == ((*before, move), ())
    assert view.scene.game.winning_lines or view.scene.threats or view.scene.spoiled
    assert (view.status, view.progress) == (opened.status, opened.progress)
    assert act(visit, "next", "example").view() == opened


@pytest.mark.parametrize("cell", range(9))
def test_a_tap_on_any_square_goes_on_from_a_move_that_was_shown_to_be_right(cell):
    example = tap(visit_after("chapter-0"), 2)
    right, corrected = (answer(visit_after("chapter-0"), choose) for choose in (best, wrong))
    tap(corrected, *corrected.view().scene.hinted)
    round_won = answer(visit_after(FORKS), *[best] * 5)
    for visit in (example, right, corrected, round_won):
        count = visit.view().progress.right
        view = tap(visit, cell).view()
        assert (view.status[:4], view.progress.right) == ("Find", count)
    finished = answer(right, best, best)
    assert tap(finished, cell).view().status == "Two in a line is a threat"


def test_the_squares_alone_lead_from_the_first_example_to_the_prize():
    visit = visit_after("practice")
    assert tap_through(visit, best, most=60) == 56
    play_out(tap(play_out(visit), 4))
    assert visit.view().dialog.title == "You are unbeatable!"


@pytest.mark.exhaustive
def test_random_taps_learn_nothing_however_many_are_corrected():
    learnt = []
    for seed in SEEDS:
        visit, rng = visit_after(), Random(seed)
        visit.seed = seed
        act(visit, "practice")
        tap_through(visit, lambda visit, rng=rng: rng.choice(game(visit).legal_moves), most=150)
        learnt.append(shown(visit)[0])
    assert median(learnt) == 0


def test_a_final_that_has_been_held_says_so_and_can_be_played_again():
    visit = play_out(act(play_out(visit_after("chapter-6")), "next"))
    view = act(visit, "leave", "chapter-6").view()
    assert (view.status, view.main.label) == ("Chapter finished!", "Carry On")
    answer(act(visit, view.main.action_id), *[best] * 56)
    view = act(visit, "prize-cancel", "leave", "chapter-6").view()
    assert (view.status, view.main.label) == ("Course finished!", "See Your Prize")
    assert act(visit, view.main.action_id).view().dialog.title == "You are unbeatable!"
    assert tap(act(visit, "prize-cancel"), 4).view().status == "Your turn"


def test_the_squares_lead_out_of_a_done_chapter_that_a_reload_has_opened_again():
    page = answer_on(Page(MemoryStore()).press("practice"), *[best] * 3).reloaded("?chapter=1")
    visit = answer_on(page, *[best] * 3).visit
    assert (offers(visit), visit.view().next_step) == (["next-step"], "next-step")
    assert lead_on(carried(visit)).view().progress.title == "Take your win"
    assert tap(visit, 4).view().progress.title == "Block"


def test_each_chapter_has_an_action_that_opens_it():
    opened = [one.chapter for one in actions.BY_ID.values() if isinstance(one, actions.OpenChapter)]
    assert opened == [*range(len(chapters.TITLES))]
