"""Each limit, met and just passed; and ten times the usual size."""

import json
import subprocess
import sys
import time
import tracemalloc
import zlib
from resource import RUSAGE_SELF, getrusage

from tests.bench.measuring import REFERENCE, Report, python_milliseconds, visit
from tests.formats.test_links import by_the_book
from tests.lang.texts import game_of, turn
from tests.matches import random_match, record
from tests.ui.tab import MATCH, Disk, Tab
from thunderpig import Pig, ThunderpigError, compile_rules, read_match, write_match
from thunderpig.examples import example
from thunderpig.formats.incoming import things_in


def run(text, players=None):
    random_match(compile_rules(text)(players), 1, 3).log()


def padded(text, size):
    return text + " " * (size - len(text))


def full_record(size):
    """With as many steps as fit."""
    text = json.dumps(json.loads(record(steps=[[1]] * ((size - 200) // 4))), separators=(",", ":"))
    return padded(text.removesuffix("}"), size - 1) + "}"


def opened(size):
    [thing] = things_in(by_the_book(zlib.compress(full_record(size).encode(), 6, -15)))
    if isinstance(thing, ThunderpigError):
        raise thing


def lines(count):
    return turn(
        "roll 1 die\n"
        + "".join(f"if the roll is {n % 6 + 1}: you score {n}\n" for n in range(count))
    )


# Each takes the limit, or one more.
LIMITS = {
    "a rules text's bytes": (2**16, lambda n: run(padded(lines(1700), n))),
    "blocks nested": (20, lambda n: run("on your turn:" + " if 1 is 1:" * (n - 1) + " roll 1 die")),
    "brackets nested": (20, lambda n: run(turn(f"roll {'(' * n}1{')' * n} dice"))),
    "dice": (30, lambda n: run(turn(f"roll {n} d1000"))),
    "sides": (1000, lambda n: run(turn(f"roll 30 d{n}"))),
    "players": (40, lambda n: run(example("skunk"), n)),
    "thousands of steps between prompts": (
        99,
        lambda n: run(turn(f"repeat {n * 1001} times: go on\nroll 1 die")),
    ),
    "a number": (10**12, lambda n: run(turn(f"set your score to {n - 1} + 1\nroll 1 die"))),
    "a list": (1000, lambda n: run(turn(f"set hand to the numbers from 1 to {n}\nroll 1 die"))),
    "options": (1000, lambda n: run(turn(f"choose a number from 1 to {n}"))),
    "a record's bytes": (2**20, lambda n: read_match(full_record(n))),
    "a link's bytes, inflated": (2**18, opened),
}


def try_one(name, size):
    """In a process of its own, so that the peak of memory is its own."""
    compile_rules(example("pig"))
    start, outcome = time.perf_counter(), "works"
    try:
        LIMITS[name][1](int(size))
    except ThunderpigError:
        outcome = "refused"
    print(
        json.dumps([outcome, time.perf_counter() - start, getrusage(RUSAGE_SELF).ru_maxrss / 1024])
    )


def at_the_limits(report):
    for name, (limit, _) in LIMITS.items():
        at, past = (
            json.loads(
                subprocess.check_output(
                    [sys.executable, "-m", "tests.bench.limits", name, str(size)]
                )
            )
            for size in (limit, limit + 1)
        )
        figures = (
            f"{at[0]} in {at[1]:.2f} s; one more is {past[0]} in {past[1]:.2f} s, {past[2]:.0f} MB"
        )
        is_met = (at[0], past[0]) == ("works", "refused") and past[1] < 1 and past[2] < 200
        report.line(f"{name}: {limit:,}", figures, is_met)


def in_the_page(report):
    """The three biggest things, where Python has a small stack and is slower."""
    with visit() as visitor:
        page = visitor.open().page
        reference = python_milliseconds(visitor, REFERENCE)
        biggest = {
            "A link of 256 KB": by_the_book(zlib.compress(full_record(2**18).encode(), 6, -15)),
            "A record of 1 MB": full_record(2**20 - 200),  # the page adds its options and a date
            "A text of 64 KB": padded(lines(1700), 2**16),
        }
        for name, text in biggest.items():
            visitor.go("open")
            start = time.perf_counter()
            page.get_by_label("Choose files").set_input_files(
                {"name": "big.txt", "mimeType": "text/plain", "buffer": text.encode()}
            )
            visitor.click("Play")
            page.wait_for_selector("#roll")
            figures = f"{time.perf_counter() - start:.1f} s to its table (reference {reference / 1000:.2f})"
            report.line(f"{name}, in the page", figures, not visitor.faults)


def saves(count):
    kept = [write_match(random_match(Pig(), seed)) for seed in range(count)]
    disk = Disk({f"{MATCH}{n}": each for n, each in enumerate(kept)})
    return lambda: [Tab(disk, room) for room in ("saves", "pig", "guide")]


def steps(count):
    disk = Disk({MATCH + "0": record(steps=[[4], "roll", [2], "roll", [1]] * (count // 5))})
    return lambda: Tab(Disk(disk), "pig/0").click("Roll")


def players(count):
    match = random_match(game_of("skunk", count, rounds=20), 1, 10 * count)
    disk = Disk({MATCH + "0": write_match(match)})
    return lambda: Tab(Disk(disk), "rules/0").press("#controls button")


def rules(count):
    fresh = iter(range(99))  # so that no line is remembered from the time before
    return lambda: Tab(Disk(), "workshop").act(
        "edit", lines(count).replace("score ", f"score {next(fresh) + 1}00")
    )


TENFOLD = {
    "saves": (50, saves),
    "steps": (1000, steps),
    "players": (4, players),
    "lines of rules": (50, rules),
}


def cost(work):
    work()
    times = []
    for _ in range(5):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return min(times), peak


def tenfold(report):
    """Ten would be in step with the work. Twelve allows for noise; a square law would give 100."""
    for name, (usual, prepare) in TENFOLD.items():
        (time_1, peak_1), (time_10, peak_10) = cost(prepare(usual)), cost(prepare(10 * usual))
        figures = (
            f"time ×{time_10 / time_1:.1f} ({1000 * time_1:.0f} to {1000 * time_10:.0f} ms), "
            f"memory ×{peak_10 / peak_1:.1f}"
        )
        report.line(
            f"{usual:,} to {10 * usual:,} {name}",
            figures,
            max(time_10 / time_1, peak_10 / peak_1) <= 12,
        )


def main():
    report = Report("Limits, and ten times the usual size")
    at_the_limits(report)
    in_the_page(report)
    tenfold(report)
    return report.missed


if __name__ == "__main__":
    sys.exit(try_one(*sys.argv[1:]) if sys.argv[1:] else main())
