"""What can be told about a rules text without compiling it, even if it has mistakes.

Lists of games use this, so the reader and the checker are loaded only by the functions that need them.
"""

from collections.abc import Sequence
from functools import lru_cache

from thunderpig.core.errors import BadRecord
from thunderpig.core.text import decoded, utf8
from thunderpig.lang import limits
from thunderpig.lang.board import Board
from thunderpig.lang.mistakes import BadRules, Mistake, Spot
from thunderpig.lang.syntax.prose import UNTITLED, has_board, title_from, title_on
from thunderpig.lang.syntax.words import split_lines

__all__ = ["has_board", "split_lines"]


def rules_text(data: str | bytes) -> str:
    """Raises BadRules if it is not text, or is past the limit."""
    too_long = BadRules([Mistake("These rules are longer than 64 KB, the limit.", Spot(1, 1))])
    if len(data) > limits.FILE_BYTES:
        raise too_long
    try:
        text = decoded(data)
    except BadRecord:
        advice = "This is not plain text. Save it as text, in UTF-8."
        raise BadRules([Mistake(advice, Spot(1, 1))]) from None
    if len(utf8(text)) > limits.TEXT_BYTES:
        raise too_long
    return text


def title_in(text: str) -> str:
    titles = (title for line in split_lines(text) if (title := title_on(line)) is not None)
    return title_from(next(titles, UNTITLED))


def board_in(text: str) -> Board | None:
    if not has_board(text):
        return None
    from thunderpig.lang.check.boards.plan import Plan
    from thunderpig.lang.syntax.reading import read

    return Plan(read(text, []).lines, []).board


@lru_cache(maxsize=4)  # the Workshop asks at every redraw
def picture_lines(text: str) -> Sequence[int]:
    """The numbers of the lines that draw a board, which need letters of one width."""
    if not has_board(text):
        return ()
    from thunderpig.lang.syntax import tree
    from thunderpig.lang.syntax.rows import Row, rows_in

    rows = (row for row in rows_in(text, []) if isinstance(row, Row))
    return [row.number for row in rows if isinstance(row.clauses[0], tree.Row)]


def keywords() -> list[str]:
    """The words that a phrase of the language can start with."""
    from thunderpig.lang.syntax.grammar import grammar

    return sorted(grammar().by_first_word)
