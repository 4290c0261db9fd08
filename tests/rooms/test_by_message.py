"""Games that last for days, on servers that forget them."""

import pytest

from tests.support.pages import NOW, Page, pair
from tests.support.sequences import O_WINS, TIE
from tests.support.visits import offers, score
from tictactoe.rooms import links
from tictactoe.rooms.store import MemoryStore

DAY = 86_400


def later(page, address=None, days=1, store=None):
    """The same browser, on a server that has lost the room unless one is given."""
    address = page.code if address is None else address
    return Page(store or MemoryStore(), address, page.storage, page.now + int(days * DAY))


def passed(sender, receiver):
    assert "pass-turn" in offers(sender.visit)
    query = sender.press("pass-turn").view.dialog.query
    assert len(query) < 120
    return Page(MemoryStore(), query, receiver.storage, sender.now + 10 * DAY)


def test_two_games_with_a_new_server_before_every_move_and_the_players_never_together():
    mover, waiter = Page(MemoryStore()).press("invite", "invite-done"), Page(MemoryStore())
    for moves in (TIE, O_WINS):
        for number, cell in enumerate(moves, 1):
            mover, waiter = passed(mover.press(cell), waiter), mover
            assert mover.moves == moves[:number]
        mover, waiter = passed(mover.press("start"), waiter), mover
        mover, waiter = passed(mover.press("accept-game"), waiter), mover
    assert [(page.view.count, page.moves) for page in (mover, later(waiter))] == [(2, ())] * 2
    assert score(mover.visit) == (0, 1, 1)


def test_an_invitation_outlasts_a_restart_and_one_without_a_position_is_not_called_expired():
    host = Page(MemoryStore()).press("invite")
    assert Page(MemoryStore(), host.link).friend.side
    assert "opens it again" in Page(MemoryStore(), host.code).view.note


def test_an_old_link_shows_the_current_game():
    host, guest = pair(MemoryStore(), 4)
    old = host.link
    guest.press(0)
    assert later(guest, old, store=host.store).moves == later(guest, old).moves == (4, 0)


def test_a_link_gives_no_seat_away():
    host, guest = pair(MemoryStore(), 4, 0, 8)
    stranger = Page(MemoryStore(), host.link).press(2)
    assert (stranger.friend.side, stranger.moves) == (None, (4, 0, 8))
    assert later(guest, store=stranger.store).press(2).moves == (4, 0, 8, 2)


@pytest.mark.parametrize("is_opened_by_the_forger_first", [False, True])
@pytest.mark.parametrize(
    ("moves", "number"),
    [((4, 0, 8, 1), 0), ((4, 0, 8, 1, 2), 0), ((4, 1, 8), 0), ((4,), 0), ((), 1)],
)
def test_a_link_neither_moves_for_its_reader_nor_takes_play_back(
    moves, number, is_opened_by_the_forger_first
):
    host, guest = pair(MemoryStore(), 4, 0, 8)
    room, store = host.friend.copy, MemoryStore()
    room.match, room.number = room.match.start(moves), number
    if is_opened_by_the_forger_first:
        Page(store, host.link)
    assert later(guest, host.link, store=store).moves == (4, 0, 8)


def test_a_link_changes_nothing_on_a_server_that_has_the_room():
    host, guest = pair(MemoryStore(), 4, 0)
    host.friend.copy.match = host.friend.copy.match.start((4, 0, 1))
    assert later(guest, host.link, store=guest.store).moves == (4, 0)


def test_a_position_that_is_cut_short_or_too_long_is_ignored_and_the_room_opens():
    host, guest = pair(MemoryStore(), 4, 0)
    link = host.press(8).link
    for spoilt in (*(link[:end] for end in range(27, len(link))), link + "0" * 5000):
        assert links.read(spoilt) == (host.code, None)
    assert later(guest, link[:-4]).moves == (4, 0)


@pytest.mark.parametrize("cells", ["44", "9", "031425", "40"])
def test_an_illegal_position_is_ignored(cells):
    host = Page(MemoryStore()).press("invite")
    text = host.link.partition("&at=")[2][:-3] + cells
    link = f"?room={host.code}&at={text}{links._check(host.code, text)}"
    assert links.read(link) == (host.code, None)


@pytest.mark.parametrize(
    "spoil",
    [
        str.upper,
        "{}).".format,
        lambda s: s.replace("=", "%3D"),
        lambda s: s.replace("&", "&amp;"),
        lambda s: s.replace("?", "/"),
    ],
)
def test_a_link_is_read_as_chat_apps_pass_it_on(spoil):
    link = pair(MemoryStore(), 4, 0)[0].link
    assert links.read(spoil(link)) == links.read(link)
    assert links.read(link).position.match.moves == (4, 0)


def test_a_room_rebuilt_without_a_link_says_that_the_friend_may_have_moved_until_it_knows():
    host, guest = pair(MemoryStore(), 4, 0, 8)
    link = guest.press(2).link
    host = later(host)
    assert "may have moved" in host.view.note
    host = later(host, link, store=host.store)
    assert (host.moves, host.view.note) == ((4, 0, 8, 2), "Your friend is away")
    assert host.press(1).view.note == "Your friend is away"


def test_a_game_can_be_picked_up_for_30_days_after_its_last_move():
    host, _ = pair(MemoryStore(), 4, 0)
    assert later(host, days=30).moves == (4, 0)
    assert "expired" in later(host, days=30.1).view.note


def test_after_a_restart_the_guest_wins_the_seat_back_from_a_third_visitor():
    host, guest = pair(MemoryStore(), 4)
    guest.press(0)  # which the host has not seen
    host = later(host)
    third = Page(host.store, host.code, now=host.now).press(1, "wake")
    guest = later(guest, store=host.store)
    assert (guest.friend.place, host.moves, third.moves) == (1, (4, 0), (4, 0))
    assert third.view.note.startswith("Someone has your seat")


@pytest.mark.parametrize("giver", [0, 1])
def test_after_a_restart_whoever_gave_up_a_seat_stays_out_and_counts_nothing(giver):
    pages = pair(MemoryStore(), *O_WINS[:2])
    former, stayer = pages[giver].close(), pages[not giver]
    heir = Page(stayer.store, stayer.code).press("ask-seat")
    stayer.press("accept-seat")
    for cell in O_WINS[2:]:
        heir.press(cell), stayer.press(cell)
    former = later(former)
    heir = later(heir.press("wake"), store=former.store)
    assert (heir.friend.place, heir.moves) == (giver, O_WINS)
    assert (former.press("wake", "wake").friend.side, former.view.count) == (None, 0)


def test_your_games_lists_your_turn_first_and_one_tap_opens_one():
    store = MemoryStore()
    host, guest = pair(store, 4, 0, 8)
    first = host.code
    host.press("invite", 2, "leave", "wake")
    assert host.view.offers[0].label == "Your games"
    guest.press(2)
    host.now = NOW + 2 * DAY
    assert host.view.offers[0].label == "Your turn in 1 game"
    rows = host.press("your-games").view.dialog.rows
    assert [row[:3] for row in rows] == [
        ("X X O   O", "Your turn", "0\N{EN DASH}0, 2 days ago"),
        ("  O      ", "Your friend's turn", "0\N{EN DASH}0, 2 days ago"),
    ]
    assert (host.press("open-game-0").code, host.moves) == (first, (4, 0, 8, 2))


@pytest.mark.parametrize("is_lost", [False, True])
def test_ending_a_game_asks_first_and_tells_the_friend(is_lost):
    host, guest = pair(MemoryStore(), 4, 0)
    host = later(host.press("leave"), "", store=None if is_lost else host.store)
    assert len(host.press("your-games", "end-game-0", "end-game-cancel").view.dialog.rows) == 1
    assert host.press("end-game-0", "end-game-ok").view.dialog.rows == ()
    assert host.storage["rooms"] == {}
    assert "has ended this game" in later(guest, store=host.store).view.note


def test_a_browser_without_games_never_touches_the_store():
    assert Page(store=None).press(4, 0, "practice", "abandon-for-practice-ok", "leave").moves == ()
