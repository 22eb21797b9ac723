"""The match record, version 1: one format for saves, files and tests. See docs/records.md."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from thunderpig.core.errors import BadRecord
from thunderpig.core.game import AnyGame, Face
from thunderpig.core.match import AnyMatch, Match
from thunderpig.core.text import decoded, utf8
from thunderpig.formats.format import Format, is_list_of

FORMAT = Format("thunderpig-match", 1, "match")
MAX_BYTES = 2**20
# UTF-16 spends two bytes where UTF-8 spends one, and two more on its mark.
MAX_FILE_BYTES = 2 * MAX_BYTES + 2
TOO_BIG = "This is bigger than 1 MB, the limit for a match record."

_OWN_KEYS = ("format", "version", "game", "options", "players", "steps")


class Record(NamedTuple):
    """A record of the right shape. Its options and steps have not met the rules yet."""

    game: str
    options: dict[str, int]
    players: list[str]
    steps: list[str | list[Face]]
    extras: dict[str, object]


def write_match(match: AnyMatch) -> str:
    """The match's record, as one line of JSON."""
    game = match.game
    own = (game.name, dict(game.options), match.players, match.steps)
    return _written(own, game.definition, match.extras)


def write_record(record: Record) -> str:
    """As `write_match`, for a match that has not been replayed."""
    return _written(record[:4], record.extras)


def _written(own: Sequence[object], *others: Mapping[str, object]) -> str:
    record: dict[str, object] = dict(zip(_OWN_KEYS, (*FORMAT[:2], *own), strict=True))
    for more in others:
        record |= {key: value for key, value in more.items() if key not in record}
    text = FORMAT.write(record)
    if len(utf8(text)) > MAX_BYTES:
        raise BadRecord(TOO_BIG)
    return text


def parse_record(source: str | bytes) -> Record:
    if len(source) > MAX_FILE_BYTES:
        raise BadRecord(TOO_BIG)
    text = decoded(source)
    if len(utf8(text).strip()) > MAX_BYTES:
        raise BadRecord(TOO_BIG)
    data = FORMAT.read(text)
    game, players, steps = data.get("game"), data.get("players"), data.get("steps")
    options = data.get("options", {})
    if not isinstance(game, str):
        raise FORMAT.damaged("game", "the name of a game")
    if not isinstance(options, dict):
        raise FORMAT.damaged("options", "an object of names and numbers")
    if not is_list_of(players, str):
        raise FORMAT.damaged("players", "a list of names")
    if not isinstance(steps, list):
        raise FORMAT.damaged("steps", "a list of throws and choices")
    extras = {key: value for key, value in data.items() if key not in _OWN_KEYS}
    return Record(game, options, players, steps, extras)


def set_up(record: Record, rules: type[AnyGame]) -> AnyMatch:
    """The record's match, before its first step."""
    # Before the call, where an option called "players" would be a TypeError.
    rules.check_option_names(record.options)
    game = rules(len(record.players), **record.options)
    extras = {key: value for key, value in record.extras.items() if key not in game.definition}
    return Match(game, record.players, extras=extras)


def replay(record: Record, rules: type[AnyGame]) -> AnyMatch:
    match = set_up(record, rules)
    for step in record.steps:
        match.play(step)
    match.summary()  # a text can fail before its first step
    return match
