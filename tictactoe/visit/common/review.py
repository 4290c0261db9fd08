"""The review of a finished game, and where the viewer is in it."""

import dataclasses

from msgspec import Struct
from msgspec.structs import replace

from tictactoe import coach, solver
from tictactoe.play import actions
from tictactoe.play.match import Match, Variant, game_of
from tictactoe.rules import Game, Player
from tictactoe.solver import Result
from tictactoe.teaching import explanations
from tictactoe.visit.common import labels
from tictactoe.visit.common.story import move_in_words
from tictactoe.visit.common.view import Button, ReviewDialog
from tictactoe.words.language import N_, _

_SEQUELS = {
    Variant.CLASSIC: (N_("Show the fork"), N_("Hide the fork")),
    Variant.VANISHING: (N_("Show the ending"), N_("Hide the ending")),
}


class ReviewState(Struct, frozen=True, tag=True, omit_defaults=True):
    moves: tuple[int, ...]
    move: int  # counted from 1
    you: Player | None = None
    is_by_link: bool = False
    offers_retry: bool = True
    variant: Variant = Variant.CLASSIC
    shows_sequel: bool = False

    def __post_init__(self) -> None:
        if not (self.game.is_over and 0 < self.move <= len(self.moves)):
            raise ValueError("Not a move of a finished game.")

    @classmethod
    def of(
        cls, match: Match, you: Player | None, is_by_link: bool = False, offers_retry: bool = True
    ) -> "ReviewState":
        move = coach.review(match.game).deciding_move or 1
        return cls(match.moves, move, you, is_by_link, offers_retry, match.variant)

    @property
    def game(self) -> Game:
        return game_of(self.moves, self.variant)

    @property
    def _is_deciding(self) -> bool:
        return self.move == coach.review(self.game).deciding_move

    @property
    def can_retry(self) -> bool:
        return self.offers_retry and (self.move < len(self.moves) or self._is_deciding)

    @property
    def retry(self) -> Game:
        """The player's last turn up to this move. For the deciding move, one that can be held."""
        game = self.game
        turns = [game.after(count) for count in reversed(range(self.move))]
        turns = [turn for turn in turns if self.you in (None, turn.mover)]
        if self._is_deciding and game.winner:
            turns = [turn for turn in turns if not _is_won_by(game.winner, turn)] or turns
        return turns[0] if turns else game.after(1)  # the computer opened

    def update(self, action: actions.ReviewAction) -> "ReviewState":
        if isinstance(action, actions.ShowSequel):
            return replace(self, shows_sequel=not self.shows_sequel)
        move = max(1, min(len(self.moves), self.move + action.step))
        return replace(self, move=move, shows_sequel=False)

    def view(self) -> ReviewDialog:
        people = labels.people(self.you, self.is_by_link)
        mover = people[self.game.after(self.move - 1).mover]
        lesson = explanations.explain(self.game, self.move, _(mover.in_a_sentence))
        buttons = []
        if self.offers_retry:
            buttons.append(Button(_("Try again from here"), "try-again", enabled=self.can_retry))
        if lesson.sequel:
            show, hide = _SEQUELS[self.variant]
            buttons.append(Button(_(hide if self.shows_sequel else show), "show-me"))
        if lesson.sequel and self.shows_sequel:
            lesson = dataclasses.replace(lesson, scene=lesson.sequel)
        steps, spoken = (self.move, len(self.moves)), move_in_words(self.game, self.move, people)
        return ReviewDialog("review", _("Review"), lesson, *steps, spoken, tuple(buttons))


def _is_won_by(player: Player, game: Game) -> bool:
    return solver.result(game) is (Result.WIN if game.mover is player else Result.LOSS)
