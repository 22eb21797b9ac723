"""Opens a class list's file. The page fetches these two libraries only when a file is picked."""

import io
import re
import warnings
from collections.abc import Sequence
from itertools import islice
from typing import Any, NamedTuple

from thunderpig.core.errors import BadRecord
from thunderpig.formats.class_list.reading import likeliest_sheet
from thunderpig.formats.class_list.tables import (
    MOST_COLUMNS,
    MOST_ROWS,
    Table,
    table_in_text,
    table_of,
)

MOST_BYTES = 2**20
_MOST_INFLATED, _MOST_SHEETS = 8 * 2**20, 40
ENCODINGS = {
    "utf-8": "Unicode (UTF-8)",
    "utf-8-sig": "Unicode (UTF-8, marked)",
    "utf-16": "Unicode (UTF-16, marked)",
    "utf-16-le": "Unicode (UTF-16 LE)",
    "utf-16-be": "Unicode (UTF-16 BE)",
    "utf-32": "Unicode (UTF-32, marked)",
    "utf-32-le": "Unicode (UTF-32 LE)",
    "utf-32-be": "Unicode (UTF-32 BE)",
    "cp1252": "Western European",
    "mac-roman": "Western European, Mac",
    "cp850": "Western European, DOS",
    "cp1250": "Central European",
    "cp1257": "Baltic",
    "cp1254": "Turkish",
    "cp1251": "Cyrillic",
    "cp1253": "Greek",
    "cp1255": "Hebrew",
    "cp1256": "Arabic",
    "cp874": "Thai",
    "cp1258": "Vietnamese",
    "gb18030": "Chinese, simplified",
    "big5hkscs": "Chinese, traditional",
    "cp932": "Japanese",
    "cp949": "Korean",
}
# Names are too little to tell one Latin code page from another: offered Central European,
# chardet takes most Spanish lists for it. It takes short Western lists for Thai, too.
# So these are read only when the teacher names them.
_NEVER_GUESSED = ("mac-roman", "cp850", "cp1250", "cp1257", "cp1254", "cp1258", "cp874")
GUESSED = tuple(name for name in ENCODINGS if name not in _NEVER_GUESSED)
_NOT_FETCHED = "I could not read this file. Check the network, or paste the names."
_NOT_A_WORKBOOK = (
    "This is not an Excel workbook, or it is damaged. "
    "Save it as .xlsx or CSV, or copy the names and paste them here."
)
_OTHER_KINDS: dict[bytes | tuple[bytes, ...], str] = {
    b"\xd0\xcf\x11\xe0": "This is an old Office file, or it has a password. "
    "Save it as .xlsx or CSV with no password, or copy the names and paste them here.",
    b"%PDF": "This is a PDF. Copy the names out of it, and paste them here.",
    b"{\\rtf": "This is a document. Copy the names out of it, and paste them here.",
    (
        b"\x89PNG",
        b"\xff\xd8\xff",
    ): "This is a picture. Type the names, or choose a CSV or .xlsx file.",
}


class ListFile(NamedTuple):
    name: str
    sheets: Sequence[Table]
    sheet: int = 0
    encoding: str = ""  # a workbook has none
    data: bytes = b""

    @classmethod
    def opened(cls, name: str, data: bytes | None) -> "ListFile":
        """Raises BadRecord."""
        if data is None:
            raise BadRecord("This file could not be read. Choose it again.")
        _check_file(data)
        if not data.startswith(b"PK\3\4"):
            return cls(name, (), data=data).read_as(_likely_encoding(data))
        sheets = [table for table in _tables_in_workbook(data) if table.rows] or [Table(())]
        return cls(name, sheets, likeliest_sheet(sheets))

    def read_as(self, encoding: str) -> "ListFile":
        text = self.data.decode(encoding, errors="replace")
        return self._replace(sheets=[table_in_text(text)], encoding=encoding)

    @property
    def sample(self) -> bytes:
        """A word whose letters depend on the encoding, if there is one."""
        start = self.data.find(b"\n") + 1  # names are easier to check than headings
        words = re.compile(rb"(?<![^\0- ,;\"])[^\0- ,;\"]{0,20}[\x80-\xff][^\0- ,;\"]{0,20}")
        found = words.search(self.data, start) or words.search(self.data)
        return found[0] if found else b""


def _check_file(data: bytes) -> None:
    """Raises BadRecord if it cannot be a class list."""
    for start, advice in _OTHER_KINDS.items():
        if data.startswith(start):
            raise BadRecord(advice)
    if len(data) > MOST_BYTES:
        raise BadRecord("This is bigger than 1 MB, the limit for a class list.")


def _likely_encoding(data: bytes) -> str:
    """One of ENCODINGS."""
    try:
        import chardet
    except ImportError:
        raise BadRecord(_NOT_FETCHED) from None
    found = chardet.detect(data, include_encodings=GUESSED, compat_names=False)
    return found["encoding"] or "cp1252"


def _tables_in_workbook(data: bytes) -> list[Table]:
    """One for each sheet that is not hidden. Raises BadRecord."""
    import zipfile

    try:
        import openpyxl
    except ImportError:
        raise BadRecord(_NOT_FETCHED) from None
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(part.file_size for part in archive.infolist()) > _MOST_INFLATED:
                raise BadRecord("This workbook holds more than 8 MB, the limit for a class list.")
        with warnings.catch_warnings(action="ignore"):  # about styles and other things not read
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            sheets = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
            if len(sheets) > _MOST_SHEETS:
                raise BadRecord(f"This has {len(sheets)} sheets. The limit is {_MOST_SHEETS}.")
            return [table_of(_rows_of(sheet), title=sheet.title) for sheet in sheets]
    except BadRecord:
        raise
    except Exception:  # noqa: BLE001 - openpyxl has no error of its own for a damaged file
        raise BadRecord(_NOT_A_WORKBOOK) from None


def _rows_of(sheet: Any) -> list[list[str]]:
    sheet.reset_dimensions()  # some programs state a size that is wrong
    rows = islice(sheet.iter_rows(values_only=True), 2 * MOST_ROWS)
    return [[_as_text(value) for value in row[:MOST_COLUMNS]] for row in rows]


def _as_text(value: object) -> str:
    return "" if value is None else str(value).removesuffix(" 00:00:00")
