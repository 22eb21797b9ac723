"""Filing a game or a critique that has been sent here, and saying what became of it."""

from collections.abc import Sequence
from typing import NamedTuple

from thunderpig.core.words import listed
from thunderpig.formats.critique import Critique
from thunderpig.formats.shared_games import SharedGame
from thunderpig.formats.writing import version_of, written
from thunderpig.ui.storage.critiques import Critiques, Newness
from thunderpig.ui.storage.games import GivenGames, address_of_game
from thunderpig.ui.storage.store import Store

_SENTENCES: dict[Newness, str] = {
    "new": "Added {things}.",
    "newer": "Updated {things}.",
    "same": "Already here: {things}.",
    "older": "Already here in a newer version, which stays: {things}.",
}


class Arrival(NamedTuple):
    kind: Newness
    name: str
    address: str
    id: str  # the same for every version of one thing


def take_in(store: Store, thing: SharedGame | Critique) -> Arrival:
    if isinstance(thing, Critique):
        by = f" from {thing.by.strip()}" if thing.by.strip() else ""
        name, address = f"a critique of {thing.title}{by}", f"gallery/{thing.of or thing.game}"
        return Arrival(Critiques(store).accept(thing), name, address, thing.with_an_id().id)
    games, version = GivenGames(store), version_of(thing.text)
    here, game = games.with_id(thing.id or version), games.accept(thing)
    kind: Newness = "new"
    if version_of(game.text) != version:
        kind = "older"
    elif here:
        kind = "same" if version_of(here.text) == version else "newer"
    by = f" by {game.group.strip()}" if game.group.strip() else ""
    return Arrival(kind, written(thing.text).title + by, address_of_game(game), game.id)


def in_words(arrivals: Sequence[Arrival], class_name: str) -> str:
    sentences = [
        words.format(things=listed(names))
        for kind, words in _SENTENCES.items()
        if (names := [each.name for each in arrivals if each.kind == kind])
    ]
    return " ".join([*sentences, *([f"Filed under {class_name}."] if class_name else [])])
