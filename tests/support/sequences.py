"""Games that the tests share, as the cells tapped."""

O_WINS = (0, 3, 1, 4, 2)
X_WINS = (0, 3, 1, 4, 8, 5)
TIE = (0, 1, 2, 4, 3, 5, 7, 6, 8)
BOTH_DIAGONALS = (0, 1, 2, 3, 6, 5, 8, 7, 4)

# Taps that tic-tac-toe apps often get wrong, with the right board and status.
TRICKY = [
    ((0, 1, 2, 3, 4, 5, 7, 6, 8), "OXOXOXXOO", "Player 1 Wins"),
    (BOTH_DIAGONALS, "OXOXOXOXO", "Player 1 Wins"),
    ((3, 6, 4, 7, 5), "...OOOXX.", "Player 1 Wins"),
    (TIE, "OXOOXXXOO", "It's a Tie"),
    ((0, 0, 1, 1, 2, 2), "OXO......", "Player 2's turn"),
    ((*O_WINS, 5), "OOOXX....", "Player 1 Wins"),
    (X_WINS, "OO.XXX..O", "Player 2 Wins"),
]

CIRCLE = (0, 4, 1, 2, 3, 5, 7)  # in Vanishing, it can be repeated for ever
SIXTY = (CIRCLE * 9)[:60]  # the longest game of it
