"""What a device holds, a kind at a time: each thing's name and date, and what goes with it."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from thunderpig.formats import times
from thunderpig.formats.saved_critiques import FINISHED, OLD_DRAFT
from thunderpig.formats.writing import version_of
from thunderpig.ui.storage.classes import Classes
from thunderpig.ui.storage.collection import Listed, made_at
from thunderpig.ui.storage.critiques import Critiques
from thunderpig.ui.storage.games import GIVEN, OWN, Games
from thunderpig.ui.storage.listed_matches import listed_match
from thunderpig.ui.storage.matches import Matches
from thunderpig.ui.storage.store import Store

_UNREADABLE = "Something that cannot be opened"


class Shelf:
    """It describes one moment, so make a new one when storage has changed."""

    label = ""
    remark = ""  # on what goes with each thing
    prefixes: Sequence[str] = ()  # of the keys of its things, and of what goes with them

    def __init__(self, store: Store) -> None:
        self.store = store
        self._names: dict[str, str] = {}

    @cached_property
    def dates(self) -> Mapping[str, float]:
        """By key, newest first: when each was last used, in seconds, or 0 if nothing says."""
        dates = self._dates()
        return {key: dates[key] for key in sorted(dates, key=dates.__getitem__, reverse=True)}

    def name(self, key: str) -> str:
        if key not in self._names:
            self._names[key] = self._name(key) or _UNREADABLE
        return self._names[key]

    def size(self, picked: Collection[str]) -> int:
        return sum(self._sizes.get(key, 0) for key in self.all_of(picked))

    def all_of(self, picked: Collection[str]) -> list[str]:
        """The keys that go when these do."""
        return [*picked]

    @cached_property
    def _sizes(self) -> Mapping[str, int]:
        return {key: n for start in self.prefixes for key, n in self.store.sizes(start).items()}

    def _dates(self) -> Mapping[str, float]:
        raise NotImplementedError

    def _name(self, key: str) -> str | None:
        raise NotImplementedError


class MatchShelf(Shelf):
    label, prefixes = "Matches", ("match:",)

    def _dates(self) -> Mapping[str, float]:
        return Matches(self.store).last_used()

    def _name(self, key: str) -> str:
        return listed_match(self.store.read(key) or "", may_replay=False).full_name


class CritiqueShelf(Shelf):
    label, prefixes = "Critiques", (FINISHED, OLD_DRAFT)

    def _dates(self) -> Mapping[str, float]:
        came = self.store.search(FINISHED, r'"came":"([^"]*)"')
        return {key: _seconds(came.get(key, "")) for key in self._sizes}

    def _name(self, key: str) -> str | None:
        if (critique := Critiques(self.store).get(key)) is None:
            return None
        said = critique.said
        return f"A critique of {said.title}" + (f", by {said.by}" if said.by else "")


class _Subjects(NamedTuple):
    """The keys of critiques."""

    by_game: Mapping[str, list[str]]  # its id
    by_version: Mapping[str, list[str]]  # where they name no game


class GameShelf(Shelf):
    label, remark = "Games", "A game's versions and critiques go with it."
    prefixes: Sequence[str] = (OWN, GIVEN, FINISHED, OLD_DRAFT)

    @cached_property
    def games(self) -> list[Listed]:
        return [*Games(self.store, OWN).listed(), *Games(self.store, GIVEN).listed()]

    @cached_property
    def _keys(self) -> set[str]:
        return {each.key for each in self.games}

    def _dates(self) -> Mapping[str, float]:
        return {each.key: _seconds(each.changed) for each in self.games}

    def _name(self, key: str) -> str | None:
        if (game := Games(self.store).get(key)) is None:
            return None
        by = f", by {game.group}" if game.group else ""
        return game.title + by + (" (from others)" if key.startswith(GIVEN) else "")

    def all_of(self, picked: Collection[str]) -> list[str]:
        """A critique stays while any game that it may be about does."""
        going, (by_game, by_version) = set(picked), self._subjects
        keys, staying = [*picked], self._keys - going
        for game_id in {key.partition(":")[2] for key in going}:
            if OWN + game_id not in staying and GIVEN + game_id not in staying:
                keys += by_game.get(game_id, ())
        for version, holders in self._holders.items():
            if holders <= going:
                keys += by_version[version]
        return keys

    @cached_property
    def _subjects(self) -> _Subjects:
        by_game, by_version = defaultdict[str, list[str]](list), defaultdict[str, list[str]](list)
        of = self.store.search(FINISHED, r'"of":"([^"]+)"')
        for prefix in (FINISHED, OLD_DRAFT):
            for key, version in self.store.search(prefix, r'"game": ?"([^"]*)"').items():
                (by_game[of[key]] if key in of else by_version[version]).append(key)
        return _Subjects(by_game, by_version)

    @cached_property
    def _holders(self) -> Mapping[str, set[str]]:
        """For each version that a critique names in place of a game, the games that have had it."""
        holders, wanted = defaultdict(set), self._subjects.by_version.keys()
        for game in filter(None, map(Games(self.store).get, self._keys if wanted else ())):
            for version in wanted & set(map(version_of, game.texts)):
                holders[version].add(game.key)
        return holders


class ClassShelf(Shelf):
    label = "Classes"
    remark = "A class's games and their critiques go with it, unless another class has them too."
    prefixes = ("class:", *GameShelf.prefixes)

    @cached_property
    def _games(self) -> GameShelf:
        return GameShelf(self.store)

    def _dates(self) -> Mapping[str, float]:
        """A class is as recent as its latest game."""
        dates = {}
        for key in self.store.names("class:"):
            latest = max((game.changed for game in self._by_class[key]), default="")
            dates[key] = max(made_at(key).timestamp(), _seconds(latest))
        return dates

    @cached_property
    def _by_class(self) -> Mapping[str, list[Listed]]:
        games = defaultdict(list)
        for game in self._games.games:
            for key in game.classes:
                games[key].append(game)
        return games

    def _name(self, key: str) -> str | None:
        return found.name if (found := Classes(self.store).get(key)) else None

    def all_of(self, picked: Collection[str]) -> list[str]:
        staying = self.dates.keys() - picked
        theirs = (game for key in picked for game in self._by_class[key])
        games = {game.key for game in theirs if staying.isdisjoint(game.classes)}
        return [*picked, *self._games.all_of(games)]


SHELVES: Mapping[str, type[Shelf]] = {
    each.label.lower(): each for each in (MatchShelf, GameShelf, CritiqueShelf, ClassShelf)
}


def _seconds(stored: str) -> float:
    return moment.timestamp() if (moment := times.moment_of(stored)) else 0
