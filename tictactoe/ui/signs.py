"""What the course says without words, laid over the board."""

from tictactoe.visit.common.view import View


def markup(view: View) -> str:
    signs = '<i class="onward"></i>' if view.board_leads_on else ""
    if verdict := view.scene.verdict:
        row, column = divmod(view.scene.played[-1], 3)
        signs += f'<i class="{verdict}" style="--row:{row};--column:{column}"></i>'
    return f'<div class="signs">{signs}</div>' if signs else ""
