"""Which controls the row holds, and which sentence the box says."""

from contextvars import copy_context
from random import Random
from unittest import mock

import pytest

from tests.support.pages import Page, pair
from tests.support.sequences import O_WINS
from tests.support.visits import act, game, row, visit_after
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
        if bare.sentence:
            assert shown.sentence == bare.sentence
            met |= {(shown.sentences[0].urgency, control.rank) for control in shown.row}
        else:
            assert shown.sentence in ["", *(control.about for control in shown.row)]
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
