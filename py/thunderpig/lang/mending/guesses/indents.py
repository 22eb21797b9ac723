"""Rows that are too far left or right."""

from collections.abc import Iterator
from itertools import takewhile

from thunderpig.lang.mending import edits
from thunderpig.lang.mending.edits import INDENT
from thunderpig.lang.mending.guess import Guess, Site, shown
from thunderpig.lang.mending.page import Page, Row, is_unfinished
from thunderpig.lang.remarks import mistakes_in

_ASKS = r"if|when|whenever|unless|otherwise|else"
_OTHERWISE = r"otherwise|else|if not"
_MOST_LINED_UP = 30


def guesses(site: Site) -> Iterator[Guess]:
    if site.has("empty-block"):
        yield from _bodies(site)
    elif site.has("bad-indent"):
        yield from _lined_up(site)
    elif site.has("stray-otherwise"):
        yield from _under_an_if(site)


def moved_right(text: str, page: Page, rows: list[Row], indent: str) -> str:
    """Rows that line up with each other, with all that they own."""
    return edits.shifted(text, rows[0].number, page.end_of(rows[-1]), indent)


def counted(rows: list[Row]) -> str:
    return f"{len(rows)} lines" if rows[1:] else "line"


def instructions_after(site: Site, row: Row) -> list[Row]:
    """The rows that line up with it, as far as the next that is a heading."""
    rows = site.page.next_in_line(row)
    if row.depth:
        return list(rows)
    return list(takewhile(lambda each: not _is_a_heading(site, each), rows))


def _is_a_heading(site: Site, row: Row) -> bool:
    """An instruction at the far left always has a mistake. So has a section with nothing under it."""
    if row.number not in site.mistaken:
        return True
    reads = site.reader.reads
    return (
        row.has_colon
        and reads(row.words, is_heading=True)
        and not reads(row.words, is_heading=False)
    )


def joined_up(site: Site) -> Iterator[Guess]:
    """One sentence, broken over two rows."""
    page, row = site.page, site.row
    for first, second in ((page.row(row.number - 1), row), (row, page.row(row.number + 1))):
        if not (first and second) or first.has_colon or second.bullet:
            continue
        if _runs_on(site, first, second):
            text = edits.removed(site.text, second.number)
            words = f"{first.bullet}{first.words} {second.words}"
            label = f"Join lines {first.number} and {second.number}"
            yield Guess(label, edits.replaced(text, first.number, words), is_sure=True)


def _runs_on(site: Site, first: Row, second: Row) -> bool:
    if second is site.row and second.starts_with("and|or|but") and not second.has_colon:
        return not second.starts_with("but if|or else|and if")
    opens_a_block = first.starts_with(_ASKS) and first.words.endswith((",", "then"))
    is_broken = first.number in site.mistaken and is_unfinished(first.words)
    return is_broken and not (opens_a_block or second.starts_with(_ASKS))


def _bodies(site: Site) -> Iterator[Guess]:
    """Nothing says where the block should end, so each likely end is a guess of its own."""
    row = site.row
    rest = instructions_after(site, row)
    is_asked = row.starts_with(_ASKS) or row.words.startswith(('"', "“"))
    if is_asked:
        rest = list(takewhile(lambda each: not _is_an_alternative(each), rest))
    plain = rest[:1] + list(takewhile(lambda each: not each.starts_with(_ASKS), rest[1:]))
    paragraph = _paragraph(site, plain if is_asked else rest)
    if not is_asked:
        extents = (
            [rest, paragraph, plain, rest[:1]]
            if not row.depth
            else [paragraph, plain, rest[:2], rest[:1]]
        )
    elif _is_closed_after(site, paragraph):
        extents = [paragraph, rest[:1], rest[:2]]
    else:
        extents = [rest[:1], paragraph, rest[:2], rest]
    for rows in filter(None, extents):
        text = moved_right(site.text, site.page, rows, row.indent + INDENT)
        yield Guess(f"Move the next {counted(rows)} to the right", text, is_sure=True)
    if not rest:
        text = edits.inserted_after(site.text, row.number, "do nothing", row.indent + INDENT)
        yield Guess("Put `do nothing` under it for now", text)


def _is_an_alternative(row: Row) -> bool:
    return row.starts_with(_OTHERWISE) or row.words.startswith(('"', "“"))


def _paragraph(site: Site, rows: list[Row]) -> list[Row]:
    """As far as the first empty row."""
    for count, row in enumerate(rows[1:], 1):
        if not edits.row_at(site.text, row.number - 1).strip():
            return rows[:count]
    return rows


def _is_closed_after(site: Site, rows: list[Row]) -> bool:
    """Whether what comes next is plainly the other branch, or the next question."""
    after = next(site.page.next_in_line(rows[-1]), None) if rows else None
    return bool(after and (_is_an_alternative(after) or after.starts_with(_ASKS)))


def _lined_up(site: Site) -> Iterator[Guess]:
    ragged = [each.line for each in mistakes_in(site.text) if each.code == "bad-indent"]
    later = [number for number in ragged if number > site.row.number][:_MOST_LINED_UP]
    for model in _models(site.page, site.row):
        text = one = _shifted(site.text, site.page, site.row, model.indent)
        for number in later:
            page = Page(text)
            if (row := page.row(number)) and (models := _models(page, row)):
                text = _shifted(text, page, row, models[0].indent)
        if text != one:
            yield Guess(
                f"Line it up with {shown(model.words)}, and straighten the rest", text, True
            )
        yield Guess(f"Line it up with {shown(model.words)}", one, is_sure=True)


def _shifted(text: str, page: Page, row: Row, indent: str) -> str:
    return edits.shifted(
        text, row.number, page.end_of(row) if row.has_colon else row.number, indent
    )


def _models(page: Page, row: Row) -> list[Row]:
    """The rows above that it could line up with, the nearest to its own indent first."""
    above = page.above(row)[:1]
    rows = [*above, *page.owners(above[0])] if above else []
    inside = [each for each in rows if each.depth] or rows
    return sorted(inside, key=lambda each: abs(each.depth - row.depth))


def _under_an_if(site: Site) -> Iterator[Guess]:
    row, page = site.row, site.page
    above = page.above(row)
    for each in [*above[:1], *page.owners(above[0])] if above else ():
        if each.starts_with("if|when|otherwise if|else if") and each.depth != row.depth:
            text = moved_right(site.text, page, [row], each.indent)
            yield Guess(f"Line it up with {shown(each.words)}", text, is_sure=True)
    between = list(takewhile(lambda each: not each.starts_with("if|when"), above))
    question = above[len(between)] if len(between) < len(above) else None
    if question and question.has_colon and question.depth == row.depth:
        strays = [each for each in between[::-1] if each.depth == row.depth]
        body = page.body(question)
        if strays and body:
            text = moved_right(site.text, page, strays, body[0].indent)
            yield Guess(f"Move the {counted(strays)} above it under the `if`", text, is_sure=True)
