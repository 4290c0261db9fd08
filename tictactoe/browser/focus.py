"""Where the keyboard's focus goes when the control that had it has gone."""

from tictactoe.play.actions import CLOSERS
from tictactoe.visit.common.view import Dialog, MapDialog, ReviewDialog, View


def next_key(view: View) -> str:
    """Of the button that a person would want next. Without it, a dialog's close button serves."""
    match view.dialog:
        case None:
            return view.next_step or "cell-4"
        case ReviewDialog(move=move, moves=moves):
            return "review-next" if move < moves else "review-previous"
        case MapDialog("chapters", rows=rows):
            waiting = (number for number, row in enumerate(rows) if row.standing == "next")
            return f"chapter-{next(waiting, 0)}"
        case Dialog("prize"):
            return "course-dare"
        case Dialog("games"):
            return "open-game-0"
        case Dialog("invite"):
            return "invite-copy"
        case Dialog("languages"):
            return f"language-{view.language}"
        case question:
            return CLOSERS[question.name]
