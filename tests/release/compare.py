"""Plays texts with the released code and with today's, and reports where they part."""

import argparse
import re
import sys
from collections import Counter, defaultdict
from enum import Enum
from functools import partial
from itertools import zip_longest
from pathlib import Path
from random import Random
from textwrap import indent
from typing import NamedTuple

from tests.fuzz.generated import generated
from tests.fuzz.mutations import damaged_text
from tests.release.corrections import clear_of_corrections
from tests.release.playthrough import STEP
from tests.release.shrinking import shrunk
from tests.release.versions import TOO_SLOW, release, released_examples, today
from tests.release.wandering import straying, wandering

MOST_STEPS = 80
_ENDING = re.compile(r"^(over|unfinished|mistake|refused|crash|too slow)", re.MULTILINE)
_FAILURE = re.compile(r"^(mistake|refused|crash|too slow)", re.MULTILINE)
_STRATEGY_FAILURE = " meets a mistake on line "


class Kind(Enum):
    CHANGED = "(a) the release played, and today differs or refuses"
    CRASH = "(b) today crashes"
    MENDED = "(c) the release refused, crashed or was too slow, and today does not"
    REWORDED = "(d) both refuse, on other lines or in other words"


FAULTS = (Kind.CHANGED, Kind.CRASH)


class Difference(NamedTuple):
    kind: Kind
    old: str
    new: str

    @property
    def likeness(self):
        """Equal for differences that may well have one cause. Shrinking keeps it."""
        if self.new.startswith(("crash", "refused", "mistake")):
            first_reason = " ".join(self.new.split("\n")[:2])
            return self.kind, re.sub(r"\[.*?\]|`.*?`|\d+", "", first_reason)
        return self.kind, ""


def generated_text(seed):
    made = generated(Random(seed), as_released=True)
    return made.text, made.players


def mutated_text(seed):
    """Most slips are refused, so a text gets a few tries at being one that compiles."""
    source, examples = Random(seed), list(released_examples().values())
    example = source.choice(examples)
    for _ in range(source.choice((1, 20, 20))):
        text = damaged_text(example, examples, source)
        if not release().playthrough(text, 2, seed, most_steps=0).startswith("refused"):
            break
    return text, source.randint(1, 4)


def cleared(source, seed):
    text, players = source(seed)
    return clear_of_corrections(text, players), players


SOURCES = {
    "wandering": partial(cleared, wandering),
    "straying": partial(cleared, straying),
    "generated": generated_text,
    "mutated": mutated_text,
}


def difference_between(old, new):
    """Where two playthroughs part, or None."""
    if (last := _entries(new)[-1]).startswith("crash"):
        return Difference(Kind.CRASH, _entries(old)[-1], last)
    if old == new:
        return None
    pairs = zip_longest(_entries(old), _entries(new), fillvalue="")
    was, now = next(pair for pair in pairs if pair[0] != pair[1])
    if _STRATEGY_FAILURE in was and _STRATEGY_FAILURE not in now and not _FAILURE.match(now):
        return Difference(Kind.MENDED, was, now)
    if not _FAILURE.match(was) or new == TOO_SLOW:
        return Difference(Kind.CHANGED, was, now)
    is_reworded = _FAILURE.match(now) and was.startswith(("mistake", "refused"))
    return Difference(Kind.REWORDED if is_reworded else Kind.MENDED, was, now)


def _entries(written):
    """Its lines. A failure is one entry with its reasons, in place of the step that failed."""
    failure = _FAILURE.search(written)
    if not failure:
        return written.rstrip("\n").split("\n")
    lines = written[: failure.start()].split("\n")[:-1]
    if lines and lines[-1].startswith(STEP):
        lines.pop()
    return [*lines, written[failure.start() :].rstrip("\n")]


def compared(text, players, seed):
    """The release's playthrough, and where today's parts from it."""
    old, new = (
        version.playthrough(text, players, seed, most_steps=MOST_STEPS)
        for version in (release(), today())
    )
    return old, difference_between(old, new)


def report(name, text, players, seed, difference, *, shrink):
    def still_shows(shorter):
        found = compared(shorter, players, seed)[1]
        return found is not None and found.likeness == difference.likeness

    if shrink and TOO_SLOW.strip() not in (difference.old, difference.new):
        text = shrunk(text, still_shows)
        difference = compared(text, players, seed)[1] or difference
    print(f"\n-- {name}, seed {seed}, {players} playing")
    print(indent(text.rstrip(), "    "))
    print(f"release: {difference.old.strip()}\ntoday:   {difference.new.strip()}", flush=True)


def compare_all(name, texts, found):
    endings, kinds = Counter(), Counter()
    for seed, (text, players) in texts:
        old, difference = compared(text, players, seed)
        endings[_ENDING.findall(old)[-1]] += 1
        if difference:
            kinds[difference.kind] += 1
            found[difference.likeness].append((name, text, players, seed, difference))
    ended = ", ".join(f"{count:,} {ending}" for ending, count in endings.most_common())
    differing = ", ".join(f"{kind.value[:3]} {kinds[kind]:,}" for kind in Kind)
    print(f"{name}: {endings.total():,} texts. In the release: {ended}. Differing: {differing}")
    sys.stdout.flush()


def arguments():
    parser = argparse.ArgumentParser("python3 tests/release/run.py")
    parser.add_argument("files", nargs="*", type=Path, metavar="FILE", help="compare just these")
    parser.add_argument("--texts", type=int, default=2000, help="from each source")
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--source", action="append", choices=SOURCES)
    parser.add_argument("--all", action="store_true", help="print kinds (c) and (d) too")
    parser.add_argument("--show", type=int, default=10, help="texts printed of each likeness")
    parser.add_argument("--whole", action="store_true", help="print texts without shrinking them")
    return parser.parse_args()


def main():
    call, found = arguments(), defaultdict(list)
    sys.stdout.reconfigure(errors="backslashreplace")
    seeds = range(call.first_seed, call.first_seed + call.texts)
    for file in call.files:
        text = file.read_text(encoding="utf-8")
        compare_all(str(file), ((seed, (text, 1 + seed % 3)) for seed in seeds), found)
    for name in call.source or (() if call.files else SOURCES):
        compare_all(name, ((seed, SOURCES[name](seed)) for seed in seeds), found)
    for kind in Kind if call.all else FAULTS:
        groups = [alike for (each, _), alike in found.items() if each is kind]
        for alike in sorted(groups, key=len, reverse=True):
            print(f"\n==== {kind.value}: {len(alike):,} alike")
            for case in alike[: call.show]:
                report(*case, shrink=not call.whole)
            if rest := [f"{name} {seed}" for name, _, _, seed, _ in alike[call.show :]]:
                print(f"\nAlso: {', '.join(rest[:40])}")
    return any(kind in FAULTS for kind, _ in found)


if __name__ == "__main__":
    sys.exit(main())
