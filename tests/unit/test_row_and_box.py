"""Which controls the row holds, and which sentence the box says."""

from contextvars import copy_context
from random import Random
from unittest import mock

import pytest

from tests.support.pages import Page, pair, take_turns
from tests.support.sequences import O_WINS, TIE
from tests.support.visits import act, carried, game, offers, offers_in, row, visit_after
from tictactoe.opponent import Level
from tictactoe.play.match import Match, Options
from tictactoe.rooms.store import MemoryStore
from tictactoe.visit.common import ranks
from tictactoe.visit.common.ranks import Rank, Urgency
from tictactoe.words import language

ELSEWHERE = [
    *("hint", "leave", "practice", "invite", "vanishing", "classic", "medium", "unbeatable"),
    *("two-players", "restart-ok", "open-game-0", "end-game-0", "end-game-ok"),
]


def test_a_control_is_there_only_while_it_would_do_something():
    visit = visit_after()
    assert row(visit) == ["play-computer", "invite"]
    assert row(act(visit, "start")) == ["hint", "play-computer"]
    assert row(act(visit, *O_WINS[:2])) == ["hint", "undo"]
    assert row(act(visit, *O_WINS[2:])) == ["review"]
    assert row(act(visit, "practice")) == []
    assert row(act(visit, "next")) == ["hint"]
    assert row(act(visit, "chapter-6")) == []


def test_when_more_apply_the_most_needed_three_stay():
    host, _guest = pair(MemoryStore(), 4, 0)
    host.press("leave", "practice", "leave")
    assert row(host.press("wake").visit) == ["your-games", "next-step", "play-computer"]
    host.visit.browser_language = "es"
    assert row(host.visit) == ["language-offer", "your-games", "next-step"]
    host.press(4, "practice", "leave", "wake")
    assert row(host.visit) == ["resume", "language-offer", "your-games"]


def visits(seed):
    """Of two friends who press at random, reload, and open each other's links, whole or cut."""
    rng, pages = Random(seed), [*pair(MemoryStore(), 4, 0)]
    links = [pages[0].link]
    for _ in range(100):
        who = rng.randrange(2)
        page = pages[who]
        links += [page.link] if page.friend and page.friend.place is not None else []
        if rng.random() < 0.15:
            address = rng.choice(["", links[-1], links[-1][:-3], rng.choice(links)])
            is_new = rng.random() < 0.3
            page = pages[who] = Page(page.store, address) if is_new else page.reloaded(address)
        page.visit.seed = rng.getrandbits(32)
        yield page.press("wake").visit
        shown = [one.action_id or one.widget_key for one in (page.view.main, *page.view.row)]
        free = game(page.visit).legal_moves or shown
        page.press(rng.choice(rng.choice([free, free, free, shown, ELSEWHERE])))


def with_and_without_offers(visit, code):
    def tools_only(sentences, controls, choose=ranks.choose):
        return choose(sentences, [control for control in controls if control.rank is Rank.TOOL])

    visit.browser_language = code
    language.speak(visit.spoken_language)
    with mock.patch.object(ranks, "choose", tools_only):
        bare = visit.view()
    return visit.view(), bare


@pytest.mark.exhaustive
@pytest.mark.parametrize("code", language.CODES)
def test_no_offer_changes_which_sentence_shows(code):
    met = set()
    for visit in (visit for seed in range(8) for visit in visits(seed)):
        shown, bare = copy_context().run(with_and_without_offers, visit, code)
        if bare.sentence and bare.sentences[0].urgency is not Urgency.OFFER:
            assert shown.sentence == bare.sentence
            met |= {(shown.sentences[0].urgency, control.rank) for control in shown.row}
        else:
            assert shown.sentence in [bare.sentence, *(control.about for control in shown.row)]
    assert {urgency for urgency, _rank in met} >= {Urgency.NOTICE, Urgency.LESSON}
    assert code == language.ENGLISH or (Urgency.NOTICE, Rank.LANGUAGE) in met


@pytest.mark.parametrize(
    ("cut", "sentence"),
    [(0, "Your friend won the last game"), (3, "That link is incomplete: ask for it again")],
)
def test_a_guest_in_another_language_hears_the_news_beside_the_offer_of_english(cut, sentence):
    host, guest = pair(MemoryStore(), *O_WINS)
    guest.close()
    link = host.press("wake", "start").link
    visit = guest.reloaded(link[: len(link) - cut]).visit
    visit.browser_language = "es"
    assert (visit.view().sentence, "language-offer" in row(visit)) == (sentence, True)


def tie_with(visit, level):
    visit.options = Options(level)
    visit.mode.match = visit.mode.match.cleared(visit.options).start(TIE[:-1])
    return act(visit, TIE[-1]).view()


def test_an_offer_says_what_it_is_and_is_not_made_a_third_time():
    visit, heard = visit_after(), []
    for _ in range(20):
        view = act(visit, "start", *TIE, "review", "review-cancel").view()
        heard.append((offers(visit), view.sentence))
        visit = carried(visit)
    offered = (["try-vanishing"], "In Vanishing, each player has only three marks")
    assert heard == [([], ""), offered, offered] + [([], "")] * 17


def test_an_offer_that_is_taken_has_not_been_passed_over():
    visit = visit_after(*TIE, "start")
    for _ in range(3):
        assert offers(act(visit, *TIE)) == ["try-vanishing"]
        act(visit, "try-vanishing", "classic")


@pytest.mark.parametrize(("moves", "first"), [(O_WINS, 2), ((0, 4, 1, 2, 3), 1)])
def test_nor_is_an_offer_after_wins_or_losses_made_a_third_time(moves, first):
    visit, games = visit_after("medium"), []
    for number in range(8):
        visit.mode.match = Match(moves[:-1], True, visit.options)
        games += [number] if offers(act(visit, moves[-1])) else []
        act(visit, "start")
    assert games == [first, first + 1]


def test_nor_is_one_in_a_room_to_either_friend():
    first, second = pair(MemoryStore(), *TIE)
    host, guest, heard = first, second, []
    for _ in range(4):
        host.press("start")
        guest.press("wake", "request-accept")
        first, second = take_turns(second.press("wake"), first.press("wake"), *TIE)
        heard.append([(offers(page.visit), page.view.sentence) for page in (host, guest)])
    offered = [(["try-vanishing"], "In Vanishing, each player has only three marks")] * 2
    assert heard == [offered] * 2 + [[([], "")] * 2] * 2


def test_two_ties_with_medium_also_offer_the_chapter_that_beats_it():
    visit = visit_after()
    tie_with(visit, Level.MEDIUM)
    assert offers(visit) == []
    view = tie_with(visit, Level.MEDIUM)
    assert offers(visit) == ["next-step", "try-vanishing"]
    assert view.sentence == "A fork beats Medium, and Vanishing gives each player only three marks"
    assert act(visit, offers_in(view)[0].action_id).view().progress.title == "Make a fork"


def test_a_tie_with_another_opponent_does_not_count_towards_that_chapter():
    visit = visit_after(*TIE)
    tie_with(visit, Level.MEDIUM)
    assert offers(visit) == ["try-vanishing"]


def test_a_run_against_unbeatable_is_said_as_it_grows_and_when_it_is_your_best():
    def ties(count):
        return [tie_with(act(visit, "start"), Level.UNBEATABLE).sentence for _ in range(count)]

    visit = visit_after()
    assert ties(4) == [
        "A tie with Unbeatable is the best result there is",
        "Your best run is now 2: try Vanishing, where each player has only three marks",
        "Your best run is now 3: try Vanishing, where each player has only three marks",
        "That makes 4 in a row without losing: your best yet!",
    ]
    visit.mode.match = Match((0, 4, 1, 2), True, visit.options)
    assert act(visit, 3).view().status == "Computer Wins"
    assert ties(5)[2::2] == [
        "That makes 3 in a row without losing",
        "That makes 5 in a row without losing: your best yet!",
    ]
    visit.mode.match = Match(TIE[:-1], True, visit.options, is_assisted=True)
    assert "in a row" not in act(visit, TIE[-1]).view().sentence


def test_the_way_back_to_classic_is_in_options_when_the_row_has_no_place_for_it():
    host = Page(MemoryStore()).press("vanishing", "invite", "invite-cancel")
    host, guest = take_turns(host, Page(host.store, host.code), *O_WINS)
    assert (row(host.visit), host.view.in_options) == (["review", "show-link", "try-classic"], ())
    guest.close()
    assert host.view.in_options == ("try-classic",)
    assert row(host.visit) == ["review", "show-link", "main-button"]
