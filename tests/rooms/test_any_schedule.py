"""Two people with several browsers each, a stranger, and servers that forget at any point."""

from copy import deepcopy

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from tests.support.pages import NOW, Page
from tests.support.visits import game, offers
from tictactoe.rooms import links, merge
from tictactoe.rooms.store import MemoryStore

PEOPLE = st.integers(0, 1)
VARIANTS = st.sampled_from(["classic", "vanishing"])
BROWSERS = st.integers(0, 6)  # the first two are the players' first
ANSWERS = st.sampled_from(["claim-seat", "claim-own-seat", "wake"])


class Browser:
    def __init__(self, first_of=None):
        self.storage, self.page, self.first_of = {}, None, first_of
        self.claimed = {first_of} - {None}  # the sides that it has said are its own


class Schedules(RuleBasedStateMachine):
    @initialize(variant=VARIANTS, starter=PEOPLE, moves=st.sampled_from([0, 0, 1, 2, 3]))
    def invite(self, variant, starter, moves):
        self.store, self.now = MemoryStore(), NOW
        self.browsers = [Browser(0), Browser(1), *(Browser() for _ in range(5))]
        self.in_use = self.browsers[:2]  # by each side
        host = Page(self.store, storage=self.in_use[0].storage)
        self.in_use[0].page = host.press(variant, "invite", "invite-cancel")
        self.code, self.sent, self.has_guest = host.code, [[host.link], []], False
        self.open_a_link(1, 1, 0, is_lost=False, answer="wake")
        self.play_by_message(starter, moves, is_lost=False)

    def open(self, browser, address):
        self.now += 1
        if browser.page:
            browser.page.close()
        browser.page = Page(self.store, address, browser.storage, self.now)
        return browser.page

    def here(self, browser):
        """Its page, opened again if it has been closed or has left the room."""
        page = browser.page
        if page.store is not self.store or not page.friend:
            page = self.open(browser, self.code)
        page.now = self.now
        return page.press("wake")

    def playing(self, who):
        """The browser that the side last used, or its first if that one no longer plays it."""
        client = self.here(self.in_use[who]).friend
        if not client or client.place != who:
            self.in_use[who] = self.browsers[who]
        return self.here(self.in_use[who])

    def write(self, page):
        if page.friend and (place := page.friend.place) is not None:
            self.sent[place].append(page.press("show-link").view.dialog.query)
            page.press("shared", "invite-cancel")

    @rule(who=PEOPLE, choice=st.integers(0, 8))
    def move(self, who, choice):
        page = self.playing(who)
        if free := game(page.visit).legal_moves:
            self.write(page.press(free[choice % len(free)]))
            self.has_guest |= page.friend is not None and page.friend.place == 1

    @rule(choice=st.integers(0, 8), is_lost=st.booleans())
    def move_as_the_host_and_send_nothing(self, choice, is_lost):
        page = self.playing(0)
        if free := game(page.visit).legal_moves:
            page.press(free[choice % len(free)])
        if is_lost:
            self.lose_the_server()

    @rule(who=PEOPLE, moves=st.integers(1, 9), is_lost=st.booleans())
    def play_by_message(self, who, moves, is_lost):
        for turn in range(moves):
            mover, reader = (who + turn) % 2, (who + turn + 1) % 2
            self.move(mover, turn)
            self.open_a_link(reader, self.browsers.index(self.in_use[reader]), 0, is_lost, "wake")

    @rule(who=PEOPLE)
    def send(self, who):
        self.write(self.playing(who))

    @rule(who=PEOPLE)
    def ask_for_a_new_game(self, who):
        page = self.playing(who)
        if page.friend:
            page.press("start" if game(page.visit).is_over else "restart", "restart-ok")

    @rule(who=PEOPLE, variant=VARIANTS)
    def ask_for_another_game(self, who, variant):
        if (page := self.playing(who)).friend:
            page.press(f"try-{variant}")

    @rule(who=PEOPLE, key=st.sampled_from(["accept", "decline", "withdraw"]))
    def answer(self, who, key):
        self.playing(who).press(f"request-{key}")

    @rule(who=PEOPLE, has_left=st.booleans())
    def go(self, who, has_left):
        page = self.playing(who)
        (page.press("leave") if has_left else page).close()

    @precondition(lambda self: self.sent[1])
    @rule(who=PEOPLE)
    def end(self, who):
        page = self.playing(who).press("your-games", "wake", "end-game-0", "end-game-ok")
        if message := getattr(page.view.dialog, "query", None):
            self.sent[who].append(message)
        page.press("invite-cancel", "games-cancel")

    @rule()
    def lose_the_server(self):
        self.store = MemoryStore()

    @rule(who=PEOPLE, number=BROWSERS, age=st.integers(0, 5), is_lost=st.booleans(), answer=ANSWERS)
    def open_a_link(self, who, number, age, is_lost, answer):
        """Any browser opens a message that was written to this side."""
        messages, browser = self.sent[1 - who], self.browsers[number]
        if not messages:
            return
        link = messages[max(0, len(messages) - 1 - age)]
        if is_lost:
            self.lose_the_server()
        page = self.open(browser, link)
        if answer in offers(page.visit):
            place = who if answer == "claim-seat" else 1 - who
            browser.claimed.add(place)
            assert page.press(answer).friend.place == place
        if (place := page.friend.place) is not None:
            self.in_use[place] = browser
            position, room = links.read(link).link.position, page.friend.room
            assert browser.first_of == place or not position.seats[place].is_locked
            is_told = "does not fit" in page.view.sentence or page.friend.room.is_ended
            assert is_told or page.visit.online.notice or merge.leads_to(position, room)

    @precondition(lambda self: self.sent[1])
    @rule(who=PEOPLE, is_lost=st.booleans(), answer=ANSWERS)
    def open_the_newest_in_several_browsers(self, who, is_lost, answer):
        for number in range(2, len(self.browsers)):
            self.open_a_link(who, number, 0, is_lost, answer)

    @rule(who=PEOPLE, answer=ANSWERS)
    def give_up(self, who, answer):
        page, browser = self.playing(who), self.in_use[who]
        if "give-up-seat" in offers(page.visit):
            page.press("give-up-seat")
            browser.claimed.discard(who)
            if answer in offers(page.visit):
                browser.claimed.add(page.press(answer).friend.place)

    @precondition(lambda self: "seat_pass" in self.browsers[0].storage["rooms"][self.code])
    @rule(number=st.integers(2, 6), cell=st.integers(0, 8))
    def tap_in_any_browser(self, number, cell):
        """Once the host has heard of the guest: until then, a first move is a claim."""
        browser = self.browsers[number]
        if browser.page and (page := self.here(browser)).friend:
            before = page.friend.room
            if page.view.status == "Tap a square to play":  # an old link has rebuilt the room
                browser.claimed.add(1)
            after = page.press(cell).friend.room
            if after.match.moves != before.match.moves:
                assert before.match.game.mover in map(before.side, browser.claimed)

    @rule(who=PEOPLE)
    def lock(self, who):
        page = self.here(self.browsers[who])
        if page.friend and page.friend.room.can_lock(page.friend.me):
            page.press("lock-seat", "lock-seat-ok")
            for browser in self.browsers[2:]:
                client = self.here(browser).friend if browser.page else None
                assert not client or client.place != who

    @invariant()
    def whoever_opens_an_invitation_that_nobody_has_taken_can_move(self):
        """Tried on a twin of the server, so that the seat stays free."""
        if self.has_guest:
            return
        for invitation in self.sent[0]:
            twin = MemoryStore()
            twin._rooms = deepcopy(self.store._rooms)
            page = Page(twin, invitation, now=self.now)
            assert page.view.status == "Tap a square to play"
            before = game(page.visit)
            cell = before.legal_moves[0]
            assert (page.press(cell).moves, page.friend.place) == ((*before.moves, cell), 1)

    @invariant()
    def first_browsers_keep_their_sides_and_nobody_has_one_unasked(self):
        for browser in self.browsers:
            if client := browser.page and browser.page.friend:
                assert client.place in {*browser.claimed, None}
                if browser.first_of == 0 or (browser.first_of == 1 and self.has_guest):
                    assert client.place == browser.first_of

    @precondition(lambda self: self.sent[1])
    @rule(first=PEOPLE, lost=st.lists(st.booleans(), min_size=2, max_size=2))
    def exchange_newest_links(self, first, lost):
        """Both are written before either is read, so they cross."""
        for who in (0, 1):
            self.write(self.here(self.browsers[who]))
        seen = []
        for who, is_lost in zip((first, 1 - first), lost, strict=True):
            if is_lost:
                self.lose_the_server()
            seen.append(
                self.open(self.browsers[who], self.sent[1 - who][-1]).press("take-link").view
            )
        if all(lost) or not any(browser.claimed for browser in self.browsers[2:]):
            assert seen[0].scene.game == seen[1].scene.game
            has_ended = any(view.status == "The game has ended" for view in seen)
            if not (seen[0].scene.game.is_over or has_ended):
                assert sorted(view.status for view in seen) == ["Your friend's turn", "Your turn"]

    @precondition(lambda self: self.sent[1])
    @rule(forgets=st.randoms(), chance=st.sampled_from([0, 0.3, 1]))
    def all_read_the_newest_messages(self, forgets, chance):
        """Each browser that plays writes one, and then reads everyone's."""
        used = [browser for browser in self.browsers if browser.page]
        messages, seen = [], set()

        def open_anywhere(browser, address):
            if forgets.random() < chance:
                self.lose_the_server()
            return self.open(browser, address).press("take-link").friend

        for browser in used:
            if (client := open_anywhere(browser, self.code)) and client.place is not None:
                messages.append(browser.page.link)
        for browser in used:
            *_, client = (open_anywhere(browser, message) for message in messages)
            if client.place is not None:
                room = client.room
                seen.add((room.number, room.match.game, room.side(0), room.is_ended))
        assert len(seen) == 1


TestSchedules = pytest.mark.exhaustive(Schedules.TestCase)
TestSchedules.settings = settings(max_examples=100, stateful_step_count=30)
