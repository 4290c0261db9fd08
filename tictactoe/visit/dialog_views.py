"""What each dialog shows."""

from tictactoe.opponent import Level
from tictactoe.play.actions import DialogName
from tictactoe.play.match import Variant
from tictactoe.progress import course, record
from tictactoe.progress.tally import Tally
from tictactoe.visit.common import games, labels
from tictactoe.visit.common.review import ReviewState
from tictactoe.visit.common.shared import ChapterLink, SharedState
from tictactoe.visit.common.view import Dialog, RecordDialog
from tictactoe.visit.course import overview
from tictactoe.visit.online import messages
from tictactoe.words.language import N_, _

_QUESTIONS: dict[DialogName, str] = {
    "restart": N_("Do you want to restart the game?"),
    "erase": N_("Erase your results and the course? The count of games stays."),
    "lock-seat": N_(
        "Play your side in this browser alone? You cannot undo this. An older message may "
        "still let another in while you are away."
    ),
}


def view(visit: SharedState) -> Dialog | None:
    tally = visit.tally
    match visit.dialog:
        case None | "invite":  # a room shows its own invitation
            return None
        case ReviewState() as review:
            return review.view()
        case "games":
            return games.view(visit.games)
        case games.EndQuestion(code):
            return games.end_question(visit.games or (), code)
        case games.EndMessage(client):
            return messages.to_friend(client, is_dare=False)
        case "record":
            return _record(tally)
        case "chapters":
            return overview.course_map(tally)
        case ChapterLink(chapter):
            return overview.link(chapter)
        case "languages":
            return Dialog("languages", _("Language"))
        case "prize":
            return overview.prize(tally)
        case question:
            return Dialog(question, _(_QUESTIONS[question]))


def _record(tally: Tally) -> RecordDialog:
    results: dict[str, dict[str, tuple[int, ...]]] = {}
    for (variant, level), opponent in record.OPPONENTS.items():
        name = labels.level(level, variant) if level else _("Friends")
        if any(numbers := record.results(tally, opponent)):
            results.setdefault(labels.variant(variant), {})[name] = numbers
    has_faced = {  # the strongest opponent
        variant: any(record.results(tally, record.OPPONENTS[variant, Level.UNBEATABLE]))
        for variant in Variant
    }
    return RecordDialog(
        "record",
        _("Your results"),
        results,
        best_run=record.best_run(tally) if has_faced[Variant.CLASSIC] else None,
        wins_over_perfect=record.wins_over_perfect(tally) if has_faced[Variant.VANISHING] else None,
        learnt=course.learnt(tally),
        has_finished_course=course.is_finished(tally),
    )
