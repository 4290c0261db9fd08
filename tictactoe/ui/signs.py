"""What the course says without words, laid over the board."""

from tictactoe.visit.common.view import View


def markup(view: View) -> str:
    if not view.scene.verdict:
        return ""
    row, column = divmod(view.scene.played[-1], 3)
    verdict = f'<i class="{view.scene.verdict}" style="--row:{row};--column:{column}"></i>'
    return f'<div class="signs">{verdict}</div>'
