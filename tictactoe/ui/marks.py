"""A scene as CSS variables, which board.css draws.

Marks come as style because a button whose type or container changes is rebuilt and loses focus.
"""

from tictactoe.play.scene import Scene
from tictactoe.rules import CELLS, EMPTY, Line

_STRIKES = {1: (0, 1), 3: (90, 1), 4: (45, 1.36), 2: (135, 1.36)}  # step: (degrees, length)
_VERDICTS = {"right": "var(--colour-hint)", "wrong": "var(--text)"}
_BEAT_SECONDS = 0.6  # between moves that were never played


def style(scene: Scene, *, board: str, cell: str) -> str:
    """CSS for the container with the key `board` and its buttons, `cell`-0 to `cell`-8."""
    rules = [f".st-key-{cell}-{n}{{{text}}}" for n in CELLS if (text := _cell_variables(scene, n))]
    return "".join(rules + _ring(scene, cell) + _strikes(scene, board))


def _ring(scene: Scene, cell: str) -> list[str]:
    """Around the last move, until the page predicts the next. A variable would restyle its mark."""
    if _is_tied(scene):
        return []
    return [
        f":root:not([data-turn]) .st-key-{cell}-{n}"
        f"{{outline-color:{_colour(scene, scene.game.board[n])}}}"
        for n in scene.last
    ]


def _colour(scene: Scene, mark: str) -> str:
    """An answer has its verdict's, since X's red would call a right one wrong."""
    return _VERDICTS.get(scene.verdict, f"var(--colour-{mark})")


def _is_tied(scene: Scene) -> bool:
    """Not in a review, which is about the move."""
    return scene.real.is_over and not scene.real.winner and not scene.worths


def _strikes(scene: Scene, board: str) -> list[str]:
    """Through the winning lines, or dashed along threats and what was spoiled. At most two."""
    game, dashed = scene.real, "--stroke:var(--dashes);--strike:none"
    looks = dict.fromkeys(scene.threats, f"--line:var(--colour-{scene.by.mark});{dashed}")
    looks |= dict.fromkeys(game.winning_lines, f"--line:{_colour(scene, game.mover.other.mark)}")
    looks |= dict.fromkeys(scene.spoiled, f"--line:var(--quiet);{dashed}")
    end = f"--end:{_BEAT_SECONDS * len(scene.unplayed):.1f}s"
    return [
        f'.st-key-{board}::{pseudo}{{content:"";{_line_variables(line)};{looks[line]};{end}}}'
        for pseudo, line in zip(("before", "after"), looks, strict=False)
    ]


def _line_variables(line: Line) -> str:
    first, middle, _last = line
    row, column = divmod(middle, 3)
    angle, length = _STRIKES[middle - first]
    return f"--row:{row};--column:{column};--angle:{angle}deg;--length:{length}"


def is_winning(scene: Scene, cell: int) -> bool:
    """A line that is only imagined has won nothing."""
    return any(cell in line for line in scene.real.winning_lines)


def _is_faded(scene: Scene, cell: int) -> bool:
    if scene.verdict == "wrong":
        return cell in scene.last
    return _is_tied(scene) or (scene.real.winner is not None and not is_winning(scene, cell))


def _cell_variables(scene: Scene, cell: int) -> str:
    game, imagined = scene.game, scene.unplayed
    is_gone = cell == scene.vanished  # drawn faint twice over, so fainter than one that goes next
    mark = game.mover.other.mark if is_gone else game.board[cell]
    flags = {
        mark: mark != EMPTY,
        "last": cell in scene.last and bool(scene.worths),  # it makes room for its worth
        "hint": cell in scene.hinted,
        "ghost": (cell in imagined or is_gone) and cell != scene.doomed,  # which must be seen
        "leaving": cell == game.leaving or is_gone,
        "winning": is_winning(scene, cell),
        "faded": _is_faded(scene, cell),
    }
    variables = [f"--{name}:1" for name, is_set in flags.items() if is_set]
    if flags["winning"]:
        variables.append(f"--cheer:jump;--won:{_colour(scene, mark)}")
    if cell == scene.doomed:
        variables.append(f"--doomed:dotted var(--colour-{mark})")
    if cell in imagined:
        variables.append(f"--delay:{_BEAT_SECONDS * (imagined.index(cell) + 1):.1f}s")
    return ";".join(variables)
