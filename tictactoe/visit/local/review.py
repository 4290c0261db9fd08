"""The review of a finished game, and where the viewer is in it."""

from msgspec import Struct
from msgspec.structs import replace

from tictactoe import actions, lessons
from tictactoe.match import game_of
from tictactoe.rules import Game, Player
from tictactoe.visit.view import Button, ReviewDialog


class ReviewState(Struct, frozen=True, tag=True, omit_defaults=True):
    moves: tuple[int, ...]
    move: int  # counted from 1
    you: Player | None = None
    is_by_link: bool = False
    offers_retry: bool = True
    shows_fork: bool = False

    def __post_init__(self) -> None:
        if not (self.game.is_over and 0 < self.move <= len(self.moves)):
            raise ValueError("Not a move of a finished game.")

    @classmethod
    def of(
        cls, game: Game, you: Player | None, is_by_link: bool = False, offers_retry: bool = True
    ) -> "ReviewState":
        return cls(game.moves, lessons.turning_move(game) or 1, you, is_by_link, offers_retry)

    @property
    def game(self) -> Game:
        return game_of(self.moves)

    @property
    def before(self) -> Game:
        return game_of(self.moves[: self.move - 1])

    @property
    def can_retry(self) -> bool:
        return self.offers_retry and self.move < len(self.moves)

    def update(self, action: actions.ReviewAction) -> "ReviewState":
        if isinstance(action, actions.ShowFork):
            return replace(self, shows_fork=not self.shows_fork)
        move = max(1, min(len(self.moves), self.move + action.step))
        return replace(self, move=move, shows_fork=False)

    def view(self) -> ReviewDialog:
        lesson = lessons.explain(self.game, self.move, self._names)
        label = "Hide the fork" if self.shows_fork else "Show the fork"
        retry = [Button("Try again from here", "try-again", enabled=self.can_retry)]
        fork = [Button(label, "show-me")]
        buttons = (*retry * self.offers_retry, *fork * bool(lesson.fork))
        shown = lesson.fork if self.shows_fork and lesson.fork else lesson
        return ReviewDialog("review", "Review", shown, self.move, len(self.moves), buttons)

    @property
    def _names(self) -> dict[Player, str]:
        if self.you is None:
            return {player: str(player) for player in Player}
        return {
            self.you: "you",
            self.you.other: "your friend" if self.is_by_link else "the computer",
        }
