"""Finds the marks in a board's picture."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from thunderpig.lang import limits
from thunderpig.lang.board import Place
from thunderpig.lang.mistakes import Mistake, Spot
from thunderpig.lang.syntax import tree

PLAIN, GAPS = (".", "·"), ("-", "_")
FILES = "abcdefghijkl"


class Mark(NamedTuple):
    text: str
    at: Spot


def marks_in(rows: Sequence[tree.Row], *, is_track: bool) -> dict[Place, Mark]:
    """Gaps are left out."""
    mark = r"\S+" if any(len(row.marks.split()) > 1 for row in rows) else r"\S"
    grid = _without_coordinates([
        [
            Mark(each[0], Spot(row.at.line, row.at.column + each.start()))
            for each in re.finditer(mark, row.marks)
        ]
        for row in rows
    ])  # fmt: skip
    [(usual, _)] = Counter(map(len, grid)).most_common(1)
    for row in grid:
        if len(row) != usual:
            raise Mistake(
                f"This row has {len(row)} marks, and the others have {usual}. "
                "Write `.` for a plain square, and `-` where there is none.",
                row[0].at,
            )
    is_one_long_row = is_track and len(grid) == 1 and usual <= limits.SQUARES
    if max(usual, len(grid)) > limits.BOARD_SIDE and not is_one_long_row:
        raise Mistake(
            f"This picture is {usual} by {len(grid)}. "
            f"The limit is {limits.BOARD_SIDE} by {limits.BOARD_SIDE}."
        )
    marks = {(x, y): each for y, row in enumerate(grid) for x, each in enumerate(row)}
    marks = {place: each for place, each in marks.items() if each.text not in GAPS}
    if not marks:
        raise Mistake("This picture is all gaps. Write `.` for each square.")
    return marks


def _without_coordinates(grid: list[list[Mark]]) -> list[list[Mark]]:
    """People write letters along the bottom and numbers up the side, as on the table."""
    if grid[1:] and len(grid[-1]) > 1 and FILES.startswith("".join(each.text for each in grid[-1])):
        grid = grid[:-1]
    is_numbered = all(row[1:] and row[0].text == str(n) for n, row in enumerate(grid[::-1], 1))
    return [row[1:] for row in grid] if is_numbered and grid[1:] else grid
