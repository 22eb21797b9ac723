"""The compiler beside that of the release: how fast its games play, and how compiling grows."""

import sys
from itertools import count

from tests.bench.measuring import Report
from tests.bench.versions import stopwatches
from tests.release.versions import released_examples

TRIES, STEPS = 9, 6000
fresh = count(1000)  # so that nothing is remembered from the time before


def turn(lines, headings=""):
    return f"{headings}play 1 round\non your turn:\n roll 1 die\n" + "".join(
        f" {each}\n" for each in lines
    )


def long_sums(size):
    terms = [f"{next(fresh)}" + " + 1" * (size // 3 - 1) for _ in range(20)]
    return turn((f"you score {each}" for each in terms), "track of 10 squares\n")


def rules(size):
    made = [f"rule r{n}:\n you score {next(fresh)}\n" for n in range(size * 4)]
    return turn((f"do r{n}" for n in range(size * 4)), "".join(made))


SHAPES = {
    "lines": lambda size: turn(
        f"if the roll is 1: you score {next(fresh)}" for _ in range(size * 4)
    ),
    "names": lambda size: turn(
        f"set n{n + 1} to n{n} + {next(fresh)}" for n in range(size * 8)
    ).replace("n0 ", "0 "),
    "choices": lambda size: turn(
        f"choose a number from 1 to {next(fresh) % 999 + 1}\n you score the choice + {next(fresh)}"
        for _ in range(size * 4)
    ),
    "rules": rules,
    "items in a list": lambda size: turn(
        f"set hand to {next(fresh)}" + ", 1" * (size * 6) for _ in range(10)
    ),
    "terms of a sum, on a board": long_sums,
}


def playing(report, release, today):
    ratios = {}
    for name, text in released_examples().items():
        turns = [[each("playing", text, STEPS) for each in (release, today)] for _ in range(TRIES)]
        old, new = map(min, zip(*turns, strict=True))
        ratios[name] = new / old
        if "-v" in sys.argv:
            print(f"{name:<20}{old * 1e6:.2f} {new * 1e6:.2f} µs: {new / old:.2f}")
    ordered = sorted(ratios, key=ratios.get)
    best, middle, worst = (ratios[ordered[n]] for n in (0, len(ordered) // 2, -1))
    figures = f"median {middle:.2f}, from {best:.2f} to {worst:.2f} ({ordered[-1]})"
    report.line("Time for a step / the release's", figures, worst <= 1)


def compiling(report, release, today):
    texts = released_examples().values()
    old, new = (1000 * max(each("compiling", text) for text in texts) for each in (release, today))
    report.line("Slowest example to compile", f"{new:.0f} ms, release {old:.0f} ms")


def growing(report, release, today):
    for name, text_of in SHAPES.items():
        small, large = (
            min(today("compiling", text_of(size)) for _ in range(5)) for size in (15, 150)
        )
        figures = f"×{large / small:.1f} ({1000 * small:.0f} to {1000 * large:.0f} ms)"
        if text_of is not long_sums:  # which takes the release years
            figures += f", release {1000 * release('compiling', text_of(150)):.0f} ms"
        report.line(f"Ten times the {name}", figures, large / small <= 12)


def main():
    report = Report("The compiler, beside the release")
    with stopwatches() as versions:
        compiling(report, *versions)
        playing(report, *versions)
        growing(report, *versions)
    return report.missed


if __name__ == "__main__":
    sys.exit(main())
