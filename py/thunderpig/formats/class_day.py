"""What is true of a class for one day only. The next day, everyone is expected again."""

from datetime import datetime
from typing import NamedTuple, TypeGuard

from thunderpig.formats.format import is_list_of

Groups = list[list[str]]


class Timer(NamedTuple):
    """A step's timer, as `Class` holds it."""

    step: str
    ends_at: float | None
    paused_with: float | None

    def seconds_left(self, now: float) -> float:
        """0 if it was never started."""
        return (self.paused_with or 0) if self.ends_at is None else max(0, self.ends_at - now)


class Day(NamedTuple):
    date: str = ""
    absent: tuple[str, ...] = ()
    before_mixing: tuple[Groups, ...] = ()  # the latest is last
    left_timer: Timer | None = None  # one that was reset, or left behind on another step


def date_at(now: float) -> str:
    """Where the device is."""
    return datetime.fromtimestamp(now).date().isoformat()


def are_groups(value: object) -> TypeGuard[Groups]:
    return isinstance(value, list) and all(is_list_of(group, str) for group in value)


def seconds_in(value: object) -> float | None:
    return value if isinstance(value, int | float) and 0 <= value < 10**10 else None


def day_from(data: object) -> Day:
    """A damaged day is forgotten, as it would have been by tomorrow."""
    match data:
        case {"date": str(date), "absent": list(absent), "before_mixing": list(mixed), **more} if (
            is_list_of(absent, str) and all(map(are_groups, mixed))
        ):
            return Day(date, tuple(absent), tuple(mixed), _timer_from(more.get("left_timer")))
    return Day()


def _timer_from(data: object) -> Timer | None:
    match data:
        case [str(step), ends_at, paused_with]:
            return Timer(step, seconds_in(ends_at), seconds_in(paused_with))
    return None
