"""Everything that this device holds: its size, its backup, and erasing it."""

from collections import Counter

from thunderpig.core.words import counted, listed
from thunderpig.formats.backup import Backup
from thunderpig.ui.storage.store import PREFIX, Store

QUOTA = 5 * 2**20  # characters, which is about what browsers allow
_NOUNS = {
    "match": ("match", "matches"),
    "game": ("game of your own", "games of your own"),
    "given": ("game from others", "games from others"),
    "critique": ("critique", "critiques"),
    "class": ("class", "classes"),
}


def everything(store: Store) -> dict[str, str]:
    return {key: value for key in store.names("") if (value := store.read(key)) is not None}


def size_of(items: dict[str, str]) -> int:
    return sum(len(PREFIX + key) + len(value) for key, value in items.items())


def contents(items: dict[str, str]) -> str:
    """Such as "2 matches and 1 class". Empty if there is nobody's work."""
    kinds = Counter(key.partition(":")[0] for key in items)
    return listed(counted(kinds[kind], *nouns) for kind, nouns in _NOUNS.items() if kinds[kind])


def restore(store: Store, backup: Backup) -> dict[str, str]:
    """Gives what was added."""
    return store.merge(backup.carried)


def erase(store: Store) -> None:
    for key in store.names(""):
        store.remove(key)
