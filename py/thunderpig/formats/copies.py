"""Finds the matches and games of a backup that a device already holds under other keys.

Importing a file makes such a copy, and so did restoring a backup before games had ids.
"""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from typing import NamedTuple, TypeVar

from thunderpig.core.errors import BadRecord
from thunderpig.formats.games import SavedGame, read_game
from thunderpig.formats.merging import goes_on_from
from thunderpig.formats.record import Record, parse_record
from thunderpig.formats.standing import fingerprint

T = TypeVar("T")


class Copy(NamedTuple):
    key: str
    is_behind: bool = False  # the backup has more of it


def copies_here(here: Mapping[str, str], arriving: Mapping[str, str]) -> dict[str, Copy]:
    """By the key that each has in `arriving`."""
    differing = {key: value for key, value in arriving.items() if here.get(key) != value}
    return dict((*_matches(here, differing), *_games(here, differing)))


def _matches(here: Mapping[str, str], arriving: Mapping[str, str]) -> Iterator[tuple[str, Copy]]:
    theirs = _readable(arriving, "match:", parse_record)
    ours = _readable(here, "match:", parse_record) if theirs else {}
    same = {fingerprint(record): key for key, record in ours.items()}
    for key, record in theirs.items():
        if key in ours and (goes_on_from(ours[key], record) or goes_on_from(record, ours[key])):
            continue
        if copy := same.get(fingerprint(record)):
            yield key, Copy(copy)
        elif key in ours and (branch := _branch(ours, key, record)):
            yield key, branch


def _branch(ours: Mapping[str, Record], key: str, record: Record) -> Copy | None:
    """The match went two ways, and the other way may have been restored and played on since."""
    for other, each in ours.items():
        if each.players == record.players and goes_on_from(each, record):
            return Copy(other)
        if other.startswith(f"{key}.") and goes_on_from(record, each):
            return Copy(other, is_behind=True)
    return None


def _games(here: Mapping[str, str], arriving: Mapping[str, str]) -> Iterator[tuple[str, Copy]]:
    """Only a game from before ids can be a copy. Since then, the same rules can be two games."""
    new = {key: value for key, value in arriving.items() if key not in here}
    theirs = {
        key: game
        for key, game in _readable(new, "game:", read_game).items()
        if game.is_known_by_text and not (game.changed or game.group or game.match)
    }
    ours = _readable(here, "game:", read_game) if theirs else {}
    for key, game in theirs.items():
        if copy := next((other for other in ours if _has_all_of(ours[other], game)), None):
            yield key, Copy(copy)


def _has_all_of(ours: SavedGame, theirs: SavedGame) -> bool:
    if not (ours.is_known_by_text and all(each in ours.versions for each in theirs.versions)):
        return False
    texts = ours.texts if theirs.versions else (ours.text, ours.playable)
    return all(text in texts for text in theirs.texts)


def _readable(items: Mapping[str, str], prefix: str, read: Callable[[str], T]) -> dict[str, T]:
    found = {}
    for key, value in items.items():
        if key.startswith(prefix):
            with suppress(BadRecord):
                found[key] = read(value)
    return found
