"""A whole text: its lines, and what stands between them for the reader."""

from collections.abc import Iterable
from typing import TypeAlias

from thunderpig.lang.syntax.tree.base import Node, Phrase


class Note(Node):
    """`note: any words`"""

    text: str


class Comment(Node):
    """A line that holds only a comment, with its `#`."""

    text: str


class Blank(Node):
    """An empty line."""


Aside: TypeAlias = Note | Comment | Blank


class Unread(Phrase):
    """Words that could not be read, as they were written."""

    text: str


class Line(Node):
    """A phrase, with the lines that it owns."""

    phrase: Phrase
    body: tuple["Line", ...] = ()
    is_inline: bool = False  # its body starts after its colon: `if pot is 0: you win`
    above: tuple[Aside, ...] = ()
    comment: str = ""  # at its end, with the spaces before it

    @property
    def number(self) -> int:
        return self.at.line


class Rules(Node):
    """A whole text."""

    lines: tuple[Line, ...]
    below: tuple[Aside, ...] = ()


def all_lines(lines: Iterable[Line]) -> list[Line]:
    """These and all that they own, in the order of the text."""
    return [each for line in lines for each in (line, *all_lines(line.body))]
