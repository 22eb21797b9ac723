"""A quick estimate of who is winning at Paradise. docs/odds.md says how it was fitted and checked."""

import math
from typing import NamedTuple

from thunderpig.bots.paradise_plan import expected_lead
from thunderpig.games.paradise import Board


class Fit(NamedTuple):
    token: float = 0.44  # points that a token in hand is worth
    second_seat: float = 0.43  # White's edge while there is much to play
    doubt: float = 0.33  # in the lead, with no tokens left to throw for
    doubt_per_token: float = 0.18


FIT = Fit()


def black_chance(lead: float, black_left: int, white_left: int, fit: Fit = FIT) -> float:
    left = black_left + white_left
    lead += fit.token * (black_left - white_left) - fit.second_seat * left / (left + 4)
    return (1 + math.tanh(lead / math.sqrt(fit.doubt + fit.doubt_per_token * left) / 2)) / 2


def position(board: Board) -> tuple[float, int, int]:
    """Black's lead, and the tokens that each side has yet to throw for."""
    black, white = (
        held - len(board.dice) if seat == board.seat else held
        for seat, held in enumerate(board.in_hand)
    )
    return expected_lead(board), black, white


def estimate(board: Board) -> tuple[float, ...]:
    black = black_chance(*position(board))
    return black, 1 - black
