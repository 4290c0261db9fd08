"""What each press does, and how the page's numbered presses land exactly once."""

from collections.abc import Callable
from functools import partial
from typing import Annotated

from msgspec import Meta, Struct

from tictactoe.match import Count
from tictactoe.opponent import Level
from tictactoe.rules import CELLS, Player
from tictactoe.visit import practising, results
from tictactoe.visit.friend import RoomClient
from tictactoe.visit.state import Visit
from tictactoe.visit.storage import stored
from tictactoe.visit.table import Table

MAX_PRESSES = 64  # in one message; the page sends the rest in the next
CLICKS = "clicks"  # the session's list of presses that came as widget callbacks

_TAPS = {f"cell-{cell}": cell for cell in CELLS}
_ON_ONE_SCREEN: dict[str, Callable[[Table], None]] = {
    "start": Table.start,
    "restart": Table.ask_to_restart,
    "restart-ok": Table.restart,
    "undo": Table.undo,
    "try-again": Table.try_again,
    "resume": Table.resume,
    "play-computer": Table.play_computer,
}
_ANYWHERE: dict[str, Callable[[Table], None]] = {
    "dismiss": Table.close_dialog,
    "review": Table.open_review,
    "review-previous": partial(Table.step_review, step=-1),
    "review-next": partial(Table.step_review, step=1),
    "show-me": Table.show_punishment,
    "find-better": Table.ask_for_guess,
    **{f"guess-{cell}": partial(Table.guess, cell=cell) for cell in CELLS},
    "hint": Table.show_hint,
    "record": Table.open_record,
    "erase": Table.ask_to_erase,
    "opponent Two players": partial(Table.choose_level, level=None),
    **{f"opponent {level.value}": partial(Table.choose_level, level=level) for level in Level},
    **{f"side {side}": partial(Table.choose_side, side=side) for side in Player},
    **{f"sound {is_on}": partial(Table.switch_sound, is_on=is_on) for is_on in (True, False)},
}
_OF_THE_VISIT: dict[str, Callable[[Visit], None]] = {
    "invite": Visit.invite,
    "abandon-for-invite-ok": Visit.invite_anyway,
    "leave": Visit.leave,
    "practice": practising.begin,
    "abandon-for-practice-ok": practising.begin_anyway,
    "review-practice": practising.begin_from_review,
    "erase-ok": Visit.erase_record,
}
ACTIONS = (*_TAPS, *_ON_ONE_SCREEN, *_ANYWHERE, *_OF_THE_VISIT, "skip", "next", "face")


Press = tuple[str, Count]  # an action, and the number of the room's game that it was aimed at


class Message(Struct):
    """All that the page says. Streamlit repeats it with every run, also to a new session."""

    snapshot: str  # of the visit as the page last saw it
    presses: Annotated[list[Press], Meta(max_length=MAX_PRESSES)]  # made since that snapshot
    report: stored.Report
    dialog: str = ""  # the one on show


def press(visit: Visit, action: str, aim: int | None = None) -> None:
    """Any other action, such as the page's "wake", only causes a run."""
    table = visit.table
    if action.endswith("-cancel") or action.endswith("-done"):
        action = "dismiss"
    if action.endswith("-ok") and action != f"{visit.frame.dialog}-ok":
        return  # its question has closed
    if action in _OF_THE_VISIT:
        _OF_THE_VISIT[action](visit)
    elif table.friend:
        _press_in_room(visit, table.friend, action, aim)
    elif table.drill and action in _TAPS:
        table.drill.take(_TAPS[action], visit.tally, visit.id)
    elif table.drill:
        if action == practising.main_action(table.drill):
            practising.press_main(visit, table.drill)
    elif action in _TAPS:
        was_over = table.game.is_over
        table.tap(_TAPS[action])  # only a tap can end a game, by itself or by the reply
        if table.game.is_over and not was_over:
            results.add_game_on_this_screen(visit)
    elif action in _ON_ONE_SCREEN:
        _ON_ONE_SCREEN[action](table)
    if action in _ANYWHERE:
        _ANYWHERE[action](table)


def _press_in_room(visit: Visit, friend: RoomClient, action: str, aim: int | None) -> None:
    dialog = visit.frame.dialog
    if action in _TAPS or action in ("start", "ask-seat", "seat-ok"):
        friend.send(action, aim)
    elif action == "restart" and friend.place is not None:
        visit.table.ask_to_restart()
    elif action == "restart-ok":
        friend.send("restart", aim)
        visit.table.close_dialog()
    elif action == "dismiss" and dialog in ("", "restart", "seat"):
        friend.send("seat-cancel" if dialog == "seat" else "cancel", aim)


def land(visit: Visit, message: Message, first: int) -> bool:
    """Take in what is new in a message that follows `first` presses. Says whether any was."""
    fresh = message.presses[visit.landed - first :]
    if fresh:
        stored.apply_report(visit, message.report)
    for action, aim in fresh:
        visit.landed += 1
        press(visit, action, aim)
    return bool(fresh)


def main_action(visit: Visit) -> str:
    """The main button sends what its label says, so a late Restart cannot clear a result."""
    if visit.table.drill:
        return practising.main_action(visit.table.drill)
    return "restart" if visit.table.match.in_progress else "start"
