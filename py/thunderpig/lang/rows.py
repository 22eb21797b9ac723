"""What the app may know about a game's lanes and its score card. See syntax/tree/rows.py for the words."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from thunderpig.core.game import Face
from thunderpig.lang import limits

EMPTY = ""  # what a box holds until it is filled


class Row(NamedTuple):
    name: str  # of one of its things, such as `horse`
    plural: str
    keys: tuple[Face, ...]
    is_each: bool
    line: int
    lengths: tuple[int | str, ...] = ()  # one for each key, or none. A word is a setting's name
    bonuses: tuple[str, ...] = ()  # on a card, their values follow the boxes'

    @property
    def is_card(self) -> bool:
        return self.name == "box"

    @property
    def held_in(self) -> str:
        """The name of its value. No text can write a name of three words."""
        return f"all the {self.plural}"

    def ends(self, settings: Mapping[str, int]) -> Sequence[int]:
        """A setting that is out of range gives the nearest length that a lane can have."""
        lengths = (settings[each] if isinstance(each, str) else each for each in self.lengths)
        return [max(1, min(each, limits.LANE_LENGTH)) for each in lengths]

    def label(self, key: Face) -> str:
        return str(key) if self.is_card else f"{self.name} {key}"
