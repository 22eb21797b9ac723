"""Reads a name from each row of a table."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from thunderpig.formats.class_list import LONGEST_NAME
from thunderpig.formats.class_list.layout import Layout
from thunderpig.formats.class_list.names import first_name_first, is_a_suffix, is_an_id, tidied
from thunderpig.formats.class_list.tables import Row, Table, is_one_of
from thunderpig.formats.class_list.words import heading_of

_UNSPACED = re.compile("[\u3400-\u9fff\uac00-\ud7a3] [\u3400-\u9fff\uac00-\ud7a3]{1,2}")


class Person(NamedTuple):
    row: int
    name: str
    cells: Row


def people_in(
    table: Table, layout: Layout, *, as_written: bool = False, known: Collection[str] = ()
) -> list[Person]:
    """Each only once. A row that is one of the `known` names is left as it is."""
    headings, people = layout.headings(table), []
    # In a plain list, what was taken for a heading might be somebody, so it is offered too.
    first_row = layout.first_row if table.width > 1 else 0
    for place, row in enumerate(table.rows):
        if is_one_of(known, row):
            people.append(Person(place, row[0], row))
        elif place >= first_row and not (first_row and _is_a_heading(row, layout, headings)):
            name = _name_in(row, layout, headings, as_written)
            people += [Person(place, name, row)] if any(map(str.isalpha, name)) else []
    again = {*_repeated_with_an_id(people), *_repeated_as_a_whole(people, known)}
    return [each for each in people if each not in again]


def _name_in(row: Row, layout: Layout, headings: Row, as_written: bool) -> str:
    kinds = {n: heading_of(headings[n]) for n in layout.columns}
    has_preferred = any(row[n] and kind == "preferred" for n, kind in kinds.items())
    parts = [tidied(row[n]) for n in kinds if not (has_preferred and kinds[n] == "first")]
    if layout.heading is None and layout.columns == (1, 0):  # King, Martin, Jr.
        parts += filter(is_a_suffix, row[2:3])
    name = " ".join(part for part in parts if part not in ("", "-"))
    if len(kinds) == 1 and not as_written:
        name = first_name_first(name)
    elif kinds and kinds[layout.columns[0]] == "last" and _UNSPACED.fullmatch(name):
        name = name.replace(" ", "")  # as Chinese and Korean names are written
    return " ".join(name.replace(",", " ").split())[:LONGEST_NAME].strip()


def _is_a_heading(row: Row, layout: Layout, headings: Row) -> bool:
    """It may come again at the top of each page or part."""
    return all(row[n] == headings[n] for n in layout.columns)


def _repeated_with_an_id(people: Sequence[Person]) -> Iterator[Person]:
    """Two Sams are two pupils, unless they share an address or a number that nobody else has."""
    if len({each.name for each in people}) == len(people):
        return
    owners: dict[str, set[str]] = {}
    for each in people:
        for cell in filter(is_an_id, each.cells):
            owners.setdefault(cell, set()).add(each.name)
    seen = set[str]()
    for each in people:
        ids = {cell for cell in each.cells if owners.get(cell) == {each.name}}
        if ids & seen:
            yield each
        seen |= ids


def _repeated_as_a_whole(people: Sequence[Person], known: Collection[str]) -> Iterator[Person]:
    """As when there is a row for each lesson, or a list is pasted under last term's."""
    counts = Counter(each.name for each in people)
    repeated = [name for name in counts if counts[name] > 1]
    if len(repeated) > 2 and 2 * len(repeated) > min(len(counts), len(known) or len(counts)):
        firsts = {each.name: each for each in reversed(people)}
        yield from (each for each in people if each is not firsts[each.name])
