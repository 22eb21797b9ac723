"""Choosing several items, one at a time. Among the options, None stands for "done"."""

import itertools
import math
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from thunderpig.core.game import Face
from thunderpig.lang import limits
from thunderpig.lang.labels import DONE
from thunderpig.lang.mistakes import Mistake
from thunderpig.lang.runtime.lists import Bag, bag
from thunderpig.lang.runtime.meter import Meter

Options: TypeAlias = tuple[Face | None, ...]
_MOST_WAYS_KEPT = 4096
_AS_DIGITS = bytes.maketrans(b"\0\1", b"01")


class Endings(NamedTuple):
    """The ways in which a choice can still be finished.

    A way is how many it takes of each face. Read as the digits of one number, that is its place in
    `Ways`, and `bits` has a 1 at that place. So a pick only masks and shifts, however long the list.
    """

    faces: Bag
    counts: tuple[int, ...]
    bits: int


class Ways:
    """Every way to pick from a list, made as they are wanted."""

    def __init__(self, counts: Counter[Face]) -> None:
        self._counts = counts

    def __len__(self) -> int:
        return math.prod(count + 1 for count in self._counts.values())

    def __iter__(self) -> Iterator[Bag]:
        runs = ([(face,) * n for n in range(count + 1)] for face, count in self._counts.items())
        return (sum(way, ()) for way in itertools.product(*runs))


class Picks:
    """The one part that can be long work. The rest is done once for each prompt."""

    def __init__(self, meter: Meter) -> None:
        self._spend = meter.spend

    def ways_to_pick(self, items: Bag) -> Sequence[Bag] | Ways:
        faces, _, number = _tally(items)
        if number > limits.SELECTIONS_TRIED:
            most = limits.SELECTIONS_TRIED
            raise Mistake(f"There are over {most:,} ways to pick from this list, the limit.")
        self._spend(1000 + 10 * len(items))
        if number <= _MOST_WAYS_KEPT and len(items) <= limits.DICE:
            return _listed_ways(items)
        self._spend(number * (150 + 20 * len(faces) + 3 * len(items)))
        return Ways(Counter(items))


def endings(items: Bag, fits: Sequence[bool]) -> Endings:
    faces, counts, _ = _tally(items)
    return Endings(faces, counts, int(bytes(fits)[::-1].translate(_AS_DIGITS), 2))


@lru_cache(maxsize=4096)
def next_picks(endings: Endings) -> Options:
    faces, counts, bits = endings
    picks = bag(
        [face for face, (mask, _) in zip(faces, _masks(counts), strict=True) if bits & mask]
    )
    return (*picks, None) if bits & 1 else picks


def after_pick(endings: Endings, face: Face) -> Endings:
    faces, counts, bits = endings
    mask, step = _masks(counts)[faces.index(face)]
    return Endings(faces, counts, (bits & mask) >> step)


def free_picks(left: Bag, picked: int, fewest: int, most: int) -> Options:
    """As `next_picks`, where any items will do."""
    if picked + len(left) < fewest or most < fewest:
        return ()
    picks = dict.fromkeys(left) if picked < most else ()
    return (*picks, None) if picked >= fewest else tuple(picks)


def option_picked(label: str, options: Options) -> Face | None:
    return _by_label(options)[label]


def label_of(option: Face | None) -> str:
    return DONE if option is None else str(option)


@lru_cache(maxsize=1024)
def _by_label(options: Options) -> dict[str, Face | None]:
    return {label_of(option): option for option in options}


@lru_cache(maxsize=512)
def _tally(items: Bag) -> tuple[Bag, tuple[int, ...], int]:
    """Its different faces, how many there are of each, and the number of ways to pick from it."""
    counts = Counter(items)
    return tuple(counts), tuple(counts.values()), math.prod(count + 1 for count in counts.values())


@lru_cache(maxsize=512)
def _listed_ways(items: Bag) -> tuple[Bag, ...]:
    return tuple(Ways(Counter(items)))


@lru_cache(maxsize=256)
def _masks(counts: tuple[int, ...]) -> list[tuple[int, int]]:
    """For each face: the ways that take at least one, and how far apart ways that differ by one are."""
    total, masks = math.prod(count + 1 for count in counts), []
    step = total
    for count in counts:
        step //= count + 1
        pattern = "1" * (step * count) + "0" * step
        masks.append((int(pattern * (total // len(pattern)), 2), step))
    return masks
