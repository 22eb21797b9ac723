"""Work on lanes and score cards. A row is a tuple of values, in the order of its keys.

A row is short, so each of these has a fixed cost that covers the longest.
"""

from collections.abc import Sequence

from thunderpig.core.game import Face
from thunderpig.lang.mistakes import Mistake
from thunderpig.lang.rows import EMPTY, no_such_key


def place_of_key(key: Face, keys: tuple[Face, ...], noun: str) -> int:
    if key not in keys:
        raise Mistake(no_such_key(key, keys, noun))
    return keys.index(key)


def written_in(box: Face) -> Face:
    return box or 0


def total_written(values: Sequence[int], places: Sequence[int]) -> int:
    return sum([values[place] or 0 for place in places])


def empty_boxes(keys: Sequence[Face], values: Sequence[Face]) -> tuple[Face, ...]:
    return tuple([key for key, value in zip(keys, values, strict=False) if value == EMPTY])


def filled_boxes(keys: Sequence[Face], values: Sequence[Face]) -> tuple[Face, ...]:
    return tuple([key for key, value in zip(keys, values, strict=False) if value != EMPTY])


def steps_left(values: Sequence[int], ends: Sequence[int]) -> tuple[int, ...]:
    return tuple([end - value for value, end in zip(values, ends, strict=True)])


def keys_at(keys: Sequence[Face], values: Sequence[int], wanted: int) -> tuple[Face, ...]:
    return tuple([key for key, value in zip(keys, values, strict=True) if value == wanted])


def keys_off_zero(keys: Sequence[Face], values: Sequence[int]) -> tuple[Face, ...]:
    return tuple([key for key, value in zip(keys, values, strict=True) if value])


def keys_with_most(keys: Sequence[Face], values: Sequence[int]) -> tuple[Face, ...]:
    return keys_at(keys, values, max(values))


def keys_with_least(keys: Sequence[Face], values: Sequence[int]) -> tuple[Face, ...]:
    return keys_at(keys, values, min(values))
