"""Which of two copies of one thing is the later. Clocks cannot say, since devices' clocks differ.

Each tab counts its own edits of a thing. A copy that has all of another's counts has seen all of its
edits. If neither has, both were edited since they parted. This is known as a version vector.
"""

import hashlib
import json
from typing import NamedTuple

from thunderpig.formats.format import Format, is_whole_in


class Edits(NamedTuple):
    counts: tuple[tuple[str, int], ...] = ()  # by tab

    def and_one_by(self, tab: str) -> "Edits":
        return self.joined(Edits(((tab, dict(self.counts).get(tab, 0) + 1),)))

    def includes(self, other: "Edits") -> bool:
        return self.joined(other) == self

    def joined(self, other: "Edits") -> "Edits":
        # Sorted, the higher of a tab's two counts comes last, and so it is the one that stays.
        return Edits(tuple(dict(sorted((*self.counts, *other.counts))).items()))

    def as_data(self) -> dict[str, int]:
        return dict(self.counts)


def edits_from(data: object, owner: Format) -> Edits:
    """Raises BadRecord."""
    if not isinstance(data, dict) or not all(is_whole_in(n, range(10**9)) for n in data.values()):
        raise owner.damaged("edits", "an object of whole numbers")
    return Edits(tuple(sorted(data.items())))


def uncounted_edits(*content: object) -> Edits:
    """For a thing that was stored with no counts. Two such copies agree only if their content does."""
    return Edits(((hashlib.sha256(json.dumps(content).encode()).hexdigest()[:8], 1),))
