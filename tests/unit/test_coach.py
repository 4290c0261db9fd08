import re

import pytest

from tests.support.positions import plain_minimax, unfinished_positions
from tests.support.sequences import TIE
from tictactoe import coach, solver
from tictactoe.rules import Game
from tictactoe.teaching import explanations
from tictactoe.words import names


@pytest.mark.exhaustive
def test_every_hint_marks_best_cells_for_a_true_reason():
    for game in unfinished_positions():
        hint, player = coach.hint(game), game.mover
        threats = game.winning_cells(player.other)
        assert hint.cells
        assert set(hint.cells) <= set(solver.best_moves(game))
        for cell in hint.cells:
            after = game.play(cell)
            forks = len(after.winning_cells(player)) > 1
            truth = {
                "wins now": after.winner is player,
                "makes two threats": forks and not threats,
                "blocks and makes two threats": forks and threats == (cell,),
                f"blocks {player.other}": threats == (cell,),
                "blocks one threat of several": cell in threats and len(threats) > 1,
                "forces a win": plain_minimax(after) == -1,
                "holds the tie": plain_minimax(after) == 0,
                "holds out longest": plain_minimax(game) == -1,
            }
            assert truth[hint.reason], (game, hint)


@pytest.mark.parametrize(
    ("moves", "cells", "reason"),
    [
        ((0, 3, 1, 4), (2,), "wins now"),
        ((0, 4, 1), (2,), "blocks Player 1"),
        ((0, 1, 2, 3), (4, 8), "makes two threats"),
        ((0,), (4,), "holds the tie"),
    ],
)
def test_hint_examples(moves, cells, reason):
    hint = coach.hint(Game(moves))
    assert (hint.cells, hint.reason) == (cells, reason)


def played_out(game, pick):
    while not game.is_over:
        game = game.play(pick(game))
    return game


@pytest.mark.parametrize(
    "pick",
    [lambda game: solver.strongest_moves(game)[0], lambda game: game.legal_moves[-1]],
    ids=["then-perfect", "then-careless"],
)
@pytest.mark.exhaustive
def test_the_verdict_on_every_move_from_every_position_agrees_with_minimax(pick):
    for before in unfinished_positions():
        for cell in before.legal_moves:
            after = before.play(cell)
            game, number = played_out(after, pick), len(after.moves)
            review = coach.review(game)
            verdict = review.verdicts[number - 1]
            had, kept = plain_minimax(before), -plain_minimax(after)
            passed_up_a_win = bool(before.winning_cells(before.mover)) and not after.winner
            values = [plain_minimax(game.after(n)) * (-1) ** n for n in range(len(game.moves) + 1)]
            decided = kept < had and len(set(values[number:])) == 1

            assert verdict.text.startswith(f"Move {number} ")
            assert str(before.mover) in verdict.text
            assert (review.deciding_move == number) == decided
            assert ("perfectly" in review.summary) == (len(set(values)) == 1)
            blocks = () if after.winner else before.winning_cells(before.mover.other)
            has_lost = bool(re.search(r"(\d|and) lost the game", verdict.text))
            assert has_lost == (decided and kept == -1)
            assert ("was safe" in verdict.text) == (had == kept == 0 and not blocks)
            assert ("won the game" in verdict.text) == bool(after.winner)
            assert ("changed nothing" in verdict.text) == (had == -1 and not blocks)
            assert ("a block" in verdict.text) == bool(blocks and not verdict.better_cells)
            assert verdict.missed_win == (had == 1 and (kept < 1 or passed_up_a_win))
            assert ("would have won" in verdict.text) == verdict.missed_win
            assert ("would have held the tie" in verdict.text) == (had == 0 and kept == -1)
            assert bool(verdict.better_cells) == (kept < had or passed_up_a_win)
            for better in verdict.better_cells:
                assert -plain_minimax(before.play(better)) == had
            if verdict.better_cells:
                assert names.SQUARES[verdict.better_cells[0]] in verdict.text


def test_review_names_the_losing_move():
    review = coach.review(Game((0, 1, 4, 8, 6, 3, 2)))
    assert review.summary == "Move 2 decided the game."
    assert (
        review.verdicts[1].text
        == "Move 2 lost the game for Player 2: the centre would have held the tie."
    )


def test_review_names_missed_wins_and_perfect_play():
    assert coach.review(Game(TIE)).summary == (
        "Move 7 decided the game. Wins were missed on moves 3, 6 and 7."
    )
    assert coach.review(Game((4, 0, 8, 2, 1, 7, 3, 5, 6))).summary == "Both sides played perfectly."


@pytest.mark.exhaustive
def test_a_punishment_is_the_quickest_win_against_the_longest_defence():
    for before in unfinished_positions():
        for cell in before.legal_moves:
            game = before.play(cell)
            punishment = coach.punishment(before, cell)
            assert bool(punishment) == (plain_minimax(before) > -1 and plain_minimax(game) == 1)
            for reply in punishment:
                assert reply in solver.strongest_moves(game)
                game = game.play(reply)
            assert not punishment or game.winner is before.mover.other


def test_a_review_gives_each_losing_move_its_punishment():
    verdicts = coach.review(Game((4, 1, 0, 8, 6, 3, 2))).verdicts
    assert [verdict.punishment for verdict in verdicts] == [(), (0, 8, 3, 5, 6), *[()] * 5]


@pytest.mark.parametrize("moves", [TIE, (4, 1, 0, 8, 6, 3, 2), (4, 0, 8, 2, 1, 7, 3, 5, 6)])
def test_the_screen_and_the_public_interface_use_the_same_words(moves):
    game = Game(moves)
    for number, verdict in enumerate(coach.review(game).verdicts, start=1):
        before = game.after(number - 1)
        headline = explanations.explain(game, number, str(before.mover)).headline
        assert re.sub(": .*", ".", verdict.text) == headline
