"""A side's first browser can shut the others out, for good."""

import pytest

from tests.support.pages import Page, pair
from tests.support.visits import offers

LOCK = "lock-seat", "lock-seat-ok"
JOINED = "Another browser has joined as you"


@pytest.fixture
def intruded(store):
    """The host, the guest, and someone else who has answered the host's message."""
    host, guest = pair(store, 4, 0, 8)
    return host, guest, Page(store, host.link).press("claim-seat")


def test_the_lock_stands_beside_the_notice_and_then_in_options_in_the_first_browser(intruded):
    host, guest, intruder = intruded
    assert (guest.view.sentence, offers(guest.visit)) == (
        JOINED,
        [LOCK[0]],
    )
    assert not guest.view.in_options
    guest.press(2)
    assert (guest.view.in_options, offers(guest.visit)) == (("lock-seat",), [])
    for page in (host, intruder):
        assert (page.view.in_options, page.press(*LOCK).view.dialog) == ((), None)
        assert page.press("lock-seat").view.dialog is None
    assert not guest.press(*LOCK).view.in_options


def test_the_lock_asks_first(intruded):
    _, guest, intruder = intruded
    assert "An older message may still let" in guest.press("wake", "lock-seat").view.dialog.title
    guest.press("lock-seat-cancel", "lock-seat-ok")
    assert intruder.press(2).moves == (4, 0, 8, 2)


def test_a_lock_shuts_the_others_out_on_a_server_that_knows_of_it(intruded):
    host, guest, intruder = intruded
    message = host.link
    assert guest.press("wake", *LOCK).view.sentence == "Your friend is here"
    for page in (intruder, Page(host.store, message)):
        assert page.press("wake", 2, "claim-seat", 2).moves == (4, 0, 8)
        assert page.view.sentence == "X is locked to another browser"
        assert offers(page.visit) == ["claim-own-seat"]
    guest.close()
    assert host.press("wake").friend.presence == "away"
    assert guest.press(2).moves == (4, 0, 8, 2)


def test_a_browser_that_has_played_is_told_that_it_is_shut_out(intruded):
    _, guest, intruder = intruded
    intruder.press(2)
    guest.press("wake", *LOCK)
    assert intruder.view.sentence == "This browser is locked out: you are watching"
    assert intruder.storage["rooms"] == {}


@pytest.mark.parametrize("place", [0, 1])
@pytest.mark.parametrize("carrier", ["own copy", "friend's copy", "link", "friend's link"])
def test_a_lock_outlives_the_server(new_store, carrier, place):
    pages = pair(new_store(), 4, 0)
    owner, friend = pages[place], pages[1 - place]
    old_message = friend.link
    intruder = Page(owner.store, old_message).press("claim-seat").close()
    owner.press("wake", *LOCK), friend.press("wake")
    address, storage = {
        "own copy": (owner.code, owner.storage),
        "friend's copy": (owner.code, friend.storage),
        "link": (owner.link, {}),
        "friend's link": (friend.link, {}),
    }[carrier]
    store = Page(new_store(), address, storage).store
    for storage in (intruder.storage, {}):
        assert Page(store, old_message, storage).press("claim-seat").friend.place is None


def test_what_a_locked_out_browser_did_elsewhere_does_not_count(new_store):
    host, guest = pair(new_store(), 4, 0, 8)
    intruder = Page(host.store, host.link).press("claim-seat")
    guest.press("wake", *LOCK)
    intruder = Page(new_store(), host.code, intruder.storage).press(2)
    its_link = intruder.link
    guest = Page(new_store(), host.code, guest.storage)
    Page(guest.store, host.code, intruder.storage)
    assert guest.moves == (4, 0, 8)
    assert offers(guest.reloaded(its_link).visit) == ["take-link"]


def test_with_both_sides_locked_a_message_is_for_watching(intruded):
    host, guest, intruder = intruded
    guest.press("wake", *LOCK)
    intruder.press("wake", "claim-own-seat")
    host.press("wake", *LOCK)
    late = Page(host.store, host.link)
    assert (late.view.sentence, offers(late.visit)) == (
        "Two others are playing: you are watching",
        ["invite"],
    )


@pytest.mark.parametrize("way", ["open page", "same server", "link"])
def test_an_answer_that_was_taken_back_leaves_no_notice_and_no_lock(new_store, way):
    host, guest = pair(new_store(), 4, 0, 8)
    for _ in range(2):
        mistaken = Page(host.store, host.link).press("claim-seat")
        if way == "open page":
            assert all("browser" in page.view.sentence for page in (host, guest))
        mistaken.press("give-up-seat")
        if way == "same server":
            guest = guest.reloaded()
        if way == "link":
            guest = Page(new_store(), host.press("wake").link, guest.storage)
        assert not any("browser" in page.view.sentence for page in (host, guest))
        assert (offers(guest.visit), guest.view.in_options) == ([], ())
    Page(guest.store, host.link).press("claim-seat")
    assert (guest.view.sentence, offers(guest.visit)) == (JOINED, ["lock-seat"])


@pytest.mark.parametrize("sender", [0, 1])
def test_no_side_is_urged_on_a_browser_that_was_locked_out(store, sender):
    pages = pair(store, 4, 0, 8)
    intruder = Page(store, pages[sender].link).press(["claim-seat", "claim-own-seat"][sender])
    pages[1].press("wake", *LOCK)
    assert (intruder.view.sentence, intruder.view.next_step) == (
        "X is locked to another browser",
        "",
    )
