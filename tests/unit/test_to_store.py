"""What a page is told to write and to read, and what a reload makes of it."""

import json

import pytest

from tests.support.learners import best
from tests.support.pages import Page, pair
from tests.support.sequences import O_WINS
from tests.support.visits import report, score, visit_after
from tictactoe.opponent import Level
from tictactoe.play.preferences import LANGUAGE_KEY
from tictactoe.rooms.store import MemoryStore
from tictactoe.visit.exchange import endings, stored
from tictactoe.visit.update import follow


def reloaded_after(page, *unanswered):
    """As browser/storage.js saves the presses that it has shown."""
    game, part = page.to_store.so_far.game, page.to_store.so_far.part
    game.get(part, game)["presses"] = unanswered
    page.saved_game = json.dumps(game)
    return page.reloaded("")


@pytest.mark.parametrize("is_asking", [False, True])
@pytest.mark.parametrize("start", ["vanishing", "chapter-6"])
def test_a_reload_replays_an_answer_only_if_its_question_was_open(start, is_asking):
    page = Page(MemoryStore()).press(start, 0)
    moves = page.moves
    page = reloaded_after(page.press(*["restart"] * is_asking), "restart-ok", "cell-8")
    kept = (8,) if is_asking else (*moves, 8)
    assert page.press("resume").moves[: len(kept)] == kept


def test_resume_counts_the_computers_win_but_no_ending_that_the_page_has_stored():
    page = Page(MemoryStore()).press(*O_WINS[:-1])
    again = [f"cell-{cell}" for cell in O_WINS]
    page = reloaded_after(page, again[-1], "start", *again).press("resume")
    assert (score(page.visit), page.visit.tally.count) == ((2, 0, 0), 0)
    page = reloaded_after(page.press("unbeatable", "start", 0, 1), "cell-3").press("resume")
    assert (page.view.status, page.visit.tally.count) == ("Computer Wins", 1)


@pytest.mark.parametrize("start", ["unbeatable", "chapter-6"])
def test_what_a_page_is_to_store_at_an_ending_is_what_the_server_comes_to(start):
    page = Page(MemoryStore(), storage={stored.GAMES_PREFIX + "0" * 12: 3}).press(start)
    while len(page.moves) < 8:
        assert endings.of(page.visit).records == {}
        page.press(best(page.visit))
    ahead, last = endings.of(page.visit), best(page.visit)
    assert (ahead.until_toast, page.visit.tally.count) == (2, 3)
    by_the_page = {ahead.games_key: ahead.games + 1} | ahead.records[last]
    assert stored.entries(page.press(last).visit) == by_the_page


def test_a_reload_keeps_the_options_that_were_chosen_for_the_next_game():
    page = Page(MemoryStore()).press(0, 4, "vanishing")
    page = reloaded_after(page, "restart", "restart-ok", "cell-8").press("resume")
    assert (page.moves, page.view.badge) == ((8,), "Vanishing")


@pytest.mark.parametrize("unanswered", [(), ("cell-8",)])
@pytest.mark.parametrize("here", [(), ("unbeatable",)])
@pytest.mark.parametrize("is_before_the_reload", [False, True])
def test_after_resume_the_last_choice_in_any_tab_wins(unanswered, here, is_before_the_reload):
    page = Page(MemoryStore()).press("vanishing", "easy", 1)
    other = page.reopened()
    if is_before_the_reload:
        other.press("medium")
    page = reloaded_after(page, *unanswered)
    if not is_before_the_reload:
        page.press(*here, "wake")
        other.press("medium")
    view = page.press("resume").view
    assert (view.options.level, view.cards[2].level) == (Level.MEDIUM, "Easy")
    assert view.badge == "Vanishing"


def test_a_move_for_a_friend_waits_in_the_tab_through_other_play():
    host, _ = pair(MemoryStore(), 4, 0)
    page = reloaded_after(host, "cell-8").press(1).reloaded("")
    assert page.press("your-games", "open-game-0").moves == (4, 0, 8)


def test_until_storage_is_read_nothing_in_the_tab_is_overwritten():
    visit = visit_after()
    asked = stored.to_store(visit, None, {})
    assert (asked.is_read, asked.in_tab) == (False, {})
    assert (asked.ledgers, asked.question) == ([visit.id], visit.id)
    stored.apply_report(visit, report(visit))
    asked = stored.to_store(visit, report(visit), {})
    assert (asked.is_read, [*asked.in_tab.values()], asked.question) == (True, [None] * 3, "")


def test_the_link_that_opened_a_room_is_kept_at_once():
    link, visit = pair(MemoryStore(), 4, 0)[0].link, visit_after()
    follow(visit, link)
    assert stored.to_store(visit, None, {}).in_tab == {stored.LINK_KEY: link}


def test_a_page_is_asked_for_just_the_copies_that_are_needed():
    host, _ = pair(MemoryStore(), 4, 0)
    assert (host.to_store.copies_of, host.to_store.question) == (host.code, "")
    assert (host.press("your-games").to_store.copies_of, host.to_store.question) == ("*", "*")
    assert host.press("wake").to_store.question == ""
    assert host.press("leave", 4, "wake").to_store.copies_of == ""


def test_a_page_reports_again_when_a_copy_or_a_ledger_is_new_or_has_gone():
    host, guest = pair(MemoryStore(), 4)
    assert guest.to_store.copies_of == "*"
    guest.press(0)
    (ledger,) = {*guest.to_store.ledgers} - {guest.visit.id}
    assert guest.to_store.question == f"{ledger} {host.code}"
    assert guest.press("wake").to_store.question == ""
    assert stored.to_store(guest.visit, guest.report, {host.code: None}).question == host.code


def test_a_copy_under_another_rooms_key_is_ignored():
    host, _ = pair(MemoryStore(), 4, 0)
    storage = host.storage | {"rooms": {"0" * 20: host.storage["rooms"][host.code]}}
    assert Page(MemoryStore(), "", storage).press("your-games").view.dialog.rows == ()


@pytest.mark.parametrize(("presses", "code"), [((), "fr"), (("language-es",), "es")])
def test_a_stored_language_yields_to_a_fresh_choice(presses, code):
    visit = visit_after(*presses)
    stored.apply_report(visit, report(visit, items={LANGUAGE_KEY: "fr"}))
    assert visit.chosen_language == code


def test_erasing_the_record_in_any_tab_keeps_the_count():
    host, _ = pair(MemoryStore(), *O_WINS)
    assert host.reopened().press("record", "erase", "erase-ok").visit.tally.count == 1
    assert (host.view.count, host.press("record").view.dialog.results) == (1, {})
