"""What restoring some backups would do to this device, worked out before anything is written."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from thunderpig.formats.backup import Backup
from thunderpig.formats.copies import copies_here
from thunderpig.formats.merging import merged
from thunderpig.ui.storage.classes import Classes
from thunderpig.ui.storage.everything import everything, size_of
from thunderpig.ui.storage.store import Store

_CURRENT = "current:"


class Restoration(NamedTuple):
    writes: Mapping[str, str]
    added: Sequence[str]  # these are all keys
    updated: Sequence[str]
    beside: Sequence[str]  # changed on both sides in ways that cannot be joined, so both stay
    kept: Sequence[str]  # all that is here now, and stays as it is
    growth: int


def restoration(store: Store, backups: Sequence[Backup]) -> Restoration:
    before = everything(store)
    after, named = dict(before), set[str]()
    for backup in backups:
        arriving = _arriving(after, backup.carried)
        named |= arriving.keys()
        after |= merged(after.get, arriving)
    if open_class := Classes(store).open_key():
        first = min(key for key in after if key.startswith("class:"))
        if first not in before or before.get(_CURRENT + "class", first) not in before:
            after[_CURRENT + "class"] = open_class  # or else one from the backup would open
    writes = {key: value for key, value in after.items() if value != before.get(key)}
    replaced = {key: before[key] for key in writes if key in before}
    new = [key for key in writes if key not in before]
    beside = [key for key in new if key not in named and "." in key]
    return Restoration(
        writes,
        added=[key for key in new if key not in beside],
        updated=[*replaced],
        beside=beside,
        kept=[key for key in before if key not in writes],
        growth=size_of(writes) - size_of(replaced),
    )


def _arriving(here: Mapping[str, str], items: Mapping[str, str]) -> dict[str, str]:
    """A backup says which game, class or match is open only to a device that has none."""
    copies, kinds = copies_here(here, items), {key.partition(":")[0] for key in here}
    arriving = {}
    for key, value in items.items():
        if key in copies:
            if copies[key].is_behind:
                arriving[copies[key].key] = value
        elif not (key.startswith(_CURRENT) and value.partition(":")[0] in kinds):
            arriving[key] = value
    return arriving
