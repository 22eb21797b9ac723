"""The rules language: compiling, solving and simulating."""

import sys
import time

from tests.bench.analysis import REFERENCE, beside_open_spiel, python_milliseconds
from tests.bench.measuring import Report, visit
from tests.lang.test_examples import KNOWN
from tests.lang.texts import game_of
from thunderpig.analysis.odds import odds
from thunderpig.core.work import finish
from thunderpig.examples import NAMES
from thunderpig.solve.best_play import THOROUGH


def seconds(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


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

    with visit() as visitor:
        visitor.open()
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
    return report.missed


if __name__ == "__main__":
    sys.exit(main())
