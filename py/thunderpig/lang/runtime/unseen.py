"""Deals the cards that a seat cannot see among the places that it cannot see into."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from random import Random

from thunderpig.core.game import Face
from thunderpig.lang.check.terms import Variable
from thunderpig.lang.runtime.lists import Bag, bag


class Unseen:
    """`whole` has each pile's cards. Each lot `in_sight` has the piles that it may be from."""

    def __init__(
        self,
        whole: Mapping[Variable, Counter[Face]],
        in_sight: Iterable[tuple[Bag, Sequence[Variable]]],
        source: Random,
    ) -> None:
        self._source, left = source, {pile: cards.copy() for pile, cards in whole.items()}
        self._any = [card for cards in whole.values() for card in cards.elements()] or [0]
        for cards, piles in sorted(in_sight, key=lambda lot: len(lot[1])):
            seen = Counter(cards)
            for pile in piles:
                left[pile], seen = left[pile] - seen, seen - left[pile]
        self._left = {
            pile: source.sample(list(cards.elements()), cards.total())
            for pile, cards in left.items()
        }

    def dealt(self, count: int, piles: Sequence[Variable]) -> Bag:
        """If too few are left, the game has made more cards, and any of its own may be among them."""
        cards: list[Face] = []
        for _ in range(count):
            stocks = [self._left[pile] for pile in piles if self._left.get(pile)]
            if stocks[1:]:
                stocks = self._source.choices(stocks, list(map(len, stocks)))
            cards.append(stocks[0].pop() if stocks else self._source.choice(self._any))
        return bag(cards)
