"""Everything on a device as one file. `merging` says how that joins what another device holds."""

import json
import re
from collections.abc import Mapping
from typing import NamedTuple

from thunderpig.core.text import escaped
from thunderpig.formats.format import Format

FORMAT = Format("thunderpig-backup", 1, "backup")
MAX_BYTES = 16 * 2**20
MOST_ITEMS = 20_000
# These are true only of the device that they are on.
_NEVER_CARRIED = ("swapped", "bin:", "opening:", "backed-up", "trial")


class Backup(NamedTuple):
    items: Mapping[str, str]  # as stored, by key

    @property
    def carried(self) -> dict[str, str]:
        return {key: self.items[key] for key in self.items if not key.startswith(_NEVER_CARRIED)}

    def as_json(self) -> str:
        text = json.dumps(FORMAT.head | {"items": self.carried}, ensure_ascii=False, indent=1)
        return escaped(text) + "\n"


def backup_from(data: Mapping[str, object]) -> Backup:
    FORMAT.check(data)
    items = data.get("items")
    if not isinstance(items, dict) or not all(isinstance(value, str) for value in items.values()):
        raise FORMAT.damaged("items", "an object of texts")
    if len(items) > MOST_ITEMS:
        raise FORMAT.damaged("items", f"at most {MOST_ITEMS:,}, the limit")
    if not all(re.fullmatch(r"[\w:.-]{1,200}", key) for key in items):
        raise FORMAT.damaged("items", "named with letters, digits and colons")
    return Backup(items)
