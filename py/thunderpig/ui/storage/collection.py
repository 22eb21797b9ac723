"""The one way in which things are stored: each under a key of its own, in a versioned format."""

import os
import re
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from typing import Generic, NamedTuple, TypeVar

from thunderpig.core.errors import ThunderpigError
from thunderpig.ui.storage.store import Store

T = TypeVar("T")


class Kind(NamedTuple, Generic[T]):
    prefix: str  # of its keys; or the whole key, if there is only one of this kind
    read: Callable[[str], T]  # raises a ThunderpigError if it is damaged, or too new
    write: Callable[[T], str]


class Listed(NamedTuple):
    """As much of a thing as a list needs before it is shown."""

    changed: str
    key: str
    classes: Sequence[str]


class Collection(Generic[T]):
    """What cannot be read is left as it is: it hides nothing else, and a backup keeps it."""

    def __init__(self, store: Store, kind: Kind[T]) -> None:
        self.store, self.prefix, self._kind = store, kind.prefix, kind

    def keys(self) -> list[str]:
        """Oldest first."""
        return self.store.names(self.prefix)

    def new_key(self) -> str:
        return new_key(self.prefix)

    def text(self, key: str) -> str | None:
        return self.store.read(key)

    def open(self, key: str) -> T:
        """Raises a ThunderpigError that says what is wrong with it."""
        return self._kind.read(self.text(key) or "")

    def get(self, key: str | None) -> T | None:
        with suppress(ThunderpigError):
            return self.open(key) if key else None
        return None

    def all(self) -> dict[str, T]:
        return {key: item for key in self.keys() if (item := self.get(key)) is not None}

    def save(self, key: str, item: T) -> str:
        self.put_text(key, text := self._kind.write(item))
        return text

    def put_text(self, key: str, text: str) -> None:
        self.store.write(key, text)

    def remove(self, key: str) -> None:
        """For good. What a person deletes goes to the `Bin`."""
        self.store.remove(key)

    def current(self, place: str) -> str | None:
        """The key of the one that is open in `place`, such as a game's table or the Workshop."""
        return self.store.read(f"current:{place}")

    def make_current(self, place: str, key: str) -> None:
        if self.current(place) != key:
            self.store.write(f"current:{place}", key)


def new_key(prefix: str) -> str:
    """The time, so that keys sort by age, and some noise, so that two tabs never pick the same."""
    return f"{prefix}{time.time_ns() // 10**6:011x}-{os.urandom(3).hex()}"


def made_at(key: str) -> datetime:
    """Or the start of 1970, for a key that `new_key` did not make."""
    made = re.search(":([0-9a-f]{11})-", key)
    return datetime.fromtimestamp(int(made[1], 16) / 1000 if made else 0, UTC)
