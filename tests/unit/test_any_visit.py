"""Any action in any mode, on three browsers that share rooms, with reloads and restarts."""

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from tests.support.pages import Page
from tests.support.visits import carried, game, score
from tictactoe.play import actions
from tictactoe.progress import course, record
from tictactoe.rooms.store import MemoryStore
from tictactoe.visit.course.final import Final
from tictactoe.visit.exchange import stored
from tictactoe.visit.local.mode import Local

PEOPLE = st.integers(0, 2)
KEYS = [key for key, action in actions.BY_ID.items() if getattr(action, "row", 0) < 2]
DIALOG_OPENERS = ["restart", "invite", "practice", "record", "erase", "review"]


class Browser:
    """One tab, and what a person who watches it would count."""

    def __init__(self, store, earlier, seed):
        self.page = Page(store, storage={stored.GAMES_PREFIX + "0" * 12: earlier})
        self.page.visit.seed = seed
        self.earlier, self.alone, self.toasts = earlier, 0, 0
        self.moved_in = set()  # games by link, as (code, number)

    @property
    def visit(self):
        return self.page.visit

    def press(self, key):
        was, had_toasted = self.visit.local.match, self.visit.tally.celebrated
        was_on, recorded, room = type(self.visit.mode), self.recorded, self.page.friend
        was_final, learnt = was_on is Final, course.learnt(self.visit.tally)
        self.page.press(key)
        assert course.learnt(self.visit.tally) >= learnt or key == "erase-ok"
        match = self.visit.local.match
        is_retry = key == "try-again" and sum(match.points) != sum(was.points)
        if match.game.is_over and (not was.game.is_over or is_retry) and key != "resume":
            self.alone += 1
            assert sum(match.score) == sum(was.score) + 1
            assert self.recorded == recorded + bool(match.pairing.level)
        elif was_final and self.recorded > recorded:
            self.alone += 1
            assert (game(self.visit).is_over, self.recorded) == (True, recorded + 1)
        elif key not in ("resume", "erase-ok"):
            assert self.recorded == recorded
            assert match.score == was.score or match.pairing != was.pairing
        if room and room.side and key.startswith("cell"):
            self.moved_in.add((room.copy.code, room.copy.number))
        if was_on is not Local and key == "leave":
            assert self.visit.mode == Local(match, self.visit.local.saved_game)
            assert (match.started, self.visit.dialog, self.page.code) == (False, None, "")
            assert match.pairing == self.visit.options.pairing
        self.toasts += self.visit.tally.celebrated and not had_toasted

    def reload(self, address=None):
        seed, self.page = self.visit.seed, self.page.close().reloaded(address)
        self.visit.seed = seed

    @property
    def recorded(self):
        levels = (name for (_game, level), name in record.OPPONENTS.items() if level)
        return sum(sum(record.results(self.visit.tally, name)) for name in levels)

    @property
    def stored_games(self):
        return sum(n for key, n in self.page.storage.items() if key.startswith(stored.GAMES_PREFIX))


class Visits(RuleBasedStateMachine):
    @initialize(earlier=st.integers(0, 6))
    def open_the_app(self, earlier):
        self.store, self.finished_by_link = MemoryStore(), set()
        self.browsers = [Browser(self.store, earlier, seed) for seed in range(3)]

    @rule(who=PEOPLE, key=st.sampled_from(KEYS))
    def press(self, who, key):
        self.browsers[who].press(key)
        if (client := self.browsers[who].page.friend) and client.room.match.game.is_over:
            self.finished_by_link.add((client.copy.code, client.copy.number))

    @rule(who=PEOPLE, key=st.sampled_from(DIALOG_OPENERS), is_yes=st.booleans())
    def open_a_dialog_and_answer_it(self, who, key, is_yes):
        self.press(who, key)
        if name := self.browsers[who].visit.dialog_name:
            yes = f"{name}-ok"
            self.press(who, yes if is_yes and yes in actions.BY_ID else actions.CLOSERS[name])

    @rule(who=PEOPLE, choice=st.integers(0, 5))
    def press_what_is_on_show(self, who, choice):
        view = self.browsers[who].page.view
        buttons = [view.main, *view.row]
        button = buttons[choice % len(buttons)]
        self.press(who, button.action_id or button.widget_key)

    @rule(order=st.permutations(range(9)), moves=st.sampled_from([2, 9]))
    def all_play_on(self, order, moves):
        for number in range(moves):
            for who, browser in enumerate(self.browsers):
                free = game(browser.page.press("wake").visit).legal_moves
                if free and (number % 2 or browser.page.friend):
                    self.press(who, f"cell-{min(free, key=order.index)}")

    @rule(host=PEOPLE, guest=PEOPLE)
    def invite(self, host, guest):
        self.open_a_dialog_and_answer_it(host, "invite", True)
        self.browsers[guest].page.run(address=self.browsers[host].page.code)

    @rule(sender=PEOPLE, reader=PEOPLE, is_lost=st.booleans())
    def pass_a_link(self, sender, reader, is_lost):
        if sender != reader and self.browsers[sender].page.friend:
            link = self.browsers[sender].page.link
            self.browsers[sender].reload(address="")
            if is_lost:
                self.restart_the_server()
            self.browsers[reader].reload(address=link)

    @rule(who=PEOPLE, key=st.sampled_from(["open-game-0", "end-game-0"]))
    def use_your_games(self, who, key):
        for pressed in ("your-games", "wake", key, "end-game-ok", "games-cancel"):
            self.press(who, pressed)

    @rule(seconds=st.sampled_from([1, 61, 86_400]))
    def let_time_pass(self, seconds):
        for browser in self.browsers:
            browser.page.now += seconds

    @rule(who=PEOPLE)
    def reload(self, who):
        self.browsers[who].reload()

    @rule()
    def restart_the_server(self):
        self.store = MemoryStore()
        for browser in self.browsers:
            browser.page.store = self.store

    @rule(who=PEOPLE)
    def a_repeated_message_changes_nothing(self, who):
        page = self.browsers[who].page
        page.press("wake")
        sent, before = page.sent, page.visit.view()
        page.run(sent=sent)
        assert page.visit.view() == before

    @invariant()
    def the_count_is_the_number_of_games_finished(self):
        for browser in self.browsers:
            tally = browser.page.press("wake", "wake").visit.tally
            by_link = tally.count - browser.earlier - browser.alone
            assert tally.count == browser.stored_games
            assert 0 <= by_link <= len(browser.moved_in & self.finished_by_link)
            assert by_link >= sum(record.results(tally, record.FRIENDS))
            assert browser.toasts <= (browser.earlier < 5 <= tally.count)

    @invariant()
    def a_room_scores_what_it_has_finished_and_its_seats_have_counted(self):
        for browser in self.browsers:
            if (client := browser.page.friend) and client.place is not None:
                assert sum(score(browser.visit)) == client.room.finished
                claim = client.room.seats[client.place].claim_of(client.me)
                assert browser.visit.tally.count >= client.room.finished - claim.since

    @invariant()
    def the_row_has_at_most_three_controls(self):
        assert all(len(browser.page.view.row) <= 3 for browser in self.browsers)

    @invariant()
    def the_snapshot_round_trips(self):
        for browser in self.browsers:
            assert carried(browser.visit) == browser.visit

    @invariant()
    def the_computer_is_never_left_to_move(self):
        for browser in self.browsers:
            match = browser.visit.local.match
            assert not (match.in_progress and match.game.mover is match.pairing.computer)


TestVisits = pytest.mark.exhaustive(Visits.TestCase)
TestVisits.settings = settings(max_examples=60, stateful_step_count=40)
