"""Where the player is in the course: its heading, its map, and the card at its end."""

from tictactoe import course
from tictactoe.language import _
from tictactoe.rules import Game, Player
from tictactoe.visit.course import progress
from tictactoe.visit.storage.tally import Tally
from tictactoe.visit.view import MapDialog, MapRow, Progress, Standing


def heading(tally: Tally, chapter: int, place: str, pips: int, size: int, note: str) -> Progress:
    won = sum(progress.rounds_won(tally, number) for number in range(course.FINAL + 1))
    rounds = sum(course.rounds(number) for number in range(course.FINAL)) + len(Player)
    title = _(course.TITLES[chapter])
    return Progress(progress.learnt(tally), title, pips, size, note, place, won, rounds)


def course_map(tally: Tally) -> MapDialog:
    rule = _("Tie with Unbeatable as O, and then as X.")
    final = MapRow(_(course.TITLES[-1]), rule, "", _standing(tally, course.FINAL))
    return MapDialog("chapters", _("The course"), (*_chapters(tally), final))


def prize(tally: Tally) -> MapDialog:
    return MapDialog("prize", _("You are unbeatable!"), _chapters(tally))


def _chapters(tally: Tally) -> tuple[MapRow, ...]:
    rows = []
    for number, chapter in enumerate(course.CHAPTERS):
        board, standing = Game(chapter.moves).board, _standing(tally, number)
        rows.append(MapRow(_(chapter.title), _(chapter.rule.text), board, standing))
    return tuple(rows)


def _standing(tally: Tally, chapter: int) -> Standing:
    if progress.is_done(tally, chapter):
        return "done"
    if chapter == progress.next_chapter(tally):
        return "next"
    has_begun = progress.turn_of(tally, chapter) or progress.rounds_won(tally, chapter)
    return "begun" if has_begun else "locked"
