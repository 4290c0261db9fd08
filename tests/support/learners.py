"""Simulated people on the course. They see only the view, and press only what is on it."""

from random import Random

from tests.support.visits import act, game, tap, visit_after
from tictactoe import practice, solver
from tictactoe.teaching import chapters


def best(visit):
    return solver.best_moves(game(visit))[0]


def wrong(visit):
    return next(c for c in game(visit).legal_moves if c not in solver.best_moves(game(visit)))


def is_in_final(visit):
    return visit.view().progress.title == chapters.TITLES[chapters.FINAL]


def lead_on(visit):
    """Press the main button until a question waits, or the final."""
    while not (visit.view().status.startswith("Find") or is_in_final(visit)):
        act(visit, visit.view().main.action_id)
    return visit


def answer(visit, *choices):
    for choose in choices:
        act(visit, choose(lead_on(visit)))
    return visit


def answer_on(page, *choices):
    for choose in choices:
        while not page.view.status.startswith("Find"):
            page.press(page.view.main.action_id)
        page.press(choose(page.visit))
    return page


def learn(chance, seed, most=1000, entry="practice"):
    """Gives the visit and the shapes asked. With a `chance` of None, every tap is at random."""
    visit, rng, asked = visit_after(), Random(seed), []
    visit.seed = seed
    act(visit, entry)
    while len(asked) < most and not is_in_final(lead_on(visit)):
        asked.append(practice.shape(game(visit)))
        if chance is None:
            act(visit, rng.choice(game(visit).legal_moves))
        else:
            answer(visit, best if rng.random() < chance else wrong)
    return visit, asked


def tap_through(visit, choose, most):
    """With no button and no word. Gives the number of answers, up to the final or the `most`."""
    answers = 0
    while answers < most and not is_in_final(visit):
        view = visit.view()
        answers += view.is_your_turn
        tap(visit, choose(visit) if view.is_your_turn else (*view.scene.hinted, answers % 9)[0])
        assert visit.view() != view
    return answers


def play_out(visit, choose=best):
    while not game(visit).is_over:
        act(visit, choose(visit))
    return visit
