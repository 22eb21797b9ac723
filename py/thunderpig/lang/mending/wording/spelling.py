"""Respells the words that nothing knows, several at once."""

import re
from collections.abc import Iterator
from itertools import product

from thunderpig.lang.mending.wording.chatter import is_spelt_right
from thunderpig.lang.mending.wording.nearness import Near, nearest
from thunderpig.lang.mending.wording.slips import Wording, in_the_case_of, unquoted

WORD = re.compile(r"(?<![\w'])\d*([^\W\d_]+\d*)(?!\w|'(?!s\b)\w)")
_MOST_RESPELT = 5
_LEFT_AS_IT_IS = 2.2
_SHORT_WORDS = frozenset(
    ("a", "as", "if", "to", "at", "of", "is", "it", "go", "on", "or", "up", "in", "no")
)


def unknown_words(words: str, known: frozenset[str]) -> list[re.Match[str]]:
    return [
        found
        for found in WORD.finditer(unquoted(words))
        if found[1].casefold() not in known and not re.fullmatch(r"\w\d*|es|st|nd|rd|th", found[1])
    ]


def respellings(words: str, known: frozenset[str]) -> Iterator[Wording]:
    """The likeliest first. There is always one, if only the words as they are."""
    slips = [
        (found, options)
        for found in unknown_words(words, known)[: 2 * _MOST_RESPELT]
        if (options := _options(found[1].casefold(), known))
    ][:_MOST_RESPELT]
    ways = product(*([*options, Near(_LEFT_AS_IT_IS, "")] for _, options in slips))
    for way in sorted(ways, key=lambda each: sum(near.cost for near in each)):
        new = words
        for (found, _), near in reversed(list(zip(slips, way, strict=True))):
            if near.word:
                new = (
                    new[: found.start(1)]
                    + in_the_case_of(found[1], near.word)
                    + new[found.end(1) :]
                )
        yield Wording(new, all(near.is_sure for near in way if near.word))


def respelt_at(words: str, column: int, known: frozenset[str]) -> Iterator[str]:
    """For a slip that makes another real word, which shows only by where the reader gets stuck."""
    for found in WORD.finditer(unquoted(words)):
        word = found[1].casefold()
        if found.start() < column <= found.end() and word in known and not is_spelt_right(word):
            for near in nearest(word, known):
                if near.is_sure:
                    yield words[: found.start(1)] + near.word + words[found.end(1) :]


def _options(word: str, known: frozenset[str]) -> list[Near]:
    if is_spelt_right(word) or len(word) > 20:
        return []
    splits = [Near(1.1, f"{word[:cut]} {word[cut:]}") for cut in _cuts(word, known)]
    near = () if word[-1].isdigit() else nearest(word, known)
    return sorted([*near, *splits])[:3]


def _cuts(word: str, known: frozenset[str]) -> Iterator[int]:
    """Where two words may have been run together."""

    def is_a_word(part: str) -> bool:
        return part.isdecimal() or part in _SHORT_WORDS or (len(part) > 2 and part in known)

    for cut in range(1, len(word)):
        if is_a_word(word[:cut]) and is_a_word(word[cut:]):
            yield cut
