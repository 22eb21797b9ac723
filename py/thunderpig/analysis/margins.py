"""How far an estimate may be from the truth: 95% intervals."""

import math
from typing import NamedTuple

Z = 1.959964


class Interval(NamedTuple):
    low: float
    high: float


def share_interval(hits: float, tries: int, z: float = Z) -> Interval:
    """Wilson's, which stays honest near 0 and 1."""
    if not tries:
        return Interval(0.0, 1.0)
    middle = (hits + z * z / 2) / (tries + z * z)
    margin = z * math.sqrt(hits * (tries - hits) / tries + z * z / 4) / (tries + z * z)
    return Interval(max(0.0, middle - margin), min(1.0, middle + margin))


class Mean:
    """A running mean of whole numbers, in constant memory."""

    def __init__(self) -> None:
        self.count = self._total = self._squares = 0

    def add(self, value: int) -> None:
        self.count += 1
        self._total += value
        self._squares += value * value

    def add_many(self, count: int, total: int, squares: int) -> None:
        self.count += count
        self._total += total
        self._squares += squares

    @property
    def value(self) -> float:
        return self._total / self.count

    def interval(self, z: float = Z) -> Interval | None:
        if self.count < 2:
            return None
        spread = (self._squares * self.count - self._total**2) / (self.count - 1)
        margin = z * math.sqrt(spread) / self.count
        return Interval(self.value - margin, self.value + margin)
