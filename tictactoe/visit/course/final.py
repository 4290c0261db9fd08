"""The end of the course: a real game against Unbeatable on each side, without Hint or Undo."""

from msgspec.structs import replace

from tictactoe import actions, course
from tictactoe.match import Match, Options
from tictactoe.opponent import Level
from tictactoe.rules import Player
from tictactoe.visit import results, view
from tictactoe.visit.course import progress
from tictactoe.visit.local.mode import Local
from tictactoe.visit.local.review import ReviewState
from tictactoe.visit.mode import BaseMode
from tictactoe.visit.shared import SharedState
from tictactoe.visit.view import Button, Forecast, Progress, View


class Final(BaseMode):
    local: Local  # set aside, with its score
    match: Match

    @classmethod
    def begin(cls, visit: SharedState, local: Local) -> "Final":
        sides = (side for side in Player if not progress.has_held(visit.tally, side))
        return cls(local, _match_as(next(sides, Player.ONE)))

    @property
    def would_lose_a_game(self) -> bool:
        return self.match.is_under_way

    @property
    def _you(self) -> Player:
        return self.match.pairing.side

    @property
    def _has_held(self) -> bool:
        return self.match.game.is_over and self.match.game.winner is not self._you.other

    def update(self, action: actions.Action, visit: SharedState) -> Local | None:
        match = self.match
        match action:
            case actions.Leave():
                return self.local.reopened(visit)
            case actions.Tap(cell) if match.awaits_a_person and cell in match.game.legal_moves:
                self._play(match.play(cell), visit)
            case actions.Next() if not match.in_progress:
                self._play(_match_as(Player.TWO if self._has_held else self._you).start(), visit)
            case actions.Restart() if match.in_progress:
                visit.dialog = "restart"
            case actions.Answer("restart", True):
                self._play(match.start(), visit)
            case actions.Review() if match.game.is_over:
                visit.dialog = ReviewState.of(match.game, self._you, offers_retry=False)
        return None

    def _play(self, match: Match, visit: SharedState) -> None:
        self.match = match.with_reply(visit.dice())
        results.forfeit_run(visit.tally, visit.id, self.match)
        if self.match.game.is_over:
            results.finish(visit.tally, visit.id, self.match, self._you)
        if self._has_held:
            progress.hold(visit.tally, visit.id, self._you)

    def view(self, visit: SharedState) -> View:
        match, you, tally = self.match, self._you, visit.tally
        held, note = (
            sum(progress.has_held(tally, side) for side in Player),
            "Tie once on each side.",
        )
        shown = replace(
            view.of_match(match, you),
            cards=view.cards(self.local.match, self.local.match.pairing.you),
            progress=Progress(progress.learnt(tally), course.TITLES[-1], held, len(Player), note),
            is_your_turn=match.awaits_a_person,
            tools_note="Off in the final",
            leave="Leave course",
            forecast=Forecast(you.mark * match.awaits_a_person, view.TURNS, match.pairing),
        )
        if match.in_progress:
            return replace(shown, status=f"Your turn as {you.mark}", detail=course.ORDER)
        if not match.started:
            main = Button(f"Play as {you.mark}", "main-button", "next")
            return replace(shown, status="Now face Unbeatable", detail=course.ORDER, main=main)
        if not self._has_held:
            main = Button("Try Again", "main-button", "next")
            return replace(shown, note="Review shows where it went wrong", main=main)
        if you is Player.ONE:
            main = Button("Play as X", "main-button", "next")
            return replace(shown, note="Well done: a tie is the best result there is", main=main)
        if held < len(Player):  # the record was erased meanwhile
            return replace(shown, main=Button("Next", "main-button", "practice"))
        main = Button("See the Chapters", "main-button", "practice")
        return replace(shown, note="Course finished. You are unbeatable!", main=main, ending="win")


def _match_as(side: Player) -> Match:
    return Match(pairing=Options(Level.UNBEATABLE, side))
