"""Pages in a room, without a browser: each press goes the way that a run would take it."""

from tests.support.visits import action_id_of, carried, game
from tictactoe.play import actions
from tictactoe.progress import record
from tictactoe.rooms import links
from tictactoe.visit import update
from tictactoe.visit.exchange import presses, stored, sync
from tictactoe.visit.exchange.context import RunContext
from tictactoe.visit.state import Visit

NOW = 1_800_000_000


class Page:
    languages = ()  # that the browser prefers

    def __init__(self, store, code="", storage=None, now=NOW, saved_game="", **in_tab):
        self.store, self.now, self.visit = store, now, Visit()
        self.storage = {} if storage is None else storage
        self.saved_game = self._kept_at_load = saved_game
        self.is_hidden = False
        self.report, self._in_tab = None, in_tab
        self.run(address=code)
        self.press("wake", "wake")

    @property
    def friend(self):
        return getattr(self.visit.mode, "client", None)

    @property
    def code(self):
        return self.visit.address.room

    @property
    def view(self):
        return self.press("wake").visit.view()

    @property
    def briefing(self):
        return self.press("wake").visit.briefing()

    @property
    def moves(self):
        return game(self.press("wake").visit).moves

    def run(self, address=None, sent=None):
        visit = self.visit = carried(self.visit)
        before = visit.online
        if address is not None:
            is_code = address and "?" not in address
            update.follow(visit, f"?room={address}" if is_code else address)
        if sent:
            presses.apply(visit, *sent)
        outside = RunContext(self.store, self.now, self.report)
        copies = sync.sync_rooms(visit, before, outside)
        self.to_store = stored.to_store(visit, self.report, copies)
        self.storage |= stored.entries(visit)
        rooms = self.storage.get("rooms", {}) | copies
        self.storage["rooms"] = {code: copy for code, copy in rooms.items() if copy}
        self.saved_game = self.to_store.in_tab.get(stored.SAVED_GAME_KEY, self.saved_game) or ""

    def send(self, *keys, aim=None):
        """In one message. A player taps a square in a room once the friend's move is on show."""
        if self.friend and aim is None and isinstance(keys[0], int):
            self.run()
        self.sent = self.message(*keys, aim=aim)
        self.run(sent=self.sent)
        return self

    def message(self, *keys, aim=None):
        aim = self.visit.briefing().board_number if aim is None else aim
        followed = self.visit.addresses_followed
        pressed = [presses.Press(key, aim, followed) for key in map(action_id_of, keys)]
        assert {press.action_id for press in pressed} <= {*actions.BY_ID}
        self.report = self._report()
        return presses.Message("", pressed, self.report), self.visit.presses_applied

    def press(self, *keys, aim=None):
        for key in keys:
            self.send(key, aim=aim)
            if self.visit.invitation:  # the server has asked how many games the browser keeps
                self.send("wake")
        return self

    def reopened(self):
        """In a new tab."""
        return Page(self.store, self.code, self.storage, self.now)

    def close(self):
        if self.friend:
            sync.disconnect(self.friend, RunContext(self.store, self.now), self.visit.id)
        return self

    @property
    def link(self):
        return links.query(self.friend.room, self.friend.friends_place)

    def reloaded(self, address=None):
        return type(self)(
            self.store,
            self.code if address is None else address,
            self.storage,
            self.now,
            self.saved_game,
            saved_link=self.visit.link,
            own_chapters=self.to_store.in_tab.get(stored.OWN_CHAPTERS_KEY) or "",
        )

    def _report(self):
        """As browser/storage.js adds it up."""
        erasures = self.storage.get(stored.ERASURES_KEY, 0)
        own, others = {name: {} for name in self.visit.tally.own}, {}
        for key, value in self.storage.items():
            ledger = own.get(key[-12:], others)
            kinds = {
                stored.GAMES_PREFIX: {"games": value},
                stored.SKIPPED_PREFIX: {"skipped": value},
                f"{stored.RECORD_PREFIX}{erasures}.": value,
            }
            for field, number in kinds.get(key[:-12], {}).items():
                ledger[field] = (max if field in record.LARGEST else sum)(
                    (ledger.get(field, 0), number)
                )
        items = {key: self.storage[key] for key in stored.FORMAT["items"] if key in self.storage}
        rooms = self.storage.get("rooms", {})
        asked = self.to_store.copies_of
        copies = {code: copy for code, copy in rooms.items() if asked in (code, stored.ALL_ROOMS)}
        found = (self._kept_at_load, asked, copies, bool(rooms), self.is_hidden)
        at_load = self._in_tab | {"languages": [*self.languages]}
        return stored.Report(own, others, erasures, items, *found, **at_load)


def pair(store, *moves):
    host = Page(store).press("invite", "invite-cancel")
    return take_turns(host, Page(store, host.code), *moves)


def take_turns(first, second, *moves):
    for number, cell in enumerate(moves):
        (first, second)[number % 2].press(cell)
    return first.press("wake", "wake"), second.press("wake", "wake")
