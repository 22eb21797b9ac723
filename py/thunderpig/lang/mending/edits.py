"""Small changes to a text, which leave the rest of it exactly as it was typed.

Rows count from 1. New words come without an indent, and may be several rows.
"""

import re
from collections.abc import Sequence

from thunderpig.lang.mistakes import Spot
from thunderpig.lang.syntax.prose import note_on, title_on
from thunderpig.lang.syntax.words import comment_in, plain, split_lines

INDENT = "    "
_BREAK = re.compile(r"\r\n|[\r\n\x0b\u2028\u2029]")


def row_at(text: str, number: int) -> str:
    return split_lines(text)[number - 1]


def indent_of(row: str) -> str:
    return row[: len(row) - len(plain(row).lstrip())]


def comment_of(row: str) -> str:
    """With the spaces before it. In a note or a title, a `#` is one of the words."""
    return comment_in(row) if note_on(row) is None and title_on(row) is None else ""


def words_of(row: str) -> str:
    """The row without its indent and its comment."""
    return row.rstrip().removesuffix(comment_of(row))[len(indent_of(row)) :].rstrip()


def replaced(text: str, number: int, words: str) -> str:
    """The new rows take the old one's indent, and the first of them takes its comment."""
    old = row_at(text, number)
    first, *rest = _rows(words, indent_of(old))
    return with_rows(text, number, number, [first + comment_of(old), *rest])


def spliced(text: str, at: Spot, length: int, words: str) -> str:
    """Replaces `length` characters within a row."""
    old, start = row_at(text, at.line), at.column - 1
    return with_rows(text, at.line, at.line, [old[:start] + words + old[start + length :]])


def inserted_before(text: str, number: int, words: str, indent: str | None = None) -> str:
    """Lined up with that row, unless an indent is given."""
    old = row_at(text, number)
    new = _rows(words, indent_of(old) if indent is None else indent)
    return with_rows(text, number, number, [*new, old])


def inserted_after(text: str, number: int, words: str, indent: str | None = None) -> str:
    """Lined up with that row, unless an indent is given."""
    old = row_at(text, number)
    new = _rows(words, indent_of(old) if indent is None else indent)
    return with_rows(text, number, number, [old, *new])


def removed(text: str, first: int, last: int | None = None) -> str:
    """Their notes and comments stay."""
    rows = split_lines(text)[first - 1 : last or first]
    kept = [
        row if note_on(row) is not None else indent_of(row) + comment_of(row).strip()
        for row in rows
        if note_on(row) is not None or comment_of(row)
    ]
    return with_rows(text, first, last or first, kept)


def shifted(text: str, first: int, last: int, indent: str) -> str:
    """Gives the first row this indent, and moves the others left or right with it."""
    rows = split_lines(text)[first - 1 : last]
    margin = _depth(rows[0])
    moved = [
        indent + " " * (_depth(row) - margin) + row[len(indent_of(row)) :] if row.strip() else row
        for row in rows
    ]
    return with_rows(text, first, last, moved)


def with_rows(text: str, first: int, last: int, new: Sequence[str]) -> str:
    """Puts whole rows, with their own indents, in place of those from `first` to `last`."""
    breaks = list(_BREAK.finditer(text))
    start = breaks[first - 2].end() if first > 1 else int(text.startswith("\ufeff"))
    end, next_row = breaks[last - 1].span() if last <= len(breaks) else (len(text), len(text))
    newline = "\r\n" if "\r\n" in text else "\n"
    return text[:start] + newline.join(new) + text[end if new else next_row :]


def _rows(words: str, indent: str) -> list[str]:
    return [indent + row if row else row for row in words.split("\n")]


def _depth(row: str) -> int:
    return len(indent_of(row).expandtabs(4))
