"""Why a move was wrong, as a picture and in a child's words, and the rule to take away."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from tictactoe import coach, solver
from tictactoe.rules import EMPTY, LINES, Game, Line, Player
from tictactoe.solver import Result

CENTRE, CORNERS, EDGES = (4,), (0, 2, 6, 8), (1, 3, 5, 7)
_LINE_NAMES = (
    "top row",
    "middle row",
    "bottom row",
    "left column",
    "middle column",
    "right column",
)
LINE_NAMES = dict(zip(LINES, (*_LINE_NAMES, "diagonal", "diagonal"), strict=True))


@dataclass(frozen=True)
class Scene:
    """What a board should show."""

    game: Game
    hinted: tuple[int, ...] = ()
    threats: tuple[Line, ...] = ()
    imagined: int = 0  # how many of the last moves were never made
    plays_out: bool = False  # whether those appear one by one, or as ghosts


@dataclass(frozen=True)
class Lesson:
    scene: Scene
    headline: str
    cause: str = ""
    rule: str = ""


@dataclass(frozen=True)
class Rule:
    text: str
    cells: Callable[[Game], tuple[int, ...]]  # where it says to play; none if it does not apply


def threats(game: Game, player: Player) -> tuple[Line, ...]:
    """The lines that `player` could finish with one more move, one for each winning cell."""
    nearly = sorted(EMPTY + 2 * player.mark)
    lines = (line for line in LINES if sorted(game.board[cell] for cell in line) == nearly)
    by_gap = {next(cell for cell in line if game.board[cell] == EMPTY): line for line in lines}
    return () if game.is_over else tuple(by_gap.values())


def is_fork(game: Game) -> bool:
    """Whether the last move made two threats, and the mover has no win to answer with."""
    maker = game.mover.other
    return len(threats(game, maker)) > 1 and not threats(game, game.mover)


def _forks(game: Game) -> tuple[int, ...]:
    return tuple(cell for cell in game.legal_moves if is_fork(game.play(cell)))


def _their_forks(game: Game) -> tuple[int, ...]:
    """Where the other player would make two threats, if it were their turn."""
    half_made = sorted(2 * EMPTY + game.mover.other.mark)
    lines = [line for line in LINES if sorted(game.board[cell] for cell in line) == half_made]
    return tuple(cell for cell in game.legal_moves if sum(cell in line for line in lines) > 1)


def _threats_where(is_good: Callable[[Game], object]) -> Callable[[Game], tuple[int, ...]]:
    """The moves that force a block, after which the position `is_good`."""

    def cells(game: Game) -> tuple[int, ...]:
        blocks = {cell: game.play(cell).winning_cells(game.mover) for cell in game.legal_moves}
        return tuple(c for c, at in blocks.items() if at and is_good(game.play(c).play(at[0])))

    return cells


def _answer(first: tuple[int, ...], reply: tuple[int, ...]) -> Callable[[Game], tuple[int, ...]]:
    return lambda game: reply if len(game.moves) == 1 and game.moves[0] in first else ()


def _between_corners(game: Game) -> tuple[int, ...]:
    return EDGES if game.board in ("O   X   O", "  O X O  ") else ()


def _free(cells: tuple[int, ...]) -> Callable[[Game], tuple[int, ...]]:
    return lambda game: tuple(cell for cell in cells if cell in game.legal_moves)


RULES = (  # simplest first
    Rule("When you can finish a line, finish it.", lambda game: game.winning_cells(game.mover)),
    Rule("When they have two in a line, block it.", lambda g: g.winning_cells(g.mover.other)),
    Rule("Answer a corner with the centre.", _answer(CORNERS, CENTRE)),
    Rule("Answer the centre with a corner.", _answer(CENTRE, CORNERS)),
    Rule("Answer an edge with the centre.", _answer(EDGES, CENTRE)),
    Rule("Between two opposite corners, play an edge.", _between_corners),
    Rule("Make a fork when you can: two threats at once.", _forks),
    Rule("Make a threat that leaves you a fork after the block.", _threats_where(_forks)),
    Rule("Take a square where they could fork.", _their_forks),
    Rule("In a spot like this, take the centre.", _free(CENTRE)),
    Rule(
        "Make a threat whose block gives them no fork.",
        _threats_where(lambda game: not is_fork(game)),
    ),
    Rule("In a spot like this, take a corner.", _free(CORNERS)),
    Rule("Look ahead: which square leaves them no good answer?", solver.strongest_moves),
)


def rule_for(game: Game) -> Rule:
    """The simplest rule that cannot go wrong here: each cell that it points to is a best move."""
    best = {*solver.best_moves(game)}
    return next(rule for rule in RULES if (cells := {*rule.cells(game)}) and cells <= best)


def played_out(game: Game, cells: tuple[int, ...]) -> Scene:
    return Scene(Game((*game.moves, *cells)), imagined=len(cells), plays_out=True)


def judge(game: Game, cell: int) -> Lesson:
    """The verdict on a try at the best move. Only a best move's starts with "Correct"."""
    after, rule = game.play(cell), rule_for(game).text
    if punishment := coach.punishment(game, cell):
        how = "at once" if len(punishment) == 1 else "to a fork"
        return Lesson(played_out(after, punishment), f"That loses {how}", rule=rule)
    right = game.winning_cells(game.mover) or solver.best_moves(game)
    if cell in right:
        followed = rule if cell in rule_for(game).cells(game) else ""
        return Lesson(Scene(after), "Correct!", rule=followed or "That keeps the best result.")
    return Lesson(Scene(after, hinted=right), "Safe, but there was a win", rule=rule)


def explain(game: Game, number: int, names: Mapping[Player, str]) -> Lesson:
    """One move of a finished game. It keeps the better cell back, for the reader to look for."""
    review, before, after = coach.review(game), game.after(number - 1), game.after(number)
    verdict, mover = review.verdicts[number - 1], before.mover
    move, who = f"Move {number}", names[mover]
    rule = rule_for(before).text if verdict.better_cells else ""
    if verdict.punishment:
        fault = "lost" if number == review.deciding_move else "could have lost"
        scene, cause = _cause(after, verdict.punishment, names)
        return Lesson(scene, f"{move} {fault} the game for {who}.", cause, rule)
    scene, fork = Scene(after), ""
    if is_fork(after):
        scene = Scene(after, threats=threats(after, mover)[:2])
        fork = f"It makes a fork: two threats, and {names[mover.other]} can block only one."
    if verdict.missed_win:
        what = "missed a win"
    elif after.winner:
        what = "won the game"
    else:
        outcomes = {Result.WIN: "kept the win", Result.TIE: "held the tie"}
        what = outcomes.get(solver.result(before), "came too late")
    perfect = "Both sides played perfectly." if review.deciding_move is None else ""
    return Lesson(scene, f"{move} {what} for {who}.", fork, rule or perfect)


def _cause(
    game: Game, punishment: tuple[int, ...], names: Mapping[Player, str]
) -> tuple[Scene, str]:
    winner, loser = game.mover, game.mover.other
    if len(punishment) == 1:
        line = next(line for line in threats(game, winner) if punishment[0] in line)
        cause = f"It left the {LINE_NAMES[line]} open for {names[winner]} to finish."
        return Scene(game, threats=(line,)), cause
    build_up = punishment[:-2]  # all but the hopeless block and the winning move
    fork = Game((*game.moves, *build_up))
    cause = f"It lets {names[winner]} fork: two threats, and {names[loser]} can block only one."
    return Scene(fork, threats=threats(fork, winner)[:2], imagined=len(build_up)), cause
