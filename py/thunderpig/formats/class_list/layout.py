"""Guesses which row of a table is its heading, and which columns hold the names."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from thunderpig.formats.class_list.names import (
    ADDRESS,
    is_a_suffix,
    is_data,
    looks_like_a_name,
    tidied,
)
from thunderpig.formats.class_list.tables import Row, Table
from thunderpig.formats.class_list.words import (
    heading_of,
    is_a_legal_name,
    is_about_the_list,
    is_also_a_name,
    mentions_a_name,
    puts_the_family_first,
)

NAME_HEADINGS = ("first", "preferred", "name", "particle", "last", "whole")  # as a name is said
SAMPLE = 60  # rows are enough to judge by
_NO_HEADING = "No heading says which columns are the names, so check them."
_LAST_FIRST = "I read each line as one pupil, with the last name first."


class Layout(NamedTuple):
    columns: tuple[int, ...]  # in the order that they are said
    heading: int | None = None
    doubt: str = ""

    @property
    def first_row(self) -> int:
        return 0 if self.heading is None else self.heading + 1

    def headings(self, table: Table) -> Row:
        return ("",) * table.width if self.heading is None else table.rows[self.heading]


def share(cells: Sequence[str], test: Callable[[str], object]) -> float:
    return sum(bool(test(cell)) for cell in cells) / max(1, len(cells))


def guess_layout(table: Table) -> Layout:
    rows = table.rows[:SAMPLE]
    heading = _heading_in(rows)
    body = _body(rows) if heading is None else list(filter(_names_in, rows[heading + 1 :]))
    headings = ("",) * table.width if heading is None else rows[heading]
    if table.is_typed and sum(map(bool, headings)) < 2 and _has_last_comma_first(body):
        return Layout((1, 0), heading, _LAST_FIRST)
    columns = [[row[n] for row in body] for n in range(table.width)]
    if named := _by_heading(headings, columns):
        both = _with_the_other_part(named, headings, columns)
        return Layout(both, heading, "" if both == named else _NO_HEADING)
    likely = _by_content(headings, columns)
    is_clear = sum(map(_could_be_names, columns)) < 2
    return Layout(likely, heading, "" if is_clear else _NO_HEADING)


def has_several_in_a_row(table: Table) -> bool:
    """As a sentence has, or a plan of the groups."""
    rows = table.rows[:SAMPLE]
    if table.width < 2 or any(sum(bool(heading_of(cell)) for cell in row) > 1 for row in rows):
        return False
    if len(rows) == 1:
        is_all_names = all(map(looks_like_a_name, rows[0])) or all(map(ADDRESS.fullmatch, rows[0]))
        return is_all_names or table.is_typed
    if table.is_typed:
        return any(len(_names_in(row)) > 1 for row in rows) and not _has_last_comma_first(rows)
    is_a_plan = all(map(is_about_the_list, rows[0]))  # Group 1, Group 2…
    return is_a_plan and all(looks_like_a_name(cell) for row in rows[1:] for cell in row if cell)


def _names_in(row: Row) -> list[str]:
    names = (tidied(cell) for cell in row if looks_like_a_name(cell) and not is_a_suffix(cell))
    return [name for name in names if not is_about_the_list(name)]


def _has_last_comma_first(rows: Sequence[Row]) -> bool:
    people = [_names_in(row) for row in rows]
    pairs = [names for row, names in zip(rows, people, strict=True) if _names_in(row[:2])[1:]]
    if not pairs or 3 * sum(len(names) > 2 for names in pairs) > len(pairs):
        return False
    if len({names[1] for names in pairs}) < len(pairs) / 2:
        return False
    are_whole = all(" " in name for names in pairs for name in names)
    return not are_whole or len(pairs) > 3


def _heading_in(rows: Sequence[Row]) -> int | None:
    """The first row that names the names. Above it may be a summary, with a "Name" of its own."""
    known = {
        place: sum(bool(heading_of(cell)) for cell in row)
        for place, row in enumerate(rows)
        if _heads_names(row, rows[place + 1 :], is_near_the_top=_are_titles(rows[:place]))
    }
    if known:
        return next(place for place in known if 2 * known[place] > max(known.values()))
    return _heading_in_another_language(rows)


def _are_titles(rows: Sequence[Row]) -> bool:
    return sum(bool(_names_in(row)) for row in rows[:6]) < 3


def _heads_names(row: Row, below: Sequence[Row], *, is_near_the_top: bool) -> bool:
    kinds = [heading_of(cell) for cell in row]
    if sum(map(bool, kinds)) < 2 and (not is_near_the_top or any(map(is_also_a_name, row))):
        return False
    if sum(map(is_data, row)) > sum(map(bool, kinds)) and not any(map(_is_plainly_a_heading, row)):
        return False
    return any(
        kind in NAME_HEADINGS
        and not any(other[n] == row[n] for other in below[:3])  # a role, such as Student
        and (not below or any(looks_like_a_name(other[n]) for other in below[:8]))
        for n, kind in enumerate(kinds)
    )


def _is_plainly_a_heading(cell: str) -> bool:
    return heading_of(cell) in NAME_HEADINGS and not is_data(cell)


def _heading_in_another_language(rows: Sequence[Row]) -> int | None:
    """It has words where the rows below it have numbers."""
    body = _body(rows)
    if len(body) < 3:
        return None
    top, rest = body[0], body[1:]
    numbers = [n for n in range(len(top)) if share([row[n] for row in rest], is_data) > 0.7]
    has_words = any(top[n] and not is_data(top[n]) for n in numbers)
    is_labelled = sum(heading_of(cell) in ("other", "class", "role") for cell in top) > 1
    return rows.index(top) if has_words or is_labelled else None


def _body(rows: Sequence[Row]) -> list[Row]:
    """Without the titles and totals, which are much narrower."""
    widths = [sum(map(bool, row)) for row in rows]
    usual = sorted(widths)[len(widths) // 2] if rows else 0
    return [row for row, width in zip(rows, widths, strict=True) if 2 * width > usual]


def _by_heading(headings: Row, columns: Sequence[Sequence[str]]) -> tuple[int, ...]:
    def headed(kind: str, least: float = 0.3) -> list[int]:
        """The fullest, and the everyday name before the legal one."""
        found = [n for n, cell in enumerate(headings) if heading_of(cell) == kind]
        found = [n for n in found if share(columns[n], looks_like_a_name) >= least]
        return sorted(found, key=lambda n: (is_sparse(n), is_a_legal_name(headings[n])))

    def is_sparse(n: int) -> bool:
        return share(columns[n], bool) < 0.75

    def holds(whole: int, part: int) -> bool:
        pairs = list(zip(columns[whole], columns[part], strict=True))
        return 2 * sum(bool(b) and b.casefold() in a.casefold() for a, b in pairs) > len(pairs)

    firsts, lasts, plain = headed("first"), headed("last"), headed("name")
    wholes = [*headed("whole"), *plain]
    first = next(iter(firsts or (plain or headed("preferred") if lasts else ())), None)
    last = next(iter(lasts or (plain or wholes if firsts else ())), None)
    if first is None or last is None:
        best = min(wholes or firsts or lasts or headed("preferred"), key=is_sparse, default=None)
        is_bettered = best is not None and is_sparse(best) and _fuller_than(best, headings, columns)
        return () if best is None or is_bettered else (best,)
    if holds(first, last) or holds(last, first):
        return (first,) if holds(first, last) else (last,)
    given = [first, *headed("preferred", 0)[:1]] if is_a_legal_name(headings[first]) else [first]
    family = [*headed("particle", 0)[:1], last]
    if _is_a_second_surname(headings, last + 1) and last + 1 != first:
        family.append(last + 1)
    return (*family, *given) if puts_the_family_first(headings[last]) else (*given, *family)


def _with_the_other_part(
    named: tuple[int, ...], headings: Row, columns: Sequence[Sequence[str]]
) -> tuple[int, ...]:
    """Half of each name may be in the next column, under a heading that is not known."""
    one, kind = named[0], heading_of(headings[named[0]])
    after = headings[one + 1 : one + 2]
    if after == ("",) and not named[1:] and _could_be_names(columns[one + 1]):  # a merged heading
        return (one, one + 1)
    if named[1:] or kind == "whole" or _are_whole_names(columns[one]):
        return named
    for other in (one - 1,) if kind == "name" else (one - 1, one + 1):
        is_unknown = other in range(len(columns)) and not heading_of(headings[other])
        if is_unknown and _could_be_names(columns[other]) and not _are_codes(columns[other]):
            return (other, one) if kind == "last" else (one, other)
    return named


def _are_whole_names(cells: Sequence[str]) -> bool:
    """Chinese, Japanese and Korean ones need no space."""
    return share(cells, lambda cell: " " in tidied(cell) or (cell[1:] and cell >= "\u3400")) > 0.6


def _are_codes(cells: Sequence[str]) -> bool:
    return share(cells, lambda cell: len(cell) < 5 and cell.isupper()) > 0.6


def _is_a_second_surname(headings: Row, column: int) -> bool:
    cell = "".join(headings[column : column + 1]).casefold()
    return heading_of(cell) == "last" and any(word in cell for word in ("2", "seg", "matern"))


def _fuller_than(column: int, headings: Row, columns: Sequence[Sequence[str]]) -> bool:
    return any(n != column and _could_be_names(columns[n]) for n in _not_adults(headings))


def _not_adults(headings: Row) -> list[int]:
    return [
        n for n, cell in enumerate(headings) if heading_of(cell) not in ("adult", "class", "role")
    ]


def _could_be_names(cells: Sequence[str]) -> bool:
    return share(cells, looks_like_a_name) >= 0.7 and 2 * len(set(cells)) > len(cells)


def _by_content(headings: Row, columns: Sequence[Sequence[str]]) -> tuple[int, ...]:
    """The first column that could be names, with the next if each holds only a part."""
    likely = [n for n in _not_adults(headings) if _could_be_names(columns[n])]
    likely = [n for n in likely if share(columns[n], str.islower) < 0.5] or likely  # not logins
    if not likely:
        return tuple(sorted(range(len(columns)), key=lambda n: -_promise(columns[n]))[:1])
    likely = [n for n in likely if mentions_a_name(headings[n])] or likely
    one, other = likely[0], likely[0] + 1
    if other not in likely or _are_whole_names(columns[one]) or _are_codes(columns[other]):
        return (one,)
    if _are_whole_names(columns[other]) and all(" " in cell for cell in columns[other]):
        return (other,)
    return (other, one) if _are_family_names(columns[one], columns[other]) else (one, other)


def _promise(cells: Sequence[str]) -> float:
    """An address spells a name, at a pinch."""
    has_letters = share(cells, lambda cell: any(map(str.isalpha, cell)))
    return 4 * share(cells, looks_like_a_name) + share(cells, ADDRESS.fullmatch) + has_letters


def _are_family_names(one: Sequence[str], other: Sequence[str]) -> bool:
    """A register is sorted by them, or has them in capitals."""

    def is_sorted(cells: Sequence[str]) -> bool:
        initials = [cell[:1].casefold() for cell in cells if cell[:1].isascii()]
        return len(initials) > 4 and initials == sorted(initials)

    are_capitals = share(one, str.isupper) > 0.8 > share(other, str.isupper)
    return are_capitals or (is_sorted(one) and not is_sorted(other))
