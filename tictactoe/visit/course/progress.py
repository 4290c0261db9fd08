"""How far the course has come, as fields of the record. What is learnt stays learnt."""

from enum import IntEnum

from tictactoe import course, practice
from tictactoe.rules import Game, Player
from tictactoe.visit.storage import record
from tictactoe.visit.storage.tally import Tally

REST = 5  # answers before a position comes again, by when a hint or a miss is no longer in sight
LEFT_OVER = 2  # traps that a chapter may leave to later rounds, which they fill up


class TrapStatus(IntEnum):
    UNSEEN = 0
    MISSED = 1  # or asked in a round that was not finished. A stored 2 means the same.
    LEARNT = 3
    IN_ROUND = 4


def learnt(tally: Tally) -> int:
    fields = (record.latest(tally, f"trap-{number}") for number in range(practice.TRAPS))
    return sum(field.value == TrapStatus.LEARNT for field in fields)


def pips(tally: Tally, chapter: int) -> int:
    """Right answers in the round that is under way."""
    return _chapter(tally, chapter).value % course.CHAPTERS[chapter].round


def has_held(tally: Tally, side: Player) -> bool:
    return bool(record.latest(tally, f"held-{side.mark}").value)


def is_finished(tally: Tally) -> bool:
    return all(has_held(tally, side) for side in Player)


def is_under_way(tally: Tally) -> bool:
    """This solves nothing, since the opening screen asks it."""
    has_begun = learnt(tally) or any(_chapter(tally, n).turn for n in range(course.FINAL))
    return bool(has_begun) and not is_finished(tally)


def is_fresh(tally: Tally, chapter: int) -> bool:
    return not _chapter(tally, chapter).value


def next_chapter(tally: Tally) -> int:
    """The first that is not done, unless a round of another has been begun."""
    chapters = range(course.FINAL)
    last = max(chapters, key=lambda chapter: _chapter(tally, chapter).turn)
    if pips(tally, last) or (is_fresh(tally, last) and not _is_done(tally, last)):
        return last
    return next((chapter for chapter in chapters if not _is_done(tally, chapter)), course.FINAL)


def _is_done(tally: Tally, chapter: int) -> bool:
    if chapter == course.FINAL - 1:
        return learnt(tally) == practice.TRAPS
    if traps := course.traps(chapter):
        return sum(_trap(tally, game).value != TrapStatus.LEARNT for game in traps) <= LEFT_OVER
    return _chapter(tally, chapter).value >= course.CHAPTERS[chapter].round


def next_question(tally: Tally, chapter: int) -> Game:
    """A trap that is yet to be learnt, else a learnt one, this chapter's first. Else a drill."""
    now, ready = record.turn(tally), {}
    for earlier in range(chapter + 1):
        for game in course.traps(earlier):
            turn, status = _trap(tally, game)
            if status == TrapStatus.UNSEEN or (
                status != TrapStatus.IN_ROUND and now - turn >= REST
            ):
                ready[game] = (status == TrapStatus.LEARNT, earlier != chapter, turn)
    drills = course.drills(chapter)
    return min(ready, key=ready.__getitem__, default=drills[now % len(drills)])


def open_chapter(tally: Tally, ledger_id: str, chapter: int) -> None:
    record.write(tally, ledger_id, {f"chapter-{chapter}": _chapter(tally, chapter).value})


def answer(tally: Tally, ledger_id: str, chapter: int, game: Game, is_right: bool) -> None:
    """A right answer adds a pip, and the last learns the round. Any other empties the pips."""
    answers = _chapter(tally, chapter).value
    answers += 1 if is_right else -pips(tally, chapter)
    status, traps = TrapStatus.IN_ROUND, [game]
    if answers % course.CHAPTERS[chapter].round == 0:
        status = TrapStatus.LEARNT if is_right else TrapStatus.MISSED
        traps += [t for t in practice.positions() if _trap(tally, t).value == TrapStatus.IN_ROUND]
    fields = {f"chapter-{chapter}": answers}
    for trap in traps:
        if (number := practice.number(trap)) is not None:
            is_learnt = _trap(tally, trap).value == TrapStatus.LEARNT
            fields[f"trap-{number}"] = TrapStatus.LEARNT if is_learnt else status
    record.write(tally, ledger_id, fields)


def hold(tally: Tally, ledger_id: str, side: Player) -> None:
    record.write(tally, ledger_id, {f"held-{side.mark}": 1})


def _chapter(tally: Tally, chapter: int) -> record.Latest:
    return record.latest(tally, f"chapter-{chapter}")


def _trap(tally: Tally, game: Game) -> record.Latest:
    return record.latest(tally, f"trap-{practice.number(game)}")
