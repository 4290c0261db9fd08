"""The coach's hint, as squares to mark and a sentence."""

from tictactoe import coach, names
from tictactoe.language import N_, _, one_of
from tictactoe.rules import Game

_SENTENCES = {  # by the coach's reason
    "is on the most lines": N_("Hint: {squares} is on the most lines"),
    "wins now": N_("Hint: {squares} wins now"),
    "makes two threats": N_("Hint: {squares} makes two threats"),
    "blocks and makes two threats": N_("Hint: {squares} blocks and makes two threats"),
    "blocks one threat of several": N_("Hint: {squares} blocks one threat of several"),
    "blocks Player 1": N_("Hint: {squares} blocks Player 1"),
    "blocks Player 2": N_("Hint: {squares} blocks Player 2"),
    "forces a win": N_("Hint: {squares} forces a win"),
    "holds the tie": N_("Hint: {squares} holds the tie"),
    "holds out longest": N_("Hint: {squares} holds out longest"),
}


def hint(game: Game) -> tuple[tuple[int, ...], str]:
    found = coach.OPENING_HINT if game == Game() else coach.hint(game)
    squares = _("any marked square")  # more names would not fit, and each label says "hint"
    if len(found.cells) <= 2:
        squares = one_of(names.squares(found.cells))
    return found.cells, _(_SENTENCES[found.reason], squares=squares)
