"""What the page's scripts are told at the end of each run."""

from tictactoe.coach import CELL_NAMES
from tictactoe.match import Options
from tictactoe.rooms.room import PRESENCE_SECONDS
from tictactoe.rules import Game, Player
from tictactoe.visit import presses
from tictactoe.visit.state import Visit
from tictactoe.visit.storage import snapshot, stored
from tictactoe.visit.table import Table

_UNPAINTED = "-"  # a tap that counts, but puts no mark where it fell


def of(visit: Visit) -> dict[str, object]:
    table, game, friend = visit.table, visit.table.game, visit.table.friend
    return {
        "visit": visit.id,
        "landed": visit.landed,
        "snapshot": snapshot.dump(visit),
        "main": presses.main_action(visit),
        "position": table.position,
        "board": game.board,
        "turns": _turns(table),
        "freshTurns": None if friend else _fresh_turns(table.options),
        "hasReplies": table.match.pairing.level is not None,
        "ledgers": list(visit.tally.own),
        "entries": stored.entries(visit),
        "kept": stored.kept(visit),
        "room": visit.address if friend or visit.seeks_room else "",
        "roomCopy": stored.room(visit),
        "aim": friend.room.number if friend else 0,
        "wakeSeconds": _wake_seconds(visit),
        "story": _story(table.scene.game),
        "ending": "" if not game.is_over else "win" if game.winner else "tie",
        "hasSound": table.has_sound,
    }


def _wake_seconds(visit: Visit) -> int | None:
    """When a page should ask for a run, in case a push has not reached it."""
    friend = visit.table.friend
    if visit.table.notice == "waiting" or (friend and friend.is_cut_off):
        return 2
    return PRESENCE_SECONDS // 2 - 5 if friend else None


def _turns(table: Table) -> str:
    """The marks that further taps would make, as far as they can be foreseen."""
    if table.is_your_turn:
        return table.you.mark if table.you else "OXOXOXOXO"[len(table.game.moves) :]
    return "" if table.match.started else _UNPAINTED


def _fresh_turns(options: Options) -> str:
    """The same, after Start New Game."""
    return {None: "OXOXOXOXO", Player.TWO: "O", Player.ONE: ""}[options.computer]


def _story(game: Game) -> list[str]:
    """For a screen reader: a sentence for each move, and one for the ending."""
    story = [
        f"{Player(game.board[cell])} took {CELL_NAMES[cell]} with {game.board[cell]}."
        for cell in game.moves
    ]
    for first, _, last in game.winning_lines:
        story.append(f"{game.winner} has three from {CELL_NAMES[first]} to {CELL_NAMES[last]}.")
    if game.is_over and not game.winner:
        story.append("The board is full, with no line.")
    return story
