"""Remembers which die each face of the roll is on, so that a die rerolls as itself.

A handful is a count and then a kind of die, for each group that is thrown. What is showing is the
kind and the faces of each group, in the same order.
"""

from typing import TypeAlias

from thunderpig.core.game import Throw
from thunderpig.lang.limits import handful
from thunderpig.lang.runtime.lists import Bag, bag

Showing: TypeAlias = tuple[tuple[int, Bag], ...]


def still_showing(showing: Showing, gone: Bag) -> Showing:
    """Of equal faces, the one in the earliest group goes."""
    groups = [list(faces) for _, faces in showing]
    for face in gone:
        next(faces for faces in groups if face in faces).remove(face)
    return tuple((kind, tuple(faces)) for (kind, _), faces in zip(showing, groups, strict=True))


def dice_gone(before: Showing, after: Showing) -> tuple[int, ...]:
    pairs = zip(before, after, strict=True)
    return handful(
        *(each for (kind, was), (_, now) in pairs for each in (len(was) - len(now), kind))
    )


def showing_again(showing: Showing, dice: tuple[int, ...], throw: Throw) -> Showing:
    """With the throw's faces added to their groups. Before a fresh roll, nothing is showing."""
    groups, start = [], 0
    for place, (count, kind) in enumerate(zip(dice[::2], dice[1::2], strict=True)):
        stayed = showing[place][1] if showing else ()
        groups.append((kind, bag((*stayed, *throw[start : start + count]))))
        start += count
    return tuple(groups)
