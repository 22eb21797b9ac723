"""The book of phrases. Each is a pattern of words, and the function that says what it means.

    @phrase("deed", "(pay|give) <amount> to <who:receiver> [too]")
    def _give(talk: Talk, amount: Amount, receiver: Who) -> Lines: ...

`<amount>` is any phrase of that kind, and is passed by that name or by the one after a colon.
`<amount…>` is passed as a `Later`, and `<amount:_>` is not passed.
`the` and `a` are only for the reader, but `a!`, `the!` and `you!` need
that word next, `~roll!` needs any other, and `bare!` needs no article. A word takes an `s` and its likes
(see wording.py), unless it ends in `$`. Where two phrases of one kind cover the same words, the one
defined first is meant, unless the other `goes_first`.

Those of `row_phrase` are read only in a text that has lanes or a score card, and there they come first.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple, TypeAlias, TypeVar

from thunderpig.lang.syntax.english.wording import Word
from thunderpig.lang.syntax.made_names import MadeNames
from thunderpig.lang.syntax.words import FILLERS

Meaning: TypeAlias = Callable[..., object]
F = TypeVar("F", bound=Meaning)
# For a kind that no pattern can describe: where each one that starts here ends, and its meaning.
Finder: TypeAlias = Callable[[Sequence[Word], int, MadeNames], Iterable[tuple[int, Meaning]]]
_SIGNS = re.compile(r"<[\w:…]+>|\\.|[()\[\]|]|[^\s()\[\]|]+")


class Slot(NamedTuple):
    kind: str
    name: str
    is_later: bool


class Next(NamedTuple):
    """What the next word must be, or come after. It is not used up."""

    word: str

    def fits(self, words: Sequence[Word], at: int) -> bool:
        if self.word[0] == "~":
            return not Next(self.word[1:]).fits(words, at)
        return at < len(words) and (
            self.word in words[at].forms or self.word == (words[at].article or "bare")
        )


class OneOf(NamedTuple):
    ways: tuple["Parts", ...]  # one is empty if it can be left out


Parts: TypeAlias = tuple[str | Slot | Next | OneOf, ...]


class Phrase(NamedTuple):
    parts: Parts
    needs: tuple[frozenset[str], ...]  # a line must have a word from each of these
    meaning: Meaning
    openings: frozenset[str] | None  # the words that it can start with, if those can be listed


_PATTERNS: dict[str, list[tuple[str, Meaning]]] = defaultdict(list)
FINDERS: dict[str, Finder] = {}
_WITH_ROWS = " with rows"
# Kinds that only a text with secrets can have. Each of its words gets this form, so others skip them quickly.
OF_SECRETS, WITH_SECRETS = set[str](), frozenset(["<secrets>"])


def phrase(kind: str, *patterns: str, goes_first: bool = False) -> Callable[[F], F]:
    def add(meaning: F) -> F:
        place = 0 if goes_first else len(_PATTERNS[kind])
        _PATTERNS[kind][place:place] = [(pattern, meaning) for pattern in patterns]
        return meaning

    return add


def row_phrase(kind: str, *patterns: str) -> Callable[[F], F]:
    return phrase(with_rows(kind), *patterns)


def with_rows(kind: str) -> str:
    return kind + _WITH_ROWS


def fixed(kind: str, meanings: Mapping[object, str]) -> None:
    """Phrases that always mean the same."""

    def always(meaning: object) -> Meaning:
        return lambda talk, **_: meaning

    for meaning, pattern in meanings.items():
        phrase(kind, pattern)(always(meaning))


def same(kind: str, *patterns: str) -> None:
    """Phrases that mean just what the one slot in them does."""
    phrase(kind, *patterns)(lambda talk, **slots: next(iter(slots.values())))


def finder(kind: str) -> Callable[[Finder], Finder]:
    return lambda find: FINDERS.setdefault(kind, find)


@cache
def phrases_of(kind: str) -> Sequence[Phrase]:
    assert kind in _PATTERNS or has_row_phrases(kind), kind
    patterns = _PATTERNS.get(kind, ())
    read = ((_ways(iter(_SIGNS.findall(text))), meaning) for text, meaning in patterns)
    each = ((parts, meaning) for ways, meaning in read for parts in ways)
    return [Phrase(parts, _needs(parts), meaning, _openings(parts)) for parts, meaning in each]


def has_row_phrases(kind: str) -> bool:
    return with_rows(kind) in _PATTERNS


def with_cards(kind: str) -> str | None:
    """In a text that has a pile, the phrases of `cards_deed` come before those of `deed`."""
    return overlay if (overlay := f"cards_{kind}") in _PATTERNS else None


@cache
def every_word(*, with_cards: bool = False, with_rows: bool = False) -> frozenset[str]:
    kinds = [kind for kind in _PATTERNS if with_cards or not kind.startswith("card")]
    kinds = [kind for kind in kinds if with_rows or not kind.endswith(_WITH_ROWS)]
    text = " ".join(pattern for kind in kinds for pattern, _ in _PATTERNS[kind])
    return frozenset(sign for sign in _SIGNS.findall(text) if sign.isalpha())


def _ways(signs: Iterator[str]) -> tuple[Parts, ...]:
    """Reads up to the bracket that closes these."""
    ways: list[Parts] = [()]
    for sign in signs:
        if sign in (")", "]"):
            break
        if sign == "|":
            ways.append(())
        elif sign in ("(", "["):
            ways[-1] += (OneOf(_ways(signs) if sign == "(" else (*_ways(signs), ())),)
        elif sign[0] == "<" and sign[-1] == ">":
            kind, _, name = sign.strip("<>…").partition(":")
            ways[-1] += (Slot(kind, name or kind, "…" in sign),)
        elif sign[1:] and sign[-1] == "!":
            ways[-1] += (Next(sign[:-1]),)
        elif sign not in FILLERS:
            ways[-1] += (sign.removeprefix("\\"),)
    return tuple(ways)


def _needs(parts: Parts) -> tuple[frozenset[str], ...]:
    return tuple(words for part in parts[1:] if (words := _openings((part,))))


def _openings(parts: Parts) -> frozenset[str] | None:
    match parts:
        case (str(word), *_):
            return frozenset([word])
        case (Slot(kind), *_) if kind in OF_SECRETS:
            return WITH_SECRETS
        case (Next(), *rest):
            return _openings(tuple(rest))
        case (OneOf(ways), *rest):
            each = [_openings((*way, *rest)) for way in ways]
            return None if None in each else frozenset().union(*filter(None, each))
    return None
