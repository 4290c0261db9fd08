"""Pages in a room, without a browser: each press goes the way that a run would take it."""

from tests.support.visits import carried
from tictactoe.visit import meeting, presses
from tictactoe.visit.state import Visit
from tictactoe.visit.storage import record, stored

NOW = 1_800_000_000


class Page:
    def __init__(self, store, code="", storage=None, now=NOW):
        self.store, self.now, self.visit = store, now, Visit()
        self.storage = {} if storage is None else storage
        self.run(address=code)
        self.press("wake", "wake")

    @property
    def friend(self):
        return self.visit.table.friend

    @property
    def code(self):
        return self.visit.address

    @property
    def moves(self):
        return self.press("wake").visit.table.game.moves

    def run(self, address=None, *pressed):
        visit = self.visit = carried(self.visit)
        visit.follow(visit.address if address is None else address)
        for action, aim in pressed:
            stored.apply_report(visit, self._report())
            presses.press(visit, action, aim)
        meeting.sync_room(visit, self.store, self.now)
        self.storage |= stored.entries(visit)
        if copy := stored.room(visit):
            self.storage[visit.address] = copy

    def press(self, *actions, aim=None):
        for action in actions:
            self.run(None, (f"cell-{action}" if isinstance(action, int) else action, aim))
        return self

    def reopened(self):
        return Page(self.store, self.code, self.storage, self.now)

    def _report(self):
        """As browser/storage.js adds it up."""
        erasures = self.storage.get(stored.ERASURES_KEY, 0)
        own, others = {name: {} for name in self.visit.tally.own}, {}
        for key, value in self.storage.items():
            ledger = own.get(key[-12:], others)
            kinds = {
                stored.GAMES_PREFIX: {"games": value},
                f"{stored.RECORD_PREFIX}{erasures}.": value,
            }
            for field, number in kinds.get(key[:-12], {}).items():
                ledger[field] = (max if field in record.LARGEST else sum)(
                    (ledger.get(field, 0), number)
                )
        items = {key: self.storage[key] for key in stored.FORMAT["items"] if key in self.storage}
        return stored.Report(own, others, erasures, items, room=self.storage.get(self.code, ""))


def pair(store, *moves):
    host = Page(store).press("invite", "dismiss")
    return take_turns(host, Page(store, host.code), *moves)


def take_turns(first, second, *moves):
    for number, cell in enumerate(moves):
        (first, second)[number % 2].press(cell)
    return first.press("wake", "wake"), second.press("wake", "wake")
