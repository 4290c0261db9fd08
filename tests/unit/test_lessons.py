"""Every sentence of the coach's, against every position that it can be shown for."""

import re

import pytest

from tests.support.positions import plain_minimax, unfinished_positions
from tests.support.sequences import O_WINS
from tests.support.visits import act, visit_after
from tictactoe import coach, practice, solver
from tictactoe.play.match import Match
from tictactoe.rules import LINES, Game
from tictactoe.teaching import chapters, explanations, lessons, tactics
from tictactoe.visit.common.review import ReviewState
from tictactoe.words import names

FORKED = (4, 1, 0, 8, 6, 3, 2)


def forks(game):
    return len(game.winning_cells(game.mover.other)) > 1 and not game.winning_cells(game.mover)


def can_fork(game):
    return any(forks(game.play(cell)) for cell in game.legal_moves)


def they_could_fork(game, cell):
    board = game.board[:cell] + game.mover.other.mark + game.board[cell + 1 :]
    lines = [board[a] + board[b] + board[c] for a, b, c in LINES if cell in (a, b, c)]
    return sum(sorted(line) == [" ", *game.mover.other.mark * 2] for line in lines) > 1


def after_the_block(game, cell):
    threats = game.play(cell).winning_cells(game.mover)
    return game.play(cell).play(threats[0]) if threats else None


# What it means for a cell to follow each rule, by the rule's first words.
FOLLOWS = {
    "When you can finish": lambda game, cell: game.play(cell).winner,
    "When they have two": lambda game, cell: cell in game.winning_cells(game.mover.other),
    "Make a fork": lambda game, cell: forks(game.play(cell)),
    "Take the square": lambda g, c: they_could_fork(g, c) and not can_fork(g.play(c)),
    "Make them block": lambda game, cell: (then := after_the_block(game, cell)) and not forks(then),
    "Take the centre": lambda game, cell: cell in ((0, 2, 6, 8) if 4 in game.moves else (4,)),
}


def named_squares(text):
    return {cell for cell, name in enumerate(names.SQUARES) if re.search(rf"{name}(\.| or)", text)}


def assert_draws_its_fork(scene, by):
    assert forks(scene.game)
    assert (scene.by, scene.game.mover, len(scene.threats)) == (by, by.other, 2)
    for line in scene.threats:
        assert sorted(scene.game.board[cell] for cell in line) == [" ", *by.mark * 2]


def assert_names_the_lines_it_draws(lesson):
    drawn = lesson.scene.game.winning_lines or lesson.scene.threats
    if lesson.sequel:
        drawn = lesson.sequel.threats
    assert names.lines(drawn) in lesson.cause or "won the game" in lesson.headline


@pytest.mark.exhaustive
def test_wherever_a_move_can_be_wrong_following_the_rule_shown_is_right():
    for game in unfinished_positions():
        worths = {cell: -plain_minimax(game.play(cell)) for cell in game.legal_moves}
        if len({*worths.values()}) > 1:
            rule = tactics.rule_for(game)
            (follows,) = (test for start, test in FOLLOWS.items() if rule.text.startswith(start))
            assert all(follows(game, cell) for cell in rule.cells(game)), game
            assert {worths[cell] for cell in rule.cells(game)} == {plain_minimax(game)}, game


@pytest.mark.exhaustive
@pytest.mark.parametrize("choose", [solver.strongest_moves, lambda game: game.legal_moves])
def test_in_review_the_squares_the_cause_and_the_rule_agree_with_the_game(choose):
    for before in unfinished_positions():
        for after in map(before.play, before.legal_moves):
            game, number, mover = after, len(after.moves), before.mover
            while not game.is_over:
                game = game.play(choose(game)[0])
            lesson = explanations.explain(game, number, "you")
            had, kept, cause = plain_minimax(before), -plain_minimax(after), lesson.cause
            assert (lesson.scene.game, lesson.scene.imagined) == (after, 0)
            worths = {
                cell: (-plain_minimax(before.play(cell)), None) for cell in before.legal_moves
            }
            assert lesson.scene.worths == worths
            blocks, wins = before.winning_cells(mover.other), before.winning_cells(mover)
            is_missed_win = had == 1 and (kept < 1 or bool(wins and not after.winner))
            is_deciding = number == coach.review(game).deciding_move
            assert ("missed a win" in lesson.headline) == is_missed_win
            assert ("was a block" in lesson.headline) == (after.moves[-1] in blocks and not wins)
            if "missed a block" in lesson.headline:
                assert (had, "would have lost too" in cause) == (-1, True)
            assert not ("Better" in cause and had == -1)
            says_lost = "lost the game" in lesson.headline and "could" not in lesson.headline
            assert says_lost == (is_deciding and kept == -1)
            assert_names_the_lines_it_draws(lesson)
            assert "Better was" in cause or kept == had
            if better := lesson.scene.hinted:
                (follows,) = (t for start, t in FOLLOWS.items() if lesson.rule.startswith(start))
                assert set() < named_squares(cause.split("Better")[1]) <= {*better}
                assert after.moves[-1] not in better
                for cell in better:
                    assert follows(before, cell)
                    assert -plain_minimax(before.play(cell)) == had
            if "lost the game" in lesson.headline:
                assert (kept, had > -1) == (-1, True)
                assert "could have" in lesson.headline or game.winner is mover.other
            if "open, and" in cause:
                assert after.winning_cells(mover.other)
                assert lesson.rule == tactics.BLOCK.text
                assert ("took it" in cause) == bool(game.after(number + 1).winner)
            assert ("could have won" in cause) == (lesson.rule == tactics.WIN.text)
            if "made a fork" in cause:
                assert_draws_its_fork(lesson.scene, mover)
            assert bool(lesson.sequel) == bool(re.search("fork on move|forced a fork", cause))
            if fork := lesson.sequel:
                assert_draws_its_fork(fork, mover if "missed" in lesson.headline else mover.other)
                assert game.moves[: len(fork.played)] == fork.played
                assert bool(fork.imagined) == ("could have forced" in cause)


@pytest.mark.exhaustive
def test_review_opens_on_the_move_that_the_coach_says_lost_and_the_retry_can_be_held():
    for before in unfinished_positions():
        for game in map(before.play, before.winning_cells(before.mover)):
            for you in (None, game.winner, game.winner.other):
                state = ReviewState.of(Match(game.moves, started=True), you)
                assert state.move == coach.review(game).deciding_move
                assert "lost the game" in state.view().lesson.headline
                assert state.can_retry
                assert you in (None, state.retry.mover)
                assert plain_minimax(state.retry) != (1 if state.retry.mover is game.winner else -1)


def test_a_missed_block_in_a_lost_game_did_not_lose_it():
    game = Game((1, 4, 7, 3, 0, 5))
    assert explanations.explain(game, 3, "you").headline == "Move 3 lost the game for you."
    assert explanations.explain(game, 5, "you").headline == "Move 5 missed a block for you."


@pytest.mark.exhaustive
def test_every_verdict_in_the_course_is_true_and_is_what_the_board_draws():
    for before in (*practice.positions(), *chapters.drills(0), *chapters.drills(1)):
        worths = {cell: -plain_minimax(before.play(cell)) for cell in before.legal_moves}
        right = tuple(cell for cell in worths if worths[cell] == plain_minimax(before))
        by_rule = {*tactics.rule_for(before).cells(before)}
        for cell in worths:
            lesson, after, you = lessons.judge(before, cell), before.play(cell), before.mover
            scene, cause = lesson.scene, lesson.cause
            assert lesson.headline.startswith("Correct" if cell in right else "Not")
            assert (scene.played, scene.hinted) == (after.moves, scene.hinted[: cell not in right])
            assert_names_the_lines_it_draws(lesson)
            if cell not in right:
                assert set() < named_squares(cause.split("Tap")[1]) == {*scene.hinted} <= by_rule
                assert -plain_minimax(after.play(scene.unplayed[0])) == plain_minimax(after)
                assert scene.threats or (worths[cell] == 0 and "is safe" in cause)
            if "missed a fork" in cause:
                assert (worths[cell], plain_minimax(before)) == (0, 1)
            if re.search("A fork|you can (force a )?fork", cause):
                assert_draws_its_fork(scene, you)
            if re.search("now fork|gets a fork|then fork", cause):
                assert_draws_its_fork(scene, you.other)
            if "must block" in cause:
                assert scene.unplayed[:1] == after.winning_cells(you)
                assert forks(after_the_block(before, cell)) == ("gets a fork" in cause)
            if "then you can fork" in cause:
                assert scene.imagined == 2
            if "You stopped" in cause:
                assert not can_fork(after)
                assert any(cell in line for line in scene.threats)
            if "now finish" in cause:
                assert scene.game.winner is you.other
            assert ("missed a win" in cause) == bool(before.winning_cells(you) and not after.winner)
            if "can block it" in cause:
                assert scene.unplayed == after.winning_cells(you)


def test_a_fork_is_drawn_as_it_was_played_or_as_it_could_have_been():
    visit = visit_after(*FORKED, "review")
    assert visit.view().dialog.lesson.cause.startswith(
        "It let O fork on move 5: the left column and the diagonal"
    )
    scene = act(visit, "show-me").view().dialog.lesson.scene
    assert (scene.game.moves, scene.imagined) == (FORKED[:5], 0)

    review = visit_after(*O_WINS, "review", "show-me").view().dialog
    assert review.lesson.cause.startswith("O could have forced a fork")
    assert review.lesson.scene.played == O_WINS[:2]
    assert [button.label for button in review.actions] == ["Try again from here", "Hide the fork"]


def test_a_perfect_game_opens_on_its_first_move_and_the_last_move_has_no_retry():
    visit = visit_after(4, 0, 8, 2, 1, 7, 3, 5, 6, "review")
    assert visit.view().dialog.lesson.rule == "Both sides played perfectly."
    assert visit.dialog.move == 1
    assert act(visit, *["review-next"] * 8, "try-again").view().scene.game.is_over


# What each reason of a hint says of its square.
REASONS = {
    "wins now": FOLLOWS["When you can finish"],
    "blocks (Player .|one threat of several|and makes two threats)": FOLLOWS["When they have two"],
    "makes two threats": FOLLOWS["Make a fork"],
    "stops a fork": FOLLOWS["Take the square"],
    "forces a block, and gives away no fork": FOLLOWS["Make them block"],
    "forces a block, and then you can fork": lambda g, c: can_fork(after_the_block(g, c)),
    "is on the most lines": lambda game, cell: cell == 4,
    "is a corner, and the centre is taken": lambda g, c: 4 in g.moves and c in (0, 2, 6, 8),
    "holds the tie": lambda game, cell: not any(rule.cells(game) for rule in tactics.RULES),
}


@pytest.mark.exhaustive
def test_a_hint_marks_one_best_square_of_the_courses_rule_and_gives_that_rules_reason():
    heard = set()
    for game in unfinished_positions():
        shown = act(visit_after("start", *game.moves), "hint").view()
        (cell,) = shown.scene.hinted
        said = shown.sentence.removeprefix(f"Hint: {names.SQUARES[cell]} ")
        (reason,) = (pattern for pattern in REASONS if re.fullmatch(pattern, said))
        assert REASONS[reason](game, cell), game
        assert cell in (tactics.rule_for(game).cells(game) or game.legal_moves)
        assert cell in solver.strongest_moves(game)
        heard.add(reason)
    assert heard == {*REASONS}


@pytest.mark.parametrize("start", [(8, 4), ("vanishing",)])
def test_a_hint_marks_one_square_where_several_are_as_good(start):
    shown = visit_after("start", *start, "hint").view()
    assert len(coach.hint(shown.scene.game).cells) > len(shown.scene.hinted) == 1


def test_a_hint_in_the_course_marks_one_square_too():
    visit = visit_after("chapter-5", "next")
    visit.mode.moves = (4,)  # any corner is right
    assert act(visit, "hint").view().scene.hinted == (0,)
