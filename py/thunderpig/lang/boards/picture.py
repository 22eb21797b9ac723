"""Reads the lines of a board's picture and of its key. They are drawn, so the grammar cannot."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from thunderpig.lang import limits
from thunderpig.lang.boards.board import Place
from thunderpig.lang.mistakes import Mistake
from thunderpig.lang.parser import RESERVED, Node
from thunderpig.lang.words import FILLERS, plain, words_in

PLAIN, GAPS = ".·", "-_"
FILES = "abcdefghijkl"
BOARD = re.compile(
    r"\s*(?:(?:the|a)\s+)?(board|grid|track|loop)\s*(?:(:)\s*(?:#.*|//.*)?|of\s.*)", re.I
)
KEY = re.compile(r"\s*(?:the\s+)?key\s*:\s*(?:#.*|//.*)?", re.IGNORECASE)
_COMMENT = re.compile(
    r"//.*|(?:^|\s)#\s+(?!\s|[=:]|(?:is|are|means)\b).{0,20}[^\W\d]{2}.*", re.IGNORECASE
)
_ENTRY = re.compile(r"\s*(\S+?)(?:\s+(?:is|are|means)\s+|\s*[=:]\s*)(.*)", re.IGNORECASE)
_AREA = re.compile(
    r"(?P<name>\w+)(?: (?:of|for) player (?P<of>\d+))?|player (?P<whose>\d+) (?P<its>\w+)"
)


class Mark(NamedTuple):
    text: str
    line: int
    column: int


def without_comment(written: str) -> str:
    """In a picture, # is a mark unless words follow it. An emoji is the same however it is styled."""
    if len(written) > limits.DRAWN_LINE:
        raise Mistake(
            f"This line of the board is longer than {limits.DRAWN_LINE:,} letters, the limit.", 1
        )
    return _COMMENT.sub("", plain(written).replace("\ufe0f", ""))


def drawn_line(written: str, *, is_in_key: bool) -> Node:
    """A `row` of the picture, or a `meaning`: a mark, with its areas as parts."""
    line, column = without_comment(written), len(written) - len(written.lstrip()) + 1
    if (entry := _ENTRY.fullmatch(line)) and re.search(r"\w\w", entry[2]):
        words = [each.text for each in words_in(entry[2]) if each.text not in FILLERS]
        pieces = re.split(r" , and | , | and ", " ".join(words))
        areas = (_area(each, column) for each in pieces)
        return Node("meaning", column, tuple(areas), entry[1])
    if is_in_key:
        raise Mistake("A line of the key gives a mark and its name, like `* is a star`.", column)
    return Node("row", column, text=line.rstrip())


def _area(words: str, column: int) -> Node:
    found = _AREA.fullmatch(words)
    if not found or (name := found["name"] or found["its"]) in RESERVED or name[0].isdecimal():
        return Node("misnamed", column)  # its mark is in the key all the same
    owner = found["of"] or found["whose"]
    return Node("area", column, (Node("NUMBER", column, text=owner),) if owner else (), name)


def marks_in(rows: Sequence[tuple[int, str]], *, is_track: bool) -> dict[Place, Mark]:
    """From each row's line number and text. Gaps are left out."""
    mark = r"\S+" if any(len(text.split()) > 1 for _, text in rows) else r"\S"
    grid = _without_coordinates([
        [Mark(each[0], line, each.start() + 1) for each in re.finditer(mark, text)]
        for line, text in rows
    ])  # fmt: skip
    widths = [len(row) for row in grid]
    usual = max(widths, key=widths.count)
    for row in grid:
        if len(row) != usual:
            raise Mistake(
                f"This row has {len(row)} marks, and the others have {usual}. "
                "Write `.` for a plain square, and `-` where there is none.",
                row[0].column,
                row[0].line,
            )
    is_one_long_row = is_track and len(grid) == 1 and usual <= limits.SQUARES
    if max(usual, len(grid)) > limits.BOARD_SIDE and not is_one_long_row:
        raise Mistake(
            f"This picture is {usual} by {len(grid)}. "
            f"The limit is {limits.BOARD_SIDE} by {limits.BOARD_SIDE}."
        )
    marks = {(x, y): each for y, row in enumerate(grid) for x, each in enumerate(row)}
    marks = {place: each for place, each in marks.items() if each.text not in tuple(GAPS)}
    if not marks:
        raise Mistake("This picture is all gaps. Write `.` for each square.")
    return marks


def _without_coordinates(grid: list[list[Mark]]) -> list[list[Mark]]:
    """People write letters along the bottom and numbers up the side, as on the table."""
    if grid[1:] and len(grid[-1]) > 1 and FILES.startswith("".join(each.text for each in grid[-1])):
        grid = grid[:-1]
    is_numbered = all(row[1:] and row[0].text == str(n) for n, row in enumerate(grid[::-1], 1))
    return [row[1:] for row in grid] if is_numbered and grid[1:] else grid
