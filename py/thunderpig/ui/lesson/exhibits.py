"""Finding what the gallery shows. Nothing is read until it is wanted, for there may be a year of it."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import NamedTuple

from thunderpig.formats.games import SavedGame
from thunderpig.formats.saved_critiques import SavedCritique
from thunderpig.formats.writing import is_a_version, version_of
from thunderpig.ui.storage.classes import Classes
from thunderpig.ui.storage.critiques import Critiques
from thunderpig.ui.storage.games import GivenGames, OwnGames
from thunderpig.ui.storage.store import Store


class Exhibit(NamedTuple):
    """With neither copy of the game, only its critiques have come."""

    name: str  # its id, or else its version
    own: SavedGame | None
    given: SavedGame | None
    critiques: Mapping[str, SavedCritique]  # by key

    @property
    def game(self) -> SavedGame | None:
        copies = filter(None, (self.own, self.given))
        return max(copies, key=lambda each: (each.last_dated, each is self.own), default=None)

    @property
    def title(self) -> str:
        return self.game.title if self.game else next(iter(self.critiques.values())).said.title


class Exhibits:
    """As storage was when this was made."""

    def __init__(self, store: Store) -> None:
        self._own, self._given = OwnGames(store), GivenGames(store)
        self._critiques, self._classes = Critiques(store), Classes(store)

    def named(self, name: str) -> list[Exhibit]:
        """By a game's id, or by a version, which several groups' games may have had."""
        if (exhibit := self._exhibit(name)) and (exhibit.game or not self._holders(name)):
            return [exhibit]
        return [*filter(None, map(self._exhibit, self._holders(name)))]

    def newest_first(self, *, of_every_class: bool) -> tuple[Iterator[Exhibit], int]:
        """Also how many games of other classes that leaves out."""
        games = [*self._own.listed(), *self._given.listed()]
        ids = {each.key.partition(":")[2] for each in games}
        listed = [*games, *(each for each in self._critiques.listed() if each.key not in ids)]
        wanted = listed if of_every_class else self._classes.of_the_open_class(listed)
        names = dict.fromkeys(each.key.rpartition(":")[2] for each in sorted(wanted, reverse=True))
        return self._each_once(names), len(ids - names.keys())

    def _each_once(self, names: Mapping[str, None]) -> Iterator[Exhibit]:
        """What is known only by its text is left to a game here that has an id and that text."""
        for name in names:
            if (exhibit := self._exhibit(name)) is None:
                continue
            holders = self._holders(name) if is_a_version(name) else []
            shown = [each for each in map(self._exhibit, holders) if each and each.name in names]
            shown_anyway = {key for each in shown for key in each.critiques}
            if not (shown and exhibit.critiques.keys() <= shown_anyway):
                yield exhibit

    def _exhibit(self, name: str) -> Exhibit | None:
        own, given = self._own.with_id(name), self._given.with_id(name)
        critiques = {} if own or given else self._critiques.naming(name)
        for game in filter(None, (own, given)):
            critiques |= self._critiques.about(game)
        return Exhibit(name, own, given, critiques) if own or given or critiques else None

    def _holders(self, version: str) -> list[str]:
        """The ids of the games that have had that text."""
        return [*self._by_version.get(version, {})]

    @cached_property
    def _by_version(self) -> dict[str, dict[str, None]]:
        found: dict[str, dict[str, None]] = {}
        for game in (*self._own.all().values(), *self._given.all().values()):
            for text in () if game.is_anonymous else game.texts:
                found.setdefault(version_of(text), {})[game.id] = None
        return found
