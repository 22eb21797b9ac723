"""What the page notes in a match beyond its steps, as typed values. See docs/records.md.

They live in `Match.extras`. A key of a shape that we do not know is someone else's: it is read as
empty, and kept.
"""

from collections.abc import Sequence
from datetime import UTC, datetime
from typing import NamedTuple

from thunderpig.core.dice import D6
from thunderpig.core.match import AnyMatch
from thunderpig.formats.format import is_list_of, is_whole_in
from thunderpig.formats.record import Record

LAST_PLAYED = "last_played"
_BOTS, _SERIES, _ROLL_OFF = "bots", "series", "rolloff"
_TYPED, _WHOLE_CLASS, OF = "typed", "whole_class", "of"
_OF_CLASS, _CORRECTIONS = "of_class", "corrections"


class Series(NamedTuple):
    """The results before this match."""

    wins: Sequence[int]
    draws: int


class Extras:
    def __init__(self, match: AnyMatch | Record) -> None:
        self._values, self._seats = match.extras, len(match.players)

    def _by_seat(self, value: object) -> Sequence[object]:
        if isinstance(value, list) and len(value) == self._seats:
            return value
        return [None] * self._seats

    def _numbers(self, key: str) -> list[int] | None:
        value = self._values.get(key)
        return [each for each in value if type(each) is int] if isinstance(value, list) else None

    @property
    def title(self) -> str:
        title = self._values.get("title")
        return title if isinstance(title, str) and title.strip() else ""

    @title.setter
    def title(self, title: str) -> None:
        self._values["title"] = title

    @property
    def of(self) -> str:
        """The key of the saved game that this is a match of, if there is one."""
        key = self._values.get(OF)
        return key if isinstance(key, str) else ""

    @of.setter
    def of(self, key: str) -> None:
        if key:
            self._values[OF] = key

    @property
    def bots(self) -> Sequence[str | None]:
        """The name of each seat's bot, or None for a person."""
        names = self._by_seat(self._values.get(_BOTS))
        return [each if isinstance(each, str) else None for each in names]

    @bots.setter
    def bots(self, names: Sequence[str | None]) -> None:
        self._values[_BOTS] = list(names)

    @property
    def series(self) -> Series:
        tally = self._values.get(_SERIES)
        tally = tally if isinstance(tally, dict) else {}
        return Series([*map(_count, self._by_seat(tally.get("wins")))], _count(tally.get("draws")))

    @series.setter
    def series(self, series: Series) -> None:
        if any(series.wins) or series.draws or _SERIES in self._values:
            self._values[_SERIES] = {"wins": list(series.wins), "draws": series.draws}

    @property
    def roll_off(self) -> Sequence[Sequence[int]]:
        """Its throws, each a pair of faces in seat order. The last one settled it."""
        throws = self._values.get(_ROLL_OFF)
        return throws if isinstance(throws, list) and all(map(_is_pair_of_faces, throws)) else []

    @roll_off.setter
    def roll_off(self, throws: Sequence[Sequence[int]]) -> None:
        self._values[_ROLL_OFF] = throws

    @property
    def typed_throws(self) -> Sequence[int]:
        """The numbers of the steps that were thrown with real dice."""
        return self._numbers(_TYPED) or []

    @typed_throws.setter
    def typed_throws(self, numbers: Sequence[int]) -> None:
        if numbers or self.typed_throws:
            self._values[_TYPED] = list(numbers)

    @property
    def sitting_down(self) -> Sequence[int] | None:
        """In a whole class's match, the seats that have sat since the last throw. Otherwise None."""
        return self._numbers(_WHOLE_CLASS)

    @sitting_down.setter
    def sitting_down(self, seats: Sequence[int] | None) -> None:
        if seats is None:
            self._values.pop(_WHOLE_CLASS, None)
        else:
            self._values[_WHOLE_CLASS] = list(seats)

    @property
    def of_class(self) -> str:
        """The key of the class whose register gave the players, if one did."""
        key = self._values.get(_OF_CLASS)
        return key if isinstance(key, str) and key.startswith("class:") else ""

    @of_class.setter
    def of_class(self, key: str) -> None:
        if key:
            self._values[_OF_CLASS] = key

    @property
    def corrections(self) -> int:
        """How often its earlier steps have been rewritten on purpose."""
        return _count(self._values.get(_CORRECTIONS))

    @corrections.setter
    def corrections(self, count: int) -> None:
        self._values[_CORRECTIONS] = count

    def mark_played(self) -> None:
        self._values[LAST_PLAYED] = datetime.now(UTC).isoformat(timespec="seconds")

    def forget_names(self) -> None:
        """Keeps only the keys that are known to hold nobody's name."""
        for key in self._values.keys() - {_BOTS, _ROLL_OFF, _SERIES, _TYPED, _WHOLE_CLASS}:
            del self._values[key]


def first_steps(match: AnyMatch, steps: int) -> AnyMatch:
    """As `Match.until`, with only the notes of real dice that still apply."""
    earlier = match.until(steps)
    extras = Extras(earlier)
    extras.typed_throws = [each for each in extras.typed_throws if each <= len(earlier.moves)]
    return earlier


def _count(value: object) -> int:
    return value if is_whole_in(value, range(10**6)) else 0


def _is_pair_of_faces(faces: object) -> bool:
    return is_list_of(faces, int) and len(faces) == 2 and all(each in D6 for each in faces)
