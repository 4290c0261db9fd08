"""Which dialog is open. Nothing else opens or closes one: a mode can only ask."""

from tictactoe.play import actions
from tictactoe.progress import course
from tictactoe.rooms.client import RoomClient
from tictactoe.visit.common.games import EndMessage, EndQuestion
from tictactoe.visit.common.review import ReviewState
from tictactoe.visit.common.shared import ChapterLink, OpenDialog, SharedState


def after_action(visit: SharedState, action: actions.Action, asked_for: OpenDialog | None) -> None:
    visit.dialog = asked_for or _next(visit, action)


def _next(visit: SharedState, action: actions.Action) -> OpenDialog | None:
    match action:
        case actions.Open(dialog):
            return dialog
        case actions.OpenCourse() if course.is_finished(visit.tally):
            return "chapters"
        case actions.ShareChapter(chapter):
            return ChapterLink(chapter)
        case actions.EndGame(row) if visit.games and row < len(visit.games):
            return EndQuestion(visit.games[row].code)
        case actions.StepReview() | actions.ShowSequel() if isinstance(visit.dialog, ReviewState):
            return visit.dialog.update(action)
        case actions.Answer():
            return _after_answer(visit.dialog, action)
        case actions.Wake() | actions.Shared() | actions.Reply(is_yes=False) | actions.Withdraw():
            return visit.dialog
        case _ if isinstance(action, actions.Choice):  # made while the dialog was on its way
            return visit.dialog
        case _:  # the player has gone on to something else
            return None


def _after_answer(dialog: OpenDialog | None, answer: actions.Answer) -> OpenDialog | None:
    """Back to the dialog that this one was opened from."""
    if dialog == "erase":
        return "record"
    if isinstance(dialog, ChapterLink):
        return "chapters"
    if isinstance(dialog, EndQuestion):
        return dialog if answer.is_yes else "games"  # a yes waits for `after_ending`
    return None


def after_invitation(visit: SharedState) -> None:
    """Its room has been made."""
    visit.dialog = "invite"


def after_ending(visit: SharedState, client: RoomClient) -> None:
    """Of a game in Your games."""
    if visit.dialog != EndQuestion(client.copy.code):
        return
    is_friend_unaware = client.presence not in ("here", "ended") and not client.room.is_unused
    visit.dialog = EndMessage(client) if client.has_ended and is_friend_unaware else "games"


def after_news(visit: SharedState, before: RoomClient, now: RoomClient) -> None:
    """Close a dialog that the room has overtaken."""
    is_same_game = before.copy.number == now.room.number
    can_restart = now.is_playing and now.room.match.in_progress and not now.obstacle
    has_friend_come = before.presence != "here" and now.presence == "here"
    still_applies = {
        "review": is_same_game,
        "restart": is_same_game and can_restart,
        "lock-seat": now.room.can_lock(now.me),
        # The message after End goes by the same name, and may be for another friend.
        "invite": visit.dialog != "invite" or not has_friend_come,
    }
    if not still_applies.get(visit.dialog_name or "", True):
        close(visit)


def close(visit: SharedState) -> None:
    visit.dialog = None
