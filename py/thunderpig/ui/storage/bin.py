"""The bin. Whatever a person deletes waits here, named, until it is brought back or emptied."""

import base64
import json
import zlib
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from thunderpig.formats import times
from thunderpig.formats.backup import MAX_BYTES
from thunderpig.formats.format import Format
from thunderpig.formats.merging import merged
from thunderpig.ui.storage.collection import Collection, Kind
from thunderpig.ui.storage.store import Store

FORMAT = Format("thunderpig-deleted", 1, "deleted thing")
_HEAD = r'("name":"(?:[^"\\]|\\.){0,2000}","when":"[^"]*")'
_LONGEST_NAME = 300


class Deleted(NamedTuple):
    name: str
    when: str
    packed: str  # the stored values by key, deflated, so that deleting frees most of their room

    def items(self) -> dict[str, str]:
        """Raises BadRecord."""
        with suppress(ValueError, zlib.error, RecursionError):
            data = zlib.decompressobj().decompress(base64.b64decode(self.packed), 4 * MAX_BYTES)
            items = json.loads(data)
            if isinstance(items, dict) and all(isinstance(each, str) for each in items.values()):
                return items
        raise FORMAT.damaged("packed", "the things that were deleted")


class Label(NamedTuple):
    """As much of an entry as a list shows."""

    key: str
    name: str
    when: str
    size: int


def _label(key: str, head: str, size: int) -> Label:
    try:
        data = json.loads(f"{{{head}}}")
        return Label(key, data["name"], data["when"], size)
    except (ValueError, KeyError):
        return Label(key, "Something that cannot be opened", "", size)


def _read(stored: str) -> Deleted:
    data = FORMAT.read(stored)
    return Deleted(*(FORMAT.text(data, key, MAX_BYTES) for key in Deleted._fields))


class Bin(Collection[Deleted]):
    def __init__(self, store: Store) -> None:
        super().__init__(store, Kind("bin:", _read, lambda each: FORMAT.write(each._asdict())))

    def put(self, name: str, keys: Iterable[str]) -> str | None:
        """Deletes these as one entry, and gives its key. With no room for that, nothing changes."""
        items = {key: text for key in keys if (text := self.text(key)) is not None}
        packed = base64.b64encode(zlib.compress(json.dumps(items).encode())).decode()
        text = FORMAT.write(Deleted(name[:_LONGEST_NAME], times.now(), packed)._asdict())
        key = self.new_key()
        return key if self.store.exchange(items, key, text) else None

    def labels(self) -> list[Label]:
        """Newest first, and without unpacking any."""
        heads, sizes = self.store.search(self.prefix, _HEAD), self.store.sizes(self.prefix)
        return [_label(key, heads.get(key, ""), sizes[key]) for key in sorted(sizes, reverse=True)]

    def bring_back(self, key: str) -> bool:
        """With no room for all of it, it stays in the bin. Raises BadRecord."""
        return self.store.change_all({**merged(self.text, self.open(key).items()), key: None})
