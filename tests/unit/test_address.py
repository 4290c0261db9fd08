import pytest

from tests.support.learners import answer_on, best
from tests.support.pages import Page, pair
from tests.support.visits import offers
from tictactoe.rooms.store import MemoryStore
from tictactoe.teaching import chapters
from tictactoe.visit.common.mode import Address
from tictactoe.visit.exchange.stored import LANGUAGE_KEY


@pytest.mark.parametrize(
    "text",
    [
        "?chapter=3",
        "?CHAPTER=3.",
        "?chapter%3D3",
        "?chapter= 3 ",
        "?chapter=03",
        "?from=chat&chapter=3)",
    ],
)
def test_a_chapter_is_read_as_people_paste_it(text):
    assert Address.read(text) == Address(chapter=3)


@pytest.mark.parametrize("number", ["", "0", "8", "-1", "31", "3x", "²", "9" * 10**6], ids=range(8))
def test_a_number_that_is_no_chapter_opens_the_map_once_over_the_opening_screen(number):
    address = f"?chapter={number}"
    page = Page(MemoryStore(), address)
    assert page.view.dialog.title == "The course"
    page.press("chapters-cancel", 4).run(address=address)
    assert (page.view.dialog, page.moves) == (None, (4,))


@pytest.mark.parametrize("text", ["", "?chapters=3", "?subchapter=3"])
def test_anything_else_is_the_opening_screen(text):
    assert Address.read(text) == Address()


@pytest.mark.parametrize(("number", "title"), [*enumerate(chapters.TITLES, start=1)])
def test_each_chapter_opens_from_its_address(number, title):
    page = Page(MemoryStore(), f"?chapter={number}")
    assert (page.view.progress.title, page.visit.address.chapter) == (title, number)


def test_a_reload_carries_on_with_the_round():
    page = answer_on(Page(MemoryStore()).press("chapter-2"), best, best).reloaded("?chapter=3")
    assert (page.view.progress.right, page.view.status[:4]) == (2, "Find")
    assert answer_on(page, best).view.progress.right == 3


def test_a_game_that_waits_behind_a_chapter_is_offered_after_a_reload_there():
    page = Page(MemoryStore()).press(4, 0, "practice").reloaded("?chapter=1").press("leave")
    assert "resume" in offers(page.visit)
    assert page.press("resume").moves == (4, 0)


def test_the_friend_is_told_of_a_back_as_of_a_leave():
    host, guest = pair(MemoryStore(), 4, 0)
    guest.run(address="")
    assert "has left" in host.view.sentence


class French(Page):
    languages = ("fr-CA",)


def opened(address, is_late, before=None, storage=None):
    """On Cloud, the address can come after the page has read its storage."""
    first = "" if is_late else address
    page = before.reloaded(first) if before else French(MemoryStore(), first, storage)
    page.run(address=address)
    return page.press("wake")


@pytest.mark.parametrize("is_late", [False, True])
@pytest.mark.parametrize("address", ["?chapter=4", "?chapter=7", "?chapter=12"])
def test_a_chapters_link_opens_in_the_browsers_language_and_offers_english(address, is_late):
    page = opened(address, is_late)
    for one in (page, opened(address, is_late, before=page)):
        assert (one.visit.spoken_language, LANGUAGE_KEY in one.storage) == ("fr", False)
        assert "language-en" in [control.sends for control in one.view.row]
    assert page.press("next", "leave").reopened().visit.spoken_language == "fr"


@pytest.mark.parametrize("is_late", [False, True])
@pytest.mark.parametrize("address", ["?chapter=4", "?chapter=12"])
def test_a_chosen_language_outranks_a_chapters_link(address, is_late):
    page = opened(address, is_late, storage={LANGUAGE_KEY: "en"})
    assert (page.visit.spoken_language, page.storage[LANGUAGE_KEY]) == ("en", "en")


@pytest.mark.parametrize("is_late", [False, True])
def test_whoever_came_in_english_keeps_it_through_reloads_and_back(is_late):
    page = French(MemoryStore()).press("practice", "chapter-6", "leave")
    page.run(address="?chapter=7")
    for address in ("?chapter=7", "?chapter=7", "?chapter=1"):
        assert (page.visit.spoken_language, offers(page.visit)) == ("en", [])
        page = opened(address, is_late, before=page)
    assert (page.visit.spoken_language, LANGUAGE_KEY in page.storage) == ("en", False)
    assert opened("?chapter=4", is_late, before=page).visit.spoken_language == "fr"
