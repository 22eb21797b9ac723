"""The rules language: compiling, solving and simulating."""

import sys
import time
from random import Random
from statistics import median

from tests.bench.analysis import beside_open_spiel
from tests.bench.measuring import REFERENCE, Report, python_milliseconds, visit
from tests.bots.test_experts import share_won
from tests.lang.test_examples import KNOWN
from tests.lang.texts import game_of
from thunderpig import Paradise
from thunderpig.analysis.odds import odds
from thunderpig.bots.bot import RANDOM
from thunderpig.bots.playout import play_out
from thunderpig.core.work import finish
from thunderpig.examples import NAMES
from thunderpig.solve.best_play import THOROUGH

# The table prepares a bot before its first decision, in slices.
IN_MID_GAME = """
from random import Random
from thunderpig.bots.bot import RANDOM
from thunderpig.bots.playout import play_out
from thunderpig.bots.roster import bot_called
game = compile_rules(example("paradise"))()
def decide(seed):
    state, _, _ = play_out(game, game.start(), [RANDOM.choose] * 2, Random(seed), 6 * seed + 1)
    source = Random(seed)
    while len(getattr(game.prompt(state), "options", ())) < 2:
        state, _, _ = play_out(game, state, [RANDOM.choose] * 2, source, 1)
    bot_called(game).choose(game, state, source)
decide(0)
"""


def seconds(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def paradise_as_a_text(report):
    def games_a_second(game):
        def play():
            for seed in range(300):
                play_out(game, game.start(), [RANDOM.choose] * 2, Random(seed), 10_000)

        return 300 / seconds(play)

    text = game_of("paradise")
    turns = [(games_a_second(text), games_a_second(Paradise())) for _ in range(7)]
    ours, built_in = map(median, zip(*turns, strict=True))
    figures = f"{ours:,.0f}, built in {built_in:,.0f}: {ours / built_in:.2f}"
    report.line("paradise.rules, random games a second", figures, ours / built_in >= 1 / 3)
    share = share_won(text, "expert", "random", 100)
    report.line("The generic expert against random, 100 games", f"{share:.1%}", share >= 0.7)


def main():
    report = Report("The rules language")
    beside_open_spiel(report, "pig.rules", game_of("pig"))
    games = {name: game_of(name, **options) for name, options, _, _ in KNOWN}
    took = {
        name: seconds(lambda game=game: finish(odds(game, THOROUGH)))
        for name, game in games.items()
    }
    worst, reference = max(took, key=took.get), seconds(lambda: eval(REFERENCE))
    report.line(
        "Slowest known value",
        f"{took[worst]:.1f} s, {worst} (reference {reference:.2f})",
        took[worst] < 10,
    )

    paradise_as_a_text(report)
    with visit() as visitor:
        visitor.open("saves").when_loaded()  # which fetches the English reader, and runs none of it
        setup = "from thunderpig.lang.compiler import compile_rules; from thunderpig.examples import example"
        loading = python_milliseconds(visitor, setup)
        took = {
            name: python_milliseconds(visitor, f"compile_rules(example({name!r}))().start()")
            for name in NAMES
        }
        worst, reference = max(took, key=took.get), python_milliseconds(visitor, REFERENCE)
        figures = f"{took[worst]:.0f} ms, {worst} (reference {reference:.0f})"
        report.line("Slowest compile in the browser", figures, took[worst] < 150)
        report.line("Loading the compiler, once", f"{loading:.0f} ms")
        python_milliseconds(visitor, IN_MID_GAME)
        took = [python_milliseconds(visitor, f"decide({seed})") for seed in range(20)]
        figures = (
            f"{max(took):.0f} ms at most, median {median(took):.0f} (reference {reference:.0f})"
        )
        report.line("The generic expert's decision, paradise.rules", figures, max(took) < 500)
    return report.missed


if __name__ == "__main__":
    sys.exit(main())
