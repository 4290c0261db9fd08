"""Visits, and the messages that a page would send them."""

from tictactoe.visit import presses
from tictactoe.visit.state import Visit
from tictactoe.visit.storage import snapshot, stored


def act(visit, *actions):
    for action in actions:
        presses.press(visit, f"cell-{action}" if isinstance(action, int) else action)
    return visit


def visit_after(*actions):
    return act(Visit(), *actions)


def report(visit, others=0, **fields):
    own = {ledger: {} for ledger in visit.tally.own}
    return stored.Report(**{"own": own, "others": {"games": others}} | fields)


def message(visit, *actions, **fields):
    return presses.Message(
        snapshot.dump(visit), [(action, 0) for action in actions], report(visit, **fields)
    )


def carried(visit):
    """The visit as a new session would get it."""
    return snapshot.load(snapshot.dump(visit), Visit)
