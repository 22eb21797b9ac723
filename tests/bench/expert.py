"""How well the experts play, and how soon. Seats alternate, and a draw counts as half."""

import sys
import time
from functools import partial
from random import Random

from tests.bench.measuring import Report
from tests.lang.texts import game_of
from tests.playouts.rivals import game_called, share_against
from thunderpig import Choice, Paradise, Pig
from thunderpig.bots.paradise import planned
from thunderpig.bots.paradise_plan import Weights
from thunderpig.bots.playout import play_out
from thunderpig.cli.node import node_if_any
from thunderpig.core.work import finish
from thunderpig.playouts.fast_game import Expert, fast_game
from thunderpig.solve.best_play import solve

# The game, how many to play, and the target against its rule of thumb.
RIVALS = (
    ("score-card", 1000, 0.55),
    ("zombie", 10_000, 0.51),
    ("farkle", 400, 0.5),
    ("duel", 4000, 0.5),
    ("bump", 4000, 0.5),
    ("market", 4000, 0.5),
)
FIRST_RELEASE = Weights(0.03, 0.009, 0.06, 0.8, 0.026, 0.019, 0.016)


def against_perfect_pig(games):
    """Half, less what its slips cost by the exact solution. They are met in its games with itself."""
    game, pig, exact = game_of("pig"), Pig(), finish(solve(Pig()))
    fast, lost = fast_game(game), 0
    for codes in finish(fast.steps([Expert()] * 2, range(games), 2000)):
        state, race = game.start(), pig.start()
        for code in codes:
            step, prompt = fast.step(state, code), pig.prompt(race)
            after = pig.apply(race, step.lower() if isinstance(prompt, Choice) else step)
            if isinstance(prompt, Choice):
                lost += exact.values(race)[prompt.seat] - exact.values(after)[prompt.seat]
            state, race = game.apply(state, step), after
    return 0.5 - lost / (2 * games)


def against_the_first_paradise_expert(games):
    game, total = Paradise(), 0
    for seed in range(games):
        strategies = [partial(planned, weights=FIRST_RELEASE)] * 2
        strategies[seed % 2] = planned
        end, _, _ = play_out(game, game.start(), strategies, Random(seed), 5000)
        total += game.prompt(end).shares(2)[seed % 2]
    return total / games


def main():
    report = Report("The experts")
    with node_if_any():
        for name, games, target in RIVALS:
            game, start = game_called(name), time.perf_counter()
            finish(fast_game(game).learn())
            learnt, share = time.perf_counter() - start, share_against(game, "Simple", games)
            figures = f"{share:.1%} of {games:,}; learnt in {learnt:.1f} s"
            report.line(f"{name}, against Simple", figures, share >= target and learnt <= 3)
        share = against_perfect_pig(500)
        report.line("pig.rules, against perfect play", f"{share:.1%}", share >= 0.47)
    share = against_the_first_paradise_expert(600)
    report.line("Paradise, against the first release", f"{share:.1%} of 600", share >= 0.6)
    return report.missed


if __name__ == "__main__":
    sys.exit(main())
