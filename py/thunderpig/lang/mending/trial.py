"""Compiles a guess, to see whether it keeps the promise of a fix.

The promise: the whole new text compiles, or else the mended row has no mistake and no other row has
a new one. Names are checked only once every row can be read, so mending one row can bring to light a
mistake that was there all along. That one is not new.
"""

import math
from collections import Counter
from collections.abc import Sequence
from functools import cached_property

from thunderpig.lang.mending import edits
from thunderpig.lang.mending.page import page_of
from thunderpig.lang.mistakes import Mistake
from thunderpig.lang.remarks import mistakes_in
from thunderpig.lang.syntax.words import split_lines

# A guess that turns one row into nonsense shows here, on some other row.
_KNOCK_ON = ("empty-block", "stray-otherwise", "bad-indent")
_SHORT_TEXT, _LONGEST_TEXT, _MANY_MISTAKES = 1000, 8000, 8


def is_too_long(text: str) -> bool:
    """To compile once for each fix, while the writer waits. Notes and comments cost next to nothing."""
    return size_of(text) > _LONGEST_TEXT


def size_of(text: str) -> int:
    return (
        len(text) if len(text) <= _SHORT_TEXT else sum(len(row.words) for row in page_of(text).rows)
    )


class Budget:
    """How many more guesses may be compiled. A text that is long, or has many mistakes, gets fewer."""

    def __init__(self, compiles: int, text: str) -> None:
        cost = size_of(text) / _SHORT_TEXT + len(mistakes_in(text)) / _MANY_MISTAKES
        self._left = math.ceil(compiles / max(cost, 1))

    def spend(self) -> bool:
        self._left -= 1
        return self._left >= 0

    @property
    def is_spent(self) -> bool:
        return self._left <= 0


class Trial:
    """Rows are known by their words, since a fix may move them."""

    def __init__(self, text: str, mistake: Mistake) -> None:
        self._text = text
        self._target = _rows_of(text, [mistake])[0]
        self._before = Counter(_rows_of(text, mistakes_in(text)))

    def faults_in(self, new: str) -> list[Mistake]:
        """The mistakes of a new text that break the promise."""
        mistakes = mistakes_in(new)
        rows = _rows_of(new, mistakes)
        allowed = self._before - Counter([self._target])
        faults = []
        # Of rows with the same words, it is the first that has been mended.
        for mistake, row in reversed(list(zip(mistakes, rows, strict=True))):
            allowed[row] -= 1
            if allowed[row] < 0 and (row == self._target or row not in self._hidden):
                faults.append(mistake)
        return faults[::-1]

    def hidden_faults_in(self, new: str) -> list[Mistake]:
        """Those of its changed rows that will come to light when the other rows are mended."""
        if not mistakes_in(new):
            return []
        rest = _with_stand_ins(new)
        old_rows = {row.strip() for row in split_lines(self._text)} - {self._target}
        mistakes = mistakes_in(rest)
        rows = _rows_of(new, mistakes)
        unread = " ".join(_rows_of(new, mistakes_in(new))).casefold()
        return [
            mistake
            for mistake, row in zip(mistakes, rows, strict=True)
            if row not in old_rows and _is_its_own_fault(mistake, unread)
        ]

    @cached_property
    def _hidden(self) -> set[str]:
        mistakes = mistakes_in(_with_stand_ins(self._text))
        own = [each for each in mistakes if each.code not in _KNOCK_ON]
        return set(_rows_of(self._text, own))


def _is_its_own_fault(mistake: Mistake, unread: str) -> bool:
    """Whether it is an unknown name, and one that no row with a stand-in could have made."""
    return mistake.code == "unknown-name" and mistake.quoted[0] not in unread


def _rows_of(text: str, mistakes: Sequence[Mistake]) -> list[str]:
    rows = split_lines(text)
    return [rows[min(max(each.line, 1), len(rows)) - 1].strip() for each in mistakes]


def _with_stand_ins(text: str) -> str:
    """A harmless row takes the place of each that has a mistake. All keep their numbers."""
    page, rows = page_of(text), split_lines(text)
    for mistake in mistakes_in(text):
        if not (row := page.row(mistake.line)):
            continue
        if row.depth:
            words = "if 1 is 1:" if page.body(row) else "go on"
        else:
            words = f"rule stand in {row.number}:" if page.body(row) else ""
        rows[row.number - 1] = edits.indent_of(rows[row.number - 1]) + words
    return "\n".join([*rows, "" if _has_a_turn(rows) else "on your turn: roll 1 die"])


def _has_a_turn(rows: Sequence[str]) -> bool:
    return any(
        row[:1].strip() and row.rstrip().endswith(":") and "stand in" not in row for row in rows
    )
