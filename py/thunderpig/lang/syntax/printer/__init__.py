"""Prints a tree as plain rules, so that reading them gives the same tree.

Notes, comments and empty lines are kept, and so every line keeps its number.
"""

from collections.abc import Callable, Iterator, Sequence

from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.printer.phrases import as_a_sentence, phrase_text
from thunderpig.lang.syntax.printer.values import Style
from thunderpig.lang.syntax.reading import read
from thunderpig.lang.syntax.rows import own_words_in, rows_in

_INDENT = "    "


def printed(rules: tree.Rules) -> str:
    plain = Style()
    text = _text(rules, lambda line: plain)
    # A name may also be a keyword. Only the parser knows where that changes what a line says.
    pairs = zip(tree.all_lines(rules.lines), tree.all_lines(read(text, []).lines), strict=False)
    misread = {id(line) for line, again in pairs if line.phrase != again.phrase}
    if not misread:
        return text
    careful = Style(own_words_in(text, list(rows_in(text, []))).names, is_careful=True)
    return _text(rules, lambda line: careful if id(line) in misread else plain)


def printed_lines(lines: tuple[tree.Line, ...]) -> str:
    """Some lines on their own, to show or to put in the place of a row."""
    return _text(tree.Rules(lines), lambda line: Style()).rstrip("\n")


def _text(rules: tree.Rules, style_of: Callable[[tree.Line], Style]) -> str:
    def rows(lines: Sequence[tree.Line], margin: str, is_drawn: bool = False) -> Iterator[str]:
        for line in lines:
            # Among the rows of a picture, a comment could be taken for marks.
            yield from (_aside(each, "" if is_drawn else margin) for each in line.above)
            clauses = [line]
            while clauses[-1].is_inline:
                clauses.append(clauses[-1].body[0])
            words = " ".join(phrase_text(each.phrase, style_of(each)) for each in clauses)
            if len(clauses) > 1 and (
                sentence := as_a_sentence(clauses[-2], clauses[-1], style_of(line))
            ):
                words = " ".join(
                    [*(phrase_text(each.phrase, style_of(each)) for each in clauses[:-2]), sentence]
                )
            yield margin + words + clauses[-1].comment
            opens_a_drawing = isinstance(line.phrase, tree.Picture | tree.Key)
            yield from rows(clauses[-1].body, margin + _INDENT, opens_a_drawing)

    every_row = (*rows(rules.lines, ""), *(_aside(each, "") for each in rules.below))
    return "".join(f"{row}\n" for row in every_row)


def _aside(aside: tree.Aside, margin: str) -> str:
    if isinstance(aside, tree.Note):
        return f"{margin}note: {aside.text}".rstrip()
    return margin + aside.text if isinstance(aside, tree.Comment) else ""
