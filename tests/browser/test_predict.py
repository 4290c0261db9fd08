"""What the page foresees, against the rules."""

import json

from tests.support.positions import all_positions
from tests.support.server import ROOT
from tictactoe.match import Match
from tictactoe.rules import CELLS, LINES
from tictactoe.visit.local.mode import Local
from tictactoe.visit.state import Visit
from tictactoe.visit.storage import snapshot

FORESEE_EVERY_TAP = """async ([source, lines, receipts]) => {
  const { predict } = await import(`data:text/javascript,${encodeURIComponent(source)}`);
  const { foresee } = predict({ setup: { lines } });
  return JSON.stringify(JSON.parse(receipts).map(receipt => [...Array(9).keys()].map(cell => {
    const { board, turn } = foresee(receipt, [{ type: "Tap", cell }]);
    return board + turn;
  })));
}"""


def receipt(game):
    view = Visit(mode=Local(Match(game.moves, started=True))).view()
    return {"board": game.board, "forecast": view.forecast, "options": view.options}


def by_the_rules(game, cell):
    after = game.play(cell) if cell in game.legal_moves else game
    return after.board + ("" if after.is_over else after.mover.mark)


def test_every_tap_in_every_position_is_foreseen_as_the_rules_play_it(browser):
    games, source = all_positions(), (ROOT / "tictactoe/browser/predict.js").read_text()
    with browser.new_page() as page:
        receipts = snapshot.dump([*map(receipt, games)])
        foreseen = json.loads(page.evaluate(FORESEE_EVERY_TAP, [source, LINES, receipts]))
    assert foreseen == [[by_the_rules(game, cell) for cell in CELLS] for game in games]
