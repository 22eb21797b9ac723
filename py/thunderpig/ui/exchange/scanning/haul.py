"""What one spell of scanning has brought in, and the latest thing to say about it."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from thunderpig.core.errors import ThunderpigError
from thunderpig.formats.backup import Backup
from thunderpig.formats.incoming import Incoming, SharedMatch
from thunderpig.ui.exchange.arrivals import Arrival, in_words, take_in
from thunderpig.ui.storage.store import Store

_NOT_FOR_THE_GALLERY = {
    SharedMatch: "This is a match, so it has no place in the gallery. Use Open a link for it.",
    Backup: "This is a backup, so it has no place in the gallery. Use Open a link for it.",
}


class News(NamedTuple):
    words: str
    kind: Literal["waiting", "taken", "again", "problem"] = "waiting"
    parts: Sequence[bool] = ()  # whether each has been read, of a code that comes in several


def named(name: str, problem: object) -> str:
    """Only a file has a name."""
    return f"{name}: {problem}" if name else str(problem)


class Haul:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.arrivals: list[Arrival] = []  # the newest first, and each thing once

    def take(
        self, things: Sequence[tuple[str, Incoming | ThunderpigError]], class_name: str
    ) -> News:
        """Each thing comes with the name of its file, if it was in one."""
        arrivals, problems = [], []
        for name, thing in things:
            if isinstance(thing, ThunderpigError):
                problems.append(named(name, thing))
            elif isinstance(thing, SharedMatch | Backup):
                problems.append(named(name, _NOT_FOR_THE_GALLERY[type(thing)]))
            else:
                arrivals.append(take_in(self._store, thing))
        changes = [each for each in arrivals if each.kind in ("new", "newer")]
        for change in changes:
            self.arrivals = [change, *(each for each in self.arrivals if each.id != change.id)]
        words = " ".join([in_words(arrivals, class_name if changes else ""), *problems]).strip()
        return News(words, "problem" if problems else "taken" if changes else "again")
