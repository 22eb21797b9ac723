"""How stored things from elsewhere join a device's own: from a backup, the bin or another tab.

Nothing is lost, nothing is doubled, and merging the same things again changes nothing.
"""

import hashlib
from collections.abc import Callable, Mapping
from typing import TypeAlias

from thunderpig.core.errors import BadRecord
from thunderpig.core.text import utf8
from thunderpig.formats.classes import joined_classes, read_class
from thunderpig.formats.games import SavedGame, joined_given, joined_own, read_game
from thunderpig.formats.record import Record, parse_record, write_record
from thunderpig.formats.saved_critiques import FINISHED, OLD_DRAFT, later_critique, read_critique

Read: TypeAlias = Callable[[str], str | None]


def merged(read: Read, arriving: Mapping[str, str]) -> dict[str, str]:
    """What to write, by key. `read` gives what the device holds under a key."""
    writes: dict[str, str] = {}

    def held(key: str) -> str | None:
        return writes[key] if key in writes else read(key)

    for key, value in arriving.items():
        writes |= _placed(held, *_in_todays_place(held, key, value))
    return writes


def _in_todays_place(read: Read, key: str, value: str) -> tuple[str, str]:
    """A draft of version 1 moves to a critique's key when it is first changed."""
    if key.startswith(OLD_DRAFT) and read(key) != value:
        try:
            draft = read_critique(value, is_old_draft=True)
        except BadRecord:
            return key, value
        return draft.key, draft.as_json()
    return key, value


def _placed(read: Read, key: str, theirs: str) -> dict[str, str]:
    ours, join = read(key), _JOINS.get(key.partition(":")[0])
    if ours is None:
        return {key: theirs}
    if ours == theirs or join is None:  # such as settings, where the device's own stay
        return {}
    try:
        both = join(ours, theirs)
    except BadRecord:
        both = None
    if both is None:  # they cannot be one, so theirs gets a key that only it could have
        mark = hashlib.sha256(utf8(key + theirs)).hexdigest()[:6]
        return _placed(read, f"{key.partition('.')[0][:50]}.{mark}", theirs)
    return {} if both == ours else {key: both}


def _games(join: Callable[[SavedGame, SavedGame], SavedGame], ours: str, theirs: str) -> str:
    was = read_game(ours)
    game = join(was, read_game(theirs))
    return ours if game == was else game.as_json()


def _classes(ours: str, theirs: str) -> str:
    was = read_class(ours)
    both = joined_classes(was, read_class(theirs))
    return ours if both == was else both.as_json()


def _critiques(ours: str, theirs: str) -> str | None:
    was = read_critique(ours)
    later = later_critique(was, read_critique(theirs))
    return ours if later == was else later and later.as_json()


def _matches(ours: str, theirs: str) -> str | None:
    """The one that has gone further, under the name that it has here, if it has one."""
    here, there = parse_record(ours), parse_record(theirs)
    if not there.steps or goes_on_from(here, there):
        text, further = ours, here
    elif not here.steps or goes_on_from(there, here):
        text, further = theirs, there
    else:
        return None
    title = here.extras.get("title", there.extras.get("title"))
    if further.extras.get("title") == title:
        return text
    return write_record(further._replace(extras=further.extras | {"title": title}))


def goes_on_from(later: Record, earlier: Record) -> bool:
    def start(record: Record) -> object:
        return record.game, record.options, len(record.players), record.extras.get("rules")

    return start(later) == start(earlier) and later.steps[: len(earlier.steps)] == earlier.steps


# Each gives the one text that holds both, or None if there can be none.
_JOINS: Mapping[str, Callable[[str, str], str | None]] = {
    "game": lambda ours, theirs: _games(joined_own, ours, theirs),
    "given": lambda ours, theirs: _games(joined_given, ours, theirs),
    "class": _classes,
    FINISHED.removesuffix(":"): _critiques,
    OLD_DRAFT.removesuffix(":"): lambda ours, theirs: None,
    "match": _matches,
}
