"""Games that last for days, on servers that forget them."""

import json
from copy import deepcopy

import pytest

from tests.support.pages import NOW, Page, pair
from tests.support.sequences import O_WINS, TIE
from tests.support.server import ROOT
from tests.support.visits import offers, score
from tictactoe.rooms import links
from tictactoe.rooms.store import MemoryStore

DAY = 86_400


def later(page, address=None, days=1, store=None):
    """The same browser, on a server that has lost the room unless one is given."""
    address = page.code if address is None else address
    return Page(store or MemoryStore(), address, page.storage, page.now + int(days * DAY))


def passed(sender, receiver):
    assert sender.view.main.widget_key == "pass-turn"
    query = sender.press("pass-turn").view.dialog.query
    assert len(query) < 140
    return Page(MemoryStore(), query, receiver.storage, sender.now + 10 * DAY)


def test_two_games_with_a_new_server_before_every_move_and_the_players_never_together():
    mover, waiter = Page(MemoryStore()).press("invite", "invite-cancel"), Page(MemoryStore())
    for moves in (TIE, O_WINS):
        for number, cell in enumerate(moves, 1):
            mover, waiter = passed(mover.press(cell), waiter), mover
            assert mover.moves == moves[:number]
        assert mover.press("start").moves == ()
    waiter = later(waiter, mover.link, days=10)
    assert [(page.view.count, page.moves) for page in (mover, waiter)] == [(2, ())] * 2
    assert (score(mover.visit), waiter.view.sentence) == ((0, 1, 1), "You won the last game")


def test_an_invitation_outlasts_a_restart_and_one_without_a_position_is_not_called_expired():
    host = Page(MemoryStore()).press("invite")
    assert Page(MemoryStore(), host.link).friend.side
    assert "opens it again" in Page(MemoryStore(), host.code).view.sentence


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


def test_a_position_that_is_cut_short_or_too_long_is_called_incomplete_and_the_room_opens():
    host, guest = pair(MemoryStore(), 4, 0)
    link = host.press(8).link
    for spoilt in (*(link[:end] for end in range(28, len(link))), link + "0" * 5000):
        assert links.read(spoilt) == (host.code, None, True)
    for reader in (later(guest, link[:-4]), Page(MemoryStore(), link[:-4])):
        assert "incomplete" in reader.view.sentence
    assert later(guest, link[:-4]).moves == (4, 0)


@pytest.mark.parametrize("cells", ["44", "9", "031425", "40"])
def test_an_illegal_position_is_ignored(cells):
    host = Page(MemoryStore()).press("invite")
    text = f"1z0z0z0z0z0z0z0z1z{cells}"
    link = f"?room={host.code}&at={text}{links._check(host.code, text)}"
    assert links.read(link).link is None


@pytest.mark.parametrize(
    "spoil",
    [
        str.upper,
        "{}).".format,
        lambda s: s.replace("=", "%3D"),
        lambda s: s.replace("&", "&amp;"),
        lambda s: s.replace("?", "/"),
        lambda s: f"https://game.example/{s}" * 2,
        lambda s: "?" + "&".join(reversed(s[1:].split("&"))),
    ],
)
def test_a_link_is_read_as_chat_apps_pass_it_on(spoil):
    link = pair(MemoryStore(), 4, 0)[0].link
    assert links.read(spoil(link)) == links.read(link)
    assert links.read(link).link.position.match.moves == (4, 0)


def test_a_room_rebuilt_without_a_link_says_that_the_friend_may_have_moved_until_it_knows():
    host, guest = pair(MemoryStore(), 4, 0, 8)
    link = guest.press(2).link
    host = later(host)
    assert "may have moved" in host.view.sentence
    host = later(host, link, store=host.store)
    assert (host.moves, host.view.sentence) == ((4, 0, 8, 2), "Your friend is away")
    assert host.press(1).view.sentence == "Your friend is away"


def test_a_game_can_be_picked_up_for_30_days_after_its_last_move():
    host, _ = pair(MemoryStore(), 4, 0)
    assert later(host, days=30).moves == (4, 0)
    assert "expired" in later(host, days=30.1).view.sentence


def test_after_a_restart_the_guest_wins_the_seat_back_from_a_third_visitor():
    host, guest = pair(MemoryStore(), 4)
    guest.press(0)  # which the host has not seen
    host = later(host)
    third = Page(host.store, host.code, now=host.now).press(1, "wake")
    guest = later(guest, store=host.store)
    assert (guest.friend.place, host.moves, third.moves) == (1, (4, 0), (4, 0))
    assert third.view.sentence.startswith("Someone else plays")


def test_your_games_lists_your_turn_first_and_one_tap_opens_one():
    store = MemoryStore()
    host, guest = pair(store, 4, 0, 8)
    first = host.code
    host.press("invite", 2, "leave", "wake")
    assert host.view.row[0].label == "Your games"
    guest.press(2)
    host.now = NOW + 2 * DAY
    assert host.view.row[0].label == "Your turn in 1 game"
    rows = host.press("your-games").view.dialog.rows
    assert [row[:4] for row in rows] == [
        ("X X O   O", "Your turn", "Won 0, tied 0, lost 0", "2 days ago"),
        ("  O      ", "Your friend's turn", "Won 0, tied 0, lost 0", "2 days ago"),
    ]
    assert (host.press("open-game-0").code, host.moves) == (first, (4, 0, 8, 2))


@pytest.mark.parametrize("is_lost", [False, True])
def test_ending_a_game_asks_first_and_tells_the_friend(is_lost):
    host, guest = pair(MemoryStore(), 4, 0)
    host = later(host.press("leave"), "", store=None if is_lost else host.store)
    assert len(host.press("your-games", "end-game-0", "end-game-cancel").view.dialog.rows) == 1
    guest.close()
    assert (
        host.press("end-game-0", "end-game-ok", "invite-cancel", "your-games").view.dialog.rows
        == ()
    )
    guest = later(guest, store=host.store)
    assert "has ended this game" in guest.view.sentence
    assert guest.press(8, 1).moves == host.press("games-cancel").reloaded(guest.code).press(8).moves


@pytest.mark.parametrize("screen", ["the opening screen", "that game", "another game"])
def test_ending_a_game_leads_to_the_message_that_tells_an_absent_friend(screen):
    host, guest = pair(MemoryStore(), 4, 0)
    host = later(host, "" if screen == "the opening screen" else None)
    if screen == "another game":
        host.press("invite", "invite-cancel")
    code = host.code
    dialog = host.press("your-games", "wake", "end-game-0", "end-game-ok").view.dialog
    assert dialog.message.startswith("I have ended our game.")
    assert later(guest, dialog.query).view.sentence == "Your friend has ended this game"
    assert (host.press("invite-cancel").view.dialog, host.code) == (None, code)


def test_no_message_is_needed_for_a_friend_who_is_here_has_ended_it_or_never_came():
    host, guest = pair(MemoryStore(), 4, 0)
    for page in (host.press("leave"), guest, Page(host.store).press("invite", "leave")):
        assert page.press("your-games", "wake", "end-game-0", "end-game-ok").view.dialog.rows == ()


def test_a_browser_that_has_been_locked_out_ends_nothing_and_has_nothing_to_tell():
    host, guest = pair(MemoryStore(), 4, 0)
    intruder = Page(host.store, host.link).press("claim-seat", "leave")
    guest.press("wake", "lock-seat", "lock-seat-ok"), host.close()
    assert intruder.press("your-games", "end-game-0", "end-game-ok").view.dialog.rows == ()
    assert (guest.view.status, intruder.storage["rooms"]) == ("Your friend's turn", {})


@pytest.mark.parametrize("carrier", ["link", "copy"])
def test_a_host_who_never_heard_of_the_guest_can_still_end_the_game(carrier):
    host = Page(MemoryStore()).press("invite", "invite-cancel", 4)
    guest = passed(host, Page(MemoryStore())).press(0)
    host = later(host, "").press("your-games", "end-game-0", "end-game-ok")
    if carrier == "link":
        guest = later(guest, host.view.dialog.query)
    else:
        guest = later(guest, store=host.store)
    assert guest.view.sentence == "Your friend has ended this game"


def test_an_ending_in_a_link_without_the_pass_means_nothing_in_a_strangers_browser():
    host, guest = pair(MemoryStore(), 4, 0)
    forged = deepcopy(host.friend.room)
    forged.seat_pass, forged.seats[0].has_ended = "", True
    for store in (MemoryStore(), later(host).store):
        Page(store, links.query(forged, 1))
        assert later(guest, store=store).view.status == "Your friend's turn"


def test_a_browser_without_games_never_touches_the_store():
    assert Page(store=None).press(4, 0, "practice", "leave").moves == ()


def test_an_ending_outlasts_the_server_and_reaches_the_friend_by_server_or_by_link():
    host, guest = pair(MemoryStore(), 4, 0)
    host.press("leave", "wake", "your-games", "end-game-0", "end-game-ok")
    ender = later(host, guest.link).press(8)
    assert (ender.view.sentence, ender.moves) == ("You ended this game", (4, 0))
    on_opening_screen = later(host, "")
    told = "Your friend has ended this game"
    assert Page(on_opening_screen.store, guest.code, deepcopy(guest.storage)).view.sentence == told
    assert passed(ender, guest).view.sentence == told


def test_a_game_that_finished_while_you_were_away_counts_if_you_end_it_unopened():
    host, guest = pair(MemoryStore(), *O_WINS[:-1])
    guest.close()
    host.press(O_WINS[-1])
    guest = later(guest, "", store=host.store).press("your-games", "end-game-0", "end-game-ok")
    assert later(guest, "").view.count == 1


def test_an_answer_to_a_message_from_before_a_restart_is_offered_and_never_taken_unasked():
    host = Page(MemoryStore()).press("invite", "invite-cancel", 4)
    guest = passed(host, Page(MemoryStore())).press(8)
    host.press("invite-cancel", "restart", "restart-ok", 0)
    host, guest = passed(guest, host), passed(host, guest)
    assert (guest.moves, "does not fit" in guest.view.sentence) == ((4, 8), True)
    assert (host.moves, offers(host.reloaded().visit)) == ((0,), ["take-link"])
    assert (host.press("take-link").moves, host.view.status) == ((4, 8), "Your turn")


def test_a_rematch_starts_at_once_and_its_link_tells_how_the_last_game_ended():
    host, guest = pair(MemoryStore(), *O_WINS[:-1])
    guest.close()
    guest = passed(host.press(O_WINS[-1], "start"), guest)
    assert (guest.view.sentence, guest.view.status) == (
        "Your friend won the last game",
        "Your turn",
    )
    assert later(guest).view.count == 1


def test_a_link_follows_on_from_a_copy_that_full_storage_left_behind():
    host, guest = pair(MemoryStore(), 4, 0)
    behind = deepcopy(host.storage)
    host.press(8)
    host = Page(MemoryStore(), guest.press(2).link, behind).press("take-link")
    assert host.moves == (4, 0, 8, 2)


def test_a_link_and_a_copy_from_the_release_before_still_play():
    sample = json.loads((ROOT / "tests/fixtures/link_v3.json").read_text())
    reader = Page(MemoryStore(), sample["link"], sample["reader"])
    assert (reader.moves, reader.view.status) == ((4, 0, 8), "Your turn")
    assert offers(Page(MemoryStore(), reader.press(2).link).visit) == [
        "claim-seat",
        "claim-own-seat",
    ]


def test_an_unused_invitation_is_nobodys_turn_and_the_tab_names_a_turn_or_an_ending():
    assert Page(MemoryStore()).press("invite", "leave").view.row[0].label == "Your games"
    host, guest = pair(MemoryStore(), *O_WINS[:3])
    assert host.press("leave").view.tab == ""
    guest.press(O_WINS[3])
    assert host.view.tab == "Your turn"
    host.press("open-game-0", O_WINS[4])
    assert guest.view.tab == "Your Friend Wins"


def test_a_move_that_both_have_made_outranks_any_number_of_restarts_made_alone():
    host = Page(MemoryStore()).press("invite", "invite-cancel", 4)
    guest = passed(host, Page(MemoryStore())).press(8)
    host.press("invite-cancel", *("restart", "restart-ok", 0) * 3)
    assert passed(guest, host).press("take-link").moves == (4, 8)


def test_a_move_in_a_room_that_a_link_has_rebuilt_outlasts_an_older_copy():
    host, guest = pair(MemoryStore(), 4, 0, 8)
    second = Page(MemoryStore(), host.link).press("claim-seat", 2)
    assert later(guest, store=second.store).moves == (4, 0, 8, 2)


@pytest.mark.parametrize("is_lost", [False, True])
def test_the_message_of_an_ended_game_asks_a_new_browser_nothing(is_lost):
    host, guest = pair(MemoryStore(), 4, 0)
    guest.close()
    message = host.press("your-games", "wake", "end-game-0", "end-game-ok").view.dialog.query
    page = Page(MemoryStore() if is_lost else host.store, message)
    assert (page.view.status, offers(page.visit)) == ("The game has ended", ["invite"])
    assert page.view.sentence == "One of the players has ended this game"


def test_end_shows_the_board_of_the_game_that_it_asks_about():
    host, _ = pair(MemoryStore(), 4, 0)
    host.press("invite", "invite-cancel", 8, "your-games", "wake")
    for number, board in enumerate(["X   O    ", "        O"]):
        assert host.press(f"end-game-{number}").view.dialog.board == board
        host.press("end-game-cancel")
