"""How far the course has come, as fields of the record. What is learnt stays learnt."""

import math
from enum import IntEnum
from functools import partial

from tictactoe import practice
from tictactoe.progress import record
from tictactoe.progress.tally import Tally
from tictactoe.rules import Game, Player
from tictactoe.teaching import chapters

REST = 5  # turns before a position comes again, by when a hint or a miss is no longer in sight


class TrapStatus(IntEnum):
    UNSEEN = 0
    MISSED = 1  # or asked in a round that was not finished. A stored 2 means the same.
    LEARNT = 3
    IN_ROUND = 4


def learnt(tally: Tally) -> int:
    fields = (record.latest(tally, f"trap-{number}") for number in range(practice.TRAPS))
    return [field.value for field in fields].count(TrapStatus.LEARNT)


def streak(tally: Tally, chapter: int) -> int:
    """Right answers in the round that is under way."""
    return _chapter(tally, chapter).value % chapters.round_length(chapter)


def has_held(tally: Tally, side: Player) -> bool:
    return bool(record.latest(tally, f"held-{side.mark}").value)


def sides_held(tally: Tally) -> list[Player]:
    return [side for side in Player if has_held(tally, side)]


def is_finished(tally: Tally) -> bool:
    """This and the next solve nothing, since the opening screen asks them."""
    without_traps = (chapters.FINAL, *chapters.DRILLS)
    return all(is_done(tally, n) for n in without_traps) and learnt(tally) == practice.TRAPS


def is_under_way(tally: Tally) -> bool:
    return _has_begun(tally) and not is_finished(tally)


def _has_begun(tally: Tally) -> bool:
    has_opened = any(turn_of(tally, chapter) for chapter in range(chapters.FINAL))
    return bool(has_opened or learnt(tally) or sides_held(tally))


def is_fresh(tally: Tally, chapter: int) -> bool:
    return not _chapter(tally, chapter).value


def turn_of(tally: Tally, chapter: int) -> int:
    """It changes with each answer in the chapter, from any tab."""
    return _chapter(tally, chapter).turn


def rounds_won(tally: Tally, chapter: int) -> int:
    """Of those that the chapter needs."""
    if chapter == chapters.FINAL:
        return len(sides_held(tally))
    size = chapters.TOPICS[chapter].round
    if chapter in chapters.DRILLS:
        return min(1, _chapter(tally, chapter).value // size)
    return chapters.rounds(chapter) - math.ceil(len(_unlearnt(tally, chapter)) / size)


def right_answers(tally: Tally, chapter: int) -> int:
    """In the rounds that count as won, and in the one under way."""
    if is_done(tally, chapter):
        return chapters.answers_needed(chapter)
    return rounds_won(tally, chapter) * chapters.round_length(chapter) + streak(tally, chapter)


def is_done(tally: Tally, chapter: int) -> bool:
    return rounds_won(tally, chapter) == chapters.rounds(chapter)


def first_unfinished(tally: Tally) -> int:
    return min(_unfinished(tally), default=chapters.FINAL)


def chapter_to_continue(tally: Tally) -> int:
    """The unfinished one that was last answered in, or else the first."""
    return max(_unfinished(tally), key=partial(turn_of, tally), default=chapters.FINAL)


def _unfinished(tally: Tally) -> list[int]:
    return [chapter for chapter in range(chapters.FINAL) if not is_done(tally, chapter)]


def next_question(tally: Tally, chapter: int) -> Game:
    """One of the chapter's own. A round has as many traps that are yet to be learnt as it can."""
    now = record.turn(tally)
    if chapter in chapters.DRILLS:
        drills = chapters.drills(chapter)
        return drills[now % len(drills)]

    def place_in_queue(game: Game) -> tuple[bool, bool, bool, int]:
        turn, status = _trap(tally, game)
        is_missed = status not in (TrapStatus.UNSEEN, TrapStatus.LEARNT)
        is_resting = is_missed and now - turn < REST
        return status == TrapStatus.IN_ROUND, is_resting, status == TrapStatus.LEARNT, turn

    wanted = [game for game in _unlearnt(tally, chapter) if not _is_in_round(tally, game)]
    questions_left = chapters.TOPICS[chapter].round - streak(tally, chapter)
    choices = wanted if len(wanted) >= questions_left else chapters.traps(chapter)
    return min(choices, key=place_in_queue)


def begin(tally: Tally, ledger_id: str) -> None:
    """At the first chapter, whichever was opened: a look at one is no answer in it."""
    if not _has_begun(tally):
        record.write(tally, ledger_id, {"chapter-0": 0})


def answer(tally: Tally, ledger_id: str, chapter: int, game: Game, is_right: bool) -> None:
    """A right answer adds to the round, and the last learns its traps. Any other restarts it."""
    so_far = streak(tally, chapter)
    in_rounds_won = _chapter(tally, chapter).value - so_far
    in_a_row = so_far + 1 if is_right else 0
    is_round_won = in_a_row == chapters.TOPICS[chapter].round
    status = TrapStatus.IN_ROUND
    if is_round_won or not is_right:
        status = TrapStatus.LEARNT if is_round_won else TrapStatus.MISSED
        _end_round(tally, ledger_id, chapter, status)
    fields = {f"chapter-{chapter}": in_rounds_won + in_a_row}
    if practice.number(game) is not None:
        fields[_field(game)] = TrapStatus.LEARNT if _is_learnt(tally, game) else status
    record.write(tally, ledger_id, fields)


def _end_round(tally: Tally, ledger_id: str, chapter: int, status: TrapStatus) -> None:
    """Each trap in a turn of its own, so that they come back in the order that they were asked."""
    in_round = [trap for trap in chapters.traps(chapter) if _is_in_round(tally, trap)]
    for trap in sorted(in_round, key=lambda trap: _trap(tally, trap).turn):
        record.write(tally, ledger_id, {_field(trap): status})


def hold(tally: Tally, ledger_id: str, side: Player) -> None:
    record.write(tally, ledger_id, {f"held-{side.mark}": 1})


def _chapter(tally: Tally, chapter: int) -> record.Latest:
    return record.latest(tally, f"chapter-{chapter}")


def _field(trap: Game) -> str:
    return f"trap-{practice.number(trap)}"


def _trap(tally: Tally, trap: Game) -> record.Latest:
    return record.latest(tally, _field(trap))


def _is_learnt(tally: Tally, trap: Game) -> bool:
    return _trap(tally, trap).value == TrapStatus.LEARNT


def _is_in_round(tally: Tally, trap: Game) -> bool:
    return _trap(tally, trap).value == TrapStatus.IN_ROUND


def _unlearnt(tally: Tally, chapter: int) -> list[Game]:
    return [trap for trap in chapters.traps(chapter) if not _is_learnt(tally, trap)]
