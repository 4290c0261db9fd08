"""What an action does in every mode, and the ways from one mode into another."""

from msgspec.structs import replace

from tictactoe import actions, course
from tictactoe.rooms import codes
from tictactoe.visit.course import progress
from tictactoe.visit.course.chapter import Practice
from tictactoe.visit.course.final import Final
from tictactoe.visit.local.review import ReviewState
from tictactoe.visit.online.games import EndQuestion
from tictactoe.visit.online.mode import Online
from tictactoe.visit.state import Mode, Visit


def update(visit: Visit, action: actions.Action) -> None:
    match action:
        case actions.Answer(dialog) if dialog != visit.dialog_name:
            return
        case actions.Answer("erase", is_yes):
            visit.dialog = "record"
            if is_yes:
                visit.tally.erase_record(visit.tally.erasures + 1)
        case actions.Answer("end-game", is_yes):
            for game in visit.games or ():
                game.is_ended |= is_yes and visit.dialog == EndQuestion(game.code)
            visit.dialog = "games"
        case actions.EndGame(row) if visit.games and row < len(visit.games):
            visit.dialog = EndQuestion(visit.games[row].code)
        case actions.OpenGame(row) if visit.games and row < len(visit.games):
            visit.dialog = None
            follow(visit, visit.games[row].code)
        case actions.Invite() if visit.mode.room_to_share:
            visit.dialog = "invite"
        case actions.Invite() if visit.mode.would_lose_a_game:
            visit.dialog = "abandon-for-invite"
        case actions.Invite() | actions.Answer("abandon-for-invite", True):
            enter(visit, Online.invite(visit, visit.mode.local))
            visit.dialog = "invite"
        case actions.Practise() if visit.mode.would_lose_a_game:
            visit.dialog = "abandon-for-practice"
        case actions.Practise() | actions.Answer("abandon-for-practice", True):
            _carry_on(visit)
        case actions.OpenChapter(chapter):
            _open_chapter(visit, chapter, shows_example=True)
        case actions.Answer() | actions.Tap():  # a page sends no tap from under a dialog
            visit.dialog = None
        case actions.Open(dialog):
            visit.dialog = dialog
        case actions.ChooseLevel(level):
            visit.choose(replace(visit.options, level=level))
        case actions.ChooseSide(side):
            visit.choose(replace(visit.options, side=side))
        case actions.SwitchSound(is_on):
            visit.has_sound = is_on
        case _ if isinstance(action, actions.ReviewAction) and isinstance(
            visit.dialog, ReviewState
        ):
            visit.dialog = visit.dialog.update(action)
    if following := visit.mode.update(action, visit):
        enter(visit, following)


def _carry_on(visit: Visit) -> None:
    if progress.is_finished(visit.tally):
        visit.dialog = "chapters"
    else:
        chapter = progress.next_chapter(visit.tally)
        _open_chapter(visit, chapter, shows_example=progress.is_fresh(visit.tally, chapter))


def _open_chapter(visit: Visit, chapter: int, shows_example: bool) -> None:
    if chapter == course.FINAL:
        enter(visit, Final.begin(visit, visit.mode.local))
    else:
        progress.open_chapter(visit.tally, visit.id, chapter)
        enter(visit, Practice.ask(visit, visit.mode.local, chapter, shows_example))


def enter(visit: Visit, mode: Mode) -> None:
    """The mode that was on ends here, with its dialog and its address."""
    visit.mode, visit.dialog, visit.address = mode, None, mode.code
    mode.local.look_for("", None)


def follow(visit: Visit, address: str) -> None:
    """The page's address leads, so that Back and Forward do what they should."""
    if address != visit.address:
        local = visit.mode.local
        enter(visit, local if local is visit.mode else local.reopened(visit))
        visit.address, is_code = address, address != codes.NOT_A_CODE
        visit.mode.local.look_for(address if is_code else "", None if is_code else "bad link")
