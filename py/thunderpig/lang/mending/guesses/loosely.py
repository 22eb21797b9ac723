"""Guesses from the loose reader, for a row that no small change mends."""

from collections.abc import Iterator

from thunderpig.lang.mending.guess import Guess, Site, shown
from thunderpig.lang.mending.loose import loose_readings
from thunderpig.lang.mending.wording import surely_mended


def guesses(site: Site) -> Iterator[Guess]:
    row, reader = site.row, site.reader
    if site.page.body(row):
        kinds = ["open_line"] if row.depth else ["open_heading"]
    else:
        kinds = ["line"] if row.depth else ["headings"]
    for wording in loose_readings(surely_mended(row.words), reader.names, reader.words, kinds):
        yield Guess(
            f"Write {shown(wording.words)}", site.with_words(wording.with_comment), wording.is_sure
        )
