"""Takes a page of plain sentences, and gives a game that compiles.

    text ─→ sentences ─→ sorting ─→ layout ─→ repairs ─→ race

The writer's own words are kept wherever they can be read, and what cannot be read stays as a note.
"""

from functools import lru_cache

from thunderpig.lang.mending.tidy.layout import laid_out
from thunderpig.lang.mending.tidy.race import with_a_finish
from thunderpig.lang.mending.tidy.repairs import repaired
from thunderpig.lang.mending.tidy.sentences import is_prose, sentences_in
from thunderpig.lang.mending.tidy.sorting import sorted_out
from thunderpig.lang.mending.trial import is_too_long
from thunderpig.lang.remarks import mistakes_in
from thunderpig.lang.syntax.words import split_lines

__all__ = ["is_prose", "tidied"]

_MOST_ROWS, _LONGEST_ROW, _MOST_SENTENCES = 200, 1500, 100


@lru_cache(maxsize=4)
def tidied(text: str) -> str | None:
    """None if no rule of play can be read in it, or it is far more than a page."""
    rows = split_lines(text)
    if len(rows) > _MOST_ROWS or max(map(len, rows)) > _LONGEST_ROW or is_too_long(text):
        return None
    if not mistakes_in(text):
        return text
    if not is_prose(text) and not _has_loose_sentences(text):
        return repaired(text, frozenset())
    if len(sentences := sentences_in(text)) > _MOST_SENTENCES:
        return None
    entries = sorted_out(sentences)
    unread = frozenset(each.words for each in entries if not each.is_read)
    game = repaired(laid_out(entries), unread)
    return game and with_a_finish(game, text)


def _has_loose_sentences(text: str) -> bool:
    rows = split_lines(text)
    loose = [rows[each.line - 1] for each in mistakes_in(text) if 0 < each.line <= len(rows)]
    return sum(bool(row[:1].strip()) and not row.rstrip().endswith(":") for row in loose) > 1
