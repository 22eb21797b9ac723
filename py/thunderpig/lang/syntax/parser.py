"""Runs lark's parse tables over the words of one line. A test holds it equal to lark's own parser.

Each word is read as whatever the grammar can take there, tried in this order: the start of a longer
phrase, one of the text's own names, a keyword, and any other name. So only reserved words cannot be
names, and a keyword that is added later gives way to a name that a saved text already uses.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from thunderpig.lang import limits
from thunderpig.lang.mistakes import Mistake, Spot
from thunderpig.lang.syntax.grammar import END, grammar, is_for_boards
from thunderpig.lang.syntax.own_words import OwnWords
from thunderpig.lang.syntax.words import FILLERS, NUMBER_WORDS, PLURAL_WORDS, RESERVED, Piece

_COORDINATE = re.compile(r"[a-z]\d{1,2}")
_LONGEST_PHRASE = 7


class Leaf(NamedTuple):
    """One or more words, read as a terminal of the grammar."""

    terminal: str
    text: str
    column: int
    meaning: str = ""
    length: int = 1
    kind: str = ""  # of token, if that was written in the place of `token`


class Branch(NamedTuple):
    """What a named rule of the grammar has matched."""

    name: str
    parts: tuple["Part", ...]
    column: int
    depth: int


Part: TypeAlias = Leaf | Branch | None


class Stuck(Exception):
    """The line stops making sense at `column`, which is 0 for its end."""

    def __init__(self, column: int) -> None:
        self.column = column


@lru_cache(maxsize=2048)
def parse(pieces: tuple[Piece, ...], own: OwnWords) -> Branch:
    """Raises Stuck or Mistake."""
    driver = Driver()
    for leaf in leaves(pieces, own, driver.can_take):
        driver.take(leaf)
    return driver.result()


def leaves(
    pieces: Sequence[Piece], own: OwnWords, can_take: Callable[[str], bool]
) -> Iterator[Leaf]:
    """Each must be taken before the next is asked for. The last is the end of the line."""
    pieces = [each for each in pieces if not (each.kind == "word" and each.text in FILLERS)]
    place = 0
    while place <= len(pieces):
        is_at_end = place == len(pieces)
        readings = [Leaf(END, "", 0)] if is_at_end else _readings(pieces, place, own)
        leaf = next((each for each in readings if can_take(each.terminal)), None)
        if leaf is None:
            raise Stuck(0 if is_at_end else pieces[place].column)
        yield leaf
        place += leaf.length


def _readings(pieces: Sequence[Piece], place: int, own: OwnWords) -> Iterator[Leaf]:
    kind, text, column = pieces[place]
    if kind != "word":
        yield Leaf(kind, text, column)
        if kind == "SIZE" and own.has_board:
            yield Leaf("B_SQUARE", f"d{text}", column)
        return
    nearby = pieces[place : place + _LONGEST_PHRASE]
    ahead = [each.text if each.kind == "word" else "" for each in nearby]
    keywords = [
        Leaf(terminal, " ".join(words), column, meaning, len(words))
        for words, terminal, meaning in grammar().by_first_word.get(text, ())
        if ahead[: len(words)] == words and (own.has_board or not is_for_boards(terminal))
    ]
    if own.kinds:
        from thunderpig.lang.syntax.kind_words import about_a_kind

        yield from about_a_kind(ahead, own.kinds, column)
    if ahead[:2] in (["times", ":"], ["time", ":"]):  # `repeat 3 times:` is no multiplication
        yield Leaf("_TIMES_OVER", text, column)
    yield from (each for each in keywords if each.length > 1)
    if text in own.dice:
        yield Leaf("DIE_NAME", text, column)
    if text in own.names and place:
        yield Leaf("NAME", text, column)
    yield from (each for each in keywords if each.length == 1)
    if own.has_board and _COORDINATE.fullmatch(text):
        yield Leaf("B_SQUARE", text, column)
    if text in NUMBER_WORDS:
        yield Leaf("NUMBER", NUMBER_WORDS[text], column)
    if text in PLURAL_WORDS:
        yield Leaf("PLURAL", PLURAL_WORDS[text], column)
    if text not in RESERVED and (text[0].isalpha() or text[0] == "_" or text[0] > "\u2e7f"):
        yield Leaf("NAME", text, column)


class Driver:
    """An LALR parser that can be asked what it would take next."""

    def __init__(self) -> None:
        _, self._actions, self._end, self._rules, _ = grammar()
        self._states = [0]
        self._stack: list[list[Part]] = []
        self._columns: list[int] = []  # where each entry of the stack starts

    def can_take(self, terminal: str) -> bool:
        actions, trial = self._actions, list(self._states)
        while (action := actions[trial[-1]].get(terminal)) is not None and action < 0:
            rule = self._rules[-1 - action]
            del trial[len(trial) - rule.length :]
            trial.append(actions[trial[-1]][rule.origin])
            if terminal == END and trial[-1] == self._end:
                return True
        return action is not None

    def take(self, leaf: Leaf) -> None:
        while (action := self._actions[self._states[-1]][leaf.terminal]) < 0:
            self._reduce(-1 - action)
            if leaf.terminal == END and self._states[-1] == self._end:
                return
        self._states.append(action)
        self._stack.append([leaf])
        self._columns.append(leaf.column)

    def result(self) -> Branch:
        [[line]] = self._stack
        assert isinstance(line, Branch)
        return line

    def _reduce(self, number: int) -> None:
        origin, name, length, kept = self._rules[number]
        start = len(self._stack) - length
        column, parts = self._columns[start], list[Part]()
        for place in kept:
            if place is None:
                parts.append(None)
            elif parts:
                parts += self._stack[start + place]
            else:  # a long list grows in place, and is not copied for each item
                parts = self._stack[start + place]
        if name:
            depth = 1 + max((each.depth for each in parts if isinstance(each, Branch)), default=0)
            if depth > limits.OPERATIONS_IN_A_CHAIN:
                advice = "This line does too much at once. Split it into several lines."
                raise Mistake(advice, Spot(column=column))
            parts = [Branch(name, tuple(parts), column, depth)]
        self._stack[start:] = [parts]
        del self._columns[start + 1 :], self._states[start + 1 :]
        self._states.append(self._actions[self._states[-1]][origin])
