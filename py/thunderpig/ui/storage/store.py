"""Storage that never fails. What the browser refuses to keep is kept in memory, for this visit."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Protocol

# Every project site of a GitHub user shares one origin, and so one localStorage.
PREFIX = "thunderpig:"


class StorageRefused(Exception):
    """The browser's storage is full or blocked."""


class Storage(Protocol):
    """localStorage. Any method may raise StorageRefused."""

    def names(self) -> list[str]: ...
    def read(self, key: str) -> str | None: ...
    def write(self, key: str, value: str) -> None: ...
    def remove(self, key: str) -> None: ...


class Store:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._unsaved: dict[str, str] = {}
        self.blocked = False
        try:
            storage.names()
        except StorageRefused:
            self.blocked = True

    def names(self, start: str) -> list[str]:
        names = set(self._unsaved)
        with suppress(StorageRefused):
            ours = (name for name in self._storage.names() if name.startswith(PREFIX))
            names.update(name.removeprefix(PREFIX) for name in ours)
        return sorted(name for name in names if name.startswith(start))

    def read(self, name: str) -> str | None:
        return self._unsaved[name] if name in self._unsaved else self.read_saved(name)

    def read_saved(self, name: str) -> str | None:
        """What the browser holds, which is what other tabs see."""
        with suppress(StorageRefused):
            return self._storage.read(PREFIX + name)
        return None

    def write(self, name: str, value: str) -> None:
        self.write_all({name: value})

    def write_all(self, values: Mapping[str, str]) -> None:
        self._unsaved |= values
        self._try_to_save()

    def remove(self, name: str) -> None:
        self._unsaved.pop(name, None)
        with suppress(StorageRefused):
            self._storage.remove(PREFIX + name)
        self._try_to_save()

    def _try_to_save(self) -> None:
        for name, value in list(self._unsaved.items()):
            with suppress(StorageRefused):
                self._storage.write(PREFIX + name, value)
                del self._unsaved[name]

    def is_unsaved(self, name: str) -> bool:
        return name in self._unsaved

    def forget_unsaved(self, name: str) -> None:
        self._unsaved.pop(name, None)

    @property
    def failing(self) -> bool:
        return self.blocked or bool(self._unsaved)
