"""Finds which phrases a line is made of. Each kind is tried once at each word, so it cannot take long."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from typing import Generic, NamedTuple, TypeAlias, TypeVar, cast

from thunderpig.lang.syntax.english.patterns import (
    FINDERS,
    WITH_SECRETS,
    Meaning,
    OneOf,
    Parts,
    Phrase,
    Slot,
    has_row_phrases,
    phrases_of,
    with_cards,
    with_rows,
)
from thunderpig.lang.syntax.english.talk import Talk
from thunderpig.lang.syntax.english.wording import Word
from thunderpig.lang.syntax.made_names import MadeNames

T = TypeVar("T")
_Filled: TypeAlias = tuple[tuple[Slot, "Match"], ...]
_Progress: TypeAlias = dict[int, _Filled]  # by the place that it has reached


class Match(NamedTuple):
    meaning: Meaning
    slots: _Filled
    words: Sequence[Word]

    def read(self, talk: Talk) -> object:
        """From left to right, so that `it` can mean what was said before."""
        slots = {
            slot.name: Later(match, talk) if slot.is_later else match.read(talk)
            for slot, match in self.slots
            if slot.name != "_"
        }
        return self.meaning(talk, **slots)


class Later(Generic[T]):
    """Part of a phrase that is read only when the phrase has settled who it is about."""

    def __init__(self, match: Match, talk: Talk) -> None:
        self.words = match.words
        self.read = cast("Callable[[], T]", lambda: match.read(talk))

    def says(self, *words: str) -> bool:
        return any(not word.forms.isdisjoint(words) for word in self.words)


class Outcome(NamedTuple):
    match: Match | None
    furthest: int  # how many words made sense


@lru_cache(maxsize=2048)
def matched(kind: str, words: tuple[Word, ...], names: MadeNames) -> Outcome:
    chart = _Chart(words, names)
    return Outcome(chart.matches(kind, 0).get(len(words)), chart.furthest)


def _grows(phrase: Phrase, kind: str) -> bool:
    """Whether it starts with a phrase of its own kind, as `<sum> plus <product>` does."""
    return isinstance(first := phrase.parts[0], Slot) and first.kind == kind


@lru_cache(maxsize=8192)
def starting_with(kind: str, forms: frozenset[str]) -> Sequence[Phrase]:
    phrases = (each for each in phrases_of(kind) if not _grows(each, kind))
    return [each for each in phrases if each.openings is None or each.openings & forms]


@cache
def growing(kind: str) -> Sequence[Phrase]:
    return [each for each in phrases_of(kind) if _grows(each, kind)]


class _Chart:
    def __init__(self, words: Sequence[Word], names: MadeNames) -> None:
        self._words, self._names, self.furthest = words, names, 0
        extra = WITH_SECRETS if names.picks or names.hides_dice else frozenset()
        self._forms = [
            *(word.forms | extra if extra else word.forms for word in words),
            frozenset(),
        ]
        self._said = frozenset[str]().union(*self._forms)
        self._found: dict[tuple[str, int], dict[int, Match]] = {}

    def matches(self, kind: str, start: int) -> dict[int, Match]:
        """By where each ends, the longest first."""
        if (kind, start) not in self._found:
            self._found[kind, start] = {}
            if start < len(self._words) and (found := self._search(kind, start)):
                self._found[kind, start] = dict(sorted(found.items(), reverse=True))
                self.furthest = max(self.furthest, *found)
        return self._found[kind, start]

    def _search(self, kind: str, start: int) -> dict[int, Match]:
        words = self._words
        if find := FINDERS.get(kind):
            ends = find(words, start, self._names)
            return {end: Match(meaning, (), words[start:end]) for end, meaning in ends}
        found: dict[int, Match] = {}

        def keep(phrase: Phrase, progress: _Progress) -> None:
            for end, slots in progress.items():
                found.setdefault(end, Match(phrase.meaning, slots, words[start:end]))

        if self._names.rows and has_row_phrases(kind):
            found = self._search(with_rows(kind), start)
        if self._names.cards and (overlay := with_cards(kind)):
            found = self._search(overlay, start) | found
        for phrase in starting_with(kind, self._forms[start]):
            if not any(map(self._said.isdisjoint, phrase.needs)):
                keep(phrase, self._follow(phrase.parts, {start: ()}))
        grown = set[int]()
        while growing(kind) and (fresh := sorted(found.keys() - grown, reverse=True)):
            grown.update(fresh)
            for phrase in growing(kind):
                if any(map(self._said.isdisjoint, phrase.needs)):
                    continue
                first = cast("Slot", phrase.parts[0])
                so_far: _Progress = {end: ((first, found[end]),) for end in fresh}
                keep(phrase, self._follow(phrase.parts[1:], so_far))
        return found

    def _follow(self, parts: Parts, progress: _Progress) -> _Progress:
        for part in parts:
            onward: _Progress = {}
            if isinstance(part, str):
                onward = {at + 1: so for at, so in progress.items() if part in self._forms[at]}
            elif isinstance(part, OneOf):
                for way in part.ways:
                    if way and isinstance(way[0], str) and len(progress) == 1:
                        [at] = progress
                        if way[0] not in self._forms[at]:  # the usual case, so it is made quick
                            continue
                    onward = self._follow(way, progress) | onward
            elif isinstance(part, Slot):
                # Earlier parts take all the words that they can.
                for at, slots in sorted(progress.items(), reverse=True):
                    for end, match in self.matches(part.kind, at).items():
                        onward.setdefault(end, (*slots, (part, match)))
            else:
                onward = {at: so for at, so in progress.items() if part.fits(self._words, at)}
            if not onward:
                return onward
            progress = onward
        return progress
