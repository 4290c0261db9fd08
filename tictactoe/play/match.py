"""The game on the board, its sides and the score: the part of a visit that two pages can share."""

from enum import Enum
from functools import lru_cache
from random import Random
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from tictactoe.opponent import Level, choose_move
from tictactoe.rules import Game, Player
from tictactoe.vanishing import VanishingGame

Count = Annotated[int, Meta(ge=0, le=10**12)]
MOST_GAMES = 100_000  # in one ledger, and so in one room
Score = tuple[Count, Count, Count]
WINNERS = (Player.ONE, None, Player.TWO)  # the order of a score


class Variant(Enum):
    CLASSIC = "Classic"
    VANISHING = "Vanishing"


_GAMES = {Variant.CLASSIC: Game, Variant.VANISHING: VanishingGame}


@lru_cache(maxsize=4096)  # one run looks at the same game dozens of times
def game_of(moves: tuple[int, ...], variant: Variant = Variant.CLASSIC) -> Game:
    return _GAMES[variant](moves)


class Players(Struct, frozen=True, omit_defaults=True):
    """Whom a score is between, and what a browser remembers of the options."""

    level: Level | None = None
    side: Player = Player.ONE

    def playing(self, variant: Variant) -> "Options":
        return Options(self.level, self.side, variant)


class Options(Struct, frozen=True, omit_defaults=True):
    """How a game is set up. A visit has those for the next game, and a match its own."""

    level: Level | None = None  # None: two players
    side: Player = Player.ONE  # the visitor's, against the computer
    variant: Variant = Variant.CLASSIC

    @property
    def computer(self) -> Player | None:
        return self.side.other if self.level else None

    @property
    def you(self) -> Player | None:
        return self.side if self.level else None

    @property
    def pairing(self) -> "Options":
        """What matters to a game: two players have no side to choose."""
        return self if self.level else Options(variant=self.variant)

    @property
    def players(self) -> Players:
        return Players(self.level, self.side)

    @property
    def faces_unbeatable(self) -> bool:
        return self.level is Level.UNBEATABLE and self.variant is Variant.CLASSIC

    @property
    def faces_perfect(self) -> bool:
        """The same level, which in Vanishing can be beaten."""
        return self.level is Level.UNBEATABLE and self.variant is Variant.VANISHING


class Match(Struct, frozen=True, omit_defaults=True):
    moves: tuple[int, ...] = ()
    started: bool = False
    pairing: Options = Options()
    points: Score = (0, 0, 0)
    points_for: Players = Players()  # so that a choice taken back before any move costs no score
    is_assisted: bool = False  # by a hint, an undo or a retry
    is_retry: bool = False

    def __post_init__(self) -> None:
        if self.game.moves and not self.started:
            raise ValueError("A game with moves has started.")

    @property
    def game(self) -> Game:
        return game_of(self.moves, self.variant)

    @property
    def variant(self) -> Variant:
        return self.pairing.variant

    @property
    def score(self) -> Score:
        return self.points if self.points_for == self.pairing.players else (0, 0, 0)

    @property
    def in_progress(self) -> bool:
        return self.started and not self.game.is_over

    @property
    def is_untouched(self) -> bool:
        """Whether no person has moved in this game."""
        computers_opening = 1 if self.pairing.computer is Player.ONE else 0
        return len(self.moves) <= computers_opening

    @property
    def is_under_way(self) -> bool:
        """Whether leaving now would lose a person's moves."""
        return self.in_progress and not self.is_untouched

    @property
    def awaits_a_person(self) -> bool:
        return not self.game.is_over and self.game.mover is not self.pairing.computer

    @property
    def ending_cells(self) -> tuple[int, ...]:
        """Those in which the next move would end the game."""
        return tuple(cell for cell in self.game.legal_moves if self.play(cell).game.is_over)

    def score_of(self, side: Player) -> Score:
        """That side's wins, the ties, and its losses."""
        return self.score if side is Player.ONE else self.score[::-1]

    def cleared(self, pairing: Options) -> "Match":
        """Only the score is kept."""
        return Match(pairing=pairing, points=self.points, points_for=self.points_for)

    def retry(self, moves: tuple[int, ...]) -> "Match":
        return replace(self.start(moves), is_assisted=True, is_retry=True)

    def start(self, moves: tuple[int, ...] = ()) -> "Match":
        return replace(self, moves=moves, started=True)

    def play(self, cell: int) -> "Match":
        """A person's move settles whom the score is against."""
        return replace(
            self.start(self.game.play(cell).moves),
            points=self.score,
            points_for=self.pairing.players,
        )

    def after_tap(self, cell: int) -> "Match | None":
        """A person's move, or the start of a game that the computer opens. None if neither."""
        if self.awaits_a_person and cell in self.game.legal_moves:
            return self.play(cell)
        return None if self.started else self.cleared(self.pairing).start()

    def scored(self) -> "Match":
        """With the game that has just ended added to the score."""
        points = list(self.score)
        points[WINNERS.index(self.game.winner)] += 1
        return replace(self, points=tuple(points), points_for=self.pairing.players)

    def with_reply(self, rng: Random) -> "Match":
        """The match after the computer's move, if it is the computer's turn."""
        level = self.pairing.level
        if not (level and self.in_progress and self.game.mover is self.pairing.computer):
            return self
        cell = choose_move(self.game, level, rng)
        return self.play(cell) if self.moves else self.start((cell,))

    def undo(self) -> "Match":
        """Back to the last turn that a person had."""
        return self.start(self.moves[: -2 if self.pairing.computer else -1]).assisted()

    def assisted(self) -> "Match":
        return replace(self, is_assisted=True)
