import hashlib

from tests.support.positions import plain_minimax
from tictactoe import practice
from tictactoe.rules import Game, Player


def test_there_are_24_traps_as_o_and_21_as_x_simplest_first():
    traps = practice.positions()
    assert [sum(game.mover is player for game in traps) for player in Player] == [24, 21]
    assert len({*map(practice.shape, traps)}) == practice.TRAPS
    lengths = [len(game.moves) for game in traps]
    assert lengths == sorted(lengths)


def test_the_traps_keep_the_numbers_that_browsers_have_stored():
    shapes = "".join(map(practice.shape, sorted(practice.positions(), key=practice.number)))
    assert hashlib.sha256(shapes.encode()).hexdigest()[:12] == "b4bf7a28ebb0"


def test_whoever_takes_wins_blocks_threats_and_knows_the_traps_cannot_lose():
    known, met = {*map(practice.shape, practice.positions())}, set()
    for player in Player:
        games, seen = [Game()], set()
        for game in games:
            assert game.winner is not player.other
            moves = game.legal_moves
            if game.mover is player and practice.shape(game) in known:
                met.add(practice.shape(game))
                moves = [cell for cell in moves if plain_minimax(game.play(cell)) < 1]
            elif game.mover is player:  # no knowledge: any move that the two habits allow
                moves = game.winning_cells(player) or game.winning_cells(player.other) or moves
            fresh = [after for after in map(game.play, moves) if after.board not in seen]
            seen |= {after.board for after in fresh}
            games += fresh
    assert met == known
