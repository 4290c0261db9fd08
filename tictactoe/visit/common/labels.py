"""What the screen calls the players, the levels and the variants. None of it is ever stored."""

from typing import NamedTuple

from tictactoe.opponent import Level
from tictactoe.play.match import Variant
from tictactoe.rules import Game, Player
from tictactoe.words.language import N_, _

_LEVELS = {Level.EASY: N_("Easy"), Level.MEDIUM: N_("Medium"), Level.UNBEATABLE: N_("Unbeatable")}


class Person(NamedTuple):
    """All that the screen says of one player, still to be translated."""

    name: str
    turn: str
    wins: str
    took: str
    in_a_sentence: str


_ONE = Person(
    N_("Player 1"),
    N_("Player 1's turn"),
    N_("Player 1 Wins"),
    N_("Player 1 took {square} with {mark}."),
    N_("Player 1"),
)
_TWO = Person(
    N_("Player 2"),
    N_("Player 2's turn"),
    N_("Player 2 Wins"),
    N_("Player 2 took {square} with {mark}."),
    N_("Player 2"),
)
YOU = Person(
    N_("You"), N_("Your turn"), N_("You Win"), N_("You took {square} with {mark}."), N_("you")
)
COMPUTER = Person(
    N_("Computer"),
    N_("Thinking…"),
    N_("Computer Wins"),
    N_("The computer took {square} with {mark}."),
    N_("the computer"),
)
FRIEND = Person(
    N_("Friend"),
    N_("Your friend's turn"),
    N_("Your Friend Wins"),
    N_("Your friend took {square} with {mark}."),
    N_("your friend"),
)
People = dict[Player, Person]


def people(you: Player | None, is_by_link: bool = False) -> People:
    """Two people on one screen have no `you`, and nor has a watcher."""
    if you is None:
        return {Player.ONE: _ONE, Player.TWO: _TWO}
    return {you: YOU, you.other: FRIEND if is_by_link else COMPUTER}


def statuses(named: People) -> dict[str, str]:
    """What the status says at each mark's turn, and at each ending."""
    turns = {player.mark: _(person.turn) for player, person in named.items()}
    wins = {f"{player.mark} wins": _(person.wins) for player, person in named.items()}
    return turns | wins | {"tie": _("It's a Tie")}


def status(game: Game, named: People) -> str:
    if game.winner:
        return _(named[game.winner].wins)
    return _("It's a Tie") if game.is_over else _(named[game.mover].turn)


def level(strength: Level, game: Variant = Variant.CLASSIC) -> str:
    if strength is Level.UNBEATABLE and game is Variant.VANISHING:
        return _("Perfect")  # it can be beaten there
    return _(_LEVELS[strength])


def variant(game: Variant) -> str:
    return _("Classic") if game is Variant.CLASSIC else _("Vanishing")
