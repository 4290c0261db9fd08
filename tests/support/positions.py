from functools import cache

from tictactoe.rules import Game


@cache
def all_positions():
    """One game for each reachable board, the shortest first."""
    games, seen = [Game()], {Game().board}
    for game in games:
        for child in map(game.play, game.legal_moves):
            if child.board not in seen:
                seen.add(child.board)
                games.append(child)
    return tuple(games)


def unfinished_positions():
    return [game for game in all_positions() if not game.is_over]


def plain_minimax(game):
    """1, 0 or -1 for the mover: a second opinion that shares no code with the solver."""
    return _minimax(game.board, game.mover.mark, game.mover.other.mark)


@cache
def _minimax(board, mover, other):
    lines = [board[0:3], board[3:6], board[6:9], board[0::3], board[1::3], board[2::3]]
    if other * 3 in [*lines, board[0::4], board[2:7:2]]:
        return -1
    boards = (board[:i] + mover + board[i + 1 :] for i in range(9) if board[i] == " ")
    return max((-_minimax(after, other, mover) for after in boards), default=0)
