"""The one path of every action."""

from copy import deepcopy

from msgspec.structs import replace

from tictactoe.opponent import Level
from tictactoe.play import actions
from tictactoe.play.match import Options, Variant
from tictactoe.play.preferences import LANGUAGE_KEY, SWITCHES
from tictactoe.progress import course
from tictactoe.rooms import codes, links
from tictactoe.teaching import chapters
from tictactoe.visit import dialogs
from tictactoe.visit.common.games import EndQuestion
from tictactoe.visit.common.mode import NOT_A_CHAPTER, Address
from tictactoe.visit.common.ranks import Rank
from tictactoe.visit.common.saved_game import SavedGame
from tictactoe.visit.course.chapter import Chapter
from tictactoe.visit.course.final import Final
from tictactoe.visit.local.mode import Local
from tictactoe.visit.online.joining import Joining
from tictactoe.visit.online.mode import Online
from tictactoe.visit.online.search import TOO_MANY, RoomSearch
from tictactoe.visit.state import OtherMode, Visit
from tictactoe.words.language import ENGLISH


def update(visit: Visit, action: actions.Action) -> None:
    """In this order: what all modes share, the mode that is on, the dialog, a change of mode.

    So a mode meets the new options, and the dialog that the action was made in.
    """
    if isinstance(action, actions.Answer) and action.dialog != visit.dialog_name:
        return  # too late: its dialog has gone
    if isinstance(action, actions.Tap | actions.Start | actions.Resume):
        visit.tally.celebrate_if_due()  # with play, since opening the app raises no toast
    before = visit.local.match
    _note_offers_passed_over(visit, action)
    _update_shared(visit, action)
    asked_for = visit.mode.update(action, visit)
    dialogs.after_action(visit, action, asked_for)
    _change_mode(visit, action)
    after = visit.local.match
    has_played_here = after.started and (not before.started or after.moves != before.moves)
    is_play = isinstance(action, actions.Tap | actions.Start | actions.Next | actions.Shared)
    if has_played_here or (visit.other_mode and is_play):
        visit.search = None  # play has gone on without that room


def _note_offers_passed_over(visit: Visit, action: actions.Action) -> None:
    is_accepting = isinstance(action, actions.Reply) and action.is_yes
    if not (is_accepting or isinstance(action, actions.NextGame)):
        return
    for offer in visit.mode.view(visit).row:
        is_taken = actions.of(offer.sends, action.board_number) == action
        if offer.rank is Rank.AFTER_A_GAME and not is_taken:
            visit.passed_over[offer.sends] = visit.passed_over.get(offer.sends, 0) + 1


def _update_shared(visit: Visit, action: actions.Action) -> None:
    is_links_language = visit.spoken_language not in (visit.chosen_language, ENGLISH)
    if is_links_language and not isinstance(action, actions.Wake):
        _choose_language(visit, visit.spoken_language)  # by carrying on in it
    match action:
        case actions.ChooseLevel(level):
            visit.choose(replace(visit.options, level=level))
        case actions.ChooseSide(side):
            visit.choose(replace(visit.options, side=side))
        case actions.ChooseVariant(variant):
            visit.choose(replace(visit.options, variant=variant))
        case actions.ChooseLanguage(code):
            _choose_language(visit, code)
        case actions.SetSwitch(name, is_on):
            visit.switches[name] = is_on
            visit.unstored.add(SWITCHES[name].key)
        case actions.Answer("erase", True):
            visit.tally.erase_record(visit.tally.erasures + 1)
        case actions.Answer("end-game", True) if isinstance(visit.dialog, EndQuestion):
            visit.ended_rooms.append(visit.dialog.code)
            visit.search = None if visit.search == TOO_MANY else visit.search


def _choose_language(visit: Visit, code: str) -> None:
    visit.chosen_language = code
    visit.unstored.add(LANGUAGE_KEY)


def _change_mode(visit: Visit, action: actions.Action) -> None:
    match action:
        case actions.Leave():
            leave(visit)
        case actions.Resume() if visit.final_game and not visit.other_mode:
            _open_final(visit)
        case actions.Resume() if visit.local.saved_game and not visit.other_mode:
            _resume(visit, visit.local.saved_game)
        case actions.PlayVariant(variant) if not visit.online:
            level = Level.UNBEATABLE if visit.other_mode else visit.options.level
            leave(visit)
            visit.local.play_variant(Options(level, variant=variant), visit)
        case actions.OpenGame(row) if visit.games and row < len(visit.games):
            _open_room(visit, visit.games[row].code)
        case actions.Invite() if not visit.mode.has_link_to_share:
            visit.invitation = Online.invite(visit, visit.options.variant)
        case actions.Dare() if course.is_finished(visit.tally):
            visit.invitation = replace(Online.invite(visit, Variant.CLASSIC), is_dare=True)
        case actions.OpenCourse() if not course.is_finished(visit.tally):
            _carry_on(visit, course.chapter_to_continue(visit.tally))
        case actions.OpenChapter(chapter):
            _open_chapter(visit, chapter, shows_example=True)


def _resume(visit: Visit, saved: SavedGame) -> None:
    """The game goes on as it was set up. The last choice, in any tab, is for the next one."""
    chosen_since = visit.has_chosen and visit.last_players.playing(visit.options.variant)
    visit.options = saved.options or replace(visit.options, variant=saved.match.variant)
    _replay(visit, visit.local, saved)
    visit.options = chosen_since or visit.last_players.playing(visit.options.variant)
    visit.local.follow_options(visit)


def _replay(visit: Visit, mode: Local | Final, saved: SavedGame) -> None:
    """Put the game back as the server last had it, and then apply what the page showed since."""
    mode.restore(saved.match, visit)
    if saved.is_asking:
        update(visit, actions.Restart())
    tally = visit.tally
    for action in map(actions.of, saved.presses):
        is_ending = isinstance(action, actions.Tap) and action.cell in mode.match.ending_cells
        if is_ending and saved.is_counted:
            visit.tally = deepcopy(tally)  # so that only the board and the score follow
        update(visit, action)
        visit.tally = tally
    update(visit, actions.Answer("restart", False))  # in case it was never answered


def _open_final(visit: Visit) -> None:
    final = Final.begin(visit)
    enter(visit, final)
    if visit.final_game:
        _replay(visit, final, visit.final_game)


def _open_chapter(visit: Visit, chapter: int, shows_example: bool) -> None:
    if chapter == chapters.FINAL:
        _open_final(visit)
    else:
        enter(visit, Chapter.begin(visit, chapter, shows_example))


def _carry_on(visit: Visit, chapter: int) -> None:
    _open_chapter(visit, chapter, shows_example=course.is_fresh(visit.tally, chapter))


def _open_room(visit: Visit, code: str) -> None:
    """`sync` looks for it, and enters it."""
    if code == visit.room_code:
        return
    leave(visit)
    if code == codes.NOT_A_CODE:
        visit.address, visit.search = Address(room=code), RoomSearch("incomplete")
    else:
        enter(visit, Joining(code))


def enter(visit: Visit, mode: OtherMode | None) -> None:
    """The mode that was on ends here, with its address."""
    visit.other_mode = mode
    visit.search = visit.invitation = None
    visit.address = visit.mode.address
    if visit.address.chapter and not visit.came_by_link:
        visit.own_chapters.add(visit.address.chapter)  # so that a reload does not pass for a link


def leave(visit: Visit) -> None:
    """Back to the opening screen, which offers any game that was waiting."""
    if visit.other_mode:
        visit.local.reopen(visit)
    enter(visit, None)
    visit.link = ""


def follow(visit: Visit, text: str) -> None:
    """Go where the page's address leads, if that is somewhere else."""
    if (address := Address.read(text)) == visit.address:
        return
    link_before_reload = visit.link  # on Cloud, the address can come later than storage
    update(visit, actions.Leave())
    visit.addresses_followed += 1
    if address.room:
        _open_room(visit, address.room)
        kept = link_before_reload if address.room in link_before_reload else ""
        visit.link = links.read(text).query or kept
        visit.came_by_link |= bool(visit.link)
    if address.chapter:
        visit.came_by_link |= address.chapter not in visit.own_chapters
    open_named_chapter(visit, address)


def open_named_chapter(visit: Visit, address: Address) -> None:
    if address.chapter == NOT_A_CHAPTER:
        visit.address = address
        dialogs.after_action(visit, actions.Open("chapters"), None)
    elif address.chapter:
        _carry_on(visit, address.chapter - 1)
