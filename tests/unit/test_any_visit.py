"""Any mix of presses, repeated messages, new sessions and reloads keeps the count right."""

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from tests.support.visits import carried, message
from tictactoe.visit import presses
from tictactoe.visit.state import Visit
from tictactoe.visit.storage import stored


class Visits(RuleBasedStateMachine):
    @initialize(earlier=st.integers(0, 6))
    def open_the_app(self, earlier):
        self.storage, self.kept = {stored.GAMES_PREFIX + "0" * 12: earlier}, ""
        self.earlier = self.finished = earlier
        self.toasts = 0
        self.reload()

    def _stored_games(self, but=None):
        totals = self.storage.items()
        return sum(n for key, n in totals if key.startswith(stored.GAMES_PREFIX) and key != but)

    @rule()
    def reload(self):
        self.visit, self.kept_at_load = Visit(), self.kept
        self.visit.table.seed = 0
        self.press("wake")

    @rule(action=st.sampled_from(sorted({*presses.ACTIONS} - {"invite"})))
    def press(self, action):
        """The model counts endings by watching the board."""
        visit = self.visit
        was_over, had_toasted = visit.table.game.is_over, visit.tally.celebrated
        others = self._stored_games(but=stored.GAMES_PREFIX + visit.id)
        self.sent = message(visit, action, others=others, kept=self.kept_at_load), visit.landed
        self.repeat_the_last_message()
        self.finished += action.startswith("cell") and visit.table.game.is_over and not was_over
        self.toasts += visit.tally.celebrated and not had_toasted

    @rule()
    def repeat_the_last_message(self):
        presses.land(self.visit, *self.sent)
        self.storage |= stored.entries(self.visit)
        self.kept = stored.kept(self.visit) or self.kept

    @rule(order=st.permutations(range(9)))
    def play_on(self, order):
        for cell in order:
            self.press(f"cell-{cell}")

    @rule()
    def start_again(self):
        self.press("start")
        self.press("restart-ok")

    @rule()
    def meet_a_new_session(self):
        assert carried(self.visit) == self.visit
        self.visit = carried(self.visit)

    @invariant()
    def the_count_is_the_number_of_games_finished(self):
        assert self.visit.tally.count == self._stored_games() == self.finished
        assert self.toasts == (self.earlier < 5 <= self.finished)

    @invariant()
    def the_computer_is_never_left_to_move(self):
        match = self.visit.table.local
        assert not (match.in_progress and match.game.mover is match.pairing.computer)


TestVisits = Visits.TestCase
TestVisits.settings = settings(max_examples=100, stateful_step_count=50)
