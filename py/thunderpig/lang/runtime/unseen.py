"""Deals the cards that a seat cannot see among the places that it cannot see into."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from random import Random

from thunderpig.core.game import Face
from thunderpig.lang.check.terms import Variable
from thunderpig.lang.runtime.lists import Bag, bag


class Unseen:
    """`whole` has each pile's cards, and `in_sight` those that the seat can see, from any pile."""

    def __init__(
        self, whole: Mapping[Variable, Counter[Face]], in_sight: Iterable[Face], source: Random
    ) -> None:
        self._source, seen = source, Counter(in_sight)
        self._any = [card for cards in whole.values() for card in cards.elements()] or [0]
        self._left: dict[Variable, list[Face]] = {}
        for pile, cards in whole.items():
            left, seen = cards - seen, seen - cards
            self._left[pile] = source.sample(list(left.elements()), left.total())

    def dealt(self, count: int, piles: Sequence[Variable]) -> Bag:
        """If too few are left, the game has made more cards, and any of its own may be among them."""
        cards: list[Face] = []
        for _ in range(count):
            stocks = [self._left[pile] for pile in piles if self._left.get(pile)]
            if stocks[1:]:
                stocks = self._source.choices(stocks, list(map(len, stocks)))
            cards.append(stocks[0].pop() if stocks else self._source.choice(self._any))
        return bag(cards)
