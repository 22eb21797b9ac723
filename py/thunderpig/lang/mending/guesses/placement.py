"""Rows that can be read, but are in the wrong part of the text."""

import re
from collections.abc import Iterator

from thunderpig.lang.mending import edits
from thunderpig.lang.mending.edits import INDENT
from thunderpig.lang.mending.guess import Guess, Site, shown
from thunderpig.lang.mending.guesses.indents import counted, instructions_after, moved_right
from thunderpig.lang.mending.page import Row
from thunderpig.lang.syntax.words import split_lines

_TURN = re.compile(r"\b(?:your|each|every) (?:turn|go)\b", re.IGNORECASE)


def guesses(site: Site) -> Iterator[Guess]:
    if site.has("belongs-at-the-left") and site.row.depth:
        yield from _to_the_far_left(site)
    elif site.has("needs-a-section"):
        yield from _into_a_section(site)
    elif site.has("stray-option"):
        options = [
            each for each in site.page.next_in_line(site.row) if each.number in site.mistaken
        ]
        yield Guess("Put `choose:` above it", under(site, "choose:", [site.row, *options]), True)
    elif site.has("said-twice") and site.page.body(site.row):
        yield from _joined_to_the_first(site)


def under(site: Site, opener: str, rows: list[Row]) -> str:
    """Puts a new row above these, and moves them to the right."""
    text = moved_right(site.text, site.page, rows, rows[0].indent + INDENT)
    return edits.inserted_before(text, rows[0].number, opener, rows[0].indent)


def _to_the_far_left(site: Site) -> Iterator[Guess]:
    row, page = site.row, site.page
    if not (owners := page.owners(row)):
        return
    if page.body(row):
        yield Guess("Move it to the far left", moved_right(site.text, page, [row], ""), True)
    elif len(page.body(owners[0])) > 1:
        text = edits.with_rows(site.text, row.number, row.number, [])
        written = edits.row_at(site.text, row.number).strip()
        text = edits.inserted_before(text, owners[-1].number, written)
        # Under an `if`, it was meant to happen only sometimes.
        yield Guess(f"Move it above {shown(owners[-1].words)}", text, is_sure=not owners[1:])
    if starts := re.fullmatch(r"(.+?) starts? (?:at|as|on) (.+)", row.words, re.IGNORECASE):
        words = f"set {starts[1]} to {starts[2]}"
        yield Guess(f"Write {shown(words)}", site.with_words(words))


def _into_a_section(site: Site) -> Iterator[Guess]:
    row, page = site.row, site.page
    rows = [row, *instructions_after(site, row)]
    these = f"these {counted(rows)}" if rows[1:] else "this line"
    above = page.above(row)[:1]
    if above and above[0].depth:
        *_, first, section = [above[0], *page.owners(above[0])] * 2
        text = moved_right(site.text, page, rows, first.indent)
        yield Guess(f"Move {these} under {shown(section.words)}", text, is_sure=True)
    elif above and above[0].has_colon:
        text = moved_right(site.text, page, rows, INDENT)
        yield Guess(f"Move {these} under {shown(above[0].words)}", text, is_sure=True)
    turn = next((each for each in page.rows if _TURN.search(each.words) and page.body(each)), None)
    sets_up = row.starts_with("set")
    if turn and not sets_up:
        yield Guess(f"Move {these} under {shown(turn.words)}", _moved_under(site, rows, turn))
    if not turn:
        yield Guess(f"Put {these} under `on your turn:`", under(site, "on your turn:", rows), True)
    times = ["at the start:", "each round:"] if sets_up or turn else ["each round:"]
    for time in (
        ["at the end:", "after each round:"] if turn and turn.number < row.number else times
    ):
        yield Guess(f"Put {these} under `{time}`", under(site, time, rows), is_sure=sets_up)


def _joined_to_the_first(site: Site) -> Iterator[Guess]:
    found = re.search(r"on line (\d+)", site.mistake.message)
    first = site.page.row(int(found[1])) if found else None
    if first and first.number < site.row.number and site.page.body(first):
        body = site.page.body(site.row)
        text = _moved_under(site, [each for each in body if each.depth <= body[0].depth], first)
        heading = site.row.number + site.page.end_of(site.row) - body[0].number + 1
        yield Guess(f"Join it to line {first.number}", edits.removed(text, heading), is_sure=True)


def _moved_under(site: Site, rows: list[Row], section: Row) -> str:
    """To its top if they were above it, and otherwise to its end."""
    page, first, last = site.page, rows[0].number, site.page.end_of(rows[-1])
    shifted = moved_right(site.text, page, rows, page.body(section)[0].indent)
    moved = split_lines(shifted)[first - 1 : last]
    text = edits.with_rows(site.text, first, last, [])
    after = section.number - len(moved) if first < section.number else page.end_of(section)
    after = min(max(after, 1), len(split_lines(text)))
    return edits.with_rows(text, after, after, [edits.row_at(text, after), *moved])
