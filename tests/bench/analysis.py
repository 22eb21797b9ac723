"""The solver, the simulator and the experts: their speed, and what they do to the page."""

import sys
import time
import tracemalloc
from random import Random
from statistics import median

import pyspiel

from tests.bench.measuring import REFERENCE, Report, python_milliseconds, visit
from tests.matches import bot_match, random_match
from thunderpig import Paradise, Pig
from thunderpig.analysis.simulation import simulate
from thunderpig.bots.roster import bot_called
from thunderpig.core.work import finish
from thunderpig.solve import pig

TIME_A_CLICK = """async ([button, done]) => {
    const start = performance.now();
    document.querySelector(button).click();
    while (!document.querySelector(done)) await new Promise((next) => setTimeout(next, 5));
    return performance.now() - start;
}"""
WATCH_FOR_STALLS = """() => {
    window.stalls = [0];
    new PerformanceObserver((list) => stalls.push(...list.getEntries().map((task) => task.duration)))
        .observe({ type: "longtask" });
}"""
# The reference in the browser: a fixed loop of Python.


def open_spiel_games_a_second(games):
    """The same policy, from the tightest loop that we could write."""
    game, random, wins = pyspiel.load_game("pig"), Random(1).random, 0
    start = time.perf_counter()
    for _ in range(games):
        state, pot = game.new_initial_state(), 0
        apply, is_over = state.apply_action, state.is_terminal
        scores, seat = [0, 0], 0
        while not is_over():
            if pot >= 20 or scores[seat] + pot >= 100:
                apply(1)
                scores[seat] += pot
                pot, seat = 0, 1 - seat
            else:
                apply(0)
                face = int(random() * 6)
                apply(face)
                pot, seat = (pot + face + 1, seat) if face else (0, 1 - seat)
        wins += state.returns()[0] > 0
    assert abs(wins / games - 0.5347) < 0.04
    return games / (time.perf_counter() - start)


def games_a_second(game, games):
    start = time.perf_counter()
    finish(simulate(game, [bot_called(game, "Hold at 20")] * 2, games, 1))
    return games / (time.perf_counter() - start)


def beside_open_spiel(report, what, game):
    pairs = [(games_a_second(game, 3000), open_spiel_games_a_second(3000)) for _ in range(7)]
    ours, theirs = map(median, zip(*pairs, strict=True))
    report.line(
        f"{what}, games a second / OpenSpiel",
        f"{ours / theirs:.2f} ({ours:.0f} / {theirs:.0f})",
        ours >= theirs / 2,
    )


def peak_bytes(work):
    tracemalloc.start()
    finish(work)
    most = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return most


def in_cpython(report):
    beside_open_spiel(report, "Pig", Pig())
    ratio = 10 * games_a_second(Pig(), 3000) / games_a_second(Pig(), 30_000)
    bots = [bot_called(Pig(), "Hold at 20")] * 2
    few, many = (peak_bytes(simulate(Pig(), bots, games, 1)) for games in (300, 3000))
    report.line(
        "Ten times the games",
        f"{ratio:.1f} times the time; {many} bytes / {few}",
        ratio < 13 and many < few + 2000,
    )
    memory = peak_bytes(pig.solve(Pig(), 0)) / 1e6
    report.line("Solving Pig to 100: peak memory", f"{memory:.1f} MB", memory < 50)


def in_the_browser(report, visitor):
    page = visitor.sit().page
    python_milliseconds(visitor, REFERENCE)
    page.evaluate(WATCH_FOR_STALLS)
    took = page.evaluate(TIME_A_CLICK, ["[value=chances]", "#chances"])
    stalls = {"solving Pig": page.evaluate("Math.max(...stalls)")}
    reference = python_milliseconds(visitor, REFERENCE)
    report.line(
        "Pig to 100, from the click to the bar",
        f"{took:.0f} ms (reference {reference:.0f})",
        took < 1500,
    )

    moves = bot_match(Paradise(), "expert", 1).moves
    setup = "from thunderpig.games.paradise import *; from thunderpig.bots.paradise import planned"
    boards = [move.before for move in moves if isinstance(move.step, str)]
    slowest = max(
        python_milliseconds(visitor, f"planned(Paradise(), {each!r}, None)", setup)
        for each in boards
    )
    report.line(
        "Paradise expert, slowest decision",
        f"{slowest:.0f} ms (reference {reference:.0f})",
        slowest < 300,
    )

    def watch(what, button, done):
        page.wait_for_timeout(300)
        page.evaluate("stalls.length = 1")
        page.evaluate(TIME_A_CLICK, [button, done])
        stalls[what] = page.evaluate(
            "new Promise((done) => setTimeout(() => done(Math.max(...stalls)), 100))"
        )

    visitor.sit("paradise", random_match(Paradise(), 1).steps)
    watch("reviewing Paradise", "#look-back", "#splits")
    for name in ("dice", "map", "bots", "paradise"):
        visitor.open(f"lab/{name}")
        watch(f"lab/{name}", "[data-do=guess]", "#answer")
    worst = max(stalls, key=stalls.get)
    report.line(
        "Longest stall (0 means under 50 ms)",
        f"{stalls[worst]:.0f} ms, {worst}",
        stalls[worst] <= 100,
    )

    visitor.click("Run it again")
    took = page.evaluate(TIME_A_CLICK, ["#cancel", "#outcome [data-do=guess]"])
    report.line("Cancel", f"{took:.0f} ms", took < 100)


def main():
    report = Report("Analysis")
    in_cpython(report)
    with visit() as visitor:
        in_the_browser(report, visitor)
    return report.missed


if __name__ == "__main__":
    sys.exit(main())
