"""The Workshop: from a keystroke to a playable game, and how soon the report speaks."""

import sys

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
    for (const part of [".finding", "#beside"]) {
        while (!document.querySelector(part)) await new Promise((next) => setTimeout(next, 10));
        times.push(performance.now() - start);
    }
    document.querySelector("#cancel")?.click();
    document.querySelector(".tab[value=play]").click();
    return times;
}"""


def main():
    report, typing, first, whole = Report("The Workshop"), {}, {}, {}
    with visit() as visitor:
        page = visitor.open("workshop").page
        page.wait_for_selector(".cm-line")
        reference = python_milliseconds(visitor, REFERENCE)
        page.evaluate(WATCH_FOR_STALLS)
        for name in NAMES:
            page.evaluate(TYPE, example(name))
            typing[name] = page.evaluate(TYPE, example(name).replace("\nfor ", "!\nfor ", 1))
            first[name], whole[name] = page.evaluate(PLAYTEST)
        stall = page.evaluate("Math.max(...stalls)")
    measures = (
        ("Keystroke to playable", typing, 150),
        ("First findings", first, 1000),
        ("All from random play", whole, 5000),
    )
    for what, times, limit in measures:
        worst = max(times, key=times.get)
        report.line(
            f"{what}, slowest",
            f"{times[worst]:.0f} ms, {worst} (reference {reference:.0f})",
            times[worst] < limit,
        )
    report.line("Longest stall, typing included", f"{stall:.0f} ms")
    return report.missed


if __name__ == "__main__":
    sys.exit(main())
