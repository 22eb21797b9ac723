"""Everything on a device as one file, and how that joins what another device holds."""

import json
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import NamedTuple

from thunderpig.core.text import escaped
from thunderpig.formats.format import Format

FORMAT = Format("thunderpig-backup", 1, "backup")
MAX_BYTES = 16 * 2**20
MOST_ITEMS = 20_000
# These say how a device is set, and are nobody's work. The device's own win.
_SETTINGS = ("preferences", "faces", "current:")
_NAMED_BY_CONTENT = ("given:", "critique:")
_NEVER_CARRIED = ("swapped",)


class Backup(NamedTuple):
    items: Mapping[str, str]  # as stored, by key

    def as_json(self) -> str:
        items = {key: value for key, value in self.items.items() if key not in _NEVER_CARRIED}
        text = json.dumps(FORMAT.head | {"items": items}, ensure_ascii=False, indent=1)
        return escaped(text) + "\n"

    def additions_to(
        self, here: Mapping[str, str], new_key: Callable[[str], str]
    ) -> dict[str, str]:
        """What to write. Nothing is overwritten: where two differ, ours arrives under a new key."""
        have, additions = set(here.values()), {}
        for key, value in self.items.items():
            if key in _NEVER_CARRIED:
                continue
            if key not in here:
                additions[key] = value
            elif not (
                key.startswith(_SETTINGS + _NAMED_BY_CONTENT)
                or value in have
                or _is_earlier(value, here[key])
            ):
                additions[new_key(key.partition(":")[0] + ":")] = value
        return additions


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


def _is_earlier(old: str, new: str) -> bool:
    """Whether a match or a class has only moved on since, or a game still has all of these texts."""
    with suppress(ValueError, TypeError, KeyError, AttributeError, RecursionError):
        was, now = json.loads(old), json.loads(new)
        if "steps" in was:
            same = all(now.get(key) == was[key] for key in was.keys() - {"steps", "last_played"})
            return bool(same and now["steps"][: len(was["steps"])] == was["steps"])
        if "groups" in was:
            return all(was[key] == now[key] for key in ("name", "groups", "starter", "minutes"))
        texts = [{each["text"] for each in (game, *game["versions"])} for game in (was, now)]
        return texts[0] <= texts[1]
    return False
