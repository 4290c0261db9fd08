"""One name for each player, and a player's words."""

import re

from tests.support import sentences
from tests.support.pages import Page, pair
from tests.support.sequences import O_WINS
from tests.support.visits import act, visit_after
from tictactoe.rooms.store import MemoryStore


def names(view):
    return [card.name for card in view.cards]


def test_against_the_computer_nobody_is_a_numbered_player():
    visit = visit_after("unbeatable", 0, 1, "hint")
    view = visit.view()
    assert (names(view), view.status) == (["You", "Ties", "Computer"], "Your turn")
    assert view.sentence == "Hint: the bottom left blocks the computer"
    assert visit.briefing().story[:2] == (
        "You took the top left with O.",
        "The computer took the centre with X.",
    )
    view = act(visit, 3, "review").view()
    assert (view.status, view.dialog.move_in_words) == (
        "Computer Wins",
        "You took the middle left with O.",
    )
    assert "Player" not in repr(visit.briefing())


def test_friends_read_the_result_once_and_a_watcher_reads_the_players_numbers():
    host, guest = pair(MemoryStore(), *O_WINS)
    views = host.view, guest.view, Page(host.store, host.code).view
    assert [view.status for view in views] == ["You Win", "Your Friend Wins", "Player 1 Wins"]
    assert [names(view)[::2] for view in views] == [
        ["You", "Friend"],
        ["Friend", "You"],
        ["Player 1", "Player 2"],
    ]
    assert [view.sentence for view in views[:2]] == ["Your friend is here"] * 2


def test_no_sentence_uses_the_codes_own_words():
    in_words = (re.sub(r"\{\w+\}", "", str(sentence)) for sentence in sentences.in_the_code())
    assert [text for text in in_words if re.search(r"(?i)\b(room|seat|trap)", text)] == []
