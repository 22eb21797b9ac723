"""Work on lists, each paid for by its length. A list is a tuple in order: numbers first, smallest first."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import TypeAlias

from thunderpig.core.game import Face
from thunderpig.lang import limits
from thunderpig.lang.limits import NUMBER, SHORT_LIST
from thunderpig.lang.mistakes import Mistake
from thunderpig.lang.runtime.guards import not_a_word, too_big
from thunderpig.lang.runtime.meter import Meter

Bag: TypeAlias = tuple[Face, ...]
_SMALL, _MOST_BITS = 2**128, math.ceil(limits.DIGITS_IN_A_SUM * math.log2(10))
_FEW_KINDS = 6


def bag(items: Iterable[Face]) -> Bag:
    numbers: list[int] = []
    words: list[str] = []
    for item in items:
        if isinstance(item, str):
            words.append(item)
        else:
            numbers.append(item)
    return (*sorted(numbers), *sorted(words))


class Lists:
    def __init__(self, meter: Meter) -> None:
        self._spend = meter.spend

    def merged(self, *lists: Bag) -> Bag:
        items: list[Face] = []
        for each in lists:
            items += each
            if len(items) > limits.LIST_ITEMS:
                raise Mistake(f"This list has grown past {limits.LIST_ITEMS:,} items, the limit.")
        if len(items) > SHORT_LIST:
            self._spend(10 * len(items))
        try:
            items.sort()
        except TypeError:  # it has both words and numbers
            self._spend(1500 + 70 * len(items))
            return bag(items)
        return tuple(items)

    def pooled(self, lists: Sequence[Bag]) -> Bag:
        self._spend(20 * len(lists))
        return self.merged(*lists)

    def span(self, low: int, high: int) -> Bag:
        if high - low >= limits.LIST_ITEMS:
            most = limits.LIST_ITEMS
            raise Mistake(f"From {low} to {high} is more than {most:,} numbers, the limit.")
        if not (-NUMBER <= low <= NUMBER and -NUMBER <= high <= NUMBER):
            too_big()
        if high - low > SHORT_LIST:
            self._spend(15 * (high - low))
        return tuple(range(low, high + 1))

    def bounded_items(self, items: Bag) -> Bag:
        if not -NUMBER <= self.lowest(items) <= self.highest(items) <= NUMBER:
            too_big()
        return items

    def workable(self, number: int) -> int:
        """A product may pass the limit on its way to a smaller number, but not by much."""
        if not -_SMALL < number < _SMALL:
            if number.bit_length() > _MOST_BITS:
                too_big()
            self._spend(number.bit_length() ** 2 // 1000)
        return number

    def after_the_first(self, items: Bag) -> Bag:
        if len(items) > SHORT_LIST:
            self._spend(3 * len(items))
        return items[1:]

    def same_items(self, items: Bag, others: Bag) -> bool:
        if len(items) > SHORT_LIST and len(others) > SHORT_LIST:
            self._spend(4 * min(len(items), len(others)))
        return items == others

    def add_up(self, items: tuple[int, ...]) -> int:
        if len(items) > SHORT_LIST:
            self._spend(100 + 5 * len(items))
        return sum(items)

    def count(self, items: Bag, face: Face) -> int:
        found = items.count(face)
        if len(items) > SHORT_LIST:
            self._spend(60 + 9 * len(items) - 6 * found)
        return found

    def contains(self, items: Bag, face: Face) -> bool:
        is_there = face in items
        if len(items) > SHORT_LIST:
            self._spend(150 + (20 * items.index(face) if is_there else 10 * len(items)))
        return is_there

    def _numbers(self, items: Bag) -> list[int]:
        self._spend(300 + 35 * len(items))
        return [item for item in items if isinstance(item, int)]

    def total(self, items: Bag) -> int:
        """Words count for nothing."""
        return sum(self._numbers(items))

    def single(self, items: Bag) -> Face:
        return items[0] if len(items) == 1 else self.total(items)

    def product(self, items: Bag) -> int:
        numbers = self._numbers(items)
        if 0 in numbers:
            return 0
        self._spend(sum(map(int.bit_length, numbers)) * len(numbers) // 40 + 700)
        return self.workable(math.prod(numbers))

    def highest(self, items: Bag) -> int:
        if items and isinstance(last := items[-1], int):
            return last
        for item in reversed(items):
            if isinstance(item, int):
                return item
            self._spend(115)
        return 0

    def lowest(self, items: Bag) -> int:
        return items[0] if items and isinstance(items[0], int) else 0

    def extremes(self, items: Bag, count: int, is_from_the_top: bool) -> Bag:
        self._spend(500)
        numbers, count = self._numbers(items), max(0, count)
        return tuple(
            numbers[max(0, len(numbers) - count) :] if is_from_the_top else numbers[:count]
        )

    def item_at(self, place: int, items: Bag) -> Face:
        if not 1 <= place <= len(items):
            raise Mistake(f"There is no item {place}: this list has {len(items)}.")
        return items[place - 1]

    def _counted(self, items: Bag) -> Counter[Face]:
        counts = Counter(items)
        self._spend(1800 + 30 * len(items) + 40 * len(counts))
        return counts

    def biggest_match(self, items: Bag) -> int:
        if len(kinds := set(items)) > _FEW_KINDS:
            self._spend(15 * len(items))
            return max(self._counted(items).values())
        self._spend(800 + 10 * len(items) * (1 + len(kinds)))
        return max(map(items.count, kinds), default=0)

    def is_full_house(self, items: Bag) -> bool:
        if self.biggest_match(items) < 3:
            return False
        return len([count for count in self._counted(items).values() if count >= 2]) >= 2

    def commonest(self, items: Bag) -> Face:
        """The highest, if several are as common."""
        self._spend(500 + 40 * len(items))
        return max(reversed(items), key=self._counted(items).__getitem__, default=0)

    def pairs(self, items: Bag) -> int:
        return sum([count // 2 for count in self._counted(items).values()])

    def longest_run(self, items: Bag) -> int:
        self._spend(700 + 90 * len(items))
        lengths: dict[int, int] = {}
        for item in items:
            if isinstance(item, int):
                lengths[item] = lengths.get(item - 1, 0) + 1
        return max(lengths.values(), default=0)

    def different(self, items: Bag) -> Bag:
        kinds = tuple(dict.fromkeys(items))
        if len(items) > SHORT_LIST:
            self._spend(20 * len(items) + 20 * len(kinds))
        return kinds

    def among(self, items: Bag, values: Bag) -> Bag:
        wanted = self._to_look_in(values, items)
        return tuple([item for item in items if item in wanted])

    def without(self, items: Bag, values: Bag) -> Bag:
        unwanted = self._to_look_in(values, items)
        return tuple([item for item in items if item not in unwanted])

    def _to_look_in(self, values: Bag, items: Bag) -> set[Face]:
        self._spend(500 + 30 * len(items) + 15 * len(values))
        return set(values)

    def has_all(self, items: Bag, wanted: Bag) -> bool:
        have = self._counted(items)
        return all(have.get(item, 0) >= count for item, count in self._counted(wanted).items())

    def all_in(self, items: Bag, others: Bag) -> bool:
        self._spend(300 + 15 * (len(items) + len(others)))
        return bool(items) and set(items) <= set(others)

    def numbers_in(self, items: Bag) -> tuple[int, ...]:
        self._spend(300 + 60 * len(items))
        return tuple(map(not_a_word, items))

    def faces_among(self, options: Sequence[object]) -> Bag:
        self._spend(100 * len(options))
        return bag(each for each in options if isinstance(each, int | str))

    def labels(self, items: Bag) -> tuple[str, ...]:
        self._spend(300 + 80 * len(items))
        return tuple(map(str, items))

    def removed(self, items: Bag, gone: Bag) -> Bag:
        """One copy goes for each item of `gone` that is there."""
        left, work = list(items), 6 * len(items)
        for item in gone:
            if item in left:
                del left[place := left.index(item)]
                work += 70 + 20 * place + len(left) // 16
            else:
                work += 40 + 10 * len(left)
        if work > SHORT_LIST * 30:
            self._spend(work)
        return tuple(left)

    def taken(self, items: Bag, *wanted: Bag) -> Bag:
        """Those of `items`, which are few, that `wanted` would take away."""
        left, gone = list(items), []
        for some in wanted:
            if len(some) > 1:
                self._spend(len(some) * (30 + 10 * len(left)))
            for item in some:
                if item in left:
                    left.remove(item)
                    gone.append(item)
        return tuple(gone)
