"""A phrase is some words and their meaning. A form is a way to make up a phrase of one kind.

In a form's template, `[a|b]` is either wording and `{kind}` is any phrase of that kind, in brackets
unless it is an atom. `{kind!}` never has brackets. The meaning is given the table, and then the
value of each of those phrases.

A form's `needs` are tags that must hold where it is written: `you` where there is a `you`, `loop`
inside one, and so on. That is what keeps a text valid.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from random import Random
from textwrap import indent
from typing import NamedTuple

HOLE = re.compile(r"\{([a-z ]+)(!?)\}")
WORDINGS = re.compile(r"\[([^\]]*)\]")
LITERALS = {"digit", "pips", "count", "word", "coordinate", "tally"}
DEEPEST_VALUE = 2


class Phrase(NamedTuple):
    words: str
    read: Callable
    is_atom: bool = False


class Form(NamedTuple):
    write: Callable
    needs: frozenset
    weight: float
    is_leaf: bool


@dataclass
class Draft:
    """What the whole of one text shares."""

    source: Random
    forms: dict
    facts: set  # tags that hold from here on, wherever a line is written
    board: object = None
    dice: list = field(default_factory=list)
    labels: list = field(default_factory=list)
    worths: dict = field(default_factory=dict)  # of the boxes that have rules
    rules: list = field(default_factory=list)


@dataclass(frozen=True)
class Scope:
    """A place in a text."""

    draft: Draft
    tags: frozenset = frozenset()
    blocks: int = 0
    depth: int = 0

    @property
    def source(self):
        return self.draft.source

    def has(self, tag):
        return tag in self.tags or tag in self.draft.facts

    def having(self, tags):
        return replace(self, tags=self.tags | set(tags.split()))

    def without(self, tags):
        return replace(self, tags=self.tags - set(tags.split()))

    def chance(self, share):
        return self.source.random() < share

    def worded(self, template):
        return WORDINGS.sub(lambda found: self.source.choice(found[1].split("|")), template)

    def write(self, kind):
        tags = self.tags | self.draft.facts
        forms = [each for each in self.draft.forms[kind] if each.needs <= tags]
        if self.depth >= DEEPEST_VALUE:
            forms = [each for each in forms if each.is_leaf] or forms
        [chosen] = self.source.choices(forms, [each.weight for each in forms])
        return chosen.write(self)

    def filled(self, template, meaning=lambda t, value: value):
        parts, inner = [], replace(self, depth=self.depth + 1)

        def fill(hole):
            parts.append(part := inner.write(hole[1]))
            return part.words if part.is_atom or hole[2] else f"({part.words})"

        words = HOLE.sub(fill, self.worded(template))
        return Phrase(words, lambda t: meaning(t, *[part.read(t) for part in parts]))

    def line(self):
        return replace(self, depth=0).write("line")

    def block(self, most=2):
        inner = replace(self, blocks=self.blocks + 1)
        inner = inner.without("nesting") if inner.blocks > 2 else inner
        return in_order(*[inner.line() for _ in range(self.source.randint(1, most))])

    def under(self, opener, body):
        """The words of a block, which may follow its colon if it is one plain line."""
        if ":" not in body.words and "\n" not in body.words and self.chance(0.5):
            return f"{opener}: {body.words}"
        return f"{opener}:\n{indent(body.words, '    ')}"


def in_order(*lines):
    def read(t):
        for line in lines:
            line.read(t)

    return Phrase("\n".join(line.words for line in lines), read)


def custom(write, needs="", weight=1, is_leaf=False):
    """A form that a function of the scope writes."""
    return Form(write, frozenset(needs.split()), weight, is_leaf)


def form(template, meaning, needs="", weight=1, *, fact=None, is_atom=False):
    def write(scope):
        if fact:
            scope.draft.facts.add(fact)
        return scope.filled(template, meaning)._replace(is_atom=is_atom)

    return custom(write, needs, weight, {kind for kind, _ in HOLE.findall(template)} <= LITERALS)


def atom(template, meaning, needs="", weight=1):
    return form(template, meaning, needs, weight, is_atom=True)


def named(template, name, needs="", weight=1):
    return atom(template, lambda t: t.names[name], needs, weight)


def fixed(template, value, needs="", weight=1):
    return atom(template, lambda t: value, needs, weight)


def any_of(kind, convert=lambda t, value: value, needs="", weight=1):
    """A phrase of another kind, standing for one of this kind."""

    def write(scope):
        phrase = scope.write(kind)
        return phrase._replace(read=lambda t: convert(t, phrase.read(t)))

    return custom(write, needs, weight, is_leaf=True)
