"""The Workshop: from a keystroke to a playable game, fixes, tidying, and how soon the report speaks."""

import sys
from pathlib import Path
from statistics import median

from tests.bench.analysis import WATCH_FOR_STALLS
from tests.bench.measuring import REFERENCE, Report, python_milliseconds, visit
from thunderpig.examples import NAMES, example

# The editor's own message to Python, timed until the new table is laid out.
TYPE = """(value) => {
    const start = performance.now();
    dispatchEvent(new CustomEvent("thunderpig:action", { detail: { name: "edit", value } }));
    document.body.offsetHeight;
    if (document.querySelector("#mistakes p")) throw new Error("not playable");
    return performance.now() - start;
}"""
PLAYTEST = """async () => {
    const start = performance.now(), times = [];
    document.querySelector(".tab[value=playtest]").click();
    const stages = [() => document.querySelector(".finding"), () => !document.querySelector("#cancel")];
    for (const isDone of stages) {
        while (!isDone()) await new Promise((next) => setTimeout(next, 10));
        times.push(performance.now() - start);
    }
    document.querySelector(".tab[value=play]").click();
    return times;
}"""

# From the end of the pause in typing until the fixes are on the page, and the longest tick in that.
MEND = """async (value) => {
    const later = window.setTimeout, ticks = [];
    let start;
    window.setTimeout = (work, wait, ...rest) => later(() => {
        const began = performance.now();
        start ??= began;
        work(...rest);
        ticks.push(performance.now() - began);
    }, wait);
    dispatchEvent(new CustomEvent("thunderpig:action", { detail: { name: "edit", value } }));
    for (let turn = 0; !document.querySelector(".fix"); turn += 1) {
        if (turn > 2000) throw new Error(`no fix for ${value}`);
        await new Promise((next) => later(next, 4));
    }
    window.setTimeout = later;
    return [performance.now() - start, Math.max(...ticks)];
}"""
TIDY = """async (value) => {
    dispatchEvent(new CustomEvent("thunderpig:action", { detail: { name: "edit", value } }));
    const start = performance.now();
    document.querySelector("#tidy-my-rules").click();
    while (!document.querySelector("#tidy")) await new Promise((next) => setTimeout(next, 4));
    const time = performance.now() - start;
    document.querySelector("dialog [data-do=close]").click();
    return time;
}"""
# These texts are model-written.
ENGLISH = """game Dragon Gold
each player starts with 3 lives
the pot starts at 5
first to 50 points wins

on your turn:
    roll 2 dice
    if you roll doubles, steal 3 points from the other player and go again
    if you roll a 7 you take all of the pot
    if you roll 10 or more you get 5 points
    if you roll less than 4, you lose a life
    everyone else loses 1 point
    add 2 to the pot
    if you have no lives you are out
    score what you rolled
"""
SLIPS = (
    "if you roll a 3 you loose a life",
    "say Boom!",
    "add gems to your points",
    "if your on 20 points you win",
    "rol a dice agian",
    "if you roll a 5 you have to hop round the room for 3 points",
    "if you roll a 13 you get 9 points",
)
PROSE = """Dragon Gold
You need 2 dice.
Players: 2 to 4
Everyone starts with 3 lives.
The pot starts at 5.
How to play:
1. Roll 2 dice.
2. Add the roll to your score.
3. If you roll doubles you go again.
4. If you roll a 7 you take all of the pot.
5. If you roll a 2 you loose a life.
6. If you roll an 11, steal 3 points from the other player.
7. If you roll a 3 you miss a go.
8. If you roll a 4 everyone else gets 1 point.
9. If you roll a 9 say Roar!
10. If you roll a 5 you have to hop round the room for 3 points.
11. Add 2 to the pot.
12. If you have no lives you are out.
The first to 100 points wins.
Have fun!
"""


def playtested():
    games = Path(__file__).parents[1] / "playouts/games"
    too_big = {name: (games / f"{name}.rules").read_text() for name in ("zombie", "score-card")}
    return {name: example(name) for name in NAMES} | too_big


def slowest(report, what, times, limit, reference):
    worst = max(times, key=times.get)
    figures = f"{times[worst]:.0f} ms, {worst}; median {median(times.values()):.0f}"
    is_met = None if limit is None else times[worst] < limit
    report.line(f"{what}, slowest", f"{figures} (reference {reference:.0f})", is_met)


def mending(report, visitor):
    """The first use of each also loads its code, so that is timed apart."""
    page = visitor.page

    def reference():
        return python_milliseconds(visitor, REFERENCE)

    typed = {
        n: page.evaluate(TYPE, ENGLISH.replace("5 points", f"{n} points")) for n in range(9, 20)
    }
    times = {f"key {n}": time for n, time in enumerate(typed.values()) if n}
    slowest(report, "Keystroke to playable, in English", times, 150, reference())

    first, _ = page.evaluate(MEND, f"{ENGLISH}    you get 3 pionts\n")
    report.line("First fixes of a visit", f"{first:.0f} ms (reference {reference():.0f})")
    fixes = {f"`{slip}`": page.evaluate(MEND, f"{ENGLISH}    {slip}\n") for slip in SLIPS}
    beside = reference()
    slowest(
        report, "Fixes for a line", {slip: each[0] for slip, each in fixes.items()}, 300, beside
    )
    ticks = {slip: each[1] for slip, each in fixes.items()}
    slowest(report, "One tick of that", ticks, None, beside)

    time = page.evaluate(TIDY, PROSE)
    report.line("Tidying 20 lines", f"{time:.0f} ms (reference {reference():.0f})", time < 1000)


def main():
    report, typing, first, whole = Report("The Workshop"), {}, {}, {}
    with visit() as visitor:
        page = visitor.open("workshop").page
        page.wait_for_selector(".cm-line")
        mending(report, visitor)
        reference = python_milliseconds(visitor, REFERENCE)
        page.evaluate(WATCH_FOR_STALLS)
        for name, text in playtested().items():
            page.evaluate(TYPE, text)
            typing[name] = page.evaluate(TYPE, text.replace("\nfor ", "!\nfor ", 1))
            first[name], whole[name] = page.evaluate(PLAYTEST)
        stall = page.evaluate("Math.max(...stalls)")
    measures = (
        ("Keystroke to playable", typing, 150),
        ("First findings", first, 1000),
        ("The whole report", whole, 10_000),
    )
    for what, times, limit in measures:
        slowest(report, what, times, limit, reference)
    report.line("Longest stall, typing included", f"{stall:.0f} ms")
    return report.missed


if __name__ == "__main__":
    sys.exit(main())
