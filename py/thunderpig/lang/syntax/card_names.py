"""Gathers a text's piles from its headings, and the words that their cards bring with them."""

import re
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from thunderpig.core.game import Face
from thunderpig.lang import limits
from thunderpig.lang.piles import STANDARD_PACK, Amount, Batch, Pile, Suited
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.words import folded

USUAL_PILE = "deck"


class CardNames(NamedTuple):
    piles: tuple[Pile, ...] = ()
    words: frozenset[str] = frozenset()  # the cards that are words, and have no suit
    sorts: frozenset[str] = frozenset()  # suits, colours and ranks
    events: frozenset[str] = frozenset()  # the piles that have only event cards

    @property
    def held(self) -> frozenset[str]:
        """The table's values that come with the piles."""
        return frozenset([tree.CARD.text, *(each.name for each in self.piles)])

    @property
    def usual(self) -> str:
        """The pile that is meant where a line names none."""

        def how_unlikely(pile: Pile) -> tuple[bool, ...]:
            return pile.name != USUAL_PILE, pile.holder != "deck", pile.name in self.events

        return min(self.piles, key=how_unlikely).name

    def pile_with(self, card: Face) -> str:
        has_it = (pile for pile in self.piles if any(card in each.cards for each in pile.batches))
        return next((pile.name for pile in has_it), self.usual)

    def are_moved_by(self, phrase: tree.Phrase) -> bool:
        """The plain grammar can read `take a card from the deck`, but not as it is meant."""
        match phrase:
            case tree.Take(tree.Number(), tree.Name(name)):  # `take 2 from the deck`
                return any(each.name == name for each in self.piles)
            case tree.Add(what) | tree.Take(what) | tree.Pick(what) | tree.Keep([what]):
                return what == tree.CARD
            case tree.Gain(_, what) | tree.Lose(_, what) | tree.ChooseOne(what):
                return what == tree.CARD
        return False


def sides_of(die: Face) -> int | None:
    """Of a card such as `d8`."""
    found = re.fullmatch(r"d(\d{1,4})", str(die))
    return int(found[1]) if found else None


def face_of(node: tree.Expression) -> Face:
    if isinstance(node, tree.Negative):
        return -int(face_of(node.value))
    assert isinstance(node, tree.Number | tree.Word)
    return node.value if isinstance(node, tree.Number) else node.text


def _amount(node: tree.Expression) -> Amount:
    return node.text if isinstance(node, tree.Name) else int(face_of(node))


class Stock:
    """The piles, by name. Words are spelled as the first line to have them spells them."""

    def __init__(self, phrases: Iterable[tree.Phrase], dice: Collection[str]) -> None:
        self.suited: dict[Face, Suited] = {}
        self.sorts: set[str] = set()
        self.spellings: dict[str, str] = {}
        self._batches: dict[str, list[Batch]] = {}
        self._listed: dict[Face, str] = {}  # with the first pile that has each
        headings = list(phrases)
        for each in headings:
            if isinstance(each, tree.Pile):
                self._add(each.name, map(self._batch, each.batches))
        listed = set(self._batches)
        for each in headings:
            if isinstance(each, tree.EventCard):
                self._add_event(each)
        self.only_events = frozenset(self._batches.keys() - listed)
        self.piles = {
            name: Pile(name, tuple(batches), _are_dice(batches, dice))
            for name, batches in self._batches.items()
        }

    @property
    def names(self) -> CardNames:
        return CardNames(
            tuple(self.piles.values()),
            frozenset(self.spellings.values()),
            frozenset(self.sorts),
            self.only_events,
        )

    def card(self, node: tree.Expression) -> Face:
        face = face_of(node)
        return self.spellings.get(folded(face), face) if isinstance(face, str) else face

    def of_the_sort(self, words: Iterable[str]) -> list[Face]:
        wanted = set(words)
        if wanted == set(tree.SPECIAL_CARDS.words) and not wanted <= self.sorts:
            named = (name for name, card in self.suited.items() if isinstance(card.rank, str))
            return [*named, *self.spellings.values()]
        return [name for name, card in self.suited.items() if wanted <= card.sorts]

    def meant_by(self, label: tree.Expression) -> list[Face]:
        """An event card's label may name several, as `"ace"` does."""
        if isinstance(label, tree.Sort):
            return self.of_the_sort(label.words)
        card = self.card(label)
        name = folded(str(card))
        suited = self.of_the_sort([name]) or ([name] if name in self.suited else [])
        return [*suited, card] if card in self._listed or not suited else suited

    def _add(self, pile: str, batches: Iterable[Batch]) -> None:
        for batch in batches:
            self._batches.setdefault(pile, []).append(batch)
            for card in batch.cards:
                self._listed.setdefault(card, pile)

    def _add_event(self, event: tree.EventCard) -> None:
        cards = self.meant_by(event.label)
        pile = self._listed.get(cards[0]) if cards else None
        is_listed = pile is not None and event.pile in ("", pile)
        is_in_a_span = isinstance(event.label, tree.Number) and any(
            each.span for batches in self._batches.values() for each in batches
        )
        if event.copies or not (is_listed or is_in_a_span):
            batch = tree.Batch(event.copies or tree.Number(1), event.label)
            self._add(event.pile or pile or USUAL_PILE, [self._batch(batch)])

    def _batch(self, batch: tree.Batch) -> Batch:
        copies, cards = _amount(batch.copies), batch.cards
        suited: Sequence[Suited] = STANDARD_PACK
        if batch.suits:
            suited = [Suited(rank, suit.text) for suit in batch.suits for rank in _ranks(cards)]
        elif isinstance(cards, tree.Range):
            return Batch(copies, span=(_amount(cards.low), _amount(cards.high)))
        elif not isinstance(cards, tree.StandardPack):
            if isinstance(cards, tree.Word) and cards.text not in self.suited:
                self.spellings.setdefault(folded(cards.text), cards.text)
            return Batch(copies, (self.card(cards),))
        if isinstance(cards, tree.StandardPack):
            suited = [each for each in suited if each.sorts.isdisjoint(cards.without)]
        self.suited |= {each.name: each for each in suited}
        self.sorts.update(*(each.sorts for each in suited))
        return Batch(copies, tuple(each.name for each in suited))


def _ranks(cards: tree.Expression) -> Sequence[Face]:
    """One more than a pile can hold is enough for the check to refuse it."""
    if isinstance(cards, tree.Range):
        return range(int(face_of(cards.low)), int(face_of(cards.high)) + 1)[: limits.CARDS + 1]
    return [face_of(cards)]


def _are_dice(batches: Sequence[Batch], dice: Collection[str]) -> bool:
    return all(
        not batch.span and all(folded(str(card)) in dice or sides_of(card) for card in batch.cards)
        for batch in batches
    )
