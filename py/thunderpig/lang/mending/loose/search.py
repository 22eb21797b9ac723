"""Finds the cheapest way to read a line. It is syntax/english/matching.py, with prices."""

from collections import defaultdict
from typing import NamedTuple, TypeAlias

from thunderpig.lang.mending.loose.prices import FULL_STOP, FULL_STOP_PRICE, Kept, Option, Prices
from thunderpig.lang.mending.loose.safety import is_recognisable
from thunderpig.lang.syntax.english.matching import growing, starting_with
from thunderpig.lang.syntax.english.patterns import FINDERS, OneOf, Parts, Slot

_DEAREST = 10
_MOST_STEPS = 60_000


class Way(NamedTuple):
    price: float
    kept: Kept


_Ways: TypeAlias = dict[int, Way]  # the cheapest to each place
_NO_WORDS = Way(0, ())


def cheapest(kind: str, prices: Prices) -> Way | None:
    search, length = _Search(prices), len(prices.words)
    whole = [
        Way(way.price + rest, way.kept)
        for end, way in search.ways(kind, 0).items()
        if (rest := prices.leaving_out(end, length)) is not None
        and is_recognisable(way.kept, prices)
    ]
    return min(
        (way for way in whole if way.price <= _DEAREST), key=lambda way: way.price, default=None
    )


def _offer(ways: _Ways, end: int, price: float, kept: Kept, more: Kept) -> None:
    if price <= _DEAREST and (end not in ways or price < ways[end].price):
        ways[end] = Way(price, kept + more)


class _Search:
    def __init__(self, prices: Prices) -> None:
        self._prices, self._steps = prices, 0
        self._options = [prices.options(at) for at in range(len(prices.words) + 1)]
        self._by_form: list[dict[str, list[Option]]] = [defaultdict(list) for _ in self._options]
        for options, by_form in zip(self._options, self._by_form, strict=True):
            for option in options:
                for form in option.word.forms:
                    by_form[form].append(option)
        self._forms = [frozenset((*each, ".")) for each in self._by_form]
        self._found: dict[tuple[str, int], _Ways] = {}

    def ways(self, kind: str, start: int) -> _Ways:
        if (kind, start) not in self._found:
            self._found[kind, start] = {}
            if self._options[start] and self._steps < _MOST_STEPS:
                find = self._found_by_a_finder if kind in FINDERS else self._found_by_phrases
                self._found[kind, start] = find(kind, start)
        return self._found[kind, start]

    def _found_by_a_finder(self, kind: str, start: int) -> _Ways:
        words, ways = self._prices.words, _Ways()
        if kind.startswith("plain_") and kind != "plain_statement":
            return ways  # slow to try everywhere, and a story is seldom told in the plain grammar
        for place, word, price in self._options[start]:
            if kind == "plain_statement" and (price or word.text not in ("say", "choose", "do")):
                continue
            line = (word, *words[place + 1 :])
            for length, _ in FINDERS[kind](line, 0, self._prices.names):
                _offer(ways, place + length, price, (), tuple(enumerate(line[:length], place)))
        return ways

    def _found_by_phrases(self, kind: str, start: int) -> _Ways:
        ways = _Ways()
        for phrase in starting_with(kind, self._forms[start]):
            for end, way in self._follow(phrase.parts, {start: _NO_WORDS}).items():
                _offer(ways, end, *way, ())
        fresh = dict(ways)
        while fresh and growing(kind):
            before = dict(ways)
            for phrase in growing(kind):
                for end, way in self._follow(phrase.parts[1:], fresh).items():
                    _offer(ways, end, *way, ())
            fresh = {end: way for end, way in ways.items() if way is not before.get(end)}
        return ways

    def _follow(self, parts: Parts, ways: _Ways) -> _Ways:
        for part in parts:
            onward = _Ways()
            self._steps += len(ways)
            if isinstance(part, str):
                for at, way in ways.items():
                    for place, word, price in self._by_form[at].get(part, ()):
                        _offer(onward, place + 1, way.price + price, way.kept, ((place, word),))
                    if part == "." and way.kept:
                        _offer(onward, at, way.price + FULL_STOP_PRICE, way.kept, (FULL_STOP,))
            elif isinstance(part, OneOf):
                for each in part.ways:
                    if (
                        each
                        and isinstance(each[0], str)
                        and not any(each[0] in self._forms[at] for at in ways)
                    ):
                        continue
                    for end, way in self._follow(each, ways).items():
                        _offer(onward, end, *way, ())
            elif isinstance(part, Slot):
                for at, way in ways.items():
                    for end, more in self.ways(part.kind, at).items():
                        _offer(onward, end, way.price + more.price, way.kept, more.kept)
            else:
                words = self._prices.words
                onward = {at: way for at, way in ways.items() if part.fits(words, at)}
            if not (ways := onward):
                break
        return ways
