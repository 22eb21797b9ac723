"""A family of edits that differ only in one number."""

from collections.abc import Callable
from typing import NamedTuple


class Edit(NamedTuple):
    label: str
    text: str  # the whole new text


class Dial(NamedTuple):
    now: int  # the value that leaves the game as it is
    size: int  # about how big the game's numbers of this kind are
    allowed: range
    at: Callable[[int], Edit]
    # The edit at a value, made only on so many faces of a die with so many sides.
    by_chance: Callable[[int, int, int], Edit] | None = None
