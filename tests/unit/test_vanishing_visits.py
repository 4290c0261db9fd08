"""Vanishing among the rest: choosing it, its offers, the record, Resume and rooms."""

import pytest

from tests.support.learners import play_out
from tests.support.pages import Page, pair, take_turns
from tests.support.sequences import O_WINS, SIXTY, TIE
from tests.support.visits import act, game, offers, score, visit_after
from tictactoe import solver
from tictactoe.opponent import Level
from tictactoe.play.match import Match, Options
from tictactoe.progress import record
from tictactoe.rooms import links
from tictactoe.rooms.store import MemoryStore


def fastest(visit):
    return solver.strongest_moves(game(visit))[0]


def test_a_second_tie_offers_it_and_the_score_goes_on():
    visit = visit_after(*TIE)
    assert offers(visit) == []
    assert offers(act(visit, "start", *TIE)) == ["try-vanishing"]
    view = act(visit, "try-vanishing", *SIXTY[:6]).view()
    assert (view.badge, "faded" in view.sentence) == ("Vanishing", True)
    assert act(visit, *SIXTY[6:]).view().status == "It's a Tie"
    assert (score(visit), visit.tally.games_in(visit.id), offers(visit)) == ((0, 3, 0), 3, [])


@pytest.mark.parametrize("level", Level)
def test_two_ties_offer_it_against_any_level(level):
    visit = visit_after()
    for offered in ([], ["try-vanishing"]):
        visit.mode.match = Match(TIE[:-1], True, Options(level))
        assert offers(act(visit, TIE[-1])) == offered


def test_a_choice_in_mid_game_waits_for_the_next():
    visit = visit_after(4, "vanishing")
    assert (visit.view().badge, "next game" in visit.view().sentence) == ("", True)
    assert act(visit, "restart", "restart-ok").view().badge == "Vanishing"


def test_the_app_opens_on_classic_and_resume_keeps_its_own_game():
    page = Page(MemoryStore()).press("vanishing", *SIXTY[:9]).reloaded()
    assert page.view.badge == ""
    view = page.press("resume").view
    assert (page.moves, view.badge, view.sentence) == (SIXTY[:9], "Vanishing", "")
    assert page.press("undo").view.scene.game.leaving == SIXTY[2]


def tables(visit):
    return act(visit, "record").view().dialog.results


def test_the_record_keeps_it_apart_from_classic_by_level_and_with_friends():
    host = Page(MemoryStore()).press("vanishing", "invite", "invite-cancel")
    take_turns(host, Page(host.store, host.code), *O_WINS)
    host.press("leave", "unbeatable", "side-X", "start")
    play_out(host.visit, fastest)
    assert tables(host.press("wake").reopened().visit) == {
        "Vanishing": {"Perfect": (0, 0, 1), "Friends": (1, 0, 0)}
    }
    assert record.best_run(host.visit.tally) == 0


@pytest.mark.parametrize(
    ("help_taken", "note", "unaided"),
    [
        ((), "You beat Perfect!", 1),
        (("hint",), "You beat Perfect! Now try it with no help.", 0),
        ((4, "undo"), "You beat Perfect! Now try it with no help.", 0),
    ],
)
def test_beating_perfect_stays_in_the_record_if_there_was_no_help(help_taken, note, unaided):
    page = Page(MemoryStore()).press("vanishing", "unbeatable", "start")
    assert (page.view.cards[2].level, "can be beaten" in page.view.sentence) == ("Perfect", True)
    page = page.press(*help_taken, 1).reloaded().press("resume")
    view = play_out(page.visit, fastest).view()
    assert (view.status, view.sentence) == ("You Win", note)
    shown = page.press("wake").reloaded().press("resume", "record").view.dialog
    assert (shown.results["Vanishing"]["Perfect"], shown.wins_over_perfect) == ((1, 0, 0), unaided)


def test_review_opens_where_a_long_game_turned_and_the_retry_is_vanishing():
    visit = play_out(visit_after("vanishing", *SIXTY[:30]), fastest)
    lesson = act(visit, "review").view().dialog.lesson
    assert (visit.dialog.move > 20, "lost the game" in lesson.headline) == (True, True)
    assert game(act(visit, "try-again")).leaving is not None


@pytest.mark.parametrize("is_here", [True, False])
def test_in_a_room_it_is_a_rematch_that_says_which_game(is_here):
    host, guest = pair(MemoryStore(), *TIE)
    assert "try-vanishing" not in offers(host.visit)
    host.press("start")
    take_turns(guest.press("wake", "start"), host.press("wake"), *TIE)
    assert offers(host.visit) == ["try-vanishing"]
    if not is_here:
        guest.close()
    host.press("wake", "try-vanishing")
    guest = guest if is_here else Page(MemoryStore(), host.link, guest.storage)
    assert "Vanishing" in guest.view.sentence
    assert guest.press("request-accept").view.badge == "Vanishing"
    assert record.results(guest.visit.tally, record.FRIENDS) == (0, 2, 0)


@pytest.mark.exhaustive
def test_sixty_moves_by_message_through_sixty_servers():
    pages = [Page(MemoryStore()).press("vanishing", "invite", "invite-cancel"), None]
    storages = [pages[0].storage, {}]
    for number, cell in enumerate(SIXTY):
        mover, other = number % 2, 1 - number % 2
        link = pages[mover].press(cell).link
        assert len(f"https://a-name-of-some-length.streamlit.app/{link}") < 200
        pages[other] = Page(MemoryStore(), link, storages[other])
        assert pages[other].moves == SIXTY[: number + 1]
    assert [page.press("wake").visit.tally.count for page in pages] == [1, 1]
    assert tables(pages[0].visit)["Vanishing"]["Friends"] == (0, 1, 0)


@pytest.mark.parametrize("fault", [{"variant": 2}, {"move_count": 61}, {"variant": 0}])
def test_a_link_with_an_unknown_variant_or_an_illegal_move_is_refused(monkeypatch, fault):
    host = Page(MemoryStore()).press("vanishing", "invite", "invite-cancel")
    take_turns(host, Page(host.store, host.code), *SIXTY[:12])
    fields = links._encode(host.friend.room, 1)._replace(**fault)
    monkeypatch.setattr(links, "_encode", lambda *_: fields)
    assert links.read(host.link).is_incomplete


def test_a_saved_game_with_an_unknown_variant_is_not_offered():
    saved = '{"moves":%s,"started":true,"pairing":{"variant":"%s"}}'
    for variant, is_offered in (("Vanishing", True), ("Giant", False)):
        page = Page(MemoryStore(), saved_game=saved % (list(O_WINS[:3]), variant))
        assert ("resume" in offers(page.visit)) == is_offered


@pytest.mark.parametrize("is_by_link", [False, True])
def test_the_last_moves_warn_of_the_tie_and_the_tie_says_why(is_by_link):
    one = two = Page(MemoryStore()).press("vanishing")
    if is_by_link:
        two = Page(one.store, one.press("invite", "invite-cancel").code)
    take_turns(one, two, *SIXTY[:52])
    said = [(one, two)[n % 2].press(SIXTY[n]).view.sentence for n in range(52, 60)]
    assert "tie" not in said[0]
    assert said[1:-1] == [
        f"This is move {number} of 60: with no line by then, it is a tie"
        for number in range(55, 61)
    ]
    assert said[-1] == one.view.sentence == "Nobody made a line in 60 moves"
