"""Counts the work done between two prompts, so that no text can freeze a page.

The count never looks at a clock, so a text is refused at the same point on every device. One unit is
about a nanosecond of a laptop's CPython; tests/bench/work.py holds the weights to that.
"""

from collections.abc import Sized
from typing import TypeVar

from thunderpig.lang import limits
from thunderpig.lang.mistakes import Mistake

UNITS_IN_A_STEP = 5000
ALLOWANCE = limits.STEPS_BETWEEN_PROMPTS * UNITS_IN_A_STEP
Items = TypeVar("Items", bound=Sized)


class Meter:
    __slots__ = ("left",)

    def __init__(self) -> None:
        self.left = ALLOWANCE  # generated code fills it again at each prompt

    def spend(self, units: int) -> None:
        self.left -= units
        if self.left < 0:
            raise too_much_work()

    def paid_for_each(self, items: Items, units: int) -> Items:
        self.left -= units * len(items)
        if self.left < 0:
            raise too_much_work()
        return items


def too_much_work() -> Mistake:
    return Mistake(
        f"This took more than {limits.STEPS_BETWEEN_PROMPTS:,} steps, the limit, with no roll or "
        "choice. Long lists count for more. Does it have a way to stop?"
    )


def too_many_times_round() -> Mistake:
    return Mistake(
        f"This goes round for more than {limits.STEPS_BETWEEN_PROMPTS:,} steps, the limit, with no "
        "roll or choice. Does it have a way to stop?"
    )
