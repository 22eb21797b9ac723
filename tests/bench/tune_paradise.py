"""Tunes the Paradise planner's weights by playing itself: python3 -m tests.bench.tune_paradise

Each round nudges every weight up or down at random, lets the two ways play each other, and moves
towards the side with the better mean lead (simultaneous perturbation).
"""

import math
from functools import partial
from random import Random

from thunderpig import Paradise
from thunderpig.bots.paradise import planned
from thunderpig.bots.paradise_plan import WEIGHTS, Weights
from thunderpig.bots.playout import play_out

GAME = Paradise()
ROUNDS, GAMES_A_ROUND, NUDGE, STEP = 700, 16, 0.3, 0.03


def leads(weights, rival, seeds):
    for seed in seeds:
        seat, strategies = seed % 2, [partial(planned, weights=rival)] * 2
        strategies[seat] = partial(planned, weights=weights)
        scores = GAME.scores(play_out(GAME, GAME.start(), strategies, Random(seed), 10_000)[0])
        yield scores[seat] - scores[1 - seat]


def scaled(weights, signs, size):
    return Weights(
        *(each * math.exp(sign * size) for each, sign in zip(weights, signs, strict=True))
    )


def main():
    weights, source = WEIGHTS, Random(0)
    for done in range(ROUNDS):
        signs = [source.choice((-1, 1)) for _ in weights]
        seeds = range(10**6 + done * GAMES_A_ROUND, 10**6 + (done + 1) * GAMES_A_ROUND)
        up, down = (scaled(weights, signs, way) for way in (NUDGE, -NUDGE))
        lead = sum(leads(up, down, seeds)) / len(seeds)
        weights = scaled(weights, signs, STEP * lead * (1 - done / ROUNDS))
        print([round(each, 3) for each in weights], flush=True)


if __name__ == "__main__":
    main()
