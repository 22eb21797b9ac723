"""Reads a text into lines, each with the lines that are indented under it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from thunderpig.lang import limits
from thunderpig.lang.boards.picture import BOARD, KEY, drawn_line, without_comment
from thunderpig.lang.diagnosis import diagnosis
from thunderpig.lang.mistakes import Mistake
from thunderpig.lang.parser import RESERVED, Node, OwnWords, Stuck, parse
from thunderpig.lang.words import FILLERS, Word, plain, words_in

UNREAD = Node("unread", 1)
_MOST_DIAGNOSED = 20
_NOTE = re.compile(r"\s*note\b\s*:?(.*)", re.IGNORECASE)
_TITLE = re.compile(r"\s*game\b(?!\s+lasts\b)\s*:?(.*)", re.IGNORECASE)
THINGS = ("number", "numbers", "die", "dice", "face")


@dataclass
class Line:
    number: int
    node: Node
    opens: bool = False  # it ends in a colon
    body: list["Line"] = field(default_factory=list)

    def walk(self) -> Iterator["Line"]:
        yield self
        for line in self.body:
            yield from line.walk()


class _Row(NamedTuple):
    number: int
    indent: int
    clauses: Sequence[tuple[Word, ...] | Node]  # `if x: you win` has two


def split_lines(text: str) -> list[str]:
    return re.split(r"\r\n|[\r\n\x0b\u2028\u2029]", text.removeprefix("\ufeff"))


def title_in(text: str) -> str:
    """The game's name, even if the text has mistakes."""
    titles = (
        found[1].strip(' ."“”') for line in split_lines(text) if (found := _TITLE.fullmatch(line))
    )
    return next(titles, "")[:60] or "My game"


def has_board(text: str) -> bool:
    return any(BOARD.fullmatch(plain(line)) for line in split_lines(text))


@lru_cache(maxsize=4)  # the Workshop asks at every redraw
def picture_lines(text: str) -> Sequence[int]:
    """The numbers of the lines that draw a board, which need letters of one width."""
    rows = _rows(split_lines(text), True, []) if has_board(text) else ()
    first = ((row.number, row.clauses[0]) for row in rows)
    return [number for number, clause in first if isinstance(clause, Node) and clause.kind == "row"]


def read_lines(text: str, mistakes: list[Mistake]) -> list[Line]:
    rows = list(_rows(split_lines(text), on_a_board := has_board(text), mistakes))
    own = _own_words([clause for row in rows for clause in row.clauses], on_a_board)
    top = Line(0, UNREAD, opens=True)
    # Each open block, with how far its lines are indented once it has one.
    blocks: list[tuple[Line, int | None]] = [(top, None)]
    for number, indent, clauses in rows:
        lines = [_line(number, clause, own, mistakes) for clause in clauses]
        if lines[0].node.kind == "note":
            top.body += lines
            continue
        _close_blocks(blocks, number, indent, mistakes)
        if len(blocks) + len(lines) - 2 > limits.NESTING:
            mistakes.append(
                Mistake(
                    f"Blocks are nested more than {limits.NESTING} deep, the limit.",
                    indent + 1,
                    number,
                )
            )
            return []
        parent = blocks[-1][0]
        for line in lines:
            parent.body.append(line)
            parent = line
        if parent.opens or parent.node is UNREAD:
            blocks.append((parent, None))
    for line in top.walk():
        if line.opens and not line.body and line.node.kind not in ("unread", "picture"):
            advice = "Nothing happens here. Put the lines that belong to it underneath, moved to the right."
            mistakes.append(Mistake(advice, line.node.column, line.number))
    return top.body


def _close_blocks(
    blocks: list[tuple[Line, int | None]], number: int, indent: int, mistakes: list[Mistake]
) -> None:
    parent, depth = blocks[-1]
    if depth is None:
        if len(blocks) == 1 or indent > (blocks[-2][1] or 0):
            blocks[-1] = (parent, indent)
            return
        blocks.pop()
    was_deeper = False
    while len(blocks) > 1 and indent < (blocks[-1][1] or 0) and indent <= (blocks[-2][1] or 0):
        was_deeper = bool(blocks.pop())
    if indent != blocks[-1][1] and not (len(blocks) == 1 and indent < (blocks[0][1] or 0)):
        is_further = indent > (blocks[-1][1] or 0) and not was_deeper
        advice = (
            "This line is further right than the one above, which does not end in a colon. Line them up."
            if is_further
            else "This line does not line up with any line above it. Move it left or right until it does."
        )
        mistakes.append(Mistake(advice, indent + 1, number))


def _rows(lines: Sequence[str], on_a_board: bool, mistakes: list[Mistake]) -> Iterator[_Row]:
    drawing: _Row | None = None  # the `board:` or `key:` that the line before belongs to
    is_in_key = False
    for number, written in enumerate(lines, 1):
        line = plain(written)
        indent = len(line[: len(line) - len(line.lstrip())].expandtabs(4))
        clauses: Sequence[tuple[Word, ...] | Node]
        if prose := _NOTE.fullmatch(line) or _TITLE.fullmatch(line):
            kind, words = (
                "note" if prose.re is _NOTE else "title",
                written[prose.start(1) :].split(),
            )
            clauses = [Node(kind, indent + 1, text=" ".join(words).strip('"“”'))]
        elif drawing and indent > drawing.indent and KEY.fullmatch(line):
            clauses, is_in_key = [], True
        elif on_a_board and (opener := _drawing_opened(line, indent + 1)):
            clauses, is_in_key = [opener], opener.kind == "key"
            drawing = _Row(number, indent, clauses)
        else:
            try:
                if drawing and indent > drawing.indent and without_comment(line).strip():
                    indent = drawing.indent + 1  # a picture's rows need not line up
                    clauses = [drawn_line(written, is_in_key=is_in_key)]
                else:
                    clauses = _clauses(words_in(written))
                    drawing = None if clauses else drawing
            except Mistake as mistake:
                mistakes.append(mistake.at(number))
                clauses = [UNREAD]
        if clauses:
            yield _Row(number, indent, clauses)


def _drawing_opened(line: str, column: int) -> Node | None:
    if (board := BOARD.fullmatch(line)) and board[2]:
        return Node("picture", column, text=board[1].lower())
    return Node("key", column) if KEY.fullmatch(line) else None


def _clauses(words: Sequence[Word]) -> list[tuple[Word, ...]]:
    signs = [word.text if word.kind == "word" else "" for word in words]
    for word, depth in zip(
        words, accumulate((sign == "(") - (sign == ")") for sign in signs), strict=True
    ):
        if depth > limits.NESTING:
            raise Mistake(
                f"Brackets are nested more than {limits.NESTING} deep, the limit.", word.column
            )
    ends = [place + 1 for place, sign in enumerate(signs) if sign == ":"]
    clauses = (
        tuple(words[start:end]) for start, end in zip([0, *ends], [*ends, len(words)], strict=True)
    )
    return [clause for clause in clauses if clause]


def _line(
    number: int, clause: tuple[Word, ...] | Node, own: OwnWords, mistakes: list[Mistake]
) -> Line:
    if isinstance(clause, Node):
        return Line(number, clause, opens=clause.kind in ("picture", "key"))
    first, opens = clause[0], clause[-1][:2] == ("word", ":")
    name = " ".join(
        word.text for word in clause[1 : len(clause) - opens] if word.text not in FILLERS
    )
    if first[:2] == ("word", "rule") and name:
        if not opens:
            mistakes.append(
                Mistake("This line needs a colon at its end.", clause[-1].column, number)
            )
        return Line(number, Node("rule", first.column, text=name), opens=True)
    if first[:2] == ("word", "do") and not opens and name not in ("", "nothing"):
        return Line(number, Node("do", first.column, text=name))
    # Only the names on this line matter to it, so a change elsewhere does not spoil the cache.
    texts = {word.text for word in clause}
    try:
        here = own._replace(names=own.names & texts, dice=own.dice & texts)
        return Line(number, parse(clause, here), opens)
    except Stuck as stuck:
        if len(mistakes) < _MOST_DIAGNOSED:
            mistakes.append(diagnosis(clause, own, stuck).at(number))
    except Mistake as mistake:
        mistakes.append(mistake.at(number))
    return Line(number, UNREAD, opens)


def _own_words(clauses: Sequence[tuple[Word, ...] | Node], on_a_board: bool) -> OwnWords:
    """A first look for what the text names, so that its names can take priority over keywords."""
    names, dice = {"token", "square"} if on_a_board else set(), set()
    for clause in clauses:
        if isinstance(clause, Node):
            names.update(area.text for area in clause.parts)
            continue
        texts = [word.text for word in clause if word.text not in FILLERS]
        if on_a_board and texts[:1] == ["area"]:
            names.update(texts[1:2])
        if texts[:1] in (["die"], ["dice"]) and texts[2:3] == ["has"]:
            dice.add(texts[1])
        ends = [
            place for place, text in enumerate(texts) if text in ("to", "is", "from", "in", "=")
        ]
        name = texts[ends[0] - 1] if ends and ends[0] > 1 else None
        if name and (texts[0] in ("set", "setting") or (texts[0], texts[1]) == ("for", "each")):
            names.add(name)
        if (
            name
            and texts[0] == "choose"
            and name not in (*THINGS, *["where", "tokens"] * on_a_board)
        ):
            names.add(name)
        if texts[1:2] == ["starts"]:
            names.add(texts[0])
    kept = frozenset(name for name in names - RESERVED if not name.isdecimal())
    return OwnWords(kept, frozenset(dice), on_a_board)
