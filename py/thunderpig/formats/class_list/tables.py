"""Cuts text into rows and cells."""

import csv
import re
import unicodedata
from collections.abc import Collection, Iterable, Sequence
from itertools import zip_longest
from typing import NamedTuple

from thunderpig.core.errors import BadRecord
from thunderpig.formats.class_list.names import ADDRESS

MOST_ROWS, MOST_COLUMNS, MOST_CHARACTERS = 2000, 200, 2**20
_LONGEST_CELL = 200
_TOO_LONG = f"This has more than {MOST_ROWS:,} rows, the limit for a class list."
_SEPARATORS = "\t;|,，、،"  # a list with one of the first may have the later ones inside its cells
_INVISIBLE = re.compile("[\0-\x08\ufeff\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069]")
_WIDE_SPACE = re.compile(r"(?<=\S) {2,}(?=\S)")
_BETWEEN_PEOPLE = re.compile(r"(?:^| )(?:and|&) |(?<=:) ")  # "Owls: Ada and Bo"
Row = tuple[str, ...]


class Table(NamedTuple):
    """Its rows are all as wide as each other, and none is empty."""

    rows: tuple[Row, ...]
    gaps: frozenset[int] = frozenset()  # the rows that had an empty one above them
    is_typed: bool = False  # with commas as a person writes them, and not as a program does
    title: str = ""  # of a workbook's sheet

    @property
    def width(self) -> int:
        return len(self.rows[0]) if self.rows else 0

    def cell_by_cell(self) -> "Table":
        """For a seating plan or a sentence, where a row holds several people."""
        cells = (cell for row in self.rows for cell in row if cell)
        people = (each for cell in cells for each in _BETWEEN_PEOPLE.split(cell))
        return table_of(([each] for each in people if each), title=self.title)

    def stacked(self, heading: int) -> "Table":
        """A list that goes on beside itself, with its headings again, is made one."""
        top, rows = self.rows[heading], self.rows[heading + 1 :]
        widths = (n for n in range(1, self.width) if top == top[:n] * (self.width // n))
        if (width := next(widths, None)) is None:
            return self
        blocks = (row[n : n + width] for n in range(0, self.width, width) for row in rows)
        return table_of([top[:width], *filter(any, blocks)], title=self.title)


def is_one_of(names: Collection[str], row: Row) -> bool:
    return row[0] in names and not any(row[1:])


def table_of(lines: Iterable[Sequence[str]], *, is_typed: bool = False, title: str = "") -> Table:
    """Raises BadRecord."""
    rows, gaps = list[list[str]](), set[int]()
    for line in lines:
        if not any(cells := [_plain(cell) for cell in line[: MOST_COLUMNS + 1]]):
            gaps.add(len(rows))
        elif len(rows) == MOST_ROWS:
            raise BadRecord(_TOO_LONG)
        else:
            rows.append(cells)
    columns = [column for column in zip_longest(*rows, fillvalue="") if any(column)]
    if len(columns) > MOST_COLUMNS:
        raise BadRecord(f"This has more than {MOST_COLUMNS} columns, the limit for a class list.")
    gaps -= {0, len(rows)}
    is_double_spaced = 2 * len(gaps) >= len(rows)
    return Table(
        tuple(zip(*columns, strict=True)),
        frozenset(() if is_double_spaced else gaps),
        is_typed,
        title,
    )


def _plain(cell: str) -> str:
    if cell.isascii() and cell.isalnum():  # as most are
        return cell[:_LONGEST_CELL]
    cell = unicodedata.normalize("NFC", _INVISIBLE.sub("", cell[:_LONGEST_CELL]))
    return " ".join(re.sub(r'^="(.*)"$', r"\1", cell).split())  # ="007" is text, to Excel


def table_in_text(text: str, whole: Collection[str] = ()) -> Table:
    """A line that is in `whole` is never cut. Raises BadRecord."""
    if len(text) > MOST_CHARACTERS:
        raise BadRecord("This is bigger than 1 MB, the limit for a class list.")
    text = re.sub(r"(?m)\Asep=.\n|^```\w*$", "", "\n".join(_INVISIBLE.sub("", text).splitlines()))
    if re.match(r"\s*<(?:!doctype|html|table|\?xml|meta)", text, re.I):
        raise BadRecord("This is a web page. Open it, copy the names, and paste them here.")
    if re.search(r"<[^\s<@]{1,64}@", text) and "\t" not in text:
        return table_of(_recipients(text, whole))
    lines = text.rstrip(" \n" + _SEPARATORS).split("\n")
    if len(lines) > 3 * MOST_ROWS:  # some may be empty
        raise BadRecord(_TOO_LONG)
    bare = [re.sub(r'"[^"]*"', '""', line) for line in lines if line.strip() and line not in whole]
    if "\t" not in text and 2 * sum(map(_has_wide_spaces, bare)) > len(bare) > 1:
        return table_of(_WIDE_SPACE.split(line) for line in lines)
    separator = _separator_in(bare)
    cuts = "\n".join(bare).count(separator)
    is_typed = separator in "，、،" or 2 * "\n".join(bare).count(separator + " ") >= cuts > 0
    lines = [_quoted(line) if line in whole else line for line in lines]
    return table_of(_cut(lines, separator), is_typed=is_typed and separator not in "\t|")


def _has_wide_spaces(line: str) -> bool:
    """As in a report for a printer. Two spaces alone are a slip of the thumb."""
    return bool(re.search(r"[^\s,;|] {3,}[^\s,;|]", line))


def _separator_in(lines: Sequence[str]) -> str:
    counts = {each: sum(each in line for line in lines) for each in _SEPARATORS}
    most = max(counts.values())
    return next((each for each in counts if 2 * counts[each] > most), ",")


def _quoted(line: str) -> str:
    return '"' + line.replace('"', '""') + '"'


def _cut(lines: Sequence[str], separator: str) -> list[list[str]]:
    lines = [line + "\n" for line in lines]
    # A stray quotation mark must not swallow the lines after it.
    blocks = [[line] for line in lines] if "".join(lines).count('"') % 2 else [lines]
    try:
        readers = (csv.reader(each, delimiter=separator, skipinitialspace=True) for each in blocks)
        return [row for reader in readers for row in reader]
    except csv.Error:
        raise BadRecord("This has a line that is far too long to be names.") from None


def _recipients(text: str, whole: Collection[str]) -> Iterable[list[str]]:
    """From an email, where an address follows its name. Anyone with no address has a line or a `;`."""
    pieces = ADDRESS.split(re.sub(r"(?im)^(?:to|cc|bcc):", "", text))
    for shown, address in zip_longest(pieces[::2], pieces[1::2], fillvalue=""):
        people = (
            each if each in whole else each.strip(" ,\"'") for each in re.split("[\n;]", shown)
        )
        *others, named = [each for each in people if each] or [address]
        yield from ([name] for name in others)
        yield [named, address]
