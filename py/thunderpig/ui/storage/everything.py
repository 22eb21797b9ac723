"""Everything that this device holds: its size, its backup, and erasing it."""

from collections import Counter
from collections.abc import Iterable, Mapping
from math import ceil
from typing import NamedTuple

from thunderpig.core.words import counted, listed
from thunderpig.ui.storage.store import OTHER_PAGES, PREFIX, Store

QUOTA = 5 * 2**20  # characters, which is about what browsers allow
_NOUNS = {
    "match": ("match", "matches"),
    "game": ("game of your own", "games of your own"),
    "given": ("game from others", "games from others"),
    "critique": ("critique", "critiques"),
    "draft": ("unfinished critique", "unfinished critiques"),
    "class": ("class", "classes"),
}


class Usage(NamedTuple):
    """By kind, which is the part of a key before its colon."""

    counts: Counter[str]
    sizes: Counter[str]

    @property
    def of_other_pages(self) -> int:
        return self.sizes[OTHER_PAGES]

    @property
    def work(self) -> str:
        return _in_words(self.counts)


def usage(store: Store) -> Usage:
    tally = store.tally()
    counts = Counter({kind: count for kind, (count, _) in tally.items()})
    return Usage(counts, Counter({kind: size for kind, (_, size) in tally.items()}))


def everything(store: Store) -> dict[str, str]:
    return {key: value for key in store.names("") if (value := store.read(key)) is not None}


def size_of(items: Mapping[str, str]) -> int:
    return sum(len(PREFIX + key) + len(value) for key, value in items.items())


def size_in_words(size: int) -> str:
    return f"{ceil(size / 1024):,}\N{NO-BREAK SPACE}KB"


def contents(keys: Iterable[str]) -> str:
    """Such as "2 matches and 1 class". Empty if there is nobody's work."""
    return _in_words(Counter(key.partition(":")[0] for key in keys))


def _in_words(kinds: Counter[str]) -> str:
    return listed(counted(kinds[kind], *nouns) for kind, nouns in _NOUNS.items() if kinds[kind])


def erase(store: Store) -> None:
    store.change_all(dict.fromkeys(store.names("")))
