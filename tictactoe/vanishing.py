"""Vanishing: each player has at most three marks, and a fourth takes the oldest away."""

from tictactoe.rules import CELLS, EMPTY, Game, GameOverError, Player, check_move, completed_lines

MARKS_KEPT = 6  # on the whole board
MOST_MOVES = 60  # without a line, they make a tie


class VanishingGame(Game):
    """Its moves are all that were made. Its board holds the last six."""

    def __post_init__(self) -> None:
        moves, board = tuple(self.moves), EMPTY * len(CELLS)
        for number, cell in enumerate(moves):
            if number == MOST_MOVES:
                raise GameOverError("The game is over.")
            check_move(board, cell)  # first, since the oldest mark still blocks its square
            if number >= MARKS_KEPT:
                board = _with(board, moves[number - MARKS_KEPT], EMPTY)
            board = _with(board, cell, "OX"[number % 2])
        object.__setattr__(self, "moves", moves)
        object.__setattr__(self, "board", board)

    @property
    def is_over(self) -> bool:
        return len(self.moves) == MOST_MOVES or bool(self.winning_lines)

    @property
    def leaving(self) -> int | None:
        return None if self.is_over else self._oldest(self.mover)

    def winning_cells(self, player: Player) -> tuple[int, ...]:
        if self._next_move(player) >= MOST_MOVES:
            return ()
        oldest = self._oldest(player)
        board = self.board if oldest is None else _with(self.board, oldest, EMPTY)
        free = self.legal_moves
        return tuple(cell for cell in free if completed_lines(_with(board, cell, player.mark)))

    def _next_move(self, player: Player) -> int:
        """Its number, from 0."""
        return len(self.moves) if player is self.mover else len(self.moves) + 1

    def _oldest(self, player: Player) -> int | None:
        """The mark that this player's next move will take away."""
        number = self._next_move(player) - MARKS_KEPT
        return self.moves[number] if number >= 0 else None


def _with(board: str, cell: int, mark: str) -> str:
    return board[:cell] + mark + board[cell + 1 :]
