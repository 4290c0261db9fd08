"""Play on this screen alone: two people, or one and the computer."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from tictactoe import actions, coach
from tictactoe.lessons import Scene
from tictactoe.match import Count, Match, Options
from tictactoe.opponent import Level
from tictactoe.rules import Game, Player
from tictactoe.visit import results, view
from tictactoe.visit.course import next_step, progress
from tictactoe.visit.local.review import ReviewState
from tictactoe.visit.mode import BaseMode
from tictactoe.visit.online import games
from tictactoe.visit.shared import SharedState
from tictactoe.visit.view import Button, Forecast, View

Notice = Literal["bad link", "asleep", "expired", "full", "too fast", "waiting"]
NOTICES: dict[Notice, str] = {
    "bad link": "That link is not a whole invitation, so ask your friend to send it again.",
    "asleep": "If the link is right, the game will be here once your friend opens it again.",
    "expired": "That game has expired, after 30 days without a move.",
    "full": "Sorry, every room is in use. Please try again later.",
    "too fast": "That is a lot of invitations: please wait a minute.",
    "waiting": "Waiting for the room. Nothing is lost.",
}
RETRY_SECONDS = 2  # while the rooms cannot be reached, or a notice is about to end


class Kept(Struct, frozen=True, omit_defaults=True):
    """What this tab was playing before a reload."""

    match: Match
    presses: tuple[str, ...] = ()  # shown by the page, but never answered


class Local(BaseMode):
    match: Match = Match()
    kept: Kept | None = None  # on offer until a game starts
    is_hinted: bool = False
    sought: str = ""  # a room that the address names. It may yet be rebuilt, so we go on looking.
    notice: Notice | None = None
    notice_until: Count = 0  # for one that stops being true by itself

    @property
    def local(self) -> "Local":
        return self

    @property
    def would_lose_a_game(self) -> bool:
        return self.match.is_under_way

    def reopened(self, visit: SharedState) -> "Local":
        """The opening screen, with the score as it was."""
        match = replace(self.match, moves=(), started=False, is_assisted=False)
        return Local(replace(match, pairing=visit.options.pairing), self.kept)

    def look_for(self, code: str, notice: Notice | None, until: int = 0) -> None:
        self.sought, self.notice, self.notice_until = code, notice, until

    def drop_old_notice(self, now: int) -> None:
        if 0 < self.notice_until <= now:
            self.look_for("", None)

    def update(self, action: actions.Action, visit: SharedState) -> None:
        match = self.match
        match action:
            case actions.Tap(cell) if match.awaits_a_person and cell in match.game.legal_moves:
                self._play(match.play(cell), visit)
            case actions.Tap() if not match.started:  # the computer opens
                self.restart(visit)
            case actions.Start() if not match.in_progress:
                self.restart(visit)
            case actions.Start() if not match.is_untouched:  # taps ahead of it began a game
                visit.dialog = "restart"
            case actions.Restart() if match.in_progress:
                visit.dialog = "restart"
            case actions.Answer("restart", True):
                self.restart(visit)
            case actions.Undo() if self.would_lose_a_game:
                results.restore_run(visit.tally, visit.id)
                self._play(match.undo(), visit)
            case actions.Hint() if match.awaits_a_person:
                self.match, self.is_hinted, visit.dialog = match.assisted(), True, None
            case actions.Review() if match.game.is_over:
                visit.dialog = ReviewState.of(match.game, self._you)
            case actions.TryAgain() if (
                isinstance(visit.dialog, ReviewState) and visit.dialog.can_retry
            ):
                self._play(match.start(visit.dialog.before.moves).assisted(), visit)
            case actions.Resume() if self.kept:
                self._resume(self.kept, visit)
            case actions.PlayComputer() if self._offers_computer:
                visit.choose(Options(Level.MEDIUM))
                self._play(replace(match, pairing=visit.options, started=True), visit)
            case actions.PlayLevel(level) if match.game.is_over:
                visit.choose(replace(visit.options, level=level))
                self.restart(visit)
            case actions.ChooseLevel() | actions.ChooseSide():
                self.follow_options(visit)

    def follow_options(self, visit: SharedState) -> None:
        """They apply at once if nobody has moved, and otherwise from the next game."""
        if self.match.is_untouched and visit.options.pairing != self.match.pairing:
            match = replace(self.match, pairing=visit.options.pairing, moves=())
            self.match, self.is_hinted = match.with_reply(visit.dice()), False

    def restart(self, visit: SharedState) -> None:
        match = replace(self.match.start(), pairing=visit.options.pairing, is_assisted=False)
        self._play(match, visit)

    def _resume(self, kept: Kept, visit: SharedState) -> None:
        self._show(kept.match, visit)
        if not kept.match.game.is_over:  # a finished one has been counted
            self._play(kept.match, visit)
        for key in kept.presses:
            self.update(actions.of(key), visit)
        self.follow_options(visit)
        visit.dialog = None

    def _play(self, match: Match, visit: SharedState) -> None:
        """Every move comes here: the computer is never left to move, nor an ending to count."""
        self._show(match.with_reply(visit.dice()), visit)
        ended, tally = results.forfeit_run(visit.tally, visit.id, self.match), visit.tally
        tally.forfeited_run = 0 if ended is None else max(ended, tally.forfeited_run)
        if self.match.game.is_over:
            self.match = results.finish(visit.tally, visit.id, self.match, self._you)

    def _show(self, match: Match, visit: SharedState) -> None:
        self.match, self.kept, self.is_hinted, visit.dialog = match, None, False, None
        self.look_for("", None)

    @property
    def _you(self) -> Player | None:
        return self.match.pairing.you

    @property
    def _offers_computer(self) -> bool:
        """Only as a first game begins: two people who have played one are not alone."""
        match = self.match
        return not match.pairing.level and len(match.moves) <= 1 and not any(match.score)

    def view(self, visit: SharedState) -> View:
        match, game, you = self.match, self.match.game, self._you
        shown = view.of_match(match, you)
        status = f"Your turn, {you}" if you and match.in_progress else shown.status
        turns = (
            "" if not match.awaits_a_person else you.mark if you else "OXOXOXOXO"[len(game.moves) :]
        )
        if not match.started:
            status = "Tap a square to play" if turns else "Tap to let the computer open"
            turns = turns or "-"
        hinted, hint = _hint(game) if self.is_hinted and match.awaits_a_person else ((), "")
        detail = hint or self._detail(visit)
        note = "" if detail else self._note(has_lost=shown.ending == "loss")
        offers = self._offers(visit, is_shared=bool(detail or note))
        if not self.notice and (step := next_step.after(match, visit.tally)):
            note, offers = step[0], step[1:]
        return replace(
            shown,
            scene=Scene(game, hinted),
            status=status,
            detail=detail,
            note=note,
            offers=offers,
            is_your_turn=match.awaits_a_person,
            can_undo=self.would_lose_a_game,
            can_hint=match.awaits_a_person,
            options=visit.options,
            forecast=Forecast(turns, view.TURNS, match.pairing, match.is_untouched),
            room=self.sought,
            wake_seconds=RETRY_SECONDS if self.notice == "waiting" or self.notice_until else None,
        )

    def _detail(self, visit: SharedState) -> str:
        match = self.match
        if not match.in_progress or self.notice:
            return ""
        if visit.options.pairing != match.pairing:
            return "Your change applies from the next game"
        if match.pairing.level and match.moves:
            return f"The computer took {coach.CELL_NAMES[match.moves[-1]]}"
        return ""

    def _note(self, has_lost: bool) -> str:
        if self.notice:
            return NOTICES[self.notice]
        if has_lost:
            return "Review shows where it went wrong"
        if self.match.game.is_over and self.match.pairing.level is Level.UNBEATABLE:
            return "A tie with Unbeatable is the best result there is"
        return ""

    def _offers(self, visit: SharedState, is_shared: bool) -> tuple[Button, ...]:
        """The two likeliest steps. Beside a sentence, only one that the sentence must not hide."""
        resume = [Button("Resume", "resume")] * (self.kept is not None)
        invite = [Button("Invite a friend", "invite")] * (not self.match.started)
        if is_shared:
            return tuple(resume or invite * (self.notice_until > 0))
        computer = [Button("Play the computer", "play-computer")] * self._offers_computer
        if self.match.started:
            return tuple(computer)
        carry_on = Button("Continue the course", "next-step", "practice")
        course = [carry_on] * progress.is_under_way(visit.tally)
        if not visit.games:
            return (*resume, *course, *computer, *invite)[:2]
        listed, is_waiting = [games.offer(visit.games)], any(g.is_your_turn for g in visit.games)
        return (*resume, *(listed + course if is_waiting else course + listed), *invite)[:2]


def _hint(game: Game) -> tuple[tuple[int, ...], str]:
    """The cells to mark, and the sentence."""
    hint = coach.hint(game) if game.moves else coach.OPENING_HINT
    *others, last = (coach.CELL_NAMES[cell].removeprefix("the ") for cell in hint.cells)
    if len(others) > 2:  # their names would not fit, and each square's label says "hint"
        return hint.cells, f"Hint: any marked square {hint.reason}"
    return (
        hint.cells,
        f"Hint: the {', '.join(others)}{' or ' if others else ''}{last} {hint.reason}",
    )
