"""A text that compiles, with the indexes that the checks share. Each is made once, in one pass."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import islice, takewhile
from typing import TypeVar

from thunderpig.lang.check.game import check
from thunderpig.lang.check.outline import Outline
from thunderpig.lang.check.terms import Kind
from thunderpig.lang.compiler import tree_of
from thunderpig.lang.mending import edits
from thunderpig.lang.mending.warnings.holdings import Holdings
from thunderpig.lang.mending.warnings.throws import Throws, throws_by_line
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.words import folded, plain, split_lines, typed_lines

N = TypeVar("N", bound=tree.Node)
_WORD = re.compile(r"\w+")


def _with_its_own(line: tree.Line) -> Iterator[tree.Line]:
    yield line
    for each in line.body:
        yield from _with_its_own(each)


class Study:
    """Lines that say the same are equal, so the indexes here go by a line's `id`."""

    def __init__(self, text: str) -> None:
        self.rows = typed_lines(text)
        self.text = text if self.rows == split_lines(text) else "\n".join(self.rows)
        self.rules = tree_of(text)[0]
        self.outline = Outline(self.rules, [])
        self.contents = self.outline.contents
        self.lines = self.contents.lines
        self.blocks = [self.rules.lines, *(line.body for line in self.lines if line.body)]
        self.holdings = Holdings(self.outline)
        self._owners = {id(each): line for line in self.lines for each in line.body}
        self._places = {id(each): n for block in self.blocks for n, each in enumerate(block)}
        self._by_row: dict[int, list[tree.Line]] = defaultdict(list)
        for line in self.lines:
            self._by_row[line.number].append(line)

    def every(self, wanted: type[N]) -> list[tuple[tree.Line, N]]:
        return self.contents.with_lines(wanted)

    def owner_of(self, line: tree.Line) -> tree.Line | None:
        return self._owners.get(id(line))

    def around(self, line: tree.Line) -> Iterator[tree.Line]:
        """The lines that own it, from the inside out."""
        owner = self.owner_of(line)
        while owner:
            yield owner
            owner = self.owner_of(owner)

    def beside(self, line: tree.Line) -> Sequence[tree.Line]:
        """The block that it is in."""
        owner = self.owner_of(line)
        return owner.body if owner else self.rules.lines

    def before(self, line: tree.Line, most: int = 10) -> Sequence[tree.Line]:
        """The nearest lines above it in its block. Looking no further keeps the checks linear."""
        place = self._places[id(line)]
        return self.beside(line)[max(place - most, 0) : place]

    def after(self, line: tree.Line, most: int = 10) -> Sequence[tree.Line]:
        place = self._places[id(line)] + 1
        return self.beside(line)[place : place + most]

    def later(self, line: tree.Line) -> Iterator[tree.Line]:
        """The lines after it, then those after the line that owns it, and so on to its section's end."""
        return (it for each in (line, *self.around(line))[:-1] for it in self.after(each))

    def until_the_next_roll(self, line: tree.Line) -> Iterator[tree.Line]:
        """The first of the later lines, with those that they own."""
        lines = (it for each in self.later(line) for it in _with_its_own(each))
        return takewhile(lambda it: not isinstance(it.phrase, tree.Roll), islice(lines, 40))

    def time_of(self, line: tree.Line) -> tree.Time | None:
        top = [line, *self.around(line)][-1].phrase
        return top.time if isinstance(top, tree.Section) else None

    def is_in(self, line: tree.Line, *kinds: type[tree.Phrase]) -> bool:
        return any(isinstance(each.phrase, kinds) for each in self.around(line))

    @property
    def turn(self) -> tree.Line:
        """The section that holds the play."""
        sections = self.outline.sections
        return sections.get(tree.Time.ON_YOUR_TURN) or sections[tree.Time.EACH_ROUND]

    @property
    def is_for_one(self) -> bool:
        return self.outline.player_counts[-1] == 1

    @cached_property
    def facts(self) -> set[tree.Fact]:
        return {each.fact for each in self.contents.every(tree.Known)}

    def number(self, value: tree.Expression | None) -> int | None:
        """If it is a plain number, or a setting, which counts as its usual value."""
        match value:
            case tree.Number(number):
                return number
            case tree.Negative(tree.Number(number)):
                return -number
            case tree.Name(name) if name in self.outline.settings:
                return self.outline.settings[name].default
        return None

    @property
    def rounds(self) -> int | None:
        heading = self.outline.rounds
        return self.number(heading.count if heading else tree.Name("rounds"))

    @cached_property
    def numbers(self) -> set[int]:
        """All that the rules mention."""
        written = {each.value for each in self.contents.every(tree.Number)}
        for players in self.contents.every(tree.Players):
            written |= {players.fewest, players.most or 0}
        return written | {each.default for each in self.outline.settings.values()}

    @cached_property
    def passed_squares(self) -> set[int]:
        """Those where no token can stop, because a link carries it on."""
        board = self.outline.board
        if not board or self.contents.has(tree.Send, tree.Put, tree.MoveTo):
            return set()
        starts = {square for squares in board.starts.values() for square in squares}
        return board.links.keys() - starts - {each.to for each in board.links.values()}

    def spare_name(self, wanted: str) -> str:
        """For a fix that needs a name of its own."""
        holdings = self.holdings
        while holdings.looks[wanted] or wanted in holdings.shared or wanted in holdings.each_has:
            wanted += "2"
        return wanted

    def is_a_number(self, place: tree.Expression) -> bool:
        if not isinstance(place, tree.Name | tree.Owned):
            return False
        return self._kinds.get(tree.name_in(place).text) is Kind.NUMBER

    @cached_property
    def _kinds(self) -> dict[str, Kind]:
        return {name: each.kind for name, each in check(self.rules, []).names.named.items()}

    def throws_at(self, line: tree.Line) -> Throws:
        """What the roll may be as that line begins."""
        return self._throws.get(id(line))

    @cached_property
    def _throws(self) -> dict[int, Throws]:
        return throws_by_line(self.outline)

    def on_row(self, number: int) -> Sequence[tree.Line]:
        return self._by_row[number]

    def starts_its_row(self, line: tree.Line) -> bool:
        owner = self.owner_of(line)
        return owner is None or owner.number != line.number

    def indent_of(self, line: tree.Line) -> str:
        return edits.indent_of(self.rows[line.number - 1])

    def is_one_sentence(self, number: int) -> bool:
        """Whether a row of English gave several lines. Their columns only count them off."""
        columns = [each.at.column for each in self.on_row(number)[:2]]
        return columns[1:] == [columns[0] + 1]

    def span_of(self, line: tree.Line) -> tuple[int, int]:
        """Where in its row a line's own words start and end, or else its whole sentence."""
        row, start = self.rows[line.number - 1], line.at.column - 1
        starts = [each.at.column - 1 for each in self.on_row(line.number)]
        end = len(row.rstrip()) - len(edits.comment_of(row))
        if self.is_one_sentence(line.number):
            return starts[0], end
        return start, min((each for each in starts if each > start), default=end)

    def written(self, line: tree.Line) -> str:
        start, end = self.span_of(line)
        return plain(self.rows[line.number - 1][start:end]).strip()

    def words(self, line: tree.Line) -> str:
        """As it was written, in small letters and without signs, for where the wording is the trap."""
        return " ".join(_WORD.findall(folded(self.written(line))))

    def says(self, line: tree.Line, pattern: str) -> bool:
        """Whether these whole words are among its own."""
        return bool(re.search(rf"\b(?:{pattern})\b", self.words(line)))
