"""What the reference says about lists. Here a list is a Python list, in order."""

from itertools import combinations


def ordered(items):
    """Smallest first, and words after numbers."""
    return sorted(items, key=lambda item: (isinstance(item, str), item))


def listed(value):
    return value if isinstance(value, list) else [value]


def numbers(items):
    return [item for item in items if not isinstance(item, str)]


def total(items):
    return sum(numbers(items))


def single(items):
    """What `is` compares: the total, or a word that is on its own."""
    return items[0] if len(items) == 1 else total(items)


def different(items):
    return ordered(set(items))


def matches(items):
    """How often each item comes, commonest first, padded so that there are always two."""
    return [*sorted((items.count(item) for item in set(items)), reverse=True), 0, 0]


def pairs(items):
    return sum(count // 2 for count in matches(items))


def commonest(items):
    return [item for item in items if items.count(item) == matches(items)[0]][-1] if items else 0


def longest_run(items):
    def run_from(first):
        return 1 + run_from(first + 1) if first in items else 0

    return max(map(run_from, numbers(items)), default=0)


def holds(items, wanted):
    return all(items.count(item) >= wanted.count(item) for item in wanted)


def less(items, gone):
    """One copy goes for each item of `gone`."""
    left = list(items)
    for item in gone:
        if item in left:
            left.remove(item)
    return left


def handfuls(items, fewest, most):
    sizes = range(fewest, min(most, len(items)) + 1)
    return [list(each) for size in sizes for each in dict.fromkeys(combinations(items, size))]
