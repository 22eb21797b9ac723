"""The saved matches. Each is one key, whose value is its record."""

import os
import re
import time
from contextlib import suppress
from datetime import UTC, datetime

from thunderpig.core.match import AnyMatch
from thunderpig.core.record import WHOLE_CLASS, write_match
from thunderpig.ui.stored.store import Store

TOGETHER = "together"  # the room of the whole-class games
CLASS = "class"  # `current` also says which class is open
_MATCH = "match:"
_LAST_PLAYED = r'"last_played": ?"([^"]+)"'


def new_key(kind: str = _MATCH) -> str:
    """The time, so that keys sort by age, and some noise, so that two tabs never pick the same."""
    return f"{kind}{time.time_ns() // 10**6:011x}-{os.urandom(3).hex()}"


def made_at(key: str) -> datetime:
    """Or the start of 1970, for a key that `new_key` did not make."""
    made = re.search(":([0-9a-f]{11})-", key)
    return datetime.fromtimestamp(int(made[1], 16) / 1000 if made else 0, UTC)


def key_of(match_id: str) -> str:
    return _MATCH + match_id


def id_of(key: str) -> str:
    return key.removeprefix(_MATCH)


def room_of(match: AnyMatch) -> str:
    return TOGETHER if isinstance(match.extras.get(WHOLE_CLASS), list) else match.game.name


def address_of(key: str, match: AnyMatch) -> str:
    return f"{room_of(match)}/{id_of(key)}"


def stamped(match: AnyMatch) -> str:
    """The match's record, marked as played just now."""
    match.extras["last_played"] = datetime.now(UTC).isoformat(timespec="seconds")
    return write_match(match)


class Shelf:
    def __init__(self, store: Store) -> None:
        self._store = store

    def matches(self) -> list[str]:
        return self._store.names(_MATCH)

    def newest_first(self) -> list[str]:
        return sorted(self.matches(), key=lambda key: (self.last_used(key), key), reverse=True)

    def last_used(self, key: str) -> datetime:
        """When the match was last played or put here. It is found without replaying the match."""
        moments = [made_at(key)]
        if played := re.search(_LAST_PLAYED, self._store.read(key) or ""):
            with suppress(ValueError, TypeError):  # another program's idea of a date
                moments.append(min(datetime.fromisoformat(played[1]), datetime.now(UTC)))
        return max(moments)

    def current(self, game: str) -> str | None:
        """The key of the match that the game's own address opens."""
        return self._store.read(f"current:{game}")

    def forget_current(self, game: str) -> None:
        self._store.remove(f"current:{game}")

    def make_current(self, game: str, key: str) -> None:
        if self.current(game) != key:
            self._store.write(f"current:{game}", key)
