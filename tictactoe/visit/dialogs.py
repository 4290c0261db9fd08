"""What each dialog shows."""

from tictactoe.actions import DialogName
from tictactoe.visit.course import progress
from tictactoe.visit.local.review import ReviewState
from tictactoe.visit.online import games
from tictactoe.visit.shared import SharedState
from tictactoe.visit.storage import record
from tictactoe.visit.view import Dialog, RecordDialog

_QUESTIONS: dict[DialogName, str] = {
    "restart": "Do you want to restart the game?",
    "abandon-for-invite": "Do you want to leave this game and invite a friend?",
    "abandon-for-practice": "Do you want to leave this game and go to the course?",
    "erase": "Erase your record and the course? The count of games stays.",
}


def view(visit: SharedState) -> Dialog | None:
    tally = visit.tally
    match visit.dialog:
        case None | "invite":  # a room shows its own invitation
            return None
        case ReviewState() as study:
            return study.view()
        case "games":
            return games.view(visit.games)
        case games.EndQuestion():
            return Dialog("end-game", "End this game for good? Your friend will be told.")
        case "record":
            results = {opponent: record.results(tally, opponent) for opponent in record.OPPONENTS}
            in_course = progress.learnt(tally), progress.is_finished(tally)
            return RecordDialog(
                "record", "Your record", results, record.best_run(tally), *in_course
            )
        case "chapters":
            return Dialog("chapters", "Repeat a chapter")
        case question:
            return Dialog(question, _QUESTIONS[question])
