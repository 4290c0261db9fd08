"""The catalogues against the code, and the language as a part of the visit."""

import re
import threading
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from random import Random

import pytest
from babel.messages import Catalog, pofile

from tests.support import sentences
from tests.support.pages import Page, pair
from tests.support.visits import act, game, offers, report, visit_after
from tictactoe import coach
from tictactoe.rooms.store import MemoryStore
from tictactoe.rules import Game
from tictactoe.visit.exchange import stored, sync
from tictactoe.visit.exchange.context import RunContext
from tictactoe.visit.state import Visit
from tictactoe.visit.update import follow
from tictactoe.words import language

TRANSLATED = language.CODES[1:]


def places(text):
    return sorted(re.findall(r"\{[^}]*\}|[{}]", text))


def view_of(visit, part=Visit.view):
    """As a run of its own would make it."""

    def run():
        language.speak(visit.spoken_language)
        return part(visit)

    return copy_context().run(run)


def preferring(*tags):
    visit = visit_after()
    stored.apply_report(visit, report(visit, languages=[*tags]))
    return visit


def test_the_seven_that_the_docs_name_are_there():
    assert {*language.CODES} >= {"en", "ar", "es", "fr", "hi", "pt", "zh_Hans"}


@pytest.mark.parametrize("code", TRANSLATED)
def test_a_catalogue_has_every_sentence_and_no_other_with_the_same_places(code):
    catalogue = sentences.catalogue(code)
    messages = [message for message in catalogue if message.id]
    assert {message.id for message in messages} == {*sentences.in_the_code()}
    for message in messages:
        assert not message.fuzzy
        if not message.pluralizable:
            assert message.string
            assert {*places(message.string)} == {*places(message.id)}, message.id
            continue
        assert len([form for form in message.string if form]) == catalogue.num_plurals
        # A form for one or two may spell its number out.
        assert all(places(form) in ([], ["{count}"]) for form in message.string)
        assert places(message.string[-1]) == ["{count}"]


@pytest.mark.parametrize("code", ["ja", "de", "ar_EG"])  # with one form, two and six
def test_a_sentence_that_awaits_its_translation_is_in_english(code, tmp_path, monkeypatch):
    catalogue = Catalog(locale=code, fuzzy=False)
    catalogue.add("Well played!", "")
    catalogue.add(("{count} win", "{count} wins"), ("",) * catalogue.num_plurals)
    with (tmp_path / f"{code}.po").open("wb") as target:
        pofile.write_po(target, catalogue)
    monkeypatch.setattr(language, "FOLDER", tmp_path)
    monkeypatch.setattr(language, "CODES", ("en", code))

    def run():
        language.speak(code)
        wins = [language.ngettext("{count} win", "{count} wins", count) for count in range(3)]
        return [language._("Well played!"), *wins]

    assert copy_context().run(run) == ["Well played!", "0 wins", "1 win", "2 wins"]


@pytest.mark.parametrize(
    ("tags", "name"),
    [(["es-MX"], "Español"), (["de", "pt-PT", "en"], "Português"), (["zh-CN"], "简体中文")],
)
def test_the_browsers_language_is_offered_by_its_own_name_until_one_is_chosen(tags, name):
    visit = preferring(*tags)
    view = view_of(visit)
    assert (view.status, view.row[0][1:3]) == ("Tap a square to play", (name, "language-offer"))
    assert view_of(act(visit, view.row[0].action_id)).status != view.status
    assert "language-offer" not in offers(act(visit, "language-en"))


@pytest.mark.parametrize("tags", [[], ["en-US", "es"], ["de"], ["<b>", ""]])
def test_no_other_browser_is_offered_one(tags):
    assert "language-offer" not in offers(preferring(*tags))


def opened_by(address, *, is_late=False, **items):
    """In a Spanish browser. Community Cloud can deliver the address after storage was read."""
    host = Page(MemoryStore()).press("invite", "invite-cancel", 4)
    visit, address = visit_after(), address.format(link=host.link, code=host.code)
    follow(visit, "" if is_late else address)
    told = report(visit, languages=["es-MX"], items=items)
    stored.apply_report(visit, told)
    follow(visit, address)
    sync.sync_rooms(visit, None, RunContext(host.store, host.now, told))
    return visit


@pytest.mark.parametrize(
    ("address", "is_late"), [("{link}", False), ("{link}", True), ("?room={code}", False)]
)
def test_a_friends_link_opens_in_the_browsers_language_and_offers_english(address, is_late):
    visit = opened_by(address, is_late=is_late)
    view = view_of(visit)
    assert (view.status, view.row[0].label) == ("Toca una casilla para jugar", "English")
    assert stored.LANGUAGE_KEY not in stored.entries(visit)
    view = view_of(act(visit, view.row[0].action_id))
    assert (view.status, view.row) == ("Tap a square to play", ())


def test_the_offer_of_english_stands_after_the_way_to_take_an_answer_back():
    host, guest = pair(MemoryStore(), 4, 0)
    host.close()
    other_browser = Page(host.store, guest.link).press("claim-own-seat")
    other_browser.visit.browser_language = "es"
    assert offers(other_browser.visit) == ["give-up-seat", "language-offer"]


def test_a_choice_outranks_a_link_and_a_plain_visit_opens_in_english():
    for visit in (opened_by("{link}", **{stored.LANGUAGE_KEY: "en"}), opened_by("")):
        assert view_of(visit).status == "Tap a square to play"


def test_back_into_a_room_does_not_change_a_plain_visits_language():
    assert view_of(opened_by("?room={code}", is_late=True)).status == "Tap a square to play"


def test_a_choice_in_mid_game_loses_nothing_and_is_remembered():
    page = Page(MemoryStore()).press(4, "language", "language-fr", 0)
    assert (page.moves, view_of(page.visit).status) == ((4, 0), "Au tour du joueur 1")
    assert view_of(page.reopened().visit).main.label == "Nouvelle partie"
    unknown = Page(MemoryStore(), storage={stored.LANGUAGE_KEY: "../es"})
    assert view_of(unknown.visit).main.label == "Start New Game"


@pytest.mark.parametrize(
    ("minutes", "words"),
    [
        (0.99, "just now"),
        (1.9, "1 minute ago"),
        (59.9, "59 minutes ago"),
        (60, "1 hour ago"),
        (23.9 * 60, "23 hours ago"),
        (36 * 60, "1 day ago"),
        (6.9 * 24 * 60, "6 days ago"),
        (13.9 * 24 * 60, "1 week ago"),
    ],
)
def test_an_age_is_rounded_down(minutes, words):
    assert language.ago(int(60 * minutes)) == words


def test_two_players_in_a_room_each_have_their_own_and_send_in_it():
    host, guest = pair(MemoryStore(), 4, 0)
    link = host.link
    host.press("language-es", "pass-turn")
    assert (view_of(host.visit).status, host.link) == ("Te toca", link)
    assert view_of(host.visit).dialog.message.startswith("Aquí está")
    assert view_of(guest.press("wake").visit).status == "Your friend's turn"


def test_runs_at_the_same_instant_keep_their_own_and_the_public_interface_stays_english():
    together = threading.Barrier(len(language.CODES))

    def run(code):
        language.speak(code)
        together.wait()
        return language._("English"), coach.review(Game((0, 3, 1, 4, 2))).summary

    with ThreadPoolExecutor(len(language.CODES)) as pool:
        names, summaries = zip(*pool.map(run, language.CODES), strict=True)
    assert names == tuple(map(language.own_name, language.CODES))
    assert (len({*names}), {*summaries}) == (len(names), {"Move 2 decided the game."})


def words_of(view, briefing):
    dialog = view.dialog
    texts = [view.status, view.sentence, view.badge, view.tab]
    texts += [*briefing.story, *briefing.basis.game.statuses.values()]
    texts += [f"{card.name} {card.level}" for card in view.cards]
    texts += [button.label for button in (view.main, *view.row)]
    texts += [button.label for button in getattr(dialog, "actions", ())]
    texts += [view.progress.title, view.progress.note, view.progress.place] if view.progress else []
    texts += [getattr(dialog, name, "") for name in ("title", "message", "move_in_words")]
    texts += [*getattr(dialog, "results", ())]
    if lesson := getattr(dialog, "lesson", None):
        texts += [lesson.headline, lesson.cause, lesson.rule]
    for row in getattr(dialog, "rows", None) or ():
        texts += [getattr(row, name, "") for name in ("title", "rule", "state", "score", "age")]
    return " ".join(filter(None, texts))


@pytest.mark.exhaustive
def test_a_pseudo_language_finds_no_english_in_any_view(tmp_path, monkeypatch):
    sentences.write_pseudo_catalogue(tmp_path)
    monkeypatch.setattr(language, "FOLDER", tmp_path)
    monkeypatch.setattr(language, "CODES", ("en", "eo"))
    elsewhere = ["hint", "review", "review-next", "leave", "practice", "course-map", "record"]
    elsewhere += ["your-games", "vanishing", "classic", "medium", "unbeatable", "restart-ok"]
    for rng in map(Random, range(25)):
        pages = pair(MemoryStore(), 4, 0)
        for _ in range(120):
            page = rng.choice(pages)
            page.visit.chosen_language, page.visit.seed = "eo", rng.getrandbits(32)
            view = view_of(page.press("wake").visit)
            words = words_of(view, view_of(page.visit, Visit.briefing))
            assert sentences.english_words(words) == set(), words
            shown = [button.action_id or button.widget_key for button in (view.main, *view.row)]
            free = game(page.visit).legal_moves or shown
            page.press(rng.choice(rng.choice([free, free, free, shown, elsewhere])))


@pytest.mark.parametrize("code", ["de", "../es", ""])
def test_a_snapshot_with_an_unknown_browser_language_is_offered_none(code):
    visit = visit_after()
    visit.browser_language = code
    assert [control.widget_key for control in view_of(visit).row] == ["play-computer", "invite"]
