"""Finds the names in a class list, as it comes from a spreadsheet or an email."""

import csv
import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from thunderpig.core.errors import BadRecord
from thunderpig.core.text import decoded

MOST_NAMES, LONGEST_NAME, MOST_BYTES = 200, 60, 256 * 1024
_WHO = r"(?:(?:student|pupil|child|learner|legal|preferred)'?s?'? )?"
_HEADINGS = {
    "first": rf"{_WHO}(?:first ?name|first|given name|forename|vorname|prénom|prenom|имя|名)",
    "last": rf"{_WHO}(?:last ?name|last|family name|surname|nachname|apellidos?|фамилия|姓)",
    "whole": rf"{_WHO}(?:full )?names?|students?|pupils?|nom|nombre|nome|naam"
    "|élèves?|schüler|姓名|名前|氏名|الاسم",
}
_TITLE = re.compile(
    r".*:|.*\b(?:class|year|grade|period|form|list|roster|register|klasse|classe)\b.*", re.I
)
_BULLET = re.compile(r"^\s*(?:\d+\s*[.):]|\d+\s|[-*•·–>])\s*")
_ADDRESS = re.compile(r"[<(\[]?(?:mailto:)?([^\s<>()\[\],;\"@]{1,64})@[\w.-]{1,255}[>)\]]?")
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
        return data.decode("cp1252", errors="replace")  # as Excel saves CSV in western Europe


def read_class_list(data: str | bytes) -> ClassList:
    """Raises BadRecord."""
    text = "\n".join(unicodedata.normalize("NFC", list_text(data)).splitlines())
    text = re.sub(r"\Asep=.\n|[\0\ufeff\u200b]", "", text)
    found = _from_an_email(text) if re.search(r"<[^\s<@]+@", text) else _from_rows(_rows(text))
    names = [_first_name_first(" ".join(name.split()))[:LONGEST_NAME] for name in found.names]
    names = [name for name in names if name]
    if not names:
        raise BadRecord("I found no names in this. Put one name on each line.")
    if len(names) > MOST_NAMES:
        raise BadRecord(f"This has {len(names):,} names. The limit is {MOST_NAMES}.")
    return found._replace(names=_told_apart(names))


def _from_an_email(text: str) -> ClassList:
    pieces = _ADDRESS.split(re.sub(r"(?im)^(?:to|cc|bcc):", "", text))
    shown = (piece.strip(" \t\n,;\"'") for piece in pieces[::2])
    return ClassList(
        [name or _from_address(local) for name, local in zip(shown, pieces[1::2], strict=False)]
    )


def _from_address(local: str) -> str:
    return re.sub(r"[._\d]+", " ", local).title()


def _rows(text: str) -> list[_Row]:
    unquoted = re.sub(r'"[^"\n]*"', "", text)
    separator = next((each for each in "\t;,，、" if each in unquoted), ",")
    lines = [_BULLET.sub("", line) if separator not in line else line for line in text.split("\n")]
    try:
        rows = [
            next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
            for line in lines
        ]
    except csv.Error:
        raise BadRecord("This has a line that is far too long to be names.") from None
    return [[cell.strip() for cell in row] for row in rows if any(cell.strip() for cell in row)]


def _from_rows(rows: Sequence[_Row]) -> ClassList:
    for place, row in enumerate(rows[:5]):
        if columns := _name_columns(row):
            body = [[*each, *[""] * len(row)] for each in rows[place + 1 :]]
            if (
                len(row) == 1
            ):  # so a separator further down is part of a name, or comes between names
                return _from_rows(rows[place + 1 :])
            return ClassList([" ".join(each[column] for column in columns) for each in body])
    while rows[1:] and sum(map(bool, rows[0])) == 1 and _TITLE.fullmatch("".join(rows[0])):
        rows = rows[1:]
    doubt = ""
    if (
        rows[2:]
        and sum(map(bool, rows[0])) == 1
        and all(sum(map(bool, row)) > 1 for row in rows[1:])
    ):
        doubt, rows = f"I took the first line, “{''.join(rows[0])[:40]}”, for a title. ", rows[1:]
    kept = [[cell for cell in row if _is_a_name(cell)] or _addressed(row) for row in rows]
    widths = {len(row) for row in kept if row}
    if len(kept) == 1 or len(widths) != 1 or widths == {1}:
        cells = [re.sub(r"^(?:and|&) ", "", cell) for row in kept for cell in row]
        is_sentence = len(kept) == 1
        return ClassList(
            [name for cell in cells for name in (cell.split(" and ") if is_sentence else [cell])],
            doubt.strip(),
        )
    doubt += (
        "There is no heading, so I read the first two parts of each line as one person. "
        "If they are two people, put each on a line of their own."
    )
    return ClassList([" ".join(row[:2]) for row in kept], doubt)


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
    return (
        "@" not in cell
        and sum(map(str.isalpha, cell)) > 2 * sum(map(str.isdigit, cell))
        and cell not in ("M", "F")
    )


def _addressed(row: _Row) -> _Row:
    return [_from_address(found[1]) for cell in row if (found := _ADDRESS.fullmatch(cell))]


def _first_name_first(name: str) -> str:
    last, comma, first = name.partition(",")
    return f"{first.strip()} {last}".strip() if comma else name


def _told_apart(names: Sequence[str]) -> list[str]:
    seen, unique = Counter[str](), []
    for name in names:
        seen[name] += 1
        unique.append(name if seen[name] == 1 else f"{name} {seen[name]}")
    return unique
