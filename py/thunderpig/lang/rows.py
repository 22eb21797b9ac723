"""What the app may know about a game's lanes and its score card. See syntax/tree/rows.py for the words."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypeAlias

from thunderpig.core.game import Face
from thunderpig.core.words import listed
from thunderpig.lang import limits

BOX, CHOSEN = "box", "chosen"
EMPTY = ""  # what a box holds until it is filled
_MOST_LISTED = 12
Cells: TypeAlias = tuple[Face, ...]  # in the order of a row's keys


class Row(NamedTuple):
    name: str  # of one of its things, such as `horse`
    plural: str
    keys: tuple[Face, ...]
    is_each: bool
    line: int
    holder: str = ""  # `lane`, `column` or `row`
    lengths: tuple[int | str, ...] = ()  # one for each key, or none. A word is a setting's name
    bonuses: tuple[str, ...] = ()  # on a card, their values follow the boxes'
    worths: tuple[str, ...] = ()  # what each box and bonus scores, in the writer's words

    @property
    def is_card(self) -> bool:
        return self.name == BOX

    @property
    def held_in(self) -> str:
        """The name of its value. No text can write a name of three words."""
        return f"all the {self.plural}"

    @property
    def chosen_in(self) -> str:
        """The name of each player's value that holds their pick, in a text that asks for it."""
        return f"{CHOSEN} {self.name}"

    def ends(self, settings: Mapping[str, int]) -> Sequence[int]:
        """A setting that is out of range gives the nearest length that a lane can have."""
        lengths = (settings[each] if isinstance(each, str) else each for each in self.lengths)
        return [max(1, min(each, limits.LANE_LENGTH)) for each in lengths]

    @property
    def is_numbered(self) -> bool:
        return all(isinstance(key, int) for key in self.keys)

    def key_of(self, option: str) -> Face | None:
        return next((key for key in self.keys if str(key) == option), None)

    def label(self, key: Face) -> str:
        return key if self.is_card and isinstance(key, str) else f"{self.name} {key}"


def no_such_key(key: Face, keys: Sequence[Face], noun: str) -> str:
    def shown(each: Face) -> str:
        return f'"{each}"' if isinstance(each, str) else str(each)

    first, last = keys[0], keys[-1]
    is_a_run = isinstance(first, int) and tuple(keys) == tuple(range(first, first + len(keys)))
    if len(keys) > _MOST_LISTED or (is_a_run and len(keys) > 2):
        return f"There is no {noun} {shown(key)}. They go from {shown(first)} to {shown(last)}."
    return f"There is no {noun} {shown(key)}. There is only {listed(map(shown, keys))}."
