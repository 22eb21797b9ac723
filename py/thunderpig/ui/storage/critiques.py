"""The critiques on this device, finished or not."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Literal

from thunderpig.formats import times
from thunderpig.formats.critique import Critique
from thunderpig.formats.games import SavedGame
from thunderpig.formats.saved_critiques import FINISHED, OLD_DRAFT, SavedCritique, read_critique
from thunderpig.formats.writing import version_of
from thunderpig.ui.storage.classes import Classes
from thunderpig.ui.storage.collection import Collection, Kind, Listed
from thunderpig.ui.storage.games import GIVEN, OWN, Games
from thunderpig.ui.storage.store import Store

Newness = Literal["new", "newer", "same", "older"]
Subjects = Mapping[str, Sequence[str]]  # critiques' keys, by their game's id or else its version
_HEAD = r'("class":"[^"]*","came":"[^"]*")'  # version 1 has neither
_KIND = Kind(FINISHED, read_critique, SavedCritique.as_json)


class Critiques(Collection[SavedCritique]):
    def __init__(self, store: Store) -> None:
        super().__init__(store, _KIND)

    def open(self, key: str) -> SavedCritique:
        if key.startswith(OLD_DRAFT):
            return read_critique(self.text(key) or "", is_old_draft=True)
        found = super().open(key)
        return found._replace(said=found.said._replace(id=key.removeprefix(FINISHED)))

    def about(self, game: SavedGame, subjects: Subjects | None = None) -> dict[str, SavedCritique]:
        """By key, oldest first. To ask about many games, pass `subjects` to save searching again."""
        names = sorted({game.id, *map(version_of, game.texts)})
        subjects = self.subjects(names) if subjects is None else subjects
        keys = [key for name in names for key in subjects.get(name, ())]
        found = {key: each for key in sorted(keys) if (each := self.get(key))}
        moved = {each.key for key, each in found.items() if key != each.key} & found.keys()
        return {
            key: each
            for key, each in found.items()
            if each.is_about(game) and (key == each.key or each.key not in moved)
        }

    def subjects(self, only: Sequence[str] = ()) -> Subjects:
        """Without reading any."""
        pattern = _subject_among(only)
        found: dict[str, list[str]] = {}
        for prefix in (OLD_DRAFT, FINISHED):
            for key, subject in self.store.search(prefix, pattern).items():
                found.setdefault(subject, []).append(key)
        return found

    def sizes(self) -> Counter[str]:
        """By subject, the characters that they take up."""
        sizes = Counter(self.store.weigh(FINISHED, _subject_among(())))
        sizes.update(self.store.weigh(OLD_DRAFT, _subject_among(())))
        return sizes

    def listed(self, subjects: Subjects) -> list[Listed]:
        """Those critiques, without reading any. Each one's `key` is its subject."""
        heads = self.store.search(FINISHED, _HEAD) if subjects else {}
        return [
            _listed(subject, heads.get(key, ""))
            for subject, keys in subjects.items()
            for key in keys
            if key.startswith(FINISHED)
        ]

    def naming(self, name: str) -> dict[str, SavedCritique]:
        """Those of a game that is not here, by that game's id or version."""
        keys = self.store.search(FINISHED, rf'"(of|game)": ?"{re.escape(name)}"')
        return {key: each for key in sorted(keys) if (each := self.get(key))}

    def begin(self, game: SavedGame, name: str = "") -> SavedCritique:
        """It is not stored until something is written in it."""
        name = name or self.new_key().removeprefix(FINISHED)
        of = "" if game.is_anonymous else game.id
        said = Critique(version_of(game.text), game.title, id=name, of=of)
        return SavedCritique(said, False, True, Classes(self.store).open_key(), times.now())

    def accept(self, critique: Critique) -> Newness:
        """Files it and its game under the open class. A newer copy replaces an older."""
        in_class = Classes(self.store).open_key()
        arrived = SavedCritique(critique.with_an_id(), in_class=in_class, came=times.now())
        here = self.get(arrived.key)
        has_changed = bool(self.store.merge({arrived.key: arrived.as_json()}))
        games, game_id = Games(self.store), critique.of or critique.game
        for game in filter(None, map(games.get, (OWN + game_id, GIVEN + game_id))):
            if in_class and game.classes and in_class not in game.classes:
                game.file_under(in_class)
                games.save(game.key, game)
        if here is None or has_changed:
            return "newer" if here else "new"
        return "same" if here.said.edits == critique.edits else "older"

    def move_old_draft(self, key: str) -> None:
        """Version 1 kept an unfinished critique under its game's version, and gave it no id."""
        if key.startswith(OLD_DRAFT) and (draft := self.get(key)):
            self.store.merge({draft.key: draft.as_json()})
            if not self.store.is_unsaved(draft.key):
                self.remove(key)


def _subject_among(names: Sequence[str]) -> str:
    """A pattern. With no names, it finds any."""
    name = "|".join(map(re.escape, names)) or '[^"]*'
    return rf'"(?:of|game)": ?"({name})"(?![\s\S]*"of":")'


def _listed(subject: str, head: str) -> Listed:
    in_class, came = head.split('"')[3::4] or ("", "")
    return Listed(came, subject, [in_class])
