"""What a device holds, a kind at a time: each thing's name and date, and what goes with it."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from functools import cached_property, lru_cache

from thunderpig.formats import times
from thunderpig.formats.extras import Extras
from thunderpig.formats.saved_critiques import FINISHED, OLD_DRAFT
from thunderpig.formats.writing import is_a_version, version_of
from thunderpig.ui.storage.classes import Classes
from thunderpig.ui.storage.collection import Listed, made_at
from thunderpig.ui.storage.critiques import Critiques, Subjects
from thunderpig.ui.storage.games import GIVEN, OWN, Games, name_of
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

    def size_of_one(self, key: str) -> int:
        """With all that belongs to it, shared or not, which is quicker to find than what would go."""
        return self._sizes.get(key, 0)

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
        match = listed_match(self.store.read(key) or "", may_replay=False)
        game = Games(self.store).get(match.record and Extras(match.record).of)
        if game and game.group.strip():
            return f"{name_of(game)}: {match.title}"
        return match.full_name


class CritiqueShelf(Shelf):
    label, prefixes = "Critiques", (FINISHED, OLD_DRAFT)

    def _dates(self) -> Mapping[str, float]:
        came = self.store.search(FINISHED, r'"came":"([^"]*)"')
        return dict.fromkeys(self._sizes, 0.0) | {key: _seconds(came[key]) for key in came}

    def _name(self, key: str) -> str | None:
        if (critique := Critiques(self.store).get(key)) is None:
            return None
        said = critique.said
        kind = "A critique" if critique.is_finished else "An unfinished critique"
        return f"{kind} of {said.title}" + (f", by {said.by}" if said.by else "")


class GameShelf(Shelf):
    label, remark = "Games", "A game's versions and critiques go with it."
    prefixes: Sequence[str] = (OWN, GIVEN, FINISHED, OLD_DRAFT)

    def __init__(self, store: Store) -> None:
        super().__init__(store)
        self._versions: dict[str, set[str]] = {}  # by the game's key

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
        if key.startswith(OWN):
            return name_of(game)
        whose = "the copy for guests" if OWN + game.id in self._keys else "from others"
        return f"{name_of(game)} ({whose})"

    def size_of_one(self, key: str) -> int:
        size = self._game_sizes.get(key, 0)
        for name in self._known_as(key):
            size += self._critique_sizes.get(name, 0)
        return size

    @cached_property
    def _game_sizes(self) -> Mapping[str, int]:
        return self.store.sizes(OWN) | self.store.sizes(GIVEN)

    @cached_property
    def _critique_sizes(self) -> Mapping[str, int]:
        return Critiques(self.store).sizes()

    def all_of(self, picked: Collection[str]) -> list[str]:
        """A critique stays while any game that it may be about does."""
        if not picked:
            return []
        going = {name for key in picked for name in self._known_as(key)}
        going -= {name for key in self._keys.difference(picked) for name in self._known_as(key)}
        return [*picked, *(key for name in sorted(going) for key in self._subjects.get(name, ()))]

    @cached_property
    def _subjects(self) -> Subjects:
        return Critiques(self.store).subjects()

    @cached_property
    def _is_any_known_by_text(self) -> bool:
        waiting = self._subjects if self.store.failing else ()  # which take up no room yet
        return any(map(is_a_version, (*self._critique_sizes, *waiting)))

    def _known_as(self, key: str) -> Collection[str]:
        """What a critique may call that game: its id, or a version. It is read only if need be."""
        game_id = key.partition(":")[2]
        if not self._is_any_known_by_text or is_a_version(game_id):
            return (game_id,)
        if key not in self._versions:
            game = Games(self.store).get(key)
            self._versions[key] = set(map(version_of, game.texts if game else ()))
        return {game_id, *self._versions[key]}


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

    def size_of_one(self, key: str) -> int:
        games = (self._games.size_of_one(game.key) for game in self._by_class[key])
        return self.store.sizes(key).get(key, 0) + sum(games)

    def all_of(self, picked: Collection[str]) -> list[str]:
        staying = self.dates.keys() - picked
        theirs = (game for key in picked for game in self._by_class[key])
        games = {game.key for game in theirs if staying.isdisjoint(game.classes)}
        return [*picked, *self._games.all_of(games)]


SHELVES: Mapping[str, type[Shelf]] = {
    each.label.lower(): each for each in (MatchShelf, GameShelf, CritiqueShelf, ClassShelf)
}


@lru_cache(maxsize=4096)  # a year's things are dated again at every change
def _seconds(stored: str) -> float:
    return moment.timestamp() if (moment := times.moment_of(stored)) else 0
