"""The match record, version 1: one format for saves, files and tests. See docs/records.md."""

import json
import math
import re
from typing import NamedTuple

from thunderpig.core.errors import BadRecord
from thunderpig.core.game import AnyGame, Face
from thunderpig.core.match import AnyMatch, Match
from thunderpig.core.text import decoded
from thunderpig.core.words import quoted

FORMAT = "thunderpig-match"
VERSION = 1
MAX_BYTES = 2**20
# UTF-16 spends two bytes where UTF-8 spends one, and two more on its mark.
MAX_FILE_BYTES = 2 * MAX_BYTES + 2
MAX_DEPTH = 50
TOO_BIG = "This is bigger than 1 MB, the limit for a match record."

_OWN_KEYS = ("format", "version", "game", "options", "players", "steps")
_STRING_OR_BRACKET = r'"(?:[^"\\]++|\\.)*+"?|[][{}]'


class Record(NamedTuple):
    """A record of the right shape. Its options and steps have not met the rules yet."""

    game: str
    options: dict[str, int]
    players: list[str]
    steps: list[str | list[Face]]
    extras: dict[str, object]


def write_match(match: AnyMatch) -> str:
    """The match's record, as one line of JSON."""
    own = (FORMAT, VERSION, match.game.name, dict(match.game.options), match.players, match.steps)
    record: dict[str, object] = dict(zip(_OWN_KEYS, own, strict=True))
    record |= match.game.definition
    record |= {key: value for key, value in match.extras.items() if key not in record}
    text = json.dumps(record, ensure_ascii=False, separators=(",", ":"))
    # Half of a surrogate pair cannot be stored as UTF-8, but its JSON escape can.
    data = text.encode(errors="backslashreplace")
    if len(data) > MAX_BYTES:
        raise BadRecord(TOO_BIG)
    return data.decode()


def parse_record(source: str | bytes) -> Record:
    if len(source) > MAX_FILE_BYTES:
        raise BadRecord(TOO_BIG)
    data = _parse_json(decoded(source))
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise BadRecord(f'This is not a Thunderpig match: it has no "format": "{FORMAT}".')
    _check_version(data.get("version"))
    game, players, steps = data.get("game"), data.get("players"), data.get("steps")
    options = data.get("options", {})
    if not isinstance(game, str):
        raise damaged("game", "the name of a game")
    if not isinstance(options, dict):
        raise damaged("options", "an object of names and numbers")
    if not isinstance(players, list) or not all(isinstance(name, str) for name in players):
        raise damaged("players", "a list of names")
    if not isinstance(steps, list):
        raise damaged("steps", "a list of throws and choices")
    extras = {key: value for key, value in data.items() if key not in _OWN_KEYS}
    return Record(game, options, players, steps, extras)


def replay(record: Record, rules: type[AnyGame]) -> AnyMatch:
    # Before the call, where an option called "players" would be a TypeError.
    rules.check_option_names(record.options)
    game = rules(len(record.players), **record.options)
    extras = {key: value for key, value in record.extras.items() if key not in game.definition}
    match = Match(game, record.players, record.steps, extras)
    match.summary()  # a text can fail before its first step
    return match


def damaged(key: str, wanted: str) -> BadRecord:
    return BadRecord(f'This match is damaged: "{key}" must be {wanted}.')


def _check_version(version: object) -> None:
    if type(version) is not int or version < 1:
        raise damaged("version", "a whole number from 1")
    if version > VERSION:
        raise BadRecord(
            f"This match is from a newer Thunderpig: its format is version {quoted(version)}, "
            f"and this one reads version {VERSION}. Update Thunderpig to open it."
        )


def _parse_json(text: str) -> object:
    if len(text.encode(errors="replace").strip()) > MAX_BYTES:
        raise BadRecord(TOO_BIG)
    if not text.strip():
        raise BadRecord("This is empty, so it is not a Thunderpig match.")
    if text.lstrip()[0] not in "{[":
        raise BadRecord("This is not a Thunderpig match: it is not a JSON object.")
    depth = _depth_left_open(text)
    try:
        return json.loads(text, parse_constant=_finite, parse_float=_finite)
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        if error.msg == "Extra data":
            raise BadRecord(
                f"There is more after the end of the match, at {where}. "
                "A file of several matches has one on each line, and a name that ends in .jsonl."
            ) from None
        cause = "it looks cut short" if depth > 0 else "it is not valid JSON"
        raise BadRecord(f"This match is damaged: {cause} ({where}).") from None
    except ValueError:
        raise BadRecord("This match is damaged: it has a number that is out of range.") from None


def _finite(digits: str) -> float:
    if not math.isfinite(number := float(digits)):
        raise ValueError(digits)
    return number


def _depth_left_open(text: str) -> int:
    """Refuses deep nesting first, since it would overflow a browser's stack inside the parser."""
    depth = 0
    for token in re.findall(_STRING_OR_BRACKET, text):
        depth += (token in "[{") - (token in "]}")
        if depth > MAX_DEPTH:
            raise BadRecord(f"This is nested more than {MAX_DEPTH} deep, the limit for a record.")
    return depth
