"""My games. Each is one key: its text as it stands, and its earlier versions. See docs/records.md."""

import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import NamedTuple

from thunderpig.catalog import compile_rules
from thunderpig.classroom.parcels import GAME
from thunderpig.classroom.texts import title_of_text
from thunderpig.core.errors import BadRecord, ThunderpigError
from thunderpig.core.game import AnyGame
from thunderpig.games.sheet import is_sheet
from thunderpig.ui.stored.shelf import Shelf, new_key
from thunderpig.ui.stored.store import Store

_GAME = "game:"


class Version(NamedTuple):
    text: str
    saved: str


@dataclass
class OwnGame:
    text: str
    playable: str  # the last text that had no mistake
    key: str = field(default_factory=lambda: new_key(_GAME))
    versions: list[Version] = field(default_factory=list)

    @property
    def title(self) -> str:
        return title_of_text(self.text)

    @property
    def room(self) -> str:
        """Where it is edited."""
        return "sheet" if is_sheet(self.playable) else "workshop"

    def keep(self, text: str) -> None:
        """As a version, unless it is the latest one already."""
        if text.strip() and (not self.versions or self.versions[-1].text != text):
            self.versions.append(Version(text, datetime.now(UTC).isoformat(timespec="seconds")))

    def before(self, text: str) -> str | None:
        return next((each.text for each in reversed(self.versions) if each.text != text), None)


class Designs:
    def __init__(self, store: Store) -> None:
        self._store = store

    def newest_first(self) -> list[str]:
        return self._store.names(_GAME)[::-1]

    def current(self, room: str = "workshop") -> str | None:
        key = Shelf(self._store).current(room)
        return key if key and self._store.read(key) else None

    def open(self, key: str) -> OwnGame:
        """Raises BadRecord."""
        try:
            data = json.loads(self._store.read(key) or "")
            if data["format"] == GAME.name and data["version"] > GAME.version:
                raise BadRecord(
                    "This game is from a newer Thunderpig. Update Thunderpig to open it."
                )
            versions = [Version(each["text"], each["saved"]) for each in data["versions"]]
            texts = [data["text"], data["playable"], *(part for each in versions for part in each)]
        except (ValueError, TypeError, KeyError, RecursionError):
            texts = [None]
        if not all(isinstance(text, str) for text in texts):
            raise BadRecord("This saved game is damaged.")
        return OwnGame(data["text"], data["playable"], key, versions)

    def all(self) -> Iterator[OwnGame]:
        for key in self.newest_first():
            with suppress(BadRecord):  # My games says what is wrong with it
                yield self.open(key)

    def save(self, game: OwnGame) -> None:
        data = GAME.head | {"text": game.text, "playable": game.playable}
        self._store.write(
            game.key, json.dumps(data | {"versions": [each._asdict() for each in game.versions]})
        )

    def make_current(self, game: OwnGame) -> None:
        Shelf(self._store).make_current(game.room, game.key)

    def playable(self, most: int = 20) -> dict[str, type[AnyGame]]:
        games = {}
        for key in self.newest_first()[:most]:
            try:
                games[key] = compile_rules(self.open(key).playable)
            except ThunderpigError:
                continue  # My games says what is wrong with it
        return games
