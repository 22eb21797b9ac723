"""What a check finds, and the fixes that it offers. No text is changed until a fix is asked for."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple, TypeAlias, TypeVar

from thunderpig.lang.mistakes import Spot
from thunderpig.lang.remarks import Remark
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.printer.phrases import phrase_text
from thunderpig.lang.syntax.printer.values import Style

N = TypeVar("N", bound=tree.Node)
YOU, THEY = tree.Player(tree.Person.YOU), tree.Player(tree.Person.THEY)
THE_ROLL = tree.Known(tree.Fact.THE_ROLL)


class Reword(NamedTuple):
    """New words for a line's own phrase. The lines that it owns stay."""

    line: tree.Line
    words: str


class Drop(NamedTuple):
    """Takes a line out, with those that it owns."""

    line: tree.Line


class Insert(NamedTuple):
    """New rows beside a line, lined up with it. Those after it go after the lines that it owns."""

    line: tree.Line
    words: str
    is_after: bool = True


class Splice(NamedTuple):
    """Changes a few characters of a row."""

    at: Spot
    length: int
    words: str


Edit: TypeAlias = Reword | Drop | Insert | Splice


class Offer(NamedTuple):
    """Of several with one label, only the first that compiles is shown."""

    label: str
    edits: Sequence[Edit]


class Finding(NamedTuple):
    at: Spot
    code: str
    message: str
    offers: Sequence[Offer]  # the likeliest first

    @property
    def remark(self) -> Remark:
        return Remark(self.at.line, self.at.column, "warning", self.code, self.message)


def said(node: tree.Node) -> str:
    """In plain rules."""
    if isinstance(node, tree.Phrase):
        return phrase_text(node, Style())
    assert isinstance(node, tree.Expression)
    return Style().value(node)


def verbatim(words: str) -> tree.Expression:
    """A value that prints as just these words."""
    return tree.Name(words)


def writing(line: tree.Line, new: str | tree.Phrase, label: str = "") -> Offer:
    words = new if isinstance(new, str) else said(new)
    return Offer(label or f"Write `{words}`", [Reword(line, words)])


def swapping(line: tree.Line, old: tree.Node, new: tree.Node, label: str = "") -> Offer:
    return writing(line, swapped(line.phrase, lambda node: new if node is old else None), label)


def dropping(line: tree.Line, label: str = "Take this line out") -> Offer:
    return Offer(label, [Drop(line)])


def in_place_of_the_roll(lines: Iterable[tree.Line], new: tree.Expression) -> list[Reword]:
    uses = (each for each in lines if THE_ROLL in each.phrase.walk())
    return [Reword(each, said(with_each(each.phrase, THE_ROLL, new))) for each in uses]


def with_each(node: N, old: tree.Node, new: tree.Node) -> N:
    """A copy, with `new` for every part that says the same as `old`."""
    return swapped(node, lambda part: new if part == old else None)


def swapped(node: N, new_for: Callable[[tree.Node], tree.Node | None]) -> N:
    """A copy, in which each part that `new_for` has an answer for is replaced."""

    def copy(part: Any) -> Any:
        if type(part) is tuple:
            return tuple(map(copy, part))
        if not isinstance(part, tree.Node):
            return part
        return new_for(part) or replace(part, **{key: copy(it) for key, it in vars(part).items()})

    return copy(node)  # type: ignore[no-any-return]
