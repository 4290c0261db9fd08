"""What the page predicts, against the rules."""

import json

from tests.support.positions import all_positions
from tests.support.sequences import CIRCLE
from tests.support.server import ROOT
from tictactoe.browser.prediction import SETUP
from tictactoe.play.match import Match, Options, Variant
from tictactoe.rules import CELLS
from tictactoe.vanishing import VanishingGame
from tictactoe.visit.common import labels, snapshot
from tictactoe.visit.local.mode import Local
from tictactoe.visit.state import Visit

PREDICT_EVERY_TAP = """async ([source, setup, acks]) => {
  const { predict } = await import(`data:text/javascript,${encodeURIComponent(source)}`);
  const { predictAfter } = predict({ setup });
  return JSON.stringify(JSON.parse(acks).map(ack => [...Array(9).keys()].map(cell => {
    const { board, turn, leaving, status } = predictAfter(ack, [{ effect: "tap", cell }]);
    return board.map(mark => mark || " ").join("") + turn + (leaving ?? "") + status;
  })));
}"""


def ack(game):
    variant = Variant.VANISHING if isinstance(game, VanishingGame) else Variant.CLASSIC
    visit = Visit(local=Local(Match(game.moves, True, Options(variant=variant))))
    return {"moves": game.moves, "basis": visit.briefing().basis}


def by_the_rules(game, cell):
    after = game.play(cell) if cell in game.legal_moves else game
    leaving = "" if after.leaving is None else str(after.leaving)
    status = labels.status(after, labels.people(None))
    return after.board + ("" if after.is_over else after.mover.mark) + leaving + status


def test_every_tap_in_every_position_is_predicted_as_the_rules_play_it(browser):
    games, source = all_positions(), (ROOT / "tictactoe/browser/predict.js").read_text()
    games += tuple(VanishingGame((CIRCLE * 9)[:length]) for length in range(61))
    with browser.new_page() as page:
        acks = snapshot.dump([*map(ack, games)])
        predicted = json.loads(page.evaluate(PREDICT_EVERY_TAP, [source, SETUP, acks]))
    assert predicted == [[by_the_rules(game, cell) for cell in CELLS] for game in games]
