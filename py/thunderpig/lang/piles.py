"""A text's decks, bags and cups: what is in each when it is full, and what its cards look like.

A card is a number or a word, as a face of a die is. A pile has no order, so it is a sorted list.
"""

import re
from collections.abc import Mapping
from typing import Literal, NamedTuple, TypeAlias

from thunderpig.core.game import Face

Amount: TypeAlias = int | str  # a number, or the name of a setting
Holder: TypeAlias = Literal["deck", "bag", "cup"]
HOLDERS: Mapping[str, Holder] = {
    "deck": "deck", "pack": "deck", "pile": "deck", "stack": "deck",
    "bag": "bag", "sack": "bag", "pouch": "bag", "hat": "bag", "jar": "bag", "box": "bag",
    "bucket": "bag", "chest": "bag", "bowl": "bag", "cup": "cup",
}  # fmt: skip
_LONGEST_READ_OUT = 80
COURT = {1: "ace", 11: "jack", 12: "queen", 13: "king"}
SUITS = {"spade": "black", "heart": "red", "diamond": "red", "club": "black"}


class Suited(NamedTuple):
    """A card with a suit, or a colour that serves as one."""

    rank: Face
    suit: str
    is_standard: bool = False  # one of the 52

    @property
    def rank_name(self) -> str:
        is_court = self.is_standard and isinstance(self.rank, int) and self.rank in COURT
        return COURT[int(self.rank)] if is_court else str(self.rank)

    @property
    def colour(self) -> str:
        return SUITS[self.suit] if self.is_standard else self.suit

    @property
    def suit_name(self) -> str:
        """As a player picks it."""
        return (f"{self.suit}s" if self.is_standard else self.suit).capitalize()

    @property
    def name(self) -> str:
        """As a record stores it."""
        if self.is_standard:
            return f"{self.rank_name} of {self.suit}s"
        return f"{self.suit} {self.rank}"

    @property
    def sorts(self) -> frozenset[str]:
        """The words that a rule can pick it out by."""
        is_a_picture = self.is_standard and self.rank in (11, 12, 13)
        words = (self.rank_name, self.suit, self.colour, *(["picture"] if is_a_picture else []))
        return frozenset(word.casefold() for word in words)


STANDARD_PACK = tuple(Suited(rank, suit, True) for suit in SUITS for rank in range(1, 14))


class Batch(NamedTuple):
    """So many copies of some cards, or of each number in a span."""

    copies: Amount
    cards: tuple[Face, ...] = ()
    span: tuple[Amount, Amount] | None = None


class Pile(NamedTuple):
    name: str
    batches: tuple[Batch, ...]
    is_of_dice: bool = False

    @property
    def holder(self) -> Holder:
        return "cup" if self.is_of_dice else HOLDERS[self.name.rpartition(" ")[2]]

    def size(self, settings: Mapping[str, int]) -> int:
        return sum(copies * len(cards) for copies, cards in self._counted(settings))

    def cards(self, settings: Mapping[str, int]) -> list[Face]:
        """In the order that the text gives them."""
        batches = self._counted(settings)
        return [card for copies, cards in batches for card in cards for _ in range(copies)]

    def _counted(self, settings: Mapping[str, int]) -> list[tuple[int, range | tuple[Face, ...]]]:
        def number(amount: Amount) -> int:
            return settings[amount] if isinstance(amount, str) else amount

        return [
            (max(0, number(copies)), range(number(span[0]), number(span[1]) + 1) if span else cards)
            for copies, cards, span in self.batches
        ]


class Cards(NamedTuple):
    """All that a text says about them."""

    piles: tuple[Pile, ...]
    suited: Mapping[Face, Suited]
    wording: Mapping[Face, str]  # of each event card's rules, as they were written
    worths: Mapping[Face, int]  # of those that are words, where the text gives one

    def pile(self, name: str) -> Pile | None:
        return next((each for each in self.piles if each.name == name), None)

    def holder_of(self, card: Face) -> Holder:
        def has_it(batch: Batch) -> bool:
            return card in batch.cards or (batch.span is not None and isinstance(card, int))

        return next((each.holder for each in self.piles if any(map(has_it, each.batches))), "deck")

    def card(self, label: Face) -> Face:
        """The card that an option stands for."""
        is_a_number = isinstance(label, str) and re.fullmatch(r"-?[0-9]{1,15}", label)
        return int(label) if is_a_number and label not in self.wording else label

    def called(self, card: Face) -> str:
        """In a sentence."""
        suited = self.suited.get(card)
        return f"the {card}" if suited and suited.is_standard else str(card)

    def in_a_line(self, card: Face) -> str:
        """An event card's rules, if they are short enough to read out."""
        rules = self.wording.get(self.card(card), "")
        return rules if "\n" not in rules and len(rules) <= _LONGEST_READ_OUT else ""
