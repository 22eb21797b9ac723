"""What each family of guesses is given, and what it gives."""

from typing import NamedTuple

from thunderpig.lang.mending import edits
from thunderpig.lang.mending.page import Page, Row
from thunderpig.lang.mending.reader import Reader
from thunderpig.lang.mistakes import Mistake, MistakeCode
from thunderpig.lang.syntax.prose import title_on


class Guess(NamedTuple):
    """A fix that has not been compiled yet."""

    label: str
    text: str
    is_sure: bool = False  # likely enough for tidying to make it unasked


class Site(NamedTuple):
    """A mistake, and the text around it."""

    text: str
    page: Page
    row: Row
    mistake: Mistake
    mistaken: frozenset[int]  # the numbers of all the rows that have one
    reader: Reader

    def has(self, *codes: MistakeCode) -> bool:
        return self.mistake.code in codes

    def reads(self, words: str) -> bool:
        """In place of the row. One at the far left may be an instruction that has lost its indent."""
        places = (False,) if self.row.depth else (True, False)
        return all(
            any(self.reader.reads(row.strip(), is_heading=place) for place in places)
            for row in words.split("\n")
        )

    def with_words(self, words: str) -> str:
        return edits.replaced(self.text, self.row.number, self.row.bullet + words)

    def with_heading(self, words: str) -> str:
        """Adds it after the headings that the text starts with."""
        above = None
        for row in self.page.rows:
            if row.has_colon or self.page.body(row) or row.number >= self.row.number:
                break
            if row.number not in self.mistaken or title_on(row.words) is not None:
                above = row
        if above:
            return edits.inserted_after(self.text, above.number, words)
        return edits.inserted_before(self.text, self.page.rows[0].number, words)


def shown(words: str) -> str:
    """As a label quotes them."""
    words = " ".join(words.replace("`", "'").replace(":\n", ": ").replace("\n", " / ").split())
    return f"`{words}`" if len(words) <= 80 else f"`{words[:79]}…`"
