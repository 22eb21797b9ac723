"""Finds the names in a class list, as it comes from a spreadsheet or an email."""

import csv
import re
import unicodedata
import warnings
from collections.abc import Sequence
from itertools import chain, count, zip_longest
from typing import NamedTuple

from thunderpig.core.errors import BadRecord
from thunderpig.core.text import decoded

MOST_NAMES, LONGEST_NAME, MOST_BYTES = 200, 60, 256 * 1024
_FROM_EXCEL = "cp1252"  # in western Europe. A list is too short to tell other code pages from it
_ENCODINGS = ("utf-8", "utf-16", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be", _FROM_EXCEL)
_WHO = r"(?:(?:student|pupil|child|learner|legal|preferred)'?s?'? )?"
_HEADINGS = {
    "first": rf"{_WHO}(?:first ?name|first|given name|forename|vorname|prénom|prenom|имя|名)",
    "last": rf"{_WHO}(?:last ?name|last|family name|surname|nachname|apellidos?|фамилия|姓)",
    "whole": rf"{_WHO}(?:full )?names?|students?|pupils?|nom|nombre|nome|naam"
    "|élèves?|schüler|姓名|名前|氏名|الاسم",
}
# Anna List is a pupil, so "list" makes a title only with another such word.
_TITLE = re.compile(
    r".*:|.*\b(?:class|year|grade|period|form|roster|register|klasse|classe|name list|list of)\b.*",
    re.I,
)
_BULLET = re.compile(r"^ *(?:\d{1,3} ?[.):](?!\d)|\d{1,3} |[-*•·–>]) *")
_ADDRESS = re.compile(r"[<(\[]?(?:mailto:)?([^\s<>()\[\],;\"@]{1,64})@[\w.-]{1,255}[>)\]]?")
_FIRST_COLUMN = (
    "There is no heading, so I read the first column as the names, and left out the rest."
)
_TWO_PARTS = "There is no heading, so I read the first two parts of each line as one person."
_TWO_OF_MANY = (
    "There is no heading, so I read the first two parts of each line as one person, "
    "and left out the rest."
)
_Row = list[str]


class ClassList(NamedTuple):
    names: Sequence[str]
    doubt: str = ""  # how something that could be read in two ways was read


def list_text(data: str | bytes) -> str:
    """Raises BadRecord."""
    if len(data) > MOST_BYTES:
        raise BadRecord("This is bigger than 256 KB, the limit for a class list.")
    if isinstance(data, bytes) and data.startswith((b"PK\3\4", b"\xd0\xcf", b"%PDF")):
        raise BadRecord(
            "This is a document, not plain text. Copy the names out of it, or save it as CSV."
        )
    try:
        return decoded(data)
    except BadRecord:
        assert isinstance(data, bytes)
        return data.decode(_encoding_of(data), errors="replace")


def _encoding_of(data: bytes) -> str:
    try:
        import chardet  # the page fetches it when a list's file is picked
    except ImportError:
        raise BadRecord(
            "I could not read this file. Check the network, or paste the names."
        ) from None
    with warnings.catch_warnings(action="ignore"):  # that the page leaves out its language models
        return chardet.detect(data, include_encodings=_ENCODINGS)["encoding"] or _FROM_EXCEL


def read_class_list(data: str | bytes) -> ClassList:
    """Raises BadRecord."""
    text = "\n".join(unicodedata.normalize("NFC", list_text(data)).splitlines())
    text = re.sub(r"\Asep=.\n|[\0\ufeff\u200b]", "", text)
    found = _from_an_email(text) if re.search(r"<[^\s<@]+@", text) else _from_a_list(text)
    names = [_first_name_first(" ".join(name.split()))[:LONGEST_NAME] for name in found.names]
    names = [name for name in names if any(map(str.isalpha, name))]
    if not names:
        raise BadRecord("I found no names in this. Put one name on each line.")
    if len(names) > MOST_NAMES:
        raise BadRecord(f"This has {len(names):,} names. The limit is {MOST_NAMES}.")
    return found._replace(names=_told_apart(names))


def _from_an_email(text: str) -> ClassList:
    """Each address follows its name. Someone with no address is on a line of their own, or after a `;`."""
    pieces, names = _ADDRESS.split(re.sub(r"(?im)^(?:to|cc|bcc):", "", text)), list[str]()
    for shown, local in zip_longest(pieces[::2], pieces[1::2], fillvalue=""):
        people = [name for each in re.split("[\n;]", shown) if (name := each.strip(" \t,\"'"))]
        names += people or [_from_address(local)]
    return ClassList(names)


def _from_address(local: str) -> str:
    return re.sub(r"[._\d]+", " ", local).title()


def _from_a_list(text: str) -> ClassList:
    unquoted = re.sub(r'"[^"]*"', "", text).split("\n")
    separator = max("\t;,，、", key=lambda each: sum(each in line for line in unquoted))
    separator = separator if separator in "".join(unquoted) else ","
    lines = [_BULLET.sub("", line) + "\n" for line in text.split("\n")]
    # A stray quotation mark must not swallow the lines after it.
    blocks = [[line] for line in lines] if text.count('"') % 2 else [lines]
    try:
        readers = (csv.reader(each, delimiter=separator, skipinitialspace=True) for each in blocks)
        cells = list(chain.from_iterable(readers))
    except csv.Error:
        raise BadRecord("This has a line that is far too long to be names.") from None
    rows = [[cell.strip() for cell in row] for row in cells if "".join(row).strip()]
    if len(rows) > 2 * MOST_NAMES or max(map(len, rows), default=0) > 2 * MOST_NAMES:
        raise BadRecord(f"This has far more than {MOST_NAMES} names, the limit.")
    for place, row in enumerate(rows[:5]):
        if row[1:] and (columns := _name_columns(row)):
            return ClassList([_joined(each, columns) for each in rows[place + 1 :]])
        if _name_columns(row) and (
            place < 2 or all(_TITLE.fullmatch(each[0]) for each in rows[:place])
        ):
            rows = rows[place + 1 :]
            break
    return _without_a_heading(rows, is_from_a_spreadsheet=separator == "\t")


def _joined(row: _Row, columns: Sequence[int]) -> str:
    return " ".join(row[column] for column in columns if column < len(row))


def _without_a_heading(rows: Sequence[_Row], *, is_from_a_spreadsheet: bool) -> ClassList:
    while rows[1:] and sum(map(bool, rows[0])) == 1 and _TITLE.fullmatch("".join(rows[0])):
        rows = rows[1:]
    doubts = []
    if rows[2:] and [sum(map(bool, row)) > 1 for row in rows] == [False] + [True] * len(rows[1:]):
        doubts.append(f"I took the first line, “{''.join(rows[0])[:40]}”, for a title.")
        rows = rows[1:]
    widths = [len(row) for row in rows]
    is_regular = len(set(widths)) == 1 or 2 * widths.count(2) > len(rows) > widths.count(1) == 0
    table = zip_longest(*rows, fillvalue="")
    columns = [
        n for n, cells in enumerate(table) if 5 * sum(map(_is_a_name, cells)) >= 4 * len(rows)
    ]
    are_all_whole = not is_from_a_spreadsheet and all(" " in cell for row in rows for cell in row)
    if are_all_whole or not (rows[1:] and columns and (is_regular or is_from_a_spreadsheet)):
        cells = (cell for row in rows for cell in _people_in(row))
        names = [name for cell in cells for name in re.split(r"(?:^| )(?:and|&) ", cell)]
        return ClassList(names, " ".join(doubts))
    has_whole_names = 2 * sum(" " in _joined(row, columns[:1]) for row in rows) > len(rows)
    taken = columns[: 1 if has_whole_names and is_from_a_spreadsheet else 2]
    if columns[1:]:
        reading = _TWO_PARTS if taken == columns else _TWO_OF_MANY if taken[1:] else _FIRST_COLUMN
        doubts += [reading, "If they are two people or more, put each on a line of their own."]
    return ClassList([_joined(row, taken) for row in rows], " ".join(doubts))


def _name_columns(row: _Row) -> list[int]:
    cells = [" ".join(cell.casefold().replace("_", " ").strip(":*").split()) for cell in row]
    at = {
        part: next((n for n, cell in enumerate(cells) if re.fullmatch(words, cell)), None)
        for part, words in _HEADINGS.items()
    }
    # Beside a first name, a plain "Name" or "Nom" is the family name.
    rest = at["whole"] if at["last"] is None else at["last"]
    wanted = (at["first"], rest) if at["first"] is not None else (at["whole"], at["last"])
    return [column for column in wanted if column is not None]


def _is_a_name(cell: str) -> bool:
    """Not an address, a number, a date or a class such as 7B."""
    cell = re.sub(r"(?<=\w\w) \d\d?$", "", cell)  # the second Jo is "Jo 2"
    letters, digits = sum(map(str.isalpha, cell)), sum(map(str.isdigit, cell))
    return "@" not in cell and letters > 2 * digits and cell not in ("M", "F")


def _people_in(row: _Row) -> _Row:
    """Its names, or else those that its addresses spell."""
    names = [cell for cell in row if _is_a_name(cell)]
    return names or [_from_address(found[1]) for cell in row if (found := _ADDRESS.fullmatch(cell))]


def _first_name_first(name: str) -> str:
    last, comma, first = name.partition(",")
    return f"{first.strip()} {last}".strip() if comma else name


def _told_apart(names: Sequence[str]) -> list[str]:
    taken, unique = set(names), dict[str, None]()
    for name in names:
        spare = (each for n in count(2) if (each := f"{name} {n}") not in taken)
        unique[given := next(spare) if name in unique else name] = None
        taken.add(given)
    return list(unique)
