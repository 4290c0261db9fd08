"""In a Spanish browser, in which nobody has chosen a language."""

import pytest

from tests.support.pages import Page, pair
from tests.support.sequences import O_WINS
from tests.support.visits import offers


class Spanish(Page):
    languages = ("es-MX",)


def after_reloads(page):
    once = page.reloaded()
    return [one.visit.spoken_language for one in (page, once, once.reloaded())]


def test_a_guest_keeps_the_language_that_they_have_played_in(store):
    host, _ = pair(store)
    guest = Spanish(store, host.link)
    assert "language-offer" in offers(guest.visit)
    guest.press(4)
    for page in (guest, guest.reloaded(), Spanish(store, "", guest.storage)):
        assert (page.visit.spoken_language, "language-offer" in offers(page.visit)) == ("es", False)


@pytest.mark.parametrize("keys", [(), ("leave",), ("practice",), ("options-invite",)])
@pytest.mark.parametrize("has_position", [True, False])
def test_a_reload_keeps_the_language_of_a_guest_who_has_not_moved(store, keys, has_position):
    host, _ = pair(store)
    guest = Spanish(store, host.link if has_position else host.code).press(*keys)
    assert after_reloads(guest) == ["es"] * 3


@pytest.mark.parametrize("keys", [(), (4,), (4, "leave", "wake", "open-game-0")])
def test_a_reload_keeps_the_language_of_a_host_who_came_in_english(store, keys):
    assert after_reloads(Spanish(store).press("invite", "invite-cancel", *keys)) == ["en"] * 3


def test_a_reload_keeps_the_language_in_which_a_friends_answer_opened(store):
    host = Spanish(store).press("invite", "invite-cancel")
    answer = Page(store, host.link).press(4).link
    assert after_reloads(Spanish(store, answer, host.storage)) == ["es"] * 3


@pytest.mark.parametrize("is_in_english", [True, False])
def test_so_does_one_whose_address_comes_late_as_on_cloud(store, is_in_english):
    host = Spanish(store).press("invite", "invite-cancel")
    page = host if is_in_english else Spanish(store, host.link)
    late = page.reloaded("")
    late.run(address=host.code)
    assert late.visit.spoken_language == page.visit.spoken_language


def test_a_reload_keeps_the_language_after_a_rematch_or_a_game_that_was_not_found(store, new_store):
    host, guest = pair(store, *O_WINS)
    host.close()
    assert after_reloads(Spanish(store, host.link, guest.storage).press("start")) == ["es"] * 3
    page = Spanish(new_store(), host.code).press("practice")
    assert after_reloads(page) == ["es"] * 3
