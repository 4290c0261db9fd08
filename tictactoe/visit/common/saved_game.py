"""The game that Resume offers: this tab's before a reload, or one that was left for a while."""

from typing import Annotated

from msgspec import Meta, Struct, to_builtins
from msgspec.structs import replace

from tictactoe.play import actions
from tictactoe.play.match import Count, Match, Options
from tictactoe.rooms.room import Room
from tictactoe.vanishing import MOST_MOVES
from tictactoe.visit.common import snapshot

MAX_PRESSES = 1000  # about a hundred games. The page takes no more without an answer.
Presses = Annotated[tuple[str, ...], Meta(max_length=MAX_PRESSES)]  # shown, but never answered


class SavedMove(Struct, frozen=True, omit_defaults=True):
    """In a friend's game. It is made once the room is found in the position that it was for."""

    code: str
    number: Count  # of the room's game
    moves: Annotated[tuple[int, ...], Meta(max_length=MOST_MOVES)]
    presses: Presses = ()

    @classmethod
    def awaited_in(cls, room: Room) -> "SavedMove":
        return cls(room.code, room.number, room.match.moves)

    def taps_for(self, room: Room) -> list[actions.Tap]:
        if replace(self, presses=()) != self.awaited_in(room):
            return []
        pressed = (actions.of(press, room.board_number) for press in self.presses)
        return [action for action in pressed if isinstance(action, actions.Tap)]


class SavedGame(Struct, frozen=True, omit_defaults=True):
    match: Match = Match()
    options: Options | None = None  # as they were before the presses
    is_asking: bool = False  # whether to restart: the first of the presses may be the answer
    final: "SavedGame | None" = None  # a game of the course's final, which Resume offers first
    room: SavedMove | None = None
    presses: Presses = ()
    is_counted: bool = False  # whether the page has stored each game that one of them ends

    def __post_init__(self) -> None:
        if self.final and not self.final._could_be_the_final:
            raise ValueError("Not a game of the final.")

    @property
    def _could_be_the_final(self) -> bool:
        match = self.match
        return match.pairing.faces_unbeatable and not match.game.is_over and self.final is None

    @property
    def is_worth_resuming(self) -> bool:
        has_tap = any(isinstance(actions.of(press), actions.Tap) for press in self.presses)
        return bool(self.match.moves) or any(self.match.points) or has_tap

    def as_stored(self) -> dict[str, object]:
        """The stored format has the match's fields beside the others."""
        fields = to_builtins(self)
        of_the_match = fields.pop("match", {})
        return {**of_the_match, **fields}

    @classmethod
    def from_text(cls, text: str) -> "SavedGame | None":
        match, rest = snapshot.load(text, Match), snapshot.load(text, cls)
        if match is None or rest is None:
            return None
        return replace(rest, match=match)
