"""The games that this device has been given, the critiques, and whether seats are swapped."""

import json
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from thunderpig.classroom import critique
from thunderpig.classroom.critique import Critique, critique_from
from thunderpig.classroom.parcels import GAME
from thunderpig.classroom.texts import version_of
from thunderpig.core.errors import BadRecord
from thunderpig.core.formats import parse_json
from thunderpig.games.sheet import is_sheet
from thunderpig.ui.stored.shelf import CLASS, Shelf
from thunderpig.ui.stored.store import Store

# Both are stored under a hash of what they hold, so a new one can never replace another.
_GIVEN, _CRITIQUE, _DRAFT = "given:", "critique:", "draft:"


class Given(NamedTuple):
    text: str
    is_played: bool = False  # prose counts as played, since real dice and paper will do for it
    in_class: str = ""  # the key of the class that was open when it came

    @property
    def version(self) -> str:
        return version_of(self.text)


class Exchange:
    def __init__(self, store: Store) -> None:
        self._store = store

    def given(self, version: str) -> Given | None:
        with suppress(BadRecord):  # it stays as it is, and a backup keeps it
            data = GAME.check(parse_json(self._store.read(_GIVEN + version) or "", GAME))
            return Given(
                GAME.text(data, "text", 2**17),
                data.get("played") is True,
                str(data.get("class", "")),
            )
        return None

    def version_given(self, text: str) -> str:
        """Empty unless `text` came from another group."""
        return version_of(text) if self._store.read(_GIVEN + version_of(text)) else ""

    def all_given(self) -> list[Given]:
        versions = (key.removeprefix(_GIVEN) for key in self._store.names(_GIVEN))
        return list({each.version: each for each in map(self.given, versions) if each}.values())

    def accept(self, text: str) -> Given:
        given = self.given(version_of(text)) or Given(
            text, is_sheet(text), Shelf(self._store).current(CLASS) or ""
        )
        self.keep(given)
        return given

    def keep(self, given: Given) -> None:
        data = GAME.head | {"text": given.text, "played": given.is_played, "class": given.in_class}
        self._store.write(_GIVEN + given.version, json.dumps(data))

    def forget(self, version: str) -> dict[str, str]:
        """The game and its critiques. Returns what was removed, by key."""
        keys = [_GIVEN + version, *(key for key, each in self._critiques() if each.game == version)]
        removed = {key: value for key in keys if (value := self._store.read(key))}
        for key in removed:
            self._store.remove(key)
        return removed

    def add(self, given: Critique) -> str:
        """Returns its name."""
        name = version_of(given.as_json())
        self._store.write(_CRITIQUE + name, given.as_json())
        return name

    def critique(self, name: str) -> Critique | None:
        return self._read(_CRITIQUE + name)

    def critiques(self) -> dict[str, list[Critique]]:
        """By the version that each is about."""
        found = defaultdict(list)
        for each in dict.fromkeys(each for _, each in self._critiques()):
            found[each.game].append(each)
        return dict(found)

    def draft(self, version: str) -> Critique | None:
        return self._read(self._draft_key(version))

    def keep_draft(self, draft: Critique) -> None:
        self._store.write(self._draft_key(draft.game), draft.as_json())

    def drop_draft(self, version: str) -> None:
        self._store.remove(self._draft_key(version))

    def _draft_key(self, version: str) -> str:
        """A restore may have brought a second draft, whose turn comes when the first is finished."""
        keys = (_DRAFT + version, *self._store.names(_DRAFT))
        return next(
            (key for key in keys if (each := self._read(key)) and each.game == version), keys[0]
        )

    def _critiques(self) -> Iterator[tuple[str, Critique]]:
        return ((key, each) for key in self._store.names(_CRITIQUE) if (each := self._read(key)))

    def _read(self, key: str) -> Critique | None:
        with suppress(BadRecord):
            return critique_from(parse_json(self._store.read(key) or "", critique.FORMAT))
        return None
