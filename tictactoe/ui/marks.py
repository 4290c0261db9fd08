"""A position as CSS variables, which board.css draws.

Marks come as style because a button whose type or container changes is rebuilt and loses focus.
"""

from tictactoe.rules import CELLS, EMPTY, Game

_STRIKES = {1: (0, 1), 3: (90, 1), 4: (45, 1.36), 2: (135, 1.36)}  # step: (degrees, length)


def style(game: Game, hinted: tuple[int, ...], *, board: str, cell: str) -> str:
    """CSS for the elements of class `board` and of classes `cell`-0 to `cell`-8."""
    rules = [f".{cell}-{n}{{{_cell_variables(game, n, hinted)}}}" for n in CELLS]
    if game.winner:
        rules.append(f".{board}{{--winner:var(--colour-{game.winner.mark})}}")
    for pseudo, (first, middle, _) in zip(("before", "after"), game.winning_lines, strict=False):
        (row, column), (angle, length) = divmod(middle, 3), _STRIKES[middle - first]
        strike = f"--row:{row};--column:{column};--angle:{angle}deg;--length:{length}"
        rules.append(f'.{board}::{pseudo}{{content:"";{strike}}}')
    return "".join(rules)


def is_winning(game: Game, cell: int) -> bool:
    return any(cell in line for line in game.winning_lines)


def _cell_variables(game: Game, cell: int, hinted: tuple[int, ...]) -> str:
    mark = game.board[cell]
    flags = {
        mark: mark != EMPTY,
        "last": game.moves[-1:] == (cell,),
        "hint": cell in hinted,
        "winning": is_winning(game, cell),
        "faded": game.winner is not None and not is_winning(game, cell),
    }
    variables = "".join(f"--{name}:1;" for name, is_set in flags.items() if is_set)
    return variables + ("--cheer:jump" if flags["winning"] else "")
