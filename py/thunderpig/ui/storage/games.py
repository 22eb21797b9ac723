"""A group's own games, and those that other groups have given it."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache

from thunderpig.formats import times
from thunderpig.formats.games import SavedGame, Seat, Version, joined_given, read_game
from thunderpig.formats.shared_games import SharedGame
from thunderpig.formats.writing import is_a_version, version_of, written
from thunderpig.ui.storage.classes import Classes
from thunderpig.ui.storage.collection import Collection, Kind, Listed, made_at
from thunderpig.ui.storage.store import Store

OWN, GIVEN = "game:", "given:"
# The first keys of version 2, or the last of version 1, or else nothing.
_HEAD = r'("classes":\[[^\]]*\],"changed":"[^"]*"|"class": ?"[^"]*"(?=\}$)|$)'
_PLAIN_PHRASE = r"\w[\w ]*\w"  # the same in a text, in its JSON and as a pattern
_MOST_PHRASES = 30


class Games(Collection[SavedGame]):
    def __init__(self, store: Store, prefix: str = "") -> None:
        """With no prefix it has no keys to list, but opens a game of either kind."""
        super().__init__(store, Kind(prefix, read_game, SavedGame.as_json))

    def open(self, key: str) -> SavedGame:
        game = super().open(key)
        game.key = key
        return game

    def with_id(self, game_id: str) -> SavedGame | None:
        return self.get(self.prefix + game_id)

    def named(self, name: str) -> SavedGame | None:
        """By its id, or by one of its versions, as addresses did before there were ids."""
        if (game := self.with_id(name)) or not is_a_version(name):
            return game
        having = (each for each in self.all().values() if each.text_of(name))
        return next(having, None)

    def having(self, version: str, words: str = "") -> list[SavedGame]:
        """Those with an id that have had that version. Only those that hold `words` are read."""
        phrases = re.findall(_PLAIN_PHRASE, unicodedata.normalize("NFC", words), re.ASCII)
        longest = sorted(phrases, key=len, reverse=True)[:_MOST_PHRASES]
        pattern = "^()" + "".join(rf"(?=[\s\S]*?{each[:100]})" for each in longest)
        keys = sorted(self.store.search(self.prefix, pattern))
        games = (self.get(key) for key in keys if not is_a_version(key.removeprefix(self.prefix)))
        return [game for game in games if game and game.text_of(version)]

    def listed(self) -> list[Listed]:
        """Newest first, and without reading any of them."""
        heads = self.store.search(self.prefix, _HEAD)
        return sorted((_listed(*each) for each in heads.items()), reverse=True)

    def note_match(
        self, key: str, match: str, text: str, seats: Sequence[Seat], *, is_played: bool
    ) -> None:
        """`match` is on the table of the game at `key`, unless it is of an earlier text.

        Rules that a person has played are kept as a version, whatever happens next.
        """
        if (game := self.get(key)) is None:
            return
        was = (game.match, game.seats, len(game.versions))
        if text == game.playable:
            game.match, game.seats = match, [*seats]
        if is_played and key.startswith(OWN) and all(each.text != text for each in game.versions):
            game.keep(text)
        if was != (game.match, game.seats, len(game.versions)):
            self.save(key, game)


@lru_cache(maxsize=2048)  # several rooms list the same games
def _listed(key: str, head: str) -> Listed:
    """Keys and times have no quotes in them, so this needs no JSON parser, which would be slower."""
    quoted = head.split('"')[1::2]
    if quoted[:1] == ["classes"]:
        _, *classes, _, changed = quoted
    else:
        classes, changed = quoted[1:], ""
    if not changed and "-" in key:  # a version, which stands in for an id, has no time in it
        changed = times.stored(made_at(key))
    return Listed(changed, key, tuple(classes))


class OwnGames(Games):
    """In each room that edits them, the one that was edited last is the current one."""

    def __init__(self, store: Store) -> None:
        super().__init__(store, OWN)

    def new(self, text: str, playable: str | None = None, group: str = "") -> SavedGame:
        """It is not stored until it is kept."""
        game = SavedGame(text, text if playable is None else playable, group, key=self.new_key())
        game.file_under(Classes(self.store).open_key())
        self.note_edit(game)
        return game

    def note_edit(self, game: SavedGame) -> None:
        game.note_edit(self.store.editor_of(game.key, game.edits.as_data()))

    def last_in(self, room: str) -> str:
        """The key of the one that this tab last had open there, or else that any tab last edited."""
        keys = (self.store.in_this_tab.get(room), self.current(room))
        return next((key for key in keys if key and self.text(key)), "")

    def keep(self, game: SavedGame) -> None:
        """For a game that is new, or was read a moment ago."""
        self.save(game.key, game)
        self.make_current(game.room, game.key)


class GivenGames(Games):
    def __init__(self, store: Store) -> None:
        super().__init__(store, GIVEN)

    def accept(self, arrived: SharedGame) -> SavedGame:
        """Files it under the open class, as a new game or a new version of one."""
        text, game_id = arrived.text, arrived.id or version_of(arrived.text)
        game = SavedGame(text, text, arrived.group, changed=times.now(), key=GIVEN + game_id)
        game.versions = [Version(text, arrived.saved)]
        game.is_played = not written(text).is_refereed  # real dice and paper will do for prose
        if here := self.get(game.key):
            game = joined_given(here, game)
            game.group = arrived.group if arrived.group and game.text == text else game.group
        elif self.text(game.key):  # which cannot be read, and must not be overwritten
            game.key = self.new_key()
        game.file_under(Classes(self.store).open_key())
        self.save(game.key, game)
        return game


def each_once(games: Iterable[SavedGame]) -> list[SavedGame]:
    """Leaves out a copy that came with no id, if a game that has one holds its text."""
    found = list(games)
    named = (each for each in found if not each.is_anonymous)
    held = {version_of(text) for game in named for text in game.texts}
    return [each for each in found if each.id not in held]


def name_of(game: SavedGame) -> str:
    """In plain text, for a notice or the bin."""
    whose = f"by {game.group.strip()}" if game.group.strip() else when_changed(game)
    return ", ".join(filter(None, (game.title, whose)))


def when_changed(game: SavedGame) -> str:
    return times.in_words(game.changed or times.stored(made_at(game.key)))


def address_of_game(game: SavedGame, pane: str = "") -> str:
    room = game.room if game.key.startswith(OWN) else "game"
    return "/".join(filter(None, (room, game.id, pane)))
