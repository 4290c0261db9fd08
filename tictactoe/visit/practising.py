"""Going into practice, and on through it. It never touches the count or the score."""

from msgspec.structs import replace

from tictactoe.visit import drill
from tictactoe.visit.state import Visit
from tictactoe.visit.storage.record import TrapStatus


def begin(visit: Visit) -> None:
    if visit.table.would_abandon_a_game:
        visit.table.dialog = "abandon-for-practice"
    else:
        begin_anyway(visit)


def begin_anyway(visit: Visit) -> None:
    table = visit.table
    visit.leave()
    if table.local.in_progress:
        table.local = replace(table.local, moves=(), started=False, is_assisted=False)
    _set_next(visit)


def begin_from_review(visit: Visit) -> None:
    """With the trap on show, if the move under review fell into one."""
    table = visit.table
    if table.dialog == "review":
        if table.study.verdict(table.game).punishment:
            drill.note(table.study.before(table.game), TrapStatus.CAUGHT, visit.tally, visit.id)
        begin_anyway(visit)


def main_action(current: drill.Drill) -> str:
    return "face" if current.was_the_last else "skip" if current.answer is None else "next"


def press_main(visit: Visit, current: drill.Drill) -> None:
    if current.was_the_last:
        visit.table.face_unbeatable()
    else:
        current.take(None, visit.tally, visit.id)
        _set_next(visit)


def _set_next(visit: Visit) -> None:
    visit.table.set_drill(drill.next_drill(visit.tally, visit.table.dice()))
