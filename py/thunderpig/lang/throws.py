"""One throw for each class of throws that a game cannot tell apart, with the class's chance."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from thunderpig.core.game import Die, Face, Throw
from thunderpig.lang.runtime import bag, total

_MOST_CLASSES = 20_000


class Sight(NamedTuple):
    """What a game can tell about a throw: how many of some faces, and perhaps the total."""

    faces: frozenset[Face] | None = None  # None for every face
    sees_total: bool = True

    def of(self, throw: Throw) -> object:
        if self.faces is None:
            return bag(throw)
        return bag(face for face in throw if face in self.faces), self.sees_total and total(throw)


class TooManyThrows(Exception):
    """There are more classes than are worth listing."""


@lru_cache(maxsize=128)
def _classes(dice: tuple[Die, ...], sight: Sight) -> tuple[tuple[Throw, float], ...]:
    if not dice:
        return (((), 1.0),)
    earlier, faces = _classes(dice[:-1], sight), Counter(dice[-1])
    if len(earlier) * len(faces) > 6 * _MOST_CLASSES:
        raise TooManyThrows
    classes: dict[object, tuple[Throw, float]] = {}
    for throw, chance in earlier:
        for face, count in faces.items():
            seen = sight.of(longer := (*throw, face))
            example, so_far = classes.get(seen, (longer, 0.0))
            classes[seen] = example, so_far + chance * count / len(dice[-1])
    return tuple(classes.values())


def throw_classes(dice: tuple[Die, ...], sight: Sight) -> Iterator[tuple[Throw, float]] | None:
    """None if there are too many."""
    try:
        return iter(_classes(dice, sight))
    except TooManyThrows:
        return None
