"""A text as rows that own other rows, going by their indents alone. It need not compile."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from thunderpig.lang.mending.edits import indent_of, words_of
from thunderpig.lang.syntax.prose import note_on
from thunderpig.lang.syntax.words import plain, split_lines, without_bullet

_UNFINISHED = re.compile(
    r"(?:,|\b(?:and|or|the|a|an|to|your|their|of|if|you|then|is|with|than|gets?|gains?))$"
)


class Row(NamedTuple):
    number: int
    indent: str
    bullet: str
    words: str

    @property
    def depth(self) -> int:
        return len(self.indent.expandtabs(4))

    @property
    def has_colon(self) -> bool:
        return plain(self.words).endswith(":")

    def starts_with(self, pattern: str) -> bool:
        return bool(re.match(rf"(?:{pattern})\b", self.words, re.IGNORECASE))


class Page:
    """Blank rows, notes and comments are left out."""

    def __init__(self, text: str) -> None:
        self.rows = [
            _row(number, written)
            for number, written in enumerate(split_lines(text), 1)
            if note_on(written) is None and words_of(written)
        ]
        self._places = {row.number: place for place, row in enumerate(self.rows)}

    def row(self, number: int) -> Row | None:
        return self.rows[self._places[number]] if number in self._places else None

    def above(self, row: Row) -> list[Row]:
        """The nearest first."""
        return self.rows[: self._places[row.number]][::-1]

    def below(self, row: Row) -> list[Row]:
        return self.rows[self._places[row.number] + 1 :]

    def body(self, row: Row) -> list[Row]:
        """All that is indented under it."""
        rows = []
        for place in range(self._places[row.number] + 1, len(self.rows)):
            if self.rows[place].depth <= row.depth:
                break
            rows.append(self.rows[place])
        return rows

    def end_of(self, row: Row) -> int:
        return [row, *self.body(row)][-1].number

    def owners(self, row: Row) -> list[Row]:
        """The rows that it is indented under, the innermost first."""
        owners = [row]
        for each in self.above(row):
            if each.depth < owners[-1].depth:
                owners.append(each)
        return owners[1:]

    def next_in_line(self, row: Row) -> Iterator[Row]:
        """The later rows of its block that line up with it."""
        for each in self.below(row):
            if each.depth < row.depth:
                return
            if each.depth == row.depth:
                yield each


@lru_cache(maxsize=8)
def page_of(text: str) -> Page:
    return Page(text)


def is_unfinished(words: str) -> bool:
    return bool(_UNFINISHED.search(words))


def _row(number: int, written: str) -> Row:
    words = words_of(written)
    rest = without_bullet(words.lstrip("> ")).lstrip() or words
    return Row(number, indent_of(written), words[: len(words) - len(rest)], rest)
