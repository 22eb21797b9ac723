"""Play-outs in the workers, beside OpenSpiel and beside our own Python."""

import subprocess
import sys
import time
from statistics import median

from tests.bench.analysis import open_spiel_games_a_second
from tests.bench.measuring import Report, visit
from tests.lang.texts import game_of
from thunderpig import examples
from thunderpig.analysis.simulation import simulate
from thunderpig.bots.bot import RANDOM
from thunderpig.cli.node import node_if_any
from thunderpig.core.work import finish

PIG = examples.__path__[0] + "/pig.rules"
GAMES = 1_000_000
# It runs as a job, as the page's own long work does.
IN_THE_PAGE = """
import asyncio, time
from thunderpig import compile_rules
from thunderpig.analysis.simulation import simulate
from thunderpig.bots.roster import bot_called
from thunderpig.examples import example
from thunderpig.playouts.fast_game import fast_game

async def seconds(work):
    start = time.perf_counter()
    for _ in work:
        await asyncio.sleep(0.004)
    return time.perf_counter() - start

pig, yacht = (compile_rules(example(name))() for name in ("pig", "little-yacht"))
await seconds({work})
"""


def from_the_command():
    """Starting Python and Node, and compiling the text, are all in the time."""
    call = ("-m", "thunderpig", "simulate", PIG, "--bot", "Hold at 20", "--games", str(GAMES))
    start = time.perf_counter()
    subprocess.run((sys.executable, *call), check=True, capture_output=True)
    return GAMES / (time.perf_counter() - start)


def seconds_in_the_page(visitor, work):
    code = IN_THE_PAGE.format(work=work)
    return visitor.page.evaluate("code => thunderpig.python.runPythonAsync(code)", code)


def beside_open_spiel(report, what, games_a_second):
    pairs = [(games_a_second(), open_spiel_games_a_second(10_000)) for _ in range(3)]
    ours, theirs = map(median, zip(*pairs, strict=True))
    figures = f"{ours / theirs:.1f} ({ours:,.0f} / {theirs:,.0f})"
    report.line(f"pig.rules {what} / OpenSpiel", figures, ours >= 10 * theirs)


def games_a_second(game, seconds):
    """Of random play, in the first run that takes that long."""
    games = 10
    while True:
        start = time.perf_counter()
        finish(simulate(game, [RANDOM] * game.players, games, 1))
        if (took := time.perf_counter() - start) >= seconds:
            return games / took
        games *= 4


def beside_python(report):
    ratios = {}
    for name in examples.NAMES:
        slow = games_a_second(game_of(name), 0.1)
        with node_if_any():
            ratios[name] = games_a_second(game_of(name), 0.5) / slow
    figures = f"median {median(ratios.values()):.0f}; " + ", ".join(
        f"{name} {ratios[name]:.1f}" for name in sorted(ratios, key=ratios.get)[:4]
    )
    report.line("Every example / our Python", figures, min(ratios.values()) >= 10)


def main():
    report = Report("Play-outs")
    beside_open_spiel(report, "from the command", from_the_command)
    with visit() as visitor:
        visitor.open("workshop").when_loaded()
        work = f'simulate(pig, [bot_called(pig, "Hold at 20")] * 2, {GAMES}, 1)'
        beside_open_spiel(report, "in the page", lambda: GAMES / seconds_in_the_page(visitor, work))
        took = seconds_in_the_page(visitor, "fast_game(yacht).learn()")
        report.line("Learning Little Yacht in the page", f"{took:.1f} s", took <= 3)
        work = "fast_game(yacht).weigh([yacht.apply(yacht.start(), (1, 2, 3, 5, 6))])"
        took = seconds_in_the_page(visitor, work)
        report.line("Its first choice", f"{1000 * took:.0f} ms", took <= 0.3)
    beside_python(report)
    return report.missed


if __name__ == "__main__":
    sys.exit(main())
