"""One square to play, and why. In Classic, both come from the course's rule."""

from functools import lru_cache

from tictactoe import coach, solver
from tictactoe.rules import Game
from tictactoe.solver import Result
from tictactoe.teaching import tactics
from tictactoe.vanishing import VanishingGame
from tictactoe.words import names
from tictactoe.words.findings import Advice
from tictactoe.words.language import _


def square(game: Game) -> int:
    strongest, rule = solver.strongest_moves(game), _rule(game)
    by_rule = rule.cells(game) if rule else ()
    return next((cell for cell in strongest if cell in by_rule), strongest[0])


def sentence(game: Game, faces_computer: bool = False) -> str:
    advice, name = _advice(game), names.square(square(game))
    if faces_computer and advice in (Advice.BLOCKS_PLAYER_ONE, Advice.BLOCKS_PLAYER_TWO):
        return _("Hint: {square} blocks the computer", square=name)
    return _(advice.value, square=name)


@lru_cache(maxsize=1024)  # the square and the sentence both ask
def _rule(game: Game) -> tactics.Rule | None:
    """None in Vanishing, where they do not hold, and where none of them applies."""
    if isinstance(game, VanishingGame):
        return None
    rule = tactics.rule_for(game)
    return rule if rule.cells(game) else None


def _advice(game: Game) -> Advice:
    match _rule(game):
        case tactics.STOP:
            return Advice.STOPS_A_FORK
        case tactics.FORCE if solver.result(game) is Result.WIN:
            return Advice.FORCES_A_FORK
        case tactics.FORCE:
            return Advice.FORCES_A_BLOCK
        case tactics.OPEN:
            return Advice.MOST_LINES if square(game) in tactics.CENTRE else Advice.CORNER
        case _:  # for a win, a block or a fork, the coach's reason is the rule's
            return coach.hint(game).advice
