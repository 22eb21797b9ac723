"""A group's own games, and those that other groups have given it."""

from thunderpig.formats.games import GivenGame, OwnGame, read_given_game, read_own_game
from thunderpig.formats.writing import version_of, written
from thunderpig.ui.storage.collection import Collection, Kind
from thunderpig.ui.storage.store import Store

# A given game is stored under a hash of its text, so a new one can never replace another.
_GIVEN = "given:"


class OwnGames(Collection[OwnGame]):
    """One is current in each room that edits them."""

    def __init__(self, store: Store) -> None:
        super().__init__(store, Kind("game:", read_own_game, OwnGame.as_json))

    def new(self, text: str, playable: str | None = None) -> OwnGame:
        """It is not stored until it is kept."""
        return OwnGame(self.new_key(), text, text if playable is None else playable)

    def open(self, key: str) -> OwnGame:
        game = super().open(key)
        game.key = key
        return game

    def newest_first(self) -> list[OwnGame]:
        return [*self.all().values()][::-1]

    def keep(self, game: OwnGame) -> str:
        """Saves it as the current one in its room, and gives what was stored."""
        stored = self.save(game.key, game)
        self.make_current(game.room, game.key)
        return stored


class GivenGames(Collection[GivenGame]):
    def __init__(self, store: Store) -> None:
        super().__init__(store, Kind(_GIVEN, read_given_game, GivenGame.as_json))

    def of_version(self, version: str) -> GivenGame | None:
        return self.get(_GIVEN + version)

    def version_given(self, text: str) -> str:
        """Empty unless `text` came from another group."""
        return version_of(text) if self.text(_GIVEN + version_of(text)) else ""

    def each_once(self) -> list[GivenGame]:
        return list({each.version: each for each in self.all().values()}.values())

    def accept(self, text: str) -> GivenGame:
        """Prose counts as played, since real dice and paper will do for it."""
        fresh = GivenGame(text, not written(text).is_refereed, self.current("class") or "")
        self.keep(given := self.of_version(fresh.version) or fresh)
        return given

    def keep(self, given: GivenGame) -> None:
        self.save(_GIVEN + given.version, given)

    def forget(self, version: str) -> dict[str, str]:
        return self.remove(_GIVEN + version)
