"""What generated code calls about players. `out` has a 1 for each seat that is out."""

from collections.abc import Sequence
from functools import lru_cache

from thunderpig.lang.labels import seat_in


class Seats(tuple[int | None, ...]):
    """Players in a message, who get their names when it is told."""


class OnlyFor(int):
    """A seat, at the start of a message that is said in secret."""


def only_for(seat: int) -> OnlyFor:
    return OnlyFor(seat)


@lru_cache(maxsize=1024)
def seats_from(seat: int, out: tuple[int, ...]) -> tuple[int, ...]:
    """Those still in, in order of play."""
    order = (*range(seat, len(out)), *range(seat))
    return tuple([each for each in order if not out[each]])


@lru_cache(maxsize=1024)
def other_seats(seat: int, out: tuple[int, ...]) -> tuple[int, ...]:
    return tuple([each for each in seats_from(seat, out) if each != seat])


def neighbour(seat: int, out: tuple[int, ...], way: int) -> int:
    others = other_seats(seat, out) or (seat,)
    return others[0] if way > 0 else others[-1]


def best_seats(values: Sequence[int], out: tuple[int, ...], is_lowest: bool) -> tuple[int, ...]:
    seats = seats_from(0, out) or range(len(out))
    best = (min if is_lowest else max)([values[seat] for seat in seats])
    return tuple([seat for seat in seats if values[seat] == best])


def seat_picked(label: str) -> int | None:
    return seat_in(label)
