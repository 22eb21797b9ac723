"""One throw for each class of throws that a game cannot tell apart, with the class's chance."""

from collections import Counter
from collections.abc import Hashable, Iterator
from functools import lru_cache
from itertools import groupby

from thunderpig.core.game import Die, Throw
from thunderpig.lang.ir.detail import Detail
from thunderpig.lang.runtime.lists import bag

_MOST_CLASSES = 20_000


class TooManyThrows(Exception):
    """There are more classes than are worth listing."""


def _seen(throw: Throw, dice: tuple[Die, ...], detail: Detail) -> Hashable:
    if detail.tells_dice_apart:
        runs = groupby(zip(dice, throw, strict=True), key=lambda pair: pair[0])
        return tuple(bag(face for _, face in run) for _, run in runs)
    if detail.faces is None:
        return bag(throw)
    total = sum(face for face in throw if isinstance(face, int)) if detail.sees_total else None
    return bag(face for face in throw if face in detail.faces), total


@lru_cache(maxsize=128)
def _classes(dice: tuple[Die, ...], detail: Detail) -> tuple[tuple[Throw, float], ...]:
    if not dice:
        return (((), 1.0),)
    earlier, faces = _classes(dice[:-1], detail), Counter(dice[-1])
    if len(earlier) * len(faces) > 6 * _MOST_CLASSES:
        raise TooManyThrows
    classes: dict[Hashable, tuple[Throw, float]] = {}
    for throw, chance in earlier:
        for face, count in faces.items():
            seen = _seen(longer := (*throw, face), dice, detail)
            example, so_far = classes.get(seen, (longer, 0.0))
            classes[seen] = example, so_far + chance * count / len(dice[-1])
    return tuple(classes.values())


def throw_classes(dice: tuple[Die, ...], detail: Detail) -> Iterator[tuple[Throw, float]] | None:
    """None if there are too many."""
    try:
        return iter(_classes(dice, detail))
    except TooManyThrows:
        return None
