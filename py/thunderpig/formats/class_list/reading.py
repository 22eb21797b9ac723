"""A class list as it is being read: the guesses, and what the teacher has changed about them."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from thunderpig.core.errors import BadRecord
from thunderpig.formats.class_list import MOST_NAMES
from thunderpig.formats.class_list.doubts import doubts_about
from thunderpig.formats.class_list.layout import (
    NAME_HEADINGS,
    Layout,
    guess_layout,
    has_several_in_a_row,
)
from thunderpig.formats.class_list.names import told_apart
from thunderpig.formats.class_list.people import Person, people_in
from thunderpig.formats.class_list.tables import Row, Table, is_one_of
from thunderpig.formats.class_list.words import heading_of, role_of

_MOST_CLASSES = 80


class Pupil(NamedTuple):
    row: int
    name: str
    is_taken: bool
    doubt: str


@dataclass(frozen=True)
class Reading:
    source: Table
    table: Table  # the same, or with its cells or its blocks set one under another
    layout: Layout
    guessed_columns: tuple[int, ...]
    known: Collection[str] = ()
    is_by_cell: bool = False
    is_turned: bool = False  # "King, Ada" stays King Ada
    is_corrected: bool = False  # its layout is the teacher's, and no guess
    only_class: str = ""
    ticks: Mapping[int, bool] = field(default_factory=dict)  # by row, where the teacher has said

    @classmethod
    def of(
        cls, source: Table, known: Collection[str] = (), *, by_cell: bool | None = None
    ) -> "Reading":
        """The best guess. The `known` names are already pupils, and are taken as they are."""
        is_corrected = by_cell is not None
        if by_cell is None:
            by_cell = has_several_in_a_row(_without(known, source))
        table = source.cell_by_cell() if by_cell else source
        layout = _layout_of(table, known)
        if layout.heading is not None and not any(is_one_of(known, row) for row in table.rows):
            table = table.stacked(layout.heading)
            layout = layout if table is source else guess_layout(table)
        return cls(source, table, layout, layout.columns, known, by_cell, is_corrected=is_corrected)

    @property
    def has_name_headings(self) -> bool:
        return any(heading_of(cell) in NAME_HEADINGS for cell in self.layout.headings(self.table))

    @cached_property
    def _people(self) -> list[Person]:
        return people_in(self.table, self.layout, as_written=self.is_turned, known=self.known)

    @cached_property
    def _doubts(self) -> dict[Person, str]:
        return doubts_about(self._people, self.table, self.layout, self.known)

    @cached_property
    def _class_column(self) -> int | None:
        headings = enumerate(self.layout.headings(self.table))
        columns = (n for n, heading in headings if heading_of(heading) == "class")
        return next((n for n in columns if 1 < len(self._values_in(n)) <= _MOST_CLASSES), None)

    def _values_in(self, column: int) -> list[str]:
        values = {each.cells[column] for each in self._people if each not in self._doubts}
        return sorted(values - {""})

    @property
    def classes(self) -> list[str]:
        """Those that the list has pupils of, if there are several."""
        return [] if self._class_column is None else self._values_in(self._class_column)

    def _is_in_the_class(self, row: int) -> bool:
        column = self._class_column
        return column is None or self.only_class in ("", self.table.rows[row][column])

    @property
    def rows_in_view(self) -> list[int]:
        """Those under the heading, and in the class that was picked."""
        return [*filter(self._is_in_the_class, range(self.layout.first_row, len(self.table.rows)))]

    @cached_property
    def pupils(self) -> list[Pupil]:
        people = [each for each in self._people if self._is_in_the_class(each.row)]
        taken = [each for each in people if self.ticks.get(each.row, each not in self._doubts)]
        names = dict(zip(taken, told_apart([each.name for each in taken]), strict=True))
        return [
            Pupil(each.row, names.get(each, each.name), each in names, self._doubts.get(each, ""))
            for each in people
        ]

    @property
    def ticked(self) -> list[str]:
        return [each.name for each in self.pupils if each.is_taken]

    def names(self) -> list[str]:
        """Raises BadRecord."""
        if not self.pupils:
            raise BadRecord("I found no names in this. Pick their column, or put one on each line.")
        if not (names := self.ticked):
            raise BadRecord("Nobody is ticked. Tick the pupils who are in this class.")
        if len(names) > MOST_NAMES:
            raise BadRecord(f"This has {len(names):,} names. The limit is {MOST_NAMES}.")
        return names

    def with_taken(self, rows: Collection[int]) -> "Reading":
        changed = (each for each in self.pupils if each.is_taken != (each.row in rows))
        return replace(
            self, ticks={**self.ticks, **{each.row: each.row in rows for each in changed}}
        )

    def with_the_choices_of(self, earlier: "Reading") -> "Reading":
        """For the same list after an edit, which may have moved its rows."""
        if earlier.is_corrected and earlier.source.width == self.source.width:
            fresh = Reading.of(self.source, self.known, by_cell=earlier.is_by_cell)
            layout = Layout(earlier.layout.columns, fresh.layout.heading)
            start = replace(fresh, layout=layout, is_turned=earlier.is_turned, is_corrected=True)
        else:
            start = self
        said = {
            _filled(earlier.table.rows[row]): is_taken for row, is_taken in earlier.ticks.items()
        }
        rows = list(map(_filled, start.table.rows))
        ticks = {n: said[row] for n, row in enumerate(rows) if row in said and rows.count(row) == 1}
        only_class = earlier.only_class if earlier.only_class in start.classes else ""
        return replace(start, ticks=ticks, only_class=only_class)

    def with_column_toggled(self, column: int) -> "Reading":
        """A new one goes last, unless the headings say where in a name it belongs."""
        columns, headings = self.layout.columns, self.layout.headings(self.table)
        if column in columns:
            return self._with_columns([each for each in columns if each != column])
        kinds = {each: heading_of(headings[each]) for each in (*columns, column)}
        if all(kind in NAME_HEADINGS for kind in kinds.values()):
            return self._with_columns(sorted(kinds, key=lambda n: NAME_HEADINGS.index(kinds[n])))
        return self._with_columns(list(kinds))

    @property
    def can_turn(self) -> bool:
        rows, columns = self.table.rows[self.layout.first_row :], self.layout.columns
        return len(columns) > 1 or any("," in row[n] for row in rows for n in columns)

    def turned(self) -> "Reading":
        """With the first and last names the other way round."""
        if len(self.layout.columns) == 1:
            return replace(self, is_turned=not self.is_turned, is_corrected=True)
        return self._with_columns(self.layout.columns[::-1])

    def _with_columns(self, columns: Sequence[int]) -> "Reading":
        return replace(self, layout=Layout(tuple(columns), self.layout.heading), is_corrected=True)


def _without(known: Collection[str], table: Table) -> Table:
    return table._replace(rows=tuple(row for row in table.rows if not is_one_of(known, row)))


def _layout_of(table: Table, known: Collection[str]) -> Layout:
    """Of what is new in it, which may have been pasted under the pupils that a class has."""
    layout = guess_layout(new := _without(known, table))
    if layout.heading is None:
        return layout
    return layout._replace(heading=table.rows.index(new.rows[layout.heading]))


def _filled(row: Row) -> Row:
    return tuple(filter(None, row))


def likeliest_sheet(tables: Sequence[Table]) -> int:
    """The first that has names under a heading, since a workbook may open with notes or staff."""

    def merit(place: int) -> tuple[bool, ...]:
        table = tables[place]
        reading = Reading.of(table._replace(rows=table.rows[:40]))
        has_several, is_of_staff = len(reading.ticked) > 1, role_of(table.title) == "staff"
        is_named, has_a_heading = reading.has_name_headings, reading.layout.heading is not None
        return has_several, not is_of_staff, is_named, has_a_heading

    return max(range(len(tables)), key=merit)
