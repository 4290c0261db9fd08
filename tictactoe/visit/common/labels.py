"""What the screen calls the players, the levels and the variants. None of it is ever stored."""

from tictactoe.opponent import Level
from tictactoe.play.match import Variant
from tictactoe.rules import Player
from tictactoe.words.language import N_, _

_LEVELS = {Level.EASY: N_("Easy"), Level.MEDIUM: N_("Medium"), Level.UNBEATABLE: N_("Unbeatable")}


def player(side: Player) -> str:
    return _("Player 1") if side is Player.ONE else _("Player 2")


def level(strength: Level, game: Variant = Variant.CLASSIC) -> str:
    if strength is Level.UNBEATABLE and game is Variant.VANISHING:
        return _("Perfect")  # it can be beaten there
    return _(_LEVELS[strength])


def variant(game: Variant) -> str:
    return _("Classic") if game is Variant.CLASSIC else _("Vanishing")
