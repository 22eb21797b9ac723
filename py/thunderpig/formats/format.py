"""What every stored JSON format shares: a name, a version, and careful reading."""

import json
import math
import re
from collections.abc import Mapping
from typing import NamedTuple, TypeGuard, TypeVar

from thunderpig.core.errors import BadRecord
from thunderpig.core.text import escaped, utf8
from thunderpig.core.words import quoted

T = TypeVar("T")
MAX_DEPTH = 50
_DEEPER = {"[": 1, "{": 1, "]": -1, "}": -1}
_SEVERAL = "A file of several matches has one on each line, and a name that ends in .jsonl."
_STRING_OR_BRACKET = r'"(?:[^"\\]++|\\.)*+"?|[][{}]'


class Format(NamedTuple):
    name: str
    version: int
    noun: str  # for messages

    @property
    def head(self) -> dict[str, object]:
        return {"format": self.name, "version": self.version}

    def damaged(self, key: str, wanted: str) -> BadRecord:
        return BadRecord(f'This {self.noun} is damaged: "{key}" must be {wanted}.')

    def check(self, data: Mapping[str, object]) -> Mapping[str, object]:
        if data.get("format") != self.name:
            raise BadRecord(
                f'This is not a Thunderpig {self.noun}: it has no "format": "{self.name}".'
            )
        version = data.get("version")
        if type(version) is not int or version < 1:
            raise self.damaged("version", "a whole number from 1")
        if version > self.version:
            raise BadRecord(
                f"This {self.noun} is from a newer Thunderpig: its format is version {quoted(version)}, "
                f"and this one reads version {self.version}. Update Thunderpig to open it."
            )
        return data

    def write(self, fields: dict[str, object]) -> str:
        """One short line of JSON, which can always be stored as UTF-8."""
        return escaped(json.dumps(self.head | fields, ensure_ascii=False, separators=(",", ":")))

    def read(self, text: str) -> Mapping[str, object]:
        """Raises BadRecord."""
        return self.check(parse_json(text, self))

    def text(self, data: Mapping[str, object], key: str, longest: int) -> str:
        value = data.get(key, "")
        if not isinstance(value, str) or len(value) > longest:
            raise self.damaged(key, f"text of up to {longest:,} characters")
        return utf8(value).decode()

    def id(self, data: Mapping[str, object], key: str) -> str:
        """Empty if there is none. An id becomes part of a key and of an address."""
        value = data.get(key, "")
        if not isinstance(value, str) or not re.fullmatch(r"[\w.-]{0,60}", value, re.ASCII):
            raise self.damaged(key, "up to 60 letters and digits")
        return value


def is_list_of(value: object, kind: type[T]) -> TypeGuard[list[T]]:
    return isinstance(value, list) and all(type(each) is kind for each in value)


def is_whole_in(value: object, numbers: range) -> TypeGuard[int]:
    """To Python, `true` and 1.0 are in a range too."""
    return type(value) is int and value in numbers


def parse_json(text: str, expected: Format) -> Mapping[str, object]:
    """The object in `text`, or an empty one if it holds something else. Raises BadRecord."""
    noun = expected.noun
    if not text.strip():
        raise BadRecord(f"This is empty, so it is not a Thunderpig {noun}.")
    if text.lstrip()[0] not in "{[":
        raise BadRecord(f"This is not a Thunderpig {noun}: it is not a JSON object.")
    depth = _depth_left_open(text)
    try:
        data = json.loads(text, parse_constant=_finite, parse_float=_finite)
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        if error.msg == "Extra data":
            problem = f"There is more after the end of the {noun}, at {where}."
            raise BadRecord(f"{problem} {_SEVERAL}" if noun == "match" else problem) from None
        if depth > 0:
            raise BadRecord(f"This {noun} is damaged: it looks cut short ({where}).") from None
        raise BadRecord(f"This {noun} is damaged: it is not valid JSON ({where}).") from None
    except ValueError:
        raise BadRecord(f"This {noun} is damaged: it has a number that is out of range.") from None
    return data if isinstance(data, dict) else {}


def _finite(digits: str) -> float:
    if not math.isfinite(number := float(digits)):
        raise ValueError(digits)
    return number


def _depth_left_open(text: str) -> int:
    """Refuses deep nesting first, since it would overflow a browser's stack inside the parser."""
    depth = 0
    for found in re.finditer(_STRING_OR_BRACKET, text):
        depth += _DEEPER.get(found[0], 0)
        if depth > MAX_DEPTH:
            raise BadRecord(f"This is nested more than {MAX_DEPTH} deep, the limit for a record.")
    return depth
