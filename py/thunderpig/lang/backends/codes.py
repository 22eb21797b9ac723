"""In JavaScript every value is a small whole number, or a list of them. This gives the numbers.

A word is WORD plus its place in the alphabet of the game's words, so one comparison sorts numbers and
words as Python's runtime does. The words themselves never leave Python.
"""

import re
from collections.abc import Iterable

WORD = 2**29
NONE = WORD - 1
_AS_A_NUMBER_IS_WRITTEN = re.compile("0|-?[1-9][0-9]{0,8}")


class Codes:
    def __init__(self, values: Iterable[object]) -> None:
        self._words = sorted({word for value in values for word in _words_in(value)})
        self._codes = {word: WORD + place for place, word in enumerate(self._words)}

    def of(self, value: object) -> object:
        """As JSON would have it."""
        if value is None:
            return NONE
        if isinstance(value, str):
            return self._codes[value]
        if isinstance(value, int):
            if abs(value) >= NONE:
                raise OverflowError("this number is too large to have a code")
            return value
        assert isinstance(value, Iterable)
        return [self.of(each) for each in value]

    def face(self, code: int) -> int | str:
        return code if code < WORD else self._words[code - WORD]

    def of_label(self, label: str) -> int:
        """The label "7" has one code, whether it is of a number or of a word."""
        is_a_number = _AS_A_NUMBER_IS_WRITTEN.fullmatch(label) and abs(int(label)) < NONE
        return int(label) if is_a_number else self._codes[label]

    @property
    def labels(self) -> list[int]:
        """For each word, the code of its label."""
        return [self.of_label(word) for word in self._words]


def _words_in(value: object) -> Iterable[str]:
    if isinstance(value, str):
        return (value,)
    return (word for each in value for word in _words_in(each)) if isinstance(value, tuple) else ()
