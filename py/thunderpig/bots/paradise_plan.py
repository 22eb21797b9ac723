"""What each landing in Paradise is worth, in points of lead at the end of the game.

A token at rest is worth what it scores, less its risk of capture, plus its use as a springboard for
later tokens. A bounce is worth the mean of the best landings that it leads to, through any number
of further bounces. The weights were tuned by play; docs/odds.md says how.
"""

import math
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from thunderpig.core.dice import D6
from thunderpig.core.seats import replaced
from thunderpig.games.paradise import HOMES, PLACES, TERRITORIES, Board, distance, reach

FACES = [int(face) for face in D6]


class Weights(NamedTuple):
    danger: float  # the risk of capture anywhere, for each token that the opponent has in hand
    danger_in_line: float  # more, for each of their tokens in line with the square
    danger_from_home: float  # more, where a token from their home lands directly
    loss: float  # what a capture costs, beyond the point that the token was scoring
    springboard: float  # for each token still in hand
    springboard_from_home: float  # more, where a token from home lands directly
    first_for_its_face: float  # more again, if that face has no other
    springboard_when_safe: float = 0  # more, in its own territory
    springboard_in_line: float = 0  # more, for each of its own tokens in line with the square
    capture: float = 0  # what one gains, beyond its points
    danger_fades: float = 0  # the share of the risk that goes as the opponent's hand empties


WEIGHTS = Weights(0.066, 0.0165, 0.078, 0.09, 0.214, 0.005, 0.029, 0.085, 0.014, 0.37, 1)
# These play less well, but they are closer to real points, and so foretell the result better.
FORECAST = Weights(0.03, 0.009, 0.06, 0.8, 0.026, 0.019, 0.016)
_FULL_HAND = 24
# Each bounce costs a trifle, so that a plan always prefers to end.
_TRIFLE = 0.005
_WORST = -3.0
_SWEEPS = 6


@cache
def _in_line(square: str) -> frozenset[str]:
    return frozenset(other for other in PLACES if distance(square, other))


def _points(seat: int, square: str) -> int:
    """What that seat's token scores by resting there."""
    return 1 if square in TERRITORIES[1 - seat] else 0


def _worth_at_rest(board: Board, seat: int, square: str, weights: Weights) -> float:
    """Beyond any point that it scores now."""
    opponent, kept, in_line = 1 - seat, 1.0, _in_line(square)
    loss = weights.loss + _points(seat, square)
    use = weights.springboard + weights.springboard_in_line * len(in_line & board.tokens[seat])
    if square in TERRITORIES[seat]:
        use += weights.springboard_when_safe
    else:
        danger = weights.danger + weights.danger_in_line * len(in_line & board.tokens[opponent])
        if HOMES[opponent] in in_line:
            danger += weights.danger_from_home
        danger *= 1 - weights.danger_fades * (1 - board.in_hand[opponent] / _FULL_HAND)
        kept = math.exp(-danger * board.in_hand[opponent])
    if face := distance(HOMES[seat], square):
        has_twin = any(
            each != square and each in board.tokens[seat] for each in reach(HOMES[seat], face)
        )
        use += weights.springboard_from_home + (0 if has_twin else weights.first_for_its_face)
    return use * board.in_hand[seat] * (1 + kept) / 2 - loss * (1 - kept)


def _chains(
    board: Board, at_rest: Callable[[str], float], trifle: float, sweeps: int, worst: float
) -> dict[str, float]:
    """The worth of every square that the player may land on, given the worth of resting there."""
    own = board.tokens[board.seat]
    worth = {
        each: worst if each in own else at_rest(each)
        for each in PLACES
        if not board.is_protected(each)
    }
    onward = {
        square: [
            ways for face in FACES if (ways := [to for to in reach(square, face) if to in worth])
        ]
        for square in sorted(own)
    }
    for _ in range(sweeps):
        for square, faces in onward.items():
            worth[square] = (
                sum([max(map(worth.__getitem__, ways)) for ways in faces]) / len(faces) - trifle
            )
    return worth


def _plan(board: Board, weights: Weights) -> dict[str, float]:
    """For the token that is moving, or else for the next from the hand."""
    seat, opponent = board.seat, 1 - board.seat
    if not board.bouncing:
        board = board._replace(in_hand=replaced(board.in_hand, seat, board.in_hand[seat] - 1))

    def at_rest(square: str) -> float:
        worth = _points(seat, square) + _worth_at_rest(board, seat, square, weights)
        if square in board.tokens[opponent]:
            worth += 1 + weights.capture + _points(opponent, square)
            worth += _worth_at_rest(board, opponent, square, weights)
        return worth

    return _chains(board, at_rest, _TRIFLE, _SWEEPS, _WORST)


def _best_from_home(plan: dict[str, float], seat: int, face: int) -> float:
    return max(plan[square] for square in reach(HOMES[seat], face))


def expected_lead(board: Board, weights: Weights = FORECAST) -> float:
    """Black's lead once the tokens already thrown for are placed."""
    lead = 0.0
    for seat, sign in enumerate((1, -1)):
        resting = sum(
            _worth_at_rest(board, seat, each, weights) for each in sorted(board.tokens[seat])
        )
        lead += sign * (board.invaders(seat) + board.captures[seat] + resting)
    if board.bouncing or board.dice:
        plan = _plan(board, weights)
        to_come = sum(_best_from_home(plan, board.seat, face) for face in board.dice)
        if board.bouncing:
            to_come += max(map(plan.__getitem__, board.landings()), default=plan[board.bouncing])
        lead += -to_come if board.seat else to_come
    return lead


def landing_worths(board: Board, weights: Weights = WEIGHTS) -> dict[str, float]:
    plan = _plan(board, weights)
    return {square: plan[square] for square in board.landings()}


def worth_of_any_landing(board: Board) -> float:
    """What the tokens that are thrown for will be worth as springboards, wherever they come to rest."""
    left = board.in_hand[board.seat]
    in_hand = [left] if board.bouncing else range(left - len(board.dice), left)
    return WEIGHTS.springboard * sum(in_hand)


def chance_of_capture(board: Board, seat: int, square: str) -> float:
    """The chance that the opponent's next token captures `seat`'s on `square`, if it tries to."""
    if square in TERRITORIES[seat] or not board.in_hand[1 - seat]:
        return 0.0
    hunt = _chains(board._replace(seat=1 - seat), lambda each: each == square, 0, 25, 0)
    return sum(_best_from_home(hunt, 1 - seat, face) for face in FACES) / len(FACES)
