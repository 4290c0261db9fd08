import pytest

from tests.support.learners import answer_on, best
from tests.support.pages import Page, pair
from tests.support.visits import offers
from tictactoe.rooms.store import MemoryStore
from tictactoe.teaching import chapters
from tictactoe.visit.common.mode import Address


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
