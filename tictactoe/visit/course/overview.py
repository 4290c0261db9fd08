"""The whole course at a glance: its map, a chapter's link, and the card at its end."""

from tictactoe.progress import course
from tictactoe.progress.tally import Tally
from tictactoe.rules import Game
from tictactoe.teaching import chapters
from tictactoe.visit.common.view import InviteDialog, MapDialog, MapRow, Standing
from tictactoe.words.language import _


def course_map(tally: Tally) -> MapDialog:
    rule = _("Tie with Unbeatable as O, and then as X.")
    final = _row(tally, chapters.FINAL, rule, board="")
    return MapDialog("chapters", _("The course"), (*_chapters(tally), final))


def link(chapter: int) -> InviteDialog:
    title, query = _(chapters.TITLES[chapter]), f"?chapter={chapter + 1}"
    return InviteDialog("invite", title, query, is_for_a_class=True)


def prize(tally: Tally) -> MapDialog:
    return MapDialog("prize", _("You are unbeatable!"), _chapters(tally))


def _chapters(tally: Tally) -> tuple[MapRow, ...]:
    return tuple(
        _row(tally, number, _(topic.rule.text), Game(topic.moves).board)
        for number, topic in enumerate(chapters.TOPICS)
    )


def _row(tally: Tally, chapter: int, rule: str, board: str) -> MapRow:
    return MapRow(
        chapters.numbered_title(chapter),
        rule,
        board,
        _standing(tally, chapter),
        right=course.right_answers(tally, chapter),
        needed=chapters.answers_needed(chapter),
        share=_("Share: {chapter}", chapter=_(chapters.TITLES[chapter])),
    )


def _standing(tally: Tally, chapter: int) -> Standing:
    if course.is_done(tally, chapter):
        return "done"
    return "next" if chapter == course.chapter_to_continue(tally) else "open"
