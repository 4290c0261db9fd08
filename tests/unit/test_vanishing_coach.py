"""What the coach says of Vanishing, against the second search."""

import re

import pytest

from tests.support.learners import play_out
from tests.support.positions import seeded_vanishing_game
from tests.support.second_search import outcome, search, searched, worth
from tests.support.visits import act, game, visit_after
from tictactoe import coach, solver
from tictactoe.rules import Player
from tictactoe.teaching import explanations
from tictactoe.vanishing import VanishingGame
from tictactoe.words import names

LEFT_OPEN = (3, 0, 4, 8, 5)


@pytest.fixture(scope="module", params=[300, pytest.param(3000, marks=pytest.mark.long)])
def games(request):
    """That many different ones. Some seeds give the same game."""
    seeds = range(2 * request.param)
    yield [*dict.fromkeys(map(seeded_vanishing_game, seeds))][: request.param]
    search.cache_clear()


def slips_in(played):
    """By its number, each move that was not the best: its result, the best result, and the cost."""
    slips = {}
    for number, cell in enumerate(played.moves, start=1):
        before = played.after(number - 1)
        best = max(before.legal_moves, key=lambda other: worth(before, other))
        if cost := worth(before, best) - worth(before, cell):
            slips[number] = outcome(before, cell)[0], outcome(before, best)[0], cost
    return slips


def test_a_move_that_loses_sooner_is_a_mistake_and_try_again_starts_there():
    review = coach.review(VanishingGame(LEFT_OPEN))
    assert (review.summary, review.verdicts[3].text) == (
        "Move 4 cost the most.",
        "Move 4 sped up the loss for Player 2: the middle right would have held out longer.",
    )
    visit = visit_after("vanishing", *LEFT_OPEN, "review")
    assert (visit.dialog.move, visit.view().dialog.lesson.scene.hinted) == (4, (5,))
    assert game(act(visit, "try-again")) == VanishingGame(LEFT_OPEN[:3])


def test_against_perfect_defence_every_win_is_a_perfect_game():
    games = [VanishingGame()]
    for played in games:
        is_winner = played.mover is Player.ONE
        games += map(
            played.play, (solver.best_moves if is_winner else solver.strongest_moves)(played)
        )
    endings = {(len(over.moves), coach.review(over).summary) for over in games if over.is_over}
    assert endings == {(13, "Both sides played perfectly.")}


def test_whoever_held_out_longest_is_not_told_that_something_went_wrong():
    visit = visit_after("vanishing", "unbeatable", "side-X", "start")
    play_out(visit, lambda visit: solver.strongest_moves(game(visit))[0])
    assert visit.view().sentence == "You held out as long as anyone could"
    visit = visit_after("vanishing", "unbeatable", 4)
    play_out(visit, lambda visit: game(visit).legal_moves[0])
    assert visit.view().sentence == "Review shows where it went wrong"


@pytest.mark.exhaustive
def test_review_finds_every_slip_and_opens_on_the_one_that_cost_most(games):
    openings = set()
    for played in games:
        review, slips = coach.review(played), slips_in(played)
        assert ("perfectly" in review.summary) == (review.deciding_move is None) == (not slips)
        faults = [n for n, verdict in enumerate(review.verdicts, start=1) if verdict.better_cells]
        assert faults == [*slips]
        spoilers = [number for number, (kept, had, _) in slips.items() if kept != had]
        losers = {number: slip for number, slip in slips.items() if slip[0] == -1}
        if spoilers:
            assert review.summary.startswith(f"Move {spoilers[-1]} decided the game.")
        elif costs := {number: cost for number, (_, _, cost) in losers.items()}:
            assert review.summary.startswith(f"Move {review.deciding_move} cost the most.")
            assert costs[review.deciding_move] == max(costs.values())
        openings.add(review.summary.split()[2])
    assert openings == {"played", "decided", "cost"}


SQUARE = f"(?P<square>{'|'.join(names.SQUARES)})"
LINE = r"(?P<line>the \w+ (?:row|column)|the diagonal)"


def holds(position, line, mark):
    return [position.board[cell] for cell in line].count(mark)


def drawn(lines, said):
    (line,) = lines
    assert names.lines(lines) == said["line"]
    return line


def left_open(said, played, number, scene, _sequel):
    after, line = played.after(number), drawn(scene.threats, said)
    (gap,) = (cell for cell in line if after.board[cell] == " ")
    assert (after.mover.mark, scene.by.mark) == (said["mark"], said["mark"])
    assert after.play(gap).winning_lines == (line,)
    assert played.after(number - 1).board[gap] == " "  # so it could have been blocked
    assert (said["took"] == "took") == (played == after.play(gap))


def could_have_won(said, played, number, scene, _sequel):
    before, line = played.after(number - 1), drawn(scene.threats, said)
    (gap,) = (cell for cell in line if before.board[cell] == " ")
    assert (before.play(gap).winning_lines, before.mover.mark) == ((line,), said["mark"])


def opened(said, played, number, scene, _sequel):
    before, after, cell = played.after(number - 1), played.after(number), square_in(said)
    assert (before.board[cell], after.board[cell], scene.doomed) == (said["mark"], " ", cell)
    assert after.play(cell).winning_lines == (drawn(scene.threats, said),)


def spoiled(said, played, number, scene, _sequel):
    before, after, line = played.after(number - 1), played.after(number), drawn(scene.spoiled, said)
    assert {square_in(said), played.moves[number - 1]} <= {*line}
    assert (holds(before, line, said["mark"]), before.board[square_in(said)]) == (2, said["mark"])
    is_own = said["mark"] == before.mover.mark
    assert is_own == ("vanished" in said[0])
    then = after if is_own else after.play(after.legal_moves[0])
    assert then.board[square_in(said)] == " "


def forced(said, played, number, scene, sequel):
    """The sequel is best play, from the move on show or from the better one."""
    before, cell, moves = played.after(number - 1), square_in(said), int(said["moves"])
    result, last = 1 if "win" in said[0] else -1, number + moves - 1
    first = scene.hinted[0] if result == 1 else played.moves[number - 1]
    winner = before.mover if result == 1 else before.mover.other
    assert outcome(before, first) == scene.worths[first] == (result, moves)
    assert said.groupdict().get("winner", winner.mark) == winner.mark
    assert (len(sequel.game.moves), sequel.game.after(number)) == (last - 2, before.play(first))
    for count in range(number, last - 2):
        now = sequel.game.after(count)
        assert worth(now, sequel.game.moves[count]) == max(worth(now, c) for c in now.legal_moves)
    assert played.moves[: len(sequel.played)] == sequel.played
    assert (sequel.game.board[cell], sequel.doomed) == (said["loser"], cell)
    for reply in map(sequel.game.play, sequel.game.legal_moves):
        end = reply.play(cell)
        assert (end.winning_lines, end.winner.mark) == (
            (drawn(sequel.threats, said),),
            winner.mark,
        )
    placed = last - 7
    is_on_board = placed < number or (placed == number and result == -1)
    assert (scene.doomed, scene.threats) == ((cell, sequel.threats) if is_on_board else (None, ()))


def better(said, played, number, scene, _sequel):
    before = played.after(number - 1)
    assert scene.hinted == (square_in(said),)
    assert worth(before, square_in(said)) == max(worth(before, c) for c in before.legal_moves)


def already_won(said, played, number, _scene, _sequel):
    before = played.after(number - 1)
    assert (searched(before), before.mover.other.mark) == (-1, said["mark"])


def square_in(said):
    return names.SQUARES.index(said["square"])


ENDING = rf"in (?P<moves>\d+), once an (?P<loser>.) vanishe[sd] from {SQUARE} and open(s|ed)"
CAUSES = {
    rf"It left {LINE} open, and (?P<mark>.) (?P<took>took|could have taken) it": left_open,
    rf"(?P<mark>.) could have won {LINE}": could_have_won,
    rf"The (?P<mark>.) in {SQUARE} had to vanish, and that opened {LINE}": opened,
    rf"The (?P<mark>.) in {SQUARE} vanished, and spoiled {LINE}": spoiled,
    rf"The (?P<mark>.) in {SQUARE} goes next, so {LINE} needed no block": spoiled,
    rf"That is a loss {ENDING} {LINE}": forced,
    rf"(?P<winner>.) had a win {ENDING} {LINE}": forced,
    rf"Better was {SQUARE}": better,
    r"(?P<mark>.) could already force a win": already_won,
}


def true_headlines(played, number):
    before, cell = played.after(number - 1), played.moves[number - 1]
    best = max(before.legal_moves, key=lambda other: worth(before, other))
    (had, soonest), (kept, moves) = outcome(before, best), outcome(before, cell)
    is_best = (had, soonest) == (kept, moves)
    has_lost = kept == -1 < had and played.winner is before.mover.other
    others = [outcome(before, other) for other in before.legal_moves if other != cell]
    return {
        "won the game": (kept, moves) == (1, 1),
        "was a block": is_best and moves != 2 and {*others} == {(-1, 2)},
        "kept a win in sight": is_best and kept == 1,
        "was safe": is_best and kept == 0,
        "changed nothing": is_best and kept == -1,
        "missed a win": had == 1 and (kept < 1 or soonest == 1 < moves),
        "lost the game": has_lost,
        "missed a win and lost the game": has_lost and had == 1,
        "could have lost the game": (had, kept) == (0, -1),
        "sped up the loss": had == kept == -1 and moves < soonest,
        "put off the win": had == kept == 1 and moves > soonest,
    }


@pytest.mark.exhaustive
def test_every_sentence_of_a_review_is_true_and_is_what_the_board_draws(games):
    heard = set()
    for played in games:
        for number in range(1, len(played.moves) + 1):
            lesson, truths = (
                explanations.explain(played, number, "you"),
                true_headlines(played, number),
            )
            headline = re.fullmatch(rf"Move {number} (.*) for you\.", lesson.headline)[1]
            assert truths[headline], (played, lesson)
            before = played.after(number - 1)
            worths = {cell: outcome(before, cell) for cell in before.legal_moves}
            assert (lesson.scene.worths, lesson.scene.vanished) == (worths, before.leaving)
            sentences = re.findall(r"(\w[^.]*)\.", lesson.cause)
            for sentence in sentences:
                (pattern,) = (one for one in CAUSES if re.fullmatch(one, sentence))
                said = re.fullmatch(pattern, sentence)
                CAUSES[pattern](said, played, number, lesson.scene, lesson.sequel)
                heard.add(pattern)
            assert len(re.findall("vanished,|had to vanish", lesson.cause)) <= 1
            if lesson.scene.hinted:  # a mistake always has a line as its reason
                assert re.search(LINE, sentences[-2])
            heard.add(headline)
    assert heard == {*CAUSES, *truths}


def test_a_mistake_is_explained_by_the_mark_that_will_vanish():
    review = visit_after("vanishing", *LEFT_OPEN, "review", *["review-previous"] * 2).view().dialog
    assert review.lesson.cause == (
        "That is a loss in 8, once an X vanishes from the top left and opens the top row. "
        "Better was the top right."
    )
    assert [button.label for button in review.actions] == ["Try again from here", "Show the ending"]
