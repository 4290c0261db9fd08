"""Visits, and the messages that a page would send them."""

from tictactoe.play import actions
from tictactoe.visit.common import snapshot
from tictactoe.visit.common.ranks import Rank
from tictactoe.visit.exchange import presses, stored
from tictactoe.visit.state import Visit
from tictactoe.visit.update import update


def action_id_of(press):
    return f"cell-{press}" if isinstance(press, int) else press


def act(visit, *keys):
    for key in map(action_id_of, keys):
        update(visit, actions.BY_ID[key])
    return visit


def tap(visit, *cells):
    """Whatever each square stands for at the time."""
    for cell in cells:
        act(visit, visit.view().squares.get(cell, cell))
    return visit


def visit_after(*keys):
    return act(Visit(), *keys)


def game(visit):
    """The one on show."""
    return visit.view().scene.game


def score(visit):
    return tuple(card.points for card in visit.view().cards)


def offers(visit):
    return [offer.widget_key for offer in offers_in(visit.view())]


def offers_in(view):
    return [control for control in view.row if control.rank is not Rank.TOOL]


def row(visit):
    return [control.widget_key for control in visit.view().row]


def report(visit, others=0, **fields):
    own = {ledger: {} for ledger in visit.tally.own}
    return stored.Report(**{"own": own, "others": {"games": others}} | fields)


def message(visit, *keys, **fields):
    pressed = [presses.Press(key, 0, visit.addresses_followed) for key in keys]
    return presses.Message(snapshot.dump(visit), pressed, report(visit, **fields))


def carried(visit):
    """The visit as a new session would get it."""
    return snapshot.load(snapshot.dump(visit), Visit)
