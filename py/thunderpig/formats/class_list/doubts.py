"""Guesses which rows are not pupils. The teacher sees each guess, and has the last word."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence

from thunderpig.formats.class_list.layout import NAME_HEADINGS, SAMPLE, Layout, share
from thunderpig.formats.class_list.names import BULLET, is_an_id, is_data
from thunderpig.formats.class_list.people import Person
from thunderpig.formats.class_list.tables import Table
from thunderpig.formats.class_list.words import (
    has_an_honorific,
    heading_of,
    is_about_the_list,
    mentions_a_pupil,
    role_of,
)

_NO_NAME, _STAFF, _LEFT = "not a name?", "staff?", "has left?"


def doubts_about(
    people: Sequence[Person], table: Table, layout: Layout, known: Collection[str]
) -> dict[Person, str]:
    """Nobody who is `known` is doubted."""
    new = [each for each in people if each.name not in known]
    doubts = dict(_by_role(new, table, layout))
    no_names = [each for each in new if _reads_as_no_name(each, layout)]
    no_names += _without_an_id(new, table, layout)
    if len(new) == len(people):  # a line that is added to a class's own list is meant
        no_names += _unlike_the_rest(people, table, layout)
        no_names += _above_the_list(people, table, layout)
    if len(new) > 2 and set(no_names) == set(new):  # Team 1, Team 2, Team 3
        return doubts
    return doubts | dict.fromkeys(no_names, _NO_NAME)


def _as_written(person: Person, layout: Layout) -> str:
    return " ".join(person.cells[n] for n in sorted(layout.columns)).strip()


def _reads_as_no_name(person: Person, layout: Layout) -> bool:
    name, written = person.name, BULLET.sub("", _as_written(person, layout))
    is_a_label = any(mark in name for mark in ":：=") or name.count(" ") > 7
    is_a_heading = role_of(name) == "pupil" or (" " in name and heading_of(name) in NAME_HEADINGS)
    texts = (name, re.sub(r"\(.*|\S+@.*| [-–] .*", "", written))
    return is_a_label or is_a_heading or any(map(is_about_the_list, texts))


def _without_an_id(people: Sequence[Person], table: Table, layout: Layout) -> Iterator[Person]:
    """A latecomer may have none either, but has a whole name, and is not set apart."""

    def columns_where_most(test: Callable[[str], bool]) -> list[int]:
        others = (n for n in range(table.width) if n not in layout.columns)
        return [
            n for n in others if share([each.cells[n] for each in people[:SAMPLE]], test) > 0.55
        ]

    ids, is_at_the_top = columns_where_most(is_an_id) or columns_where_most(is_data), True
    for each in people if ids else ():
        if any(each.cells[n] for n in ids):
            is_at_the_top = False
            continue
        is_half_a_name = sum(bool(each.cells[n]) for n in layout.columns) < min(
            2, len(layout.columns)
        )
        has_marks = len(ids) > 1 and any(map(is_data, each.cells))  # such as the points possible
        is_a_title = is_at_the_top and (layout.heading is None or has_marks)
        if is_half_a_name or is_a_title or each.row in table.gaps:
            yield each


def _unlike_the_rest(people: Sequence[Person], table: Table, layout: Layout) -> Iterator[Person]:
    """A line outside the bullets, a made-up pupil, or a number among plain names."""
    starts = {each: each.cells[0] for each in people}
    if 0.5 <= share([*starts.values()], BULLET.match) < 1 and len(people) > 2:
        rows = [each.row for each in people if BULLET.match(starts[each])]
        end = min((gap for gap in table.gaps if gap > rows[-1]), default=len(table.rows))
        yield from (each for each in people if not rows[0] <= each.row < end)
    if share([each.name for each in people], mentions_a_pupil) < 0.5:
        yield from (each for each in people if mentions_a_pupil(each.name))
    written = {each: BULLET.sub("", _as_written(each, layout)) for each in people}
    if share([*written.values()], _has_a_number) <= 0.5:
        stems = Counter(_stem(each.name) for each in people)
        for each in people:
            is_a_second_sam = stems[_stem(each.name)] > 1 and _stem(each.name) != each.name
            has_one = _has_a_number(written[each] if each is people[0] else each.name)
            if has_one and not is_a_second_sam:
                yield each


def _has_a_number(text: str) -> bool:
    return any(map(str.isdigit, re.sub(r"\S+@\S+", "", text)))


def _stem(name: str) -> str:
    return name.rstrip("0123456789 ")


def _above_the_list(people: Sequence[Person], table: Table, layout: Layout) -> list[Person]:
    """Down to its heading, or else a few lines with an empty one between them and many more."""
    start = layout.first_row
    if not start and table.gaps:
        gap, end, *_ = *sorted(table.gaps), len(table.rows)
        is_wordy = gap == 1 or any(" " in row[0] for row in table.rows[:gap])
        start = gap if is_wordy and gap <= 3 and end - gap > 2 * gap else 0
    return [each for each in people if each.row < start]


def _by_role(
    people: Sequence[Person], table: Table, layout: Layout
) -> Iterator[tuple[Person, str]]:
    roles = [
        n
        for n, heading in enumerate(layout.headings(table))
        if n not in layout.columns
        and _holds_roles(heading, [each.cells[n] for each in people[:SAMPLE]])
    ]
    are_all_titled = people[1:] and share([each.name for each in people], has_an_honorific) > 0.5
    # Where most are called pupils, any other role is an adult's, even if the word is unknown.
    of_pupils = [
        n
        for n in roles
        if share([each.cells[n] for each in people], lambda cell: role_of(cell) == "pupil") > 0.5
    ]
    under_staff = _under_a_line_for_staff(table)
    for each in people:
        asides = re.findall(r"\(([^(),]*)", _as_written(each, layout))
        said = {role_of(cell) for cell in (*asides, *(each.cells[n] for n in roles))}
        said |= {role_of(each.cells[n]) or "staff" for n in of_pupils if each.cells[n]}
        is_titled = has_an_honorific(each.name) and not are_all_titled
        if "staff" in said or is_titled or each.row in under_staff:
            yield each, _STAFF
        elif "left" in said:
            yield each, _LEFT


def _holds_roles(heading: str, cells: Sequence[str]) -> bool:
    """Not a parent's job, nor which hand a pupil writes with."""
    if heading_of(heading) == "adult":
        return False
    has_pupils = any(role_of(cell) == "pupil" for cell in cells)
    return heading_of(heading) == "role" or has_pupils or share(cells, bool) < 0.4


def _under_a_line_for_staff(table: Table) -> set[int]:
    """Some lists have a part for each role, under a line such as Teachers."""
    lines = {
        n: role_of("".join(row)) for n, row in enumerate(table.rows) if sum(map(bool, row)) == 1
    }
    rows, role, has_parts = set[int](), "", "pupil" in lines.values()
    for place in range(len(table.rows)):
        if has_parts or place in table.gaps:
            role = lines.get(place) or role
        if role == "staff":
            rows.add(place)
    return set() if role == "staff" and 2 * len(rows) > len(table.rows) else rows
