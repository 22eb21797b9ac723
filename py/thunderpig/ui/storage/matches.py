"""The saved matches. Each is one key, whose value is its record."""

import time
from contextlib import suppress
from datetime import datetime

from thunderpig.catalog import read_match
from thunderpig.core.errors import BadRecord
from thunderpig.core.match import AnyMatch
from thunderpig.formats.extras import LAST_PLAYED, Extras
from thunderpig.formats.record import parse_record, write_match
from thunderpig.formats.standing import STANDING, fingerprint, note_standing
from thunderpig.ui.storage.collection import Collection, Kind
from thunderpig.ui.storage.store import Store

WHOLE_CLASS_ROOM = "together"


def record_to_store(match: AnyMatch) -> str:
    """It says how the match stands, unless that would take it past the limit."""
    note_standing(match)
    try:
        return write_match(match)
    except BadRecord:
        match.extras.pop(STANDING, None)
        return write_match(match)


_KIND = Kind("match:", read_match, record_to_store)


class Matches(Collection[AnyMatch]):
    def __init__(self, store: Store) -> None:
        super().__init__(store, _KIND)
        self._problems: dict[str, str] = {}  # by record

    def note_problem(self, record: str, problem: str) -> None:
        """Lists replay nothing, so they know only of those that this tab has met."""
        self._problems[record.strip()] = problem

    def known_problem(self, record: str) -> str:
        return self._problems.get(record.strip(), "")

    def last_used(self) -> dict[str, float]:
        """By key, when each was last played or put here, in seconds. None of them is read."""
        played, now = self.store.search(self.prefix, rf'"{LAST_PLAYED}": ?"([^"]+)"'), time.time()
        return {key: max(_made(key), min(_moment(played.get(key)), now)) for key in self.keys()}

    def finished(self) -> list[str]:
        """Those whose records say so."""
        return [*self.store.search(self.prefix, rf'"{STANDING}":\{{"after":\d+,"to_play":(null)')]

    def by_fingerprint(self) -> dict[str, str]:
        """The key of each, to tell whether a match that arrives is here already."""
        keys = {}
        for key in self.keys():
            with suppress(BadRecord):
                keys[fingerprint(parse_record(self.text(key) or ""))] = key
        return keys


def _made(key: str) -> float:
    """As `made_at`, which would take too long for a year's matches."""
    try:
        return int(key[6:17], 16) / 1000 if key[17:18] == "-" else 0
    except ValueError:
        return 0


def _moment(text: str | None) -> float:
    try:
        return datetime.fromisoformat(text).timestamp() if text else 0
    except (ValueError, OverflowError, OSError):  # another program's idea of a date
        return 0


def key_of(match_id: str) -> str:
    return _KIND.prefix + match_id


def id_of(key: str) -> str:
    return key.removeprefix(_KIND.prefix)


def room_of(match: AnyMatch) -> str:
    return match.game.name if Extras(match).sitting_down is None else WHOLE_CLASS_ROOM


def address_of(key: str, match: AnyMatch) -> str:
    return f"{room_of(match)}/{id_of(key)}"
