"""Any mix of actions, late storage, repeated messages and reconnects keeps the count right."""

import math
from random import Random

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from tests.support.positions import all_positions
from tictactoe import presses, snapshot, storage
from tictactoe.table import Table
from tictactoe.tally import Tally

LEGAL_BOARDS = {game.board for game in all_positions()}


class Visits(RuleBasedStateMachine):
    @initialize(earlier=st.integers(0, 6))
    def open_the_app(self, earlier):
        self.browser_storage = {storage.GAMES_PREFIX + "0" * 12: earlier}
        self.earlier = self.finished = earlier
        self.toasts = 0
        self._open()

    def _open(self):
        self.table, self.tally, self.message = Table(rng=Random(0)), Tally(), None

    def _run(self, action):
        """One run of the page. The model counts endings by watching the board."""
        was_over = self.table.game.is_over
        action()
        self.finished += self.table.game.is_over and not was_over
        self.browser_storage[storage.GAMES_PREFIX + self.table.id] = self.table.games_finished

    @rule(key=st.sampled_from(sorted(presses.ACTIONS)))
    def press(self, key):
        self.message = {"table": self.table.id, "first": self.table.last_press + 1, "keys": [key]}
        self.repeat_the_last_message()

    @rule(order=st.permutations(range(9)))
    def play_on(self, order):
        for cell in order:
            self.press(f"cell-{cell}")
            self.let_the_computer_reply()

    @rule()
    def start_again(self):
        self.press("main-button")
        self.press("restart-ok")

    @rule()
    def repeat_the_last_message(self):
        self._run(lambda: presses.land(self.table, self.message))

    @rule()
    def let_the_computer_reply(self):
        self._run(lambda: self.table.reply_if_due(math.inf))

    @rule()
    def dismiss_a_dialog(self):
        self._run(self.table.close_dialog)

    @rule(options=st.sampled_from(list(storage.OPTION_TEXTS)))
    def choose(self, options):
        game = self.table.game
        self._run(lambda: self.table.choose(options))
        assert self.table.game == game

    @rule()
    def storage_answers(self):
        stored = storage.parse(self.browser_storage, self.table.id)
        games = self.table.games_finished
        self.tally.hear(games, stored_own=stored.own_games, stored_others=stored.other_games)
        self.toasts += self.tally.toast_due
        self.tally.show_toast(now=0)

    @rule()
    def reconnect_to_a_new_server(self):
        table, self.tally = snapshot.load(snapshot.dump(self.table, self.tally))
        table.rng = self.table.rng
        presses.land(table, self.message)  # the page sends its last message again
        assert table == self.table
        self.table = table

    @rule()
    def reload(self):
        self.storage_answers()
        self._open()

    @invariant()
    def the_count_is_the_number_of_games_finished(self):
        assert self.tally.count(self.table.games_finished) in (None, self.finished)
        assert sum(self.browser_storage.values()) == self.finished

    @invariant()
    def the_board_is_a_legal_position(self):
        assert self.table.game.board in LEGAL_BOARDS

    def teardown(self):
        if hasattr(self, "table"):
            self.storage_answers()
            assert self.tally.count(self.table.games_finished) == self.finished
            assert self.toasts == (self.earlier < 5 <= self.finished)


TestVisits = Visits.TestCase
TestVisits.settings = settings(max_examples=100, stateful_step_count=50)
