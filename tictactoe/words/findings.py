"""All that the coach can find, each with its one sentence.

The screen translates that sentence, and the public interface gives it in English.
"""

from enum import Enum

from tictactoe.words.language import N_

PERFECT_PLAY = N_("Both sides played perfectly.")


class Advice(Enum):
    """Why a hint's square is good."""

    MOST_LINES = N_("Hint: {square} is on the most lines")
    CORNER = N_("Hint: {square} is a corner, and the centre is taken")
    STOPS_A_FORK = N_("Hint: {square} stops a fork")
    FORCES_A_BLOCK = N_("Hint: {square} forces a block, and gives away no fork")
    FORCES_A_FORK = N_("Hint: {square} forces a block, and then you can fork")
    WINS = N_("Hint: {square} wins now")
    FORKS = N_("Hint: {square} makes two threats")
    BLOCKS_AND_FORKS = N_("Hint: {square} blocks and makes two threats")
    BLOCKS_ONE_OF_SEVERAL = N_("Hint: {square} blocks one threat of several")
    BLOCKS_PLAYER_ONE = N_("Hint: {square} blocks Player 1")
    BLOCKS_PLAYER_TWO = N_("Hint: {square} blocks Player 2")
    FORCES_A_WIN = N_("Hint: {square} forces a win")
    HOLDS_THE_TIE = N_("Hint: {square} holds the tie")
    HOLDS_OUT = N_("Hint: {square} holds out longest")

    @property
    def reason(self) -> str:
        return self.value.removeprefix("Hint: {square} ")


class SoundMove(Enum):
    """What a move did that could not have been better."""

    WON = N_("Move {number} won the game for {who}.")
    BLOCKED = N_("Move {number} was a block for {who}.")
    KEPT_THE_WIN = N_("Move {number} kept a win in sight for {who}.")
    HELD_THE_TIE = N_("Move {number} was safe for {who}.")
    ALREADY_LOST = N_("Move {number} changed nothing for {who}.")
    MISSED_A_USELESS_BLOCK = N_("Move {number} missed a block for {who}.")


class Fault(Enum):
    """What a move cost that could have been better."""

    MISSED_A_WIN = N_("Move {number} missed a win for {who}.")
    LOST = N_("Move {number} lost the game for {who}.")
    MISSED_A_WIN_AND_LOST = N_("Move {number} missed a win and lost the game for {who}.")
    COULD_HAVE_LOST = N_("Move {number} could have lost the game for {who}.")  # but for a later one
    SPED_UP_THE_LOSS = N_("Move {number} sped up the loss for {who}.")
    PUT_OFF_THE_WIN = N_("Move {number} put off the win for {who}.")
