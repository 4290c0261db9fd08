"""What the coach says of Vanishing, against the second search."""

from random import Random

import pytest

from tests.support.learners import play_out
from tests.support.second_search import outcome, search, worth
from tests.support.sequences import SIXTY
from tests.support.visits import act, game, visit_after
from tictactoe import coach, solver
from tictactoe.opponent import Level, choose_move
from tictactoe.rules import Player
from tictactoe.vanishing import VanishingGame

LEFT_OPEN = (3, 0, 4, 8, 5)


def seeded_game(seed):
    """Between any two levels, with a slip now and then. One in ten begins near the last move."""
    rng = Random(seed)
    levels, slips = rng.choices(list(Level), [1, 2, 3], k=2), rng.choice([0, 0.15])
    played = VanishingGame(near_the_end(rng) if seed % 10 == 0 else ())
    while not played.is_over:
        level = Level.EASY if rng.random() < slips else levels[len(played.moves) % 2]
        played = played.play(choose_move(played, level, rng))
    return played


def near_the_end(rng):
    return SIXTY[: rng.randrange(44, 60)]


@pytest.fixture(scope="module")
def games():
    yield [*map(seeded_game, range(3000))]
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
    assert visit.view().note == "You held out as long as anyone could"
    play_out(act(visit, "side-O", "start", 4), lambda visit: game(visit).legal_moves[0])
    assert visit.view().note == "Review shows where it went wrong"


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
