"""Fits Paradise's chance-to-win formula to planned games: python3 -m tests.bench.fit_paradise"""

import math
from random import Random

from tests.matches import played
from thunderpig import Over, Paradise, Roll, throw
from thunderpig.analysis.paradise import FIT, Fit, black_chance, position
from thunderpig.bots.paradise import planned
from thunderpig.bots.paradise_plan import FORECAST


def positions(seeds):
    """Some positions from each game, with Black's share of its result."""
    for seed in seeds:
        match, source = played(game := Paradise(tokens=(24, 24, 16, 8)[seed % 4])), Random(seed)
        while not isinstance(prompt := match.prompt, Over):
            is_roll = isinstance(prompt, Roll)
            match.play(
                throw(prompt, source) if is_roll else planned(game, match.state, source, FORECAST)
            )
        for move in Random(seed).sample(match.moves, 16):
            yield position(move.before), match.prompt.shares(2)[0]


def surprise(fit, samples):
    chances = ((min(max(black_chance(*where, fit), 1e-9), 1 - 1e-9), won) for where, won in samples)
    return -sum(won * math.log(p) + (1 - won) * math.log(1 - p) for p, won in chances) / len(
        samples
    )


def main():
    samples, fit = list(positions(range(1200))), FIT
    for nudge in [1.4] * 6 + [1.15] * 5 + [1.04] * 5:
        for name in Fit._fields:
            tries = (
                fit._replace(**{name: getattr(fit, name) * by}) for by in (1, nudge, 1 / nudge)
            )
            fit = min(tries, key=lambda each: surprise(each, samples))
    print(fit)
    unseen = [(black_chance(*where, fit), won) for where, won in positions(range(2000, 2400))]
    for fifth in range(5):
        said, happened = zip(
            *(each for each in unseen if min(int(each[0] * 5), 4) == fifth), strict=True
        )
        count = len(said)
        print(f"said {sum(said) / count:.2f}, happened {sum(happened) / count:.2f}, {count} times")


if __name__ == "__main__":
    main()
