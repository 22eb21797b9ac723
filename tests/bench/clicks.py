"""From a click to the redrawn table, and whether a long match slows it down."""

import sys
from statistics import median

from tests.bench.measuring import Report, p95, throttle, visit
from tests.matches import NAMES, random_match
from thunderpig import Paradise, Pig, Thunderstorm

# Plays steps by clicking. Each time runs from the click until style and layout are done.
CLICKS = """async (steps) => {
    const times = [];
    window.haste = 1000;
    for (const [n, step] of steps.entries()) {
        if (Array.isArray(step) && steps[n - 1] === "roll") continue;
        const isThrow = Array.isArray(step) || step === "roll";
        if (isThrow) loadedDice.push(...(step === "roll" ? steps[n + 1] : step));
        do await new Promise((next) => requestAnimationFrame(() => setTimeout(next)));
        while (document.querySelector(".resting"));
        const button = document.querySelector(isThrow ? "#roll" : `[data-do=choose][value=${step}]`);
        const start = performance.now();
        button.click();
        document.body.offsetHeight;
        times.push(performance.now() - start);
    }
    return times;
}"""
# The reference: the browser alone, rebuilding the same table from ready-made HTML.
REBUILD = """() => Array.from({ length: 20 }, () => {
    const html = app.innerHTML, start = performance.now();
    app.innerHTML = html;
    document.body.offsetHeight;
    return performance.now() - start;
})"""
LONG_GAMES = (Pig(goal=1000), Thunderstorm(12, lines=12), Paradise())
ENDS = 20  # steps at either end that stand for "the first move" and "the last"


def click_through(visitor, match, start, end):
    steps, game = match.steps, match.game
    start -= start > 0 and steps[start - 1] == "roll"
    end += steps[end - 1] == "roll"
    visitor.sit(game.name, steps[:start], players=NAMES[: game.players], options=dict(game.options))
    times = visitor.page.evaluate(CLICKS, steps[start:end])
    assert len(visitor.steps()) == end
    return times


def main():
    report = Report("Click to redrawn table")
    with visit() as visitor:
        for game in LONG_GAMES:
            match = random_match(game, 1)
            length = len(match.moves)
            times = click_through(visitor, match, 0, min(length, 250))
            reference = median(visitor.page.evaluate(REBUILD))
            figures = f"{p95(times):.1f} ms (median {median(times):.1f}; reference {reference:.1f})"
            report.line(f"{game.title}: 95th percentile", figures, p95(times) < 50)

            first, last = [], []
            for _ in range(4):
                first += click_through(visitor, match, 0, ENDS)
                last += click_through(visitor, match, length - ENDS, length)
            ratio = median(last) / median(first)
            figures = f"{ratio:.2f} ({median(last):.1f} ms / {median(first):.1f} ms)"
            report.line(f"{game.title}: last / first of {length} steps", figures, ratio <= 1.5)

        throttle(visitor.page, 4)
        times = click_through(visitor, random_match(Paradise(), 2), 0, 100)
        report.line("Paradise, CPU slowed 4 times: 95th percentile", f"{p95(times):.1f} ms")
    return report.missed


if __name__ == "__main__":
    sys.exit(main())
