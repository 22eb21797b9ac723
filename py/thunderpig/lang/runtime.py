"""What generated code calls. A list is a tuple, always in order: numbers first, and smallest first."""

import itertools
import math
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache

from thunderpig.core.game import Die, Face
from thunderpig.lang import limits
from thunderpig.lang.mistakes import Mistake

Bag = tuple[Face, ...]
DONE = "done"


def bag(items: Iterable[Face]) -> Bag:
    listed = list(items)
    if len(listed) > limits.LIST_ITEMS:
        raise Mistake(f"This list has grown past {limits.LIST_ITEMS:,} items, the limit.")
    try:
        return tuple(sorted(listed))
    except TypeError:
        return tuple(sorted(listed, key=lambda item: (isinstance(item, str), item)))


def too_big() -> int:
    raise Mistake(f"This number has gone past {limits.NUMBER:,}, the limit.")


def bounded(value: Face) -> Face:
    return too_big() if isinstance(value, int) and abs(value) > limits.NUMBER else value


def number(value: Face) -> int:
    if isinstance(value, str):
        raise Mistake(f'I need a number here, but this is the word "{value}".')
    return value


def total(items: Bag) -> int:
    """Words count for nothing."""
    return sum(item for item in items if isinstance(item, int))


def single(items: Bag) -> Face:
    return items[0] if len(items) == 1 else total(items)


def product(items: Bag) -> int:
    return math.prod(item for item in items if isinstance(item, int))


def highest(items: Bag) -> int:
    return next((item for item in reversed(items) if isinstance(item, int)), 0)


def lowest(items: Bag) -> int:
    return items[0] if items and isinstance(items[0], int) else 0


def extremes(items: Bag, count: int, from_the_top: bool) -> Bag:
    numbers, count = tuple(item for item in items if isinstance(item, int)), max(0, count)
    return numbers[max(0, len(numbers) - count) :] if from_the_top else numbers[:count]


def item_at(place: int, items: Bag) -> Face:
    if not 1 <= place <= len(items):
        raise Mistake(f"There is no item {place}: this list has {len(items)}.")
    return items[place - 1]


def biggest_match(items: Bag) -> int:
    return max(map(items.count, set(items)), default=0)


def is_full_house(items: Bag) -> bool:
    return biggest_match(items) >= 3 and sum(count >= 2 for count in Counter(items).values()) >= 2


def commonest(items: Bag) -> Face:
    """The highest, if several are as common."""
    return max(reversed(items), key=Counter(items).__getitem__, default=0)


def pairs(items: Bag) -> int:
    return sum(count // 2 for count in Counter(items).values())


def longest_run(items: Bag) -> int:
    lengths: dict[int, int] = {}
    for item in items:
        if isinstance(item, int):
            lengths[item] = lengths.get(item - 1, 0) + 1
    return max(lengths.values(), default=0)


def different(items: Bag) -> Bag:
    return tuple(dict.fromkeys(items))


def among(items: Bag, values: Bag, is_wanted: bool = True) -> Bag:
    return tuple(item for item in items if (item in values) == is_wanted)


def has_all(items: Bag, wanted: Bag) -> bool:
    return not Counter(wanted) - Counter(items)


def all_in(items: Bag, others: Bag) -> bool:
    return bool(items) and set(items) <= set(others)


def numbers_in(items: Bag) -> tuple[int, ...]:
    return tuple(map(number, items))


def faces_among(options: Sequence[object]) -> Bag:
    return bag(each for each in options if isinstance(each, int | str))


def removed(items: Bag, gone: Bag) -> Bag:
    """One copy goes for each item of `gone` that is there."""
    left = list(items)
    for item in gone:
        if item in left:
            left.remove(item)
    return tuple(left)


def taken(items: Bag, wanted: Bag) -> Bag:
    return removed(items, removed(items, wanted))


def span(low: int, high: int) -> Bag:
    if high - low >= limits.LIST_ITEMS:
        raise Mistake(
            f"From {low} to {high} is more than {limits.LIST_ITEMS:,} numbers, the limit."
        )
    bounded(low), bounded(high)
    return tuple(range(low, high + 1))


@lru_cache(maxsize=64)
def die_with(sides: int) -> Die:
    if not 1 <= sides <= limits.SIDES:
        raise Mistake(f"A die has from 1 to {limits.SIDES:,} sides, not {sides}.")
    return tuple(range(1, sides + 1))


def handful(*groups: int) -> tuple[int, ...]:
    """Checks a throw, given as a count and then a number for the kind of die, for each group."""
    counts = groups[::2]
    if min(counts) < 0:
        raise Mistake(f"You cannot roll {min(counts)} dice.")
    if sum(counts) > limits.DICE:
        raise Mistake(f"That is {sum(counts)} dice. The limit is {limits.DICE} in one roll.")
    return groups if any(counts) else ()


def sided(sides: int) -> int:
    return len(die_with(sides))


def seats_from(seat: int, out: Sequence[int]) -> tuple[int, ...]:
    """Those still in, in order of play."""
    order = (*range(seat, len(out)), *range(seat))
    return tuple(each for each in order if not out[each])


def neighbour(seat: int, out: Sequence[int], way: int) -> int:
    order = ((seat + way * step) % len(out) for step in range(1, len(out)))
    return next((each for each in order if not out[each]), seat)


def best_seats(values: Sequence[int], out: Sequence[int], is_lowest: bool) -> tuple[int, ...]:
    seats = seats_from(0, out) or range(len(out))
    best = (min if is_lowest else max)(values[seat] for seat in seats)
    return tuple(seat for seat in seats if values[seat] == best)


def something_to_choose(options: Sequence[object]) -> None:
    if not options:
        raise Mistake(
            "There is nothing to choose here. Add `if you cannot:` on the next line, to say what happens."
        )


@lru_cache(maxsize=1024)
def _all_selections(items: Bag, fewest: int, most: int) -> tuple[Bag, ...]:
    counts = Counter(items)
    if math.prod(count + 1 for count in counts.values()) > limits.SELECTIONS_TRIED:
        raise Mistake(
            f"There are over {limits.SELECTIONS_TRIED:,} ways to pick from this list, the limit."
        )
    ways = itertools.product(
        *([(item,) * n for n in range(count + 1)] for item, count in counts.items())
    )
    return tuple(each for way in ways if fewest <= len(each := sum(way, ())) <= most)


def selections(items: Bag, fewest: int, most: int, fits: Callable[[Bag], bool]) -> tuple[Bag, ...]:
    return tuple(filter(fits, _all_selections(items, fewest, most)))


@lru_cache(maxsize=4096)
def next_picks(endings: tuple[Bag, ...]) -> tuple[Face | None, ...]:
    """What may be picked next, given each way to finish. None stands for "done"."""
    return (
        *bag({item for ending in endings for item in ending}),
        *([None] if () in endings else []),
    )


def after_pick(endings: Sequence[Bag], item: Face) -> tuple[Bag, ...]:
    places = ((ending, ending.index(item)) for ending in endings if item in ending)
    return tuple([ending[:place] + ending[place + 1 :] for ending, place in places])


def free_picks(left: Bag, picked: int, fewest: int, most: int) -> tuple[Face | None, ...]:
    """As `next_picks`, where any items will do."""
    if picked + len(left) < fewest or most < fewest:
        return ()
    return (*(different(left) if picked < most else ()), *([None] if picked >= fewest else []))


def label_of(option: Face | None) -> str:
    return DONE if option is None else str(option)


def option_for(label: str, options: tuple[Face | None, ...]) -> Face | None:
    return _by_label(options)[label]


@lru_cache(maxsize=1024)
def _by_label(options: tuple[Face | None, ...]) -> dict[str, Face | None]:
    return {label_of(option): option for option in options}
