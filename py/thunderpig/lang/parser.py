"""Runs lark's parse tables over the words of one line.

Each word is read as whatever the grammar can take there, tried in this order: the start of a longer
phrase, one of the text's own names, a keyword, and any other name. So only RESERVED words cannot be
names, and a keyword that is added later gives way to a name that a saved text already uses.
"""

import json
import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import Any, NamedTuple

from thunderpig.core.files import packaged
from thunderpig.lang import limits
from thunderpig.lang.mistakes import Mistake
from thunderpig.lang.words import FILLERS, NUMBER_WORDS, PLURAL_WORDS, Word

# This list may never grow: a word on it cannot be anyone's name.
RESERVED = frozenset((
    *FILLERS, "and", "or", "not", "if", "otherwise", "is", "are", "has", "to", "from", "of", "in",
    "with", "you", "your", "they", "their", "them", "set", "add", "repeat", "choose", "roll", "everyone",
))  # fmt: skip
END = "$END"
_COORDINATE = re.compile(r"[a-z]\d{1,2}")
_LONGEST_PHRASE = 7


class Node(NamedTuple):
    """A phrase that the grammar names, or a word: then `kind` is in capitals, and `text` is set."""

    kind: str
    column: int
    parts: tuple["Node", ...] = ()
    text: str = ""
    depth: int = 0

    def walk(self) -> Iterator["Node"]:
        yield self
        for part in self.parts:
            yield from part.walk()


class OwnWords(NamedTuple):
    """What the text has named."""

    names: frozenset[str] = frozenset()
    dice: frozenset[str] = frozenset()
    has_board: bool = False


def is_for_boards(terminal: str) -> bool:
    return terminal.startswith(("B_", "_B_"))


class Stuck(Exception):
    """The line stops making sense at `column` (0 for its end), where one of `expected` would do."""

    def __init__(self, column: int, expected: Sequence[str]) -> None:
        self.column, self.expected = column, expected


class _Grammar(NamedTuple):
    phrases: dict[str, list[str]]
    actions: list[dict[str, int]]
    end: int
    rules: list[tuple[str, str | None, list[bool]]]
    by_first_word: dict[str, list[tuple[list[str], str]]]  # longest first


@cache
def grammar() -> _Grammar:
    try:
        tables: dict[str, Any] = json.loads(packaged("lang/grammar.json"))
    except OSError:  # a checkout, which has the grammar but not its tables
        from thunderpig.lang import lalr

        tables = lalr.tables()
    by_first_word: dict[str, list[tuple[list[str], str]]] = {}
    pairs = [
        (phrase.split(), name) for name, phrases in tables["phrases"].items() for phrase in phrases
    ]
    for phrase, name in sorted(pairs, key=lambda pair: (-len(pair[0]), pair[1])):
        by_first_word.setdefault(phrase[0], []).append((phrase, name))
    return _Grammar(**tables, by_first_word=by_first_word)


@lru_cache(maxsize=2048)
def parse(words: tuple[Word, ...], own: OwnWords) -> Node:
    """Raises Stuck or Mistake."""
    states, stack, place = [0], list[list[Node]](), 0
    words = tuple(word for word in words if not (word.kind == "word" and word.text in FILLERS))
    while True:
        readings = _readings(words, place, own) if place < len(words) else [(END, "", 1)]
        reading = next((each for each in readings if _can_take(states, each[0])), None)
        if reading is None:
            terminals = [*grammar().phrases, "NUMBER", "TEXT", "NAME", END]
            terminals = [each for each in terminals if own.has_board or not is_for_boards(each)]
            column = words[place].column if place < len(words) else 0
            raise Stuck(column, [each for each in terminals if _can_take(states, each)])
        terminal, text, length = reading
        if _reduce(states, stack, terminal):
            return stack[0][0]
        states.append(grammar().actions[states[-1]][terminal])
        stack.append([Node(terminal, words[place].column, text=text)])
        place += length


def _readings(words: Sequence[Word], place: int, own: OwnWords) -> Iterator[tuple[str, str, int]]:
    """The terminal, its text, and how many words it takes."""
    kind, text, _ = words[place]
    if kind != "word":
        yield kind, text, 1
        if kind == "SIDES" and own.has_board:
            yield "B_SQUARE", f"d{text}", 1
        return
    phrases = grammar().by_first_word.get(text, [])
    phrases = [each for each in phrases if own.has_board or not is_for_boards(each[1])]
    ahead = [
        word.text if word.kind == "word" else "" for word in words[place : place + _LONGEST_PHRASE]
    ]
    if ahead[:2] in (["times", ":"], ["time", ":"]):  # `repeat 3 times:` is no multiplication
        yield "_TIMES_OVER", text, 1
    for phrase, terminal in phrases:
        if len(phrase) > 1 and ahead[: len(phrase)] == phrase:
            yield terminal, " ".join(phrase), len(phrase)
    if text in own.dice:
        yield "DIE_NAME", text, 1
    if text in own.names and place:
        yield "NAME", text, 1
    yield from ((terminal, text, 1) for phrase, terminal in phrases if len(phrase) == 1)
    if own.has_board and _COORDINATE.fullmatch(text):
        yield "B_SQUARE", text, 1
    if text in NUMBER_WORDS:
        yield "NUMBER", NUMBER_WORDS[text], 1
    if text in PLURAL_WORDS:
        yield "PLURAL", PLURAL_WORDS[text], 1
    if text not in RESERVED and (text[0].isalpha() or text[0] == "_" or text[0] > "\u2e7f"):
        yield "NAME", text, 1


def _can_take(states: Sequence[int], terminal: str) -> bool:
    _, actions, end, rules, _ = grammar()
    trial = list(states)
    while (action := actions[trial[-1]].get(terminal)) is not None and action < 0:
        origin, _, kept = rules[-1 - action]
        del trial[len(trial) - len(kept) :]
        trial.append(actions[trial[-1]][origin])
        if terminal == END and trial[-1] == end:
            return True
    return action is not None


def _reduce(states: list[int], stack: list[list[Node]], terminal: str) -> bool:
    """Finishes every phrase that ends before `terminal`. True if that finished the line."""
    _, actions, end, rules, _ = grammar()
    while (action := actions[states[-1]][terminal]) < 0:
        origin, name, kept = rules[-1 - action]
        found, start = stack[len(stack) - len(kept) :], len(stack) - len(kept)
        nodes = [node for each, keep in zip(found, kept, strict=True) if keep for node in each]
        column = next((each[0].column for each in found if each), 1)
        if name:
            depth = 1 + max((node.depth for node in nodes), default=0)
            if depth > limits.OPERATIONS_IN_A_CHAIN:
                raise Mistake(
                    "This line does too much at once. Split it into several lines.", column
                )
            nodes = [Node(name, column, tuple(nodes), depth=depth)]
        stack[start:], states[start + 1 :] = [nodes], []
        states.append(actions[states[-1]][origin])
        if terminal == END and states[-1] == end:
            return True
    return False
