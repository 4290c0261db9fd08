"""Every sentence of the coach's, against every position that it can be shown for."""

from tests.support.positions import plain_minimax, unfinished_positions
from tests.support.sequences import TIE
from tests.support.visits import act, visit_after
from tictactoe import lessons, solver
from tictactoe.rules import Game, Player

NAMES = {Player.ONE: "you", Player.TWO: "the computer"}
CORNERS, EDGES = {0, 2, 6, 8}, {1, 3, 5, 7}


def forks(game):
    return len(game.winning_cells(game.mover.other)) > 1 and not game.winning_cells(game.mover)


def after_the_block(game, cell):
    threats = game.play(cell).winning_cells(game.mover)
    return game.play(cell).play(threats[0]) if threats else None


def they_could_fork(game, cell):
    board = game.board[:cell] + game.mover.other.mark + game.board[cell + 1 :]
    lines = [board[a] + board[b] + board[c] for a, b, c in lessons.LINES if cell in (a, b, c)]
    return sum(sorted(line) == [" ", *game.mover.other.mark * 2] for line in lines) > 1


# What it means for a cell to follow each rule, by the rule's first words.
FOLLOWS = {
    "When you can finish": lambda game, cell: game.play(cell).winner,
    "When they have two": lambda game, cell: cell in game.winning_cells(game.mover.other),
    "Answer a corner": lambda game, cell: (
        {*game.moves} < CORNERS and len(game.moves) == 1 and cell == 4
    ),
    "Answer the centre": lambda game, cell: game.moves == (4,) and cell in CORNERS,
    "Answer an edge": lambda game, cell: (
        {*game.moves} < EDGES and len(game.moves) == 1 and cell == 4
    ),
    "Between two opposite": lambda g, cell: (
        len(g.moves) == 3
        and {*g.moves[::2]} in ({0, 8}, {2, 6})
        and g.moves[1] == 4
        and cell in EDGES
    ),
    "Make a fork": lambda game, cell: forks(game.play(cell)),
    "Make a threat that": lambda game, cell: (
        (then := after_the_block(game, cell)) and any(forks(then.play(c)) for c in then.legal_moves)
    ),
    "Take a square": they_could_fork,
    "In a spot like this, take the centre": lambda game, cell: cell == 4,
    "Make a threat whose": lambda game, cell: (
        (then := after_the_block(game, cell)) and not forks(then)
    ),
    "In a spot like this, take a corner": lambda game, cell: cell in CORNERS,
}


def every_move():
    for before in unfinished_positions():
        for cell in before.legal_moves:
            yield before, cell, before.play(cell)


def test_wherever_a_move_can_be_wrong_following_the_rule_shown_is_right():
    for game in unfinished_positions():
        worths = {cell: -plain_minimax(game.play(cell)) for cell in game.legal_moves}
        if len({*worths.values()}) > 1:
            text = lessons.rule_for(game).text
            (follows,) = (test for start, test in FOLLOWS.items() if text.startswith(start))
            assert {worths[c] for c in worths if follows(game, c)} == {plain_minimax(game)}, game


def test_every_cause_is_true_and_is_what_the_board_draws():
    for before, _, after in every_move():
        game = after
        while not game.is_over:
            game = game.play(solver.strongest_moves(game)[0])
        lesson = lessons.explain(game, len(after.moves), NAMES)
        scene, loses = lesson.scene, plain_minimax(before) > -1 and plain_minimax(after) == 1
        assert ("lost the game" in lesson.headline) == loses
        assert ("too late" in lesson.headline) == (plain_minimax(before) == -1)
        assert NAMES[before.mover] in lesson.headline
        assert ("left the" in lesson.cause) == (loses and bool(after.winning_cells(after.mover)))
        assert ("makes a fork" in lesson.cause) == forks(after)
        assert bool(lesson.cause) == (loses or forks(after))
        assert scene.game.after(len(scene.game.moves) - scene.imagined) == after
        assert not scene.hinted
        if "fork" in lesson.cause:
            assert forks(scene.game)
            assert len(scene.threats) == 2
        if "left the" in lesson.cause:
            assert lessons.LINE_NAMES[scene.threats[0]] in lesson.cause
        threatening = (after.mover if loses else before.mover).mark
        for line in scene.threats:
            assert sorted(scene.game.board[cell] for cell in line) == [" ", *threatening * 2]


def test_every_verdict_on_a_try_is_true():
    for before, cell, after in every_move():
        had, kept = plain_minimax(before), -plain_minimax(after)
        passes_a_win = bool(before.winning_cells(before.mover)) and not after.winner
        lesson = lessons.judge(before, cell)
        assert lesson.headline.startswith("Correct") == (kept == had and not passes_a_win)
        assert lesson.headline.startswith("That loses") == (kept == -1 < had)
        assert ("there was a win" in lesson.headline) == (
            had == 1 and kept > -1 and (kept == 0 or passes_a_win)
        )
        if "to a fork" in lesson.headline:
            assert forks(lesson.scene.game.after(len(lesson.scene.game.moves) - 2))
        assert cell in lesson.scene.game.moves


def test_a_perfect_game_opens_on_its_first_move_and_the_last_move_has_no_retry():
    visit = visit_after(4, 0, 8, 2, 1, 7, 3, 5, 6, "review")
    assert visit.view().dialog.lesson.rule == "Both sides played perfectly."
    assert visit.dialog.move == 1
    assert act(visit, *["review-next"] * 8, "try-again").view().scene.game.is_over


def test_a_guess_counts_nothing():
    visit = visit_after(*TIE, "review", "find-better", "guess-0", "guess-8")
    assert (visit.dialog.guess, visit.view().scene.game) == (8, Game(TIE))
    assert visit.tally.own == {visit.id: {"games": 1}}
