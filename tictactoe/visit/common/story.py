"""A game in sentences, for someone who cannot see the board."""

from tictactoe.rules import EMPTY, Game, Player
from tictactoe.vanishing import MARKS_KEPT, VanishingGame
from tictactoe.visit.common import labels
from tictactoe.words import names
from tictactoe.words.language import _


def of(game: Game, people: labels.People) -> tuple[str, ...]:
    """Sentences for each move, and for the ending."""
    story = [move_in_words(game, number, people) for number in range(1, len(game.moves) + 1)]
    for first, _middle, last in game.winning_lines:
        ends = {"first": names.square(first), "last": names.square(last)}
        mark = game.mover.other.mark
        story.append(_("{mark} has three from {first} to {last}.", mark=mark, **ends))
    if game.is_over and not game.winner:
        is_full = EMPTY not in game.board
        story.append(_("The board is full, with no line.") if is_full else _("No moves are left."))
    return tuple(story)


def move_in_words(game: Game, number: int, people: labels.People) -> str:
    player, square = Player.ONE if number % 2 else Player.TWO, names.square(game.moves[number - 1])
    took = _(people[player].took, square=square, mark=player.mark)
    if not (isinstance(game, VanishingGame) and number > MARKS_KEPT):
        return took
    freed = names.square(game.moves[number - 1 - MARKS_KEPT])
    vanished = _("The oldest {mark} vanished, and freed {square}.", mark=player.mark, square=freed)
    return f"{took} {vanished}"
