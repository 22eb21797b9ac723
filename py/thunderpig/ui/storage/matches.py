"""The saved matches. Each is one key, whose value is its record."""

import re
from contextlib import suppress
from datetime import UTC, datetime

from thunderpig.catalog import read_match
from thunderpig.core.match import AnyMatch
from thunderpig.formats.extras import LAST_PLAYED, Extras
from thunderpig.formats.record import write_match
from thunderpig.ui.storage.collection import Collection, Kind, made_at
from thunderpig.ui.storage.store import Store

WHOLE_CLASS_ROOM = "together"
_KIND = Kind("match:", read_match, write_match)


class Matches(Collection[AnyMatch]):
    def __init__(self, store: Store) -> None:
        super().__init__(store, _KIND)

    def newest_first(self) -> list[str]:
        return sorted(self.keys(), key=lambda key: (self.last_used(key), key), reverse=True)

    def last_used(self, key: str) -> datetime:
        """When the match was last played or put here. It is found without replaying the match."""
        moments = [made_at(key)]
        if played := re.search(rf'"{LAST_PLAYED}": ?"([^"]+)"', self.text(key) or ""):
            with suppress(ValueError, TypeError):  # another program's idea of a date
                moments.append(min(datetime.fromisoformat(played[1]), datetime.now(UTC)))
        return max(moments)


def key_of(match_id: str) -> str:
    return _KIND.prefix + match_id


def id_of(key: str) -> str:
    return key.removeprefix(_KIND.prefix)


def room_of(match: AnyMatch) -> str:
    return match.game.name if Extras(match).sitting_down is None else WHOLE_CLASS_ROOM


def address_of(key: str, match: AnyMatch) -> str:
    return f"{room_of(match)}/{id_of(key)}"
