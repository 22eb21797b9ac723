"""Cuts a text into rows, and each row into its clauses. `if pot is 0: you win` has two."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from thunderpig.lang import limits
from thunderpig.lang.mistakes import Mistake, Noting, Spot
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.drawings import drawing_opened, drawn_line
from thunderpig.lang.syntax.own_words import OwnWords, own_words
from thunderpig.lang.syntax.prose import has_board, note_on, title_on
from thunderpig.lang.syntax.words import (
    Piece,
    comment_in,
    indent_of,
    plain,
    typed_lines,
    without_bullet,
    words_in,
)


class Clause(NamedTuple):
    """Words for the grammar to read."""

    pieces: tuple[Piece, ...]
    written: str


class Row(NamedTuple):
    """One line of a text. A phrase that needs no grammar has been read already."""

    number: int
    indent: int
    clauses: Sequence[Clause | tree.Phrase]
    comment: str = ""


def rows_in(text: str, mistakes: list[Mistake]) -> Iterator[Row | tree.Aside]:
    drawing: Row | None = None  # the `board:` or `key:` that the line before belongs to
    is_on_a_board, is_in_key = has_board(text), False
    for number, typed in enumerate(typed_lines(text), 1):
        indent = indent_of(typed)
        is_drawn = drawing is not None and indent > drawing.indent
        written = typed if is_drawn else without_bullet(typed)
        at = Spot(number, len(written) - len(plain(written).lstrip()) + 1)
        opener = drawing_opened(written, at) if is_on_a_board else None
        if (note := note_on(written)) is not None:
            yield tree.Note(note, at=at)
        elif (title := title_on(written)) is not None:
            yield Row(number, indent, [tree.Title(title, at=at)])
        elif drawing and is_drawn and isinstance(opener, tree.Key):
            is_in_key = True
            yield Row(number, drawing.indent + 1, [tree.KeyInside(at=at)], comment_in(written))
        elif opener:
            is_in_key = isinstance(opener, tree.Key)
            yield (drawing := Row(number, indent, [opener], comment_in(written)))
        else:
            row = Row(number, indent, [tree.Unread(written.strip(), at=at)])
            with Noting(mistakes, at):
                if drawing and is_drawn:
                    row = row._replace(indent=drawing.indent + 1)  # its rows need not line up
                    phrase, comment = drawn_line(written, at, is_in_key=is_in_key)
                    row = Row(number, row.indent, [phrase] if phrase else [], comment)
                else:
                    row = Row(number, indent, _clauses(written), comment_in(written))
                    drawing = None if row.clauses else drawing
            yield row if row.clauses else _aside(row.comment.strip(), at)


def own_words_in(text: str, rows: Sequence[Row | tree.Aside]) -> OwnWords:
    clauses = [clause for row in rows if isinstance(row, Row) for clause in row.clauses]
    areas = (area for each in clauses if isinstance(each, tree.Meaning) for area in each.areas)
    return own_words(
        (each.pieces for each in clauses if isinstance(each, Clause)),
        (area.name for area in areas if isinstance(area, tree.KeyArea)),
        has_board(text),
    )


def _aside(comment: str, at: Spot) -> tree.Aside:
    return tree.Comment(comment, at=at) if comment else tree.Blank(at=at)


def _clauses(written: str) -> list[Clause]:
    pieces = words_in(written)
    signs = [piece.text if piece.kind == "word" else "" for piece in pieces]
    depths = accumulate({"(": 1, ")": -1}.get(sign, 0) for sign in signs)
    for piece, depth in zip(pieces, depths, strict=True):
        if depth > limits.NESTING:
            advice = f"Brackets are nested more than {limits.NESTING} deep, the limit."
            raise Mistake(advice, Spot(column=piece.column))
    ends = [place + 1 for place, sign in enumerate(signs) if sign == ":"]
    columns = [
        *(piece.column - 1 for piece in pieces),
        len(written.rstrip()) - len(comment_in(written)),
    ]
    return [
        Clause(tuple(pieces[start:end]), written[columns[start] : columns[end]].strip())
        for start, end in pairwise([0, *ends, len(pieces)])
        if start < end
    ]
