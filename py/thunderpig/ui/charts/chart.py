"""What a chart shows, and the numbers behind it. drawing.py draws them."""

import csv
import io
from collections.abc import Sequence
from fractions import Fraction
from typing import Literal, NamedTuple, TypeAlias

from thunderpig.analysis.margins import Interval

Cell: TypeAlias = str | int | float | Fraction
EXACT = "Exact"


class Numbers(NamedTuple):
    headings: Sequence[str]
    rows: Sequence[Sequence[Cell]]

    def as_csv(self) -> str:
        text = io.StringIO()
        text.write("\ufeff")  # without it, Excel misreads accents
        csv.writer(text).writerows(
            map(_for_a_spreadsheet, row) for row in (self.headings, *self.rows)
        )
        return text.getvalue()


def _for_a_spreadsheet(cell: Cell) -> Cell:
    if isinstance(cell, Fraction):
        return f"{cell.numerator} in {cell.denominator}"  # 1/6 would become a date
    if not isinstance(cell, str):
        return cell
    # Where the list separator is a semicolon or a tab, a new cell can begin in the middle of ours.
    text = " ".join(cell.replace(";", ",").split())
    return f"'{text}" if text.startswith(("=", "+", "-", "@", "＝", "＋", "－", "＠")) else text


class Series(NamedTuple):
    name: str
    values: Sequence[float]
    mark: Literal["bars", "steps", "line"] = "bars"  # steps are an outline to compare bars with
    margins: Sequence[Interval] = ()
    seat: int | None = None  # for its colour


class Plot(NamedTuple):
    title: str
    basis: str  # EXACT, or where the figures came from
    across: str
    up: str
    labels: Sequence[str]
    series: Sequence[Series]
    numbers: Numbers
    is_share: bool = True  # so shown as percentages
    top: float | None = None


class HeatMap(NamedTuple):
    title: str
    basis: str
    across: str
    up: str
    columns: Sequence[str]
    rows: Sequence[str]  # from the top
    cells: Sequence[Sequence[float]]
    bands: Sequence[tuple[float, str]]  # the least value of each shade, and its name
    numbers: Numbers


Chart: TypeAlias = Plot | HeatMap
