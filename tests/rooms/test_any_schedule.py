"""Whatever has happened, two players who open each other's newest links can play on."""

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, precondition, rule

from tests.support.pages import NOW, Page
from tests.support.visits import game, offers
from tictactoe.rooms import links, merge
from tictactoe.rooms.store import MemoryStore

PEOPLE = st.integers(0, 1)
VARIANTS = st.sampled_from(["classic", "vanishing"])
BROWSERS = st.integers(0, 1)


class Schedules(RuleBasedStateMachine):
    @initialize(variant=VARIANTS)
    def invite(self, variant):
        self.store, self.now = MemoryStore(), NOW
        self.storages = [[{}, {}], [{}, {}]]
        host = Page(self.store, storage=self.storages[0][0]).press(variant, "invite", "invite-done")
        self.code, self.sent, self.pages = host.code, [[host.link], []], [host, None]
        self.open_a_link(1, 0, 0, is_lost=False)

    def open(self, who, address, storage):
        self.now += 1
        if self.pages[who]:
            self.pages[who].close()
        self.pages[who] = Page(self.store, address, storage, self.now)
        return self.pages[who]

    def here(self, who):
        """Their page, opened again if it has been closed or has left the room."""
        page = self.pages[who]
        if page.store is not self.store or not page.friend:
            page = self.open(who, self.code, page.storage)
        page.now = self.now
        return page.press("wake")

    @rule(who=PEOPLE, choice=st.integers(0, 8))
    def move(self, who, choice):
        page = self.here(who)
        if free := game(page.visit).legal_moves:
            page.press(free[choice % len(free)])
            self.send(who)

    @rule(who=PEOPLE, moves=st.integers(1, 9), is_lost=st.booleans())
    def play_by_message(self, who, moves, is_lost):
        for turn in range(moves):
            self.move((who + turn) % 2, turn)
            self.open_a_link((who + turn + 1) % 2, 0, 0, is_lost)

    @rule(who=PEOPLE)
    def send(self, who):
        page = self.here(who)
        if page.friend and page.friend.place is not None:
            self.sent[who].append(page.press("pass-turn").view.dialog.query)
            page.press("invite-done")

    @rule(who=PEOPLE)
    def ask_for_a_new_game(self, who):
        page = self.here(who)
        if page.friend:
            page.press(page.view.main.action_id, "restart-ok")

    @rule(who=PEOPLE, variant=VARIANTS)
    def ask_for_another_game(self, who, variant):
        if (page := self.here(who)).friend:
            page.press(f"try-{variant}")

    @rule(who=PEOPLE, key=st.sampled_from(["accept", "decline", "withdraw"]))
    def answer(self, who, key):
        self.here(who).press(f"request-{key}")

    @rule(who=PEOPLE, has_left=st.booleans())
    def go(self, who, has_left):
        page = self.here(who)
        (page.press("leave") if has_left else page).close()

    @precondition(lambda self: len(self.sent[1]) > 3)
    @rule(who=PEOPLE)
    def end(self, who):
        self.here(who).press("your-games", "wake", "end-game-0", "end-game-ok", "games-done")

    @rule()
    def lose_the_server(self):
        self.store = MemoryStore()

    @rule(who=PEOPLE, browser=BROWSERS, age=st.integers(0, 5), is_lost=st.booleans())
    def open_a_link(self, who, browser, age, is_lost):
        messages = self.sent[1 - who]
        if not messages:
            return
        link = messages[max(0, len(messages) - 1 - age)]
        has_pass = links.read(link).link.position.seat_pass
        if is_lost:
            self.lose_the_server()
        # Without a pass, a second browser would be a third person.
        page = self.open(who, link, self.storages[who][browser if has_pass else 0])
        if "claim-seat" in offers(page.visit):
            page.press("claim-seat")
        if page.friend.place is not None:
            position, room = links.read(link).link.position, page.friend.room
            is_told = "does not fit" in page.view.note or page.friend.room.is_ended
            assert is_told or page.visit.online.notice or merge.leads_to(position, room)

    @precondition(lambda self: self.sent[1])
    @rule(first=PEOPLE, lost=st.lists(st.booleans(), min_size=2, max_size=2))
    def exchange_newest_links(self, first, lost):
        """Both are written before either is read, so they cross."""
        for who in (0, 1):
            self.send(who)
        if any(self.here(who).friend.place is None for who in (0, 1)):
            return  # a second browser came too late for a game that had ended
        seen = []
        for who, is_lost in zip((first, 1 - first), lost, strict=True):
            if is_lost:
                self.lose_the_server()
            page = self.open(who, self.sent[1 - who][-1], self.pages[who].storage)
            page.press("claim-seat", "take-link")
            assert page.friend.place == who
            seen.append(page.view)
        assert seen[0].scene.game == seen[1].scene.game
        has_ended = any(view.status == "The game has ended" for view in seen)
        if not (seen[0].scene.game.is_over or has_ended):
            assert sorted(view.status for view in seen) == ["Your friend's turn", "Your turn"]


TestSchedules = pytest.mark.exhaustive(Schedules.TestCase)
TestSchedules.settings = settings(max_examples=100, stateful_step_count=30)
