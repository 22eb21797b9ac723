"""Storage that never fails. What the browser refuses to keep is kept in memory, for this visit."""

import os
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import NamedTuple, Protocol

# Every project site of a GitHub user shares one origin, and so one localStorage.
PREFIX = "thunderpig:"
_CUT = len(PREFIX)
OTHER_PAGES = ""  # the kind under which their keys are tallied
_MADE_BY_PEOPLE = ("game:", "critique:", "class:")
_WORK = (*_MADE_BY_PEOPLE, "given:", "draft:", "match:", "bin:")
_MATCHES_WORTH_KEEPING = 10


class StorageRefused(Exception):
    """The browser's storage is full or blocked."""


class Storage(Protocol):
    """localStorage. Any method may raise StorageRefused."""

    def names(self, start: str) -> list[str]: ...
    def search(self, start: str, pattern: str) -> dict[str, str]: ...
    def sizes(self, start: str) -> dict[str, int]: ...
    def weigh(self, start: str, pattern: str) -> dict[str, int]: ...
    def tally(self, prefix: str) -> dict[str, list[int]]: ...
    def persist(self) -> None: ...
    def read(self, key: str) -> str | None: ...
    def write(self, key: str, value: str) -> None: ...
    def remove(self, key: str) -> None: ...


class Unsaved(NamedTuple):
    value: str
    replaces: str | None  # what the browser held. If that changes, another tab has been at it


class Store:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._unsaved: dict[str, Unsaved] = {}
        self._had_company = False  # whether anything was saved when a write was last refused
        self._counted: dict[str, tuple[str, int]] = {}  # this tab's edits, by the thing's key
        self.in_this_tab: dict[str, str] = {}  # which thing is open, where tabs may differ
        self._has_asked_to_persist = False
        self.blocked = False
        try:
            storage.read(PREFIX)
        except StorageRefused:
            self.blocked = True

    def names(self, start: str) -> list[str]:
        unsaved = (name for name in self._unsaved if name.startswith(start))
        return sorted({*unsaved, *self._saved_names(start)})

    def _saved_names(self, start: str) -> list[str]:
        with suppress(StorageRefused):
            return [name[_CUT:] for name in self._storage.names(PREFIX + start)]
        return []

    def search(self, start: str, pattern: str) -> dict[str, str]:
        """By name, the first group of `pattern` in each value that has it.

        The browser does the looking, so a year's work is sifted without being read into Python.
        `pattern` must therefore mean the same in JavaScript.
        """
        found = {}
        with suppress(StorageRefused):
            saved = self._storage.search(PREFIX + start, pattern)
            found = {name[_CUT:]: part for name, part in saved.items()}
        for name, (value, _) in self._unsaved.items():
            found.pop(name, None)
            if name.startswith(start) and (hit := re.search(pattern, value)):
                found[name] = hit[1] or ""
        return found

    def sizes(self, start: str) -> dict[str, int]:
        """By name, the characters that each takes up."""
        found = {}
        with suppress(StorageRefused):
            saved = self._storage.sizes(PREFIX + start)
            found = {name[_CUT:]: size for name, size in saved.items()}
        unsaved = (name for name in self._unsaved if name.startswith(start))
        return found | {name: _size(name, self._unsaved[name].value) for name in unsaved}

    def weigh(self, start: str, pattern: str) -> dict[str, int]:
        """By what `search` finds in them, the characters that the browser's values take up."""
        with suppress(StorageRefused):
            return self._storage.weigh(PREFIX + start, pattern)
        return {}

    def tally(self) -> dict[str, list[int]]:
        """By kind, how many keys there are and the characters that they take up."""
        kinds = {}
        with suppress(StorageRefused):
            kinds = self._storage.tally(PREFIX)
        for name, (value, replaces) in self._unsaved.items():
            count, size = kinds.get(kind := name.partition(":")[0], (0, 0))
            grown = _size(name, value) - _size(name, replaces)
            kinds[kind] = [count + (replaces is None), size + grown]
        return kinds

    def has_room_for(self, size: int) -> bool:
        """Found by trying, since each browser has a limit of its own and none will say."""
        if self.blocked or size <= 0:
            return True
        fits = self._saves("trial", " " * (size - len(PREFIX + "trial")))
        self.mark("trial", None)
        return fits

    def read(self, name: str) -> str | None:
        return self._unsaved[name].value if name in self._unsaved else self.read_saved(name)

    def read_saved(self, name: str) -> str | None:
        """What the browser holds, which is what other tabs see."""
        with suppress(StorageRefused):
            return self._storage.read(PREFIX + name)
        return None

    def write(self, name: str, value: str) -> None:
        self.write_all({name: value})

    def write_all(self, values: Mapping[str, str]) -> None:
        for name, value in values.items():
            waiting = self._unsaved.get(name)
            replaces = waiting.replaces if waiting else self.read_saved(name)
            self._unsaved[name] = Unsaved(value, replaces)
            if replaces is None or name.startswith(_MADE_BY_PEOPLE):
                self._ask_to_persist([name])
        self.try_to_save()

    def merge(self, values: Mapping[str, str]) -> dict[str, str]:
        """Joins `values` to what is here, and gives what that wrote."""
        from thunderpig.formats.merging import merged  # a first visit never needs it

        self.write_all(writes := merged(self.read, values))
        return writes

    def remove(self, name: str) -> None:
        self._unsaved.pop(name, None)
        with suppress(StorageRefused):
            self._storage.remove(PREFIX + name)
        self._had_company = False
        self.try_to_save()

    def exchange(self, old: Iterable[str], name: str, value: str) -> bool:
        """Writes `name` in place of all of `old`. If there is no room even then, nothing changes."""
        held = {each: self.read_saved(each) for each in old}
        if not (self.blocked or self._saves(name, value)):
            if not all(self._saves(each, text) for each, text in held.items() if text is not None):
                return False  # the browser takes no write at all, so nothing could be put back
            for each in held:
                self._storage.remove(PREFIX + each)
            if not self._saves(name, value):
                for each, text in held.items():
                    if text is not None and not self._saves(each, text):
                        self._unsaved[each] = Unsaved(self.read(each) or text, None)
                return False
        for each in held:
            self._unsaved.pop(each, None)
        for each in held:
            self.remove(each)
        if self.blocked:
            self.write(name, value)
        return True

    def change_all(self, values: Mapping[str, str | None]) -> bool:
        """None removes a key. If there is no room for all of it, nothing changes."""
        if not (self.blocked or self._changes(values) or self._changes_if_room_is_freed(values)):
            return False
        for name, value in values.items():
            self._unsaved.pop(name, None)
            if self.blocked and value is not None:
                self._unsaved[name] = Unsaved(value, None)
        self._had_company = False
        self.try_to_save()
        self._ask_to_persist(name for name, value in values.items() if value)
        return True

    def _changes(self, values: Mapping[str, str | None], *, removing_first: bool = False) -> bool:
        held = {}
        for name in sorted(values, key=lambda each: (values[each] is None) != removing_first):
            held[name], value = self.read_saved(name), values[name]
            if value is None:
                self.mark(name, None)
            elif not self._saves(name, value):
                for each in reversed(held):  # so each goes back into the room that it had
                    self.mark(each, was := held[each])
                    if was is not None and self.read_saved(each) is None:
                        self._unsaved[each] = Unsaved(was, None)  # another page has taken that room
                return False
        return True

    def _changes_if_room_is_freed(self, values: Mapping[str, str | None]) -> bool:
        """Nothing is removed unless the browser has just shown that it will take the rest."""
        growth = sum(
            _size(name, value) - _size(name, self.read_saved(name))
            for name, value in values.items()
        )
        is_worth_trying = None in values.values() and self.has_room_for(max(growth, 1))
        return is_worth_trying and self._changes(values, removing_first=True)

    def _ask_to_persist(self, new: Iterable[str]) -> None:
        """Firefox puts the question to the player, so it waits until there is something to lose."""
        for name in () if self._has_asked_to_persist else new:
            if name.startswith(_MADE_BY_PEOPLE) or (
                name.startswith("match:") and len(self.names("match:")) >= _MATCHES_WORTH_KEEPING
            ):
                self._has_asked_to_persist = True
                with suppress(StorageRefused):
                    self._storage.persist()
                return

    def mark(self, name: str, value: str | None) -> None:
        """Leaves or clears a note that is nobody's work, and so is dropped if there is no room."""
        if value is not None:
            self._saves(name, value)
        else:
            with suppress(StorageRefused):
                self._storage.remove(PREFIX + name)

    def _saves(self, name: str, value: str) -> bool:
        with suppress(StorageRefused):
            self._storage.write(PREFIX + name, value)
            return True
        return False

    def try_to_save(self) -> None:
        if not self._unsaved:
            return
        self._give_way_to_other_tabs()
        for name, (value, _) in list(self._unsaved.items()):
            if self._saves(name, value):
                del self._unsaved[name]
        self._had_company = bool(self._unsaved and self._saved_names(""))

    def _give_way_to_other_tabs(self) -> None:
        """What has waited for room never undoes a deletion, an erasing or a change."""
        if self._had_company and not self._saved_names(""):
            self._unsaved.clear()
        for name, (value, replaces) in list(self._unsaved.items()):
            if (held := self.read_saved(name)) == replaces:
                continue
            del self._unsaved[name]
            if held is not None:
                from thunderpig.formats.merging import merged

                for key, both in merged(self.read, {name: value}).items():
                    self._unsaved[key] = Unsaved(both, self.read_saved(key))

    def editor_of(self, key: str, counts: Mapping[str, int]) -> str:
        """The name under which this tab counts its next edit of a thing that has those counts.

        If an older copy has come back it takes a new name, or the edit would pass for an earlier one.
        """
        name, count = self._counted.get(key, ("", 0))
        if counts.get(name) != count:
            name, count = os.urandom(4).hex(), 0
        self._counted[key] = name, count + 1
        return name

    def is_unsaved(self, name: str) -> bool:
        return name in self._unsaved

    def forget_unsaved(self, name: str) -> None:
        self._unsaved.pop(name, None)

    @property
    def has_unsaved_work(self) -> bool:
        return any(name.startswith(_WORK) for name in self._unsaved)

    @property
    def failing(self) -> bool:
        return self.blocked or bool(self._unsaved)


def _size(name: str, value: str | None) -> int:
    return 0 if value is None else len(PREFIX + name) + len(value)
