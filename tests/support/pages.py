"""Pages in a room, without a browser: each press goes the way that a run would take it."""

from tests.support.visits import carried, report
from tictactoe.visit import meeting, presses, stored
from tictactoe.visit.state import Visit

NOW = 1_800_000_000


class Page:
    def __init__(self, home, code="", storage=None, now=NOW):
        self.home, self.now, self.visit = home, now, Visit()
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
            stored.hear(visit, self._report())
            presses.press(visit, action, aim)
        meeting.meet(visit, self.home, self.now)
        self.storage |= stored.entries(visit)
        if copy := stored.room(visit):
            self.storage[visit.address] = copy

    def press(self, *actions, aim=None):
        for action in actions:
            self.run(None, (f"cell-{action}" if isinstance(action, int) else action, aim))
        return self

    def reopened(self):
        return Page(self.home, self.code, self.storage, self.now)

    def _report(self):
        prefix = stored.GAMES_PREFIX
        games = {k.removeprefix(prefix): n for k, n in self.storage.items() if k.startswith(prefix)}
        own = {name: {"games": games.pop(name, 0)} for name in self.visit.tally.own}
        items = {key: self.storage[key] for key in stored.FORMAT["items"] if key in self.storage}
        room = self.storage.get(self.code, "")
        return report(self.visit, sum(games.values()), own=own, items=items, room=room)


def pair(home, *moves):
    host = Page(home).press("invite", "dismiss")
    return take_turns(host, Page(home, host.code), *moves)


def take_turns(first, second, *moves):
    for number, cell in enumerate(moves):
        (first, second)[number % 2].press(cell)
    return first.press("wake", "wake"), second.press("wake", "wake")
