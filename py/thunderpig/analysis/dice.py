"""What a handful of dice gives, exactly; and whether some real throws look fair."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple


class Measure(NamedTuple):
    of: Callable[[Sequence[int]], int]  # one throw
    ways: Callable[[int, int], dict[int, int]]  # (dice, sides): how many throws give each value


def _sums(dice: int, sides: int) -> dict[int, int]:
    ways = [1]
    for _ in range(dice):
        ways = [sum(ways[max(0, total - sides) : total]) for total in range(len(ways) + sides)]
    return {total: count for total, count in enumerate(ways) if count}


def _highest(dice: int, sides: int) -> dict[int, int]:
    return {face: face**dice - (face - 1) ** dice for face in range(1, sides + 1)}


def _any_ones(dice: int, sides: int) -> dict[int, int]:
    return {0: (sides - 1) ** dice, 1: sides**dice - (sides - 1) ** dice}


SUM, HIGHEST, ANY_ONES = (
    Measure(sum, _sums),
    Measure(max, _highest),
    Measure(lambda faces: 1 if 1 in faces else 0, _any_ones),
)


def chance_of_being_this_uneven(counts: Sequence[int]) -> float:
    """How often a fair six-sided die gives counts at least as uneven: Pearson's chi-squared test."""
    expected = sum(counts) / 6
    x = sum((count - expected) ** 2 / expected for count in counts)
    # The tail of the distribution with five degrees of freedom.
    return math.erfc(math.sqrt(x / 2)) + math.sqrt(2 * x / math.pi) * math.exp(-x / 2) * (1 + x / 3)
