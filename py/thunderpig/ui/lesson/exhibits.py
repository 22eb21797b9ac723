"""Finding what the gallery shows. Nothing is read until it is wanted, for there may be a year of it."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from thunderpig.formats.games import SavedGame
from thunderpig.formats.saved_critiques import SavedCritique
from thunderpig.formats.writing import is_a_version
from thunderpig.ui.storage.classes import Classes
from thunderpig.ui.storage.critiques import Critiques, Subjects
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
        self._subjects: Subjects | None = None  # worth finding only for a whole gallery

    def named(self, name: str) -> list[Exhibit]:
        """By a game's id, or by a version, which several groups' games may have had."""
        exhibit = self._exhibit(name)
        holders = [] if exhibit and exhibit.game else self._holders(name, exhibit)
        return holders or [*filter(None, [exhibit])]

    def newest_first(self, *, of_every_class: bool) -> tuple[Iterator[Exhibit], int]:
        """Also how many games of other classes that leaves out."""
        games = [*self._own.listed(), *self._given.listed()]
        ids = {each.key.partition(":")[2] for each in games}
        self._subjects = self._critiques.subjects()
        strays = {name: keys for name, keys in self._subjects.items() if name not in ids}
        listed = [*games, *self._critiques.listed(strays)]
        wanted = listed if of_every_class else self._classes.of_the_open_class(listed)
        names = dict.fromkeys(each.key.rpartition(":")[2] for each in sorted(wanted, reverse=True))
        return self._each_once(names, strays), len(ids - names.keys())

    def _each_once(self, names: Mapping[str, None], strays: Subjects) -> Iterator[Exhibit]:
        """What is known only by its text is left to a game here that has an id and that text."""
        shown: set[str] = set()  # critiques
        for name in names:
            if name in strays and shown.issuperset(strays[name]):
                continue
            if (exhibit := self._exhibit(name)) is None:
                continue
            holders = [each for each in self._holders(name, exhibit) if each.name in names]
            shown_anyway = {key for each in holders for key in each.critiques}
            if not (holders and exhibit.critiques.keys() <= shown_anyway):
                shown.update(exhibit.critiques)
                yield exhibit

    def _exhibit(self, name: str) -> Exhibit | None:
        own, given = self._own.with_id(name), self._given.with_id(name)
        critiques = {} if own or given else self._critiques.naming(name)
        for game in filter(None, (own, given)):
            critiques |= self._critiques.about(game, self._subjects)
        return Exhibit(name, own, given, critiques) if own or given or critiques else None

    def _holders(self, name: str, exhibit: Exhibit | None) -> list[Exhibit]:
        """If `name` is a version, the games with ids that have had it."""
        if not is_a_version(name):
            return []
        if exhibit and exhibit.game:
            return self._having(name, exhibit.game.text)
        # Its title is nearly always in its text, and that spares reading every game.
        return (self._having(name, exhibit.title) if exhibit else []) or self._having(name, "")

    def _having(self, version: str, words: str) -> list[Exhibit]:
        games = (*self._own.having(version, words), *self._given.having(version, words))
        return [*filter(None, map(self._exhibit, dict.fromkeys(each.id for each in games)))]
