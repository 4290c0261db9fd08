"""What each dialog shows."""

from tictactoe.play.actions import DialogName
from tictactoe.progress import course, record
from tictactoe.visit.common import games, labels
from tictactoe.visit.common.review import ReviewState
from tictactoe.visit.common.shared import SharedState
from tictactoe.visit.common.view import Dialog, RecordDialog
from tictactoe.visit.course import overview
from tictactoe.visit.online import words
from tictactoe.words.language import N_, _

_QUESTIONS: dict[DialogName, str] = {
    "restart": N_("Do you want to restart the game?"),
    "erase": N_("Erase your record and the course? The count of games stays."),
    "lock-seat": N_(
        "Play your side in this browser alone? Any other is shut out for good, and no message "
        "can let one in."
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
        case games.EndQuestion():
            return Dialog("end-game", _("End this game for good?"))
        case games.EndMessage(client):
            return words.invitation(client, is_dare=False)
        case "record":
            opponents = {name: labels.level(level) for level, name in record.LEVELS.items()}
            opponents[record.FRIENDS] = _("Friends")
            results = {label: record.results(tally, name) for name, label in opponents.items()}
            in_course = course.learnt(tally), course.is_finished(tally)
            return RecordDialog(
                "record", _("Your record"), results, record.best_run(tally), *in_course
            )
        case "chapters":
            return overview.course_map(tally)
        case "languages":
            return Dialog("languages", _("Language"))
        case "prize":
            return overview.prize(tally)
        case question:
            return Dialog(question, _(_QUESTIONS[question]))
