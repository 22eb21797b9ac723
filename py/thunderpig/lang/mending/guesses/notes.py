"""The last resort: the row is kept for people to read, and the game leaves it out."""

from collections.abc import Iterator
from itertools import takewhile

from thunderpig.lang.mending import edits
from thunderpig.lang.mending.guess import Guess, Site
from thunderpig.lang.mending.page import Page, Row
from thunderpig.lang.syntax.words import split_lines


def as_a_note(site: Site) -> Iterator[Guess]:
    """A whole section is never given up for the sake of its heading."""
    row = site.row
    if row.words and (row.depth or not site.page.body(row)):
        count = len(_rows_that_go(site.page, row))
        label = "Make it a note" if count == 1 else f"Make these {count} lines notes"
        yield Guess(f"{label}, which the game leaves out", noted(site.text, site.page, row))


def noted(text: str, page: Page, row: Row, mark: str = "") -> str:
    rows = _rows_that_go(page, row)
    first, last = rows[0].number, rows[-1].number
    written = split_lines(text)[first - 1 : last]
    for each in rows:
        written[each.number - first] = (
            f"{each.indent}note: {mark}{written[each.number - first].strip()}"
        )
    text = edits.with_rows(text, first, last, written)
    owners = page.owners(row)
    if owners and page.body(owners[0]) == rows:
        text = edits.inserted_after(text, rows[-1].number, "do nothing", row.indent)
    return text


def _rows_that_go(page: Page, row: Row) -> list[Row]:
    """Its `otherwise` goes too, or it would pass to some earlier `if`."""
    branches = takewhile(
        lambda each: each.starts_with("otherwise|else|if not"), page.next_in_line(row)
    )
    return [each for top in (row, *branches) for each in (top, *page.body(top))]
