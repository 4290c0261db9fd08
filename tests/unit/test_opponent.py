from fractions import Fraction
from functools import cache
from random import Random

import pytest

from tests.support.positions import all_positions, plain_minimax, unfinished_positions
from tests.support.sequences import TIE
from tictactoe import solver
from tictactoe.opponent import Level, choose_move
from tictactoe.rules import Game, GameOverError, Player


class EveryChoice:
    """In place of an rng, makes choose_move return every cell that it might pick."""

    @staticmethod
    def choice(cells):
        return tuple(cells)


def choices(game, level):
    return choose_move(game, level, EveryChoice)


def final_games(level, side, game=None):
    """Every game that the computer can reach, against every line of play."""
    game = game or Game()
    if game.is_over:
        yield game
        return
    for cell in choices(game, level) if game.mover is side else game.legal_moves:
        yield from final_games(level, side, game.play(cell))


def chance_against_random(level, side):
    known = {}

    def chance(game):
        if game.is_over:
            return Fraction(game.winner is side)
        if game.board not in known:
            cells = choices(game, level) if game.mover is side else game.legal_moves
            known[game.board] = sum(chance(game.play(cell)) for cell in cells) / len(cells)
        return known[game.board]

    return chance(Game())


@cache
def can_win_within(game, turns):
    """Whether the mover can force a win in this many of their own moves."""
    return turns > 0 and any(wins_within(game, cell, turns) for cell in game.legal_moves)


def wins_within(game, cell, turns):
    after = game.play(cell)
    if after.is_over:
        return after.winner is not None
    return all(can_win_within(after.play(reply), turns - 1) for reply in after.legal_moves)


@pytest.mark.exhaustive
def test_best_moves_are_exactly_those_that_keep_the_result():
    for game in all_positions():
        best = [c for c in game.legal_moves if -plain_minimax(game.play(c)) == plain_minimax(game)]
        assert list(solver.best_moves(game)) == best
        assert solver.result(game) == plain_minimax(game)


@pytest.mark.exhaustive
@pytest.mark.parametrize("level", Level)
def test_every_level_plays_a_legal_move_in_every_position(level):
    rng = Random(0)
    for game in unfinished_positions():
        assert choose_move(game, level, rng) in game.legal_moves
    with pytest.raises(GameOverError):
        choose_move(Game(TIE), level, rng)


@pytest.mark.parametrize("side", Player)
def test_unbeatable_never_loses(side):
    assert {game.winner for game in final_games(Level.UNBEATABLE, side)} == {side, None}


@pytest.mark.exhaustive
def test_unbeatable_takes_the_quickest_win():
    for game in unfinished_positions():
        if plain_minimax(game) == 1:
            turns = next(turns for turns in range(1, 5) if can_win_within(game, turns))
            assert all(wins_within(game, cell, turns) for cell in choices(game, Level.UNBEATABLE))


@pytest.mark.parametrize(("side", "percent"), [(Player.ONE, 99.48), (Player.TWO, 91.64)])
def test_unbeatable_reaches_the_limit_of_safe_play_against_a_random_player(side, percent):
    assert round(100 * float(chance_against_random(Level.UNBEATABLE, side)), 2) == percent


def test_unbeatable_varies_among_equal_moves():
    openings = {choose_move(Game(), Level.UNBEATABLE, Random(seed)) for seed in range(40)}
    assert openings == {0, 2, 6, 8}


def test_medium_takes_a_win_and_otherwise_blocks():
    for game in unfinished_positions():
        wins = {cell for cell in game.legal_moves if game.play(cell).winner}
        picks = set(choices(game, Level.MEDIUM))
        if urgent := wins or set(game.winning_cells(game.mover.other)):
            assert picks == urgent


@pytest.mark.exhaustive
@pytest.mark.parametrize("side", Player)
def test_medium_loses_only_to_forks(side):
    losses = [game for game in final_games(Level.MEDIUM, side) if game.winner is side.other]
    assert losses
    for game in losses:
        assert len(game.after(len(game.moves) - 2).winning_cells(side.other)) > 1


def test_easy_can_overlook_a_threat():
    assert set(choices(Game((0, 4, 1)), Level.EASY)) == {2, 3, 5, 6, 7, 8}
