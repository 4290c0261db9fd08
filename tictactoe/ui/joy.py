"""Celebrations: confetti, and the star that rises over the board."""

from collections.abc import Iterable

from tictactoe.visit.common.view import View

_PIECES = 10  # from each square


def markup(view: View) -> str:
    scene, inside = view.scene, ""
    if view.ending in ("win", "perfect", "round", "chapter"):
        winning = {cell for line in scene.game.winning_lines for cell in line}
        inside += confetti(sorted(winning) or scene.last)
    if view.ending in ("chapter", "perfect"):
        inside += '<i class="star"></i>'
    return f'<div class="joy" data-ending="{view.ending}">{inside}</div>'


def confetti(cells: Iterable[int]) -> str:
    """A burst from each of these squares."""
    pieces = "".join(f'<i style="--piece:{number}"></i>' for number in range(_PIECES))
    return "".join(
        f'<div class="confetti" style="--row:{cell // 3};--column:{cell % 3}">{pieces}</div>'
        for cell in cells
    )
