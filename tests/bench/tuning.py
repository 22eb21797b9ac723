"""Make it fair in the page, from the click to the offers."""

import sys

from tests.analysis.test_tuning import UNFAIR
from tests.bench.measuring import REFERENCE, Report, python_milliseconds, visit
from thunderpig.examples import example

GAMES = {name: UNFAIR[name] for name in ("race", "duel", "knights", "small-pig")}
TIME_IT = """async () => {
    const start = performance.now();
    document.querySelector("#make-it-fair").click();
    while (!document.querySelector("#tuning-verdict")) await new Promise((on) => setTimeout(on, 5));
    return performance.now() - start;
}"""


def main():
    report = Report("Make it fair")
    with visit() as visitor:
        visitor.open("workshop").when_loaded()
        for name, text in (GAMES | {"pig": example("pig")}).items():
            visitor.write(text)
            visitor.page.locator("#tabs").get_by_role("button", name="Playtest").click()
            visitor.page.wait_for_selector("#cancel", state="detached", timeout=120_000)
            took = visitor.page.evaluate(TIME_IT)
            reference = python_milliseconds(visitor, REFERENCE)
            report.line(name, f"{took:.0f} ms (reference {reference:.0f})", took < 10_000)
    return report.missed


if __name__ == "__main__":
    sys.exit(main())
