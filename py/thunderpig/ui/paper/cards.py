"""A designed game's cards and counters, to cut out."""

from collections.abc import Iterator

import htpy as h
from htpy import Node

from thunderpig.core.errors import ThunderpigError
from thunderpig.core.words import counted, listed
from thunderpig.formats.writing import RuleSheet, written
from thunderpig.lang.compiler import compile_rules
from thunderpig.lang.piles import HOLDERS, STANDARD_PACK, Cards, Pile
from thunderpig.ui.widgets.cards import card, look_of

_ON_A_PAGE = {"deck": 16, "bag": 48, "cup": 48}
_MOST_PRINTED = 200  # of one pile


def cards_to_cut_out(text: str) -> Iterator[tuple[str, Node]]:
    """Each page, with a line about it. The settings are as the text gives them."""
    may_have_some = any(word in text.casefold() for word in ("card", *HOLDERS))
    if not may_have_some or isinstance(written(text), RuleSheet):
        return
    try:
        rules = compile_rules(text)
    except ThunderpigError:
        return
    if cards := rules.design.cards:
        settings = {each.name: each.default for each in rules.settings}
        for pile in cards.piles:
            yield from _pages(pile, cards, settings)


def _pages(pile: Pile, cards: Cards, settings: dict[str, int]) -> Iterator[tuple[str, Node]]:
    every, size = pile.cards(settings), _ON_A_PAGE[pile.holder]
    noun = {"deck": "card", "bag": "counter", "cup": "marker"}[pile.holder]
    about = f"The {pile.name}: {counted(len(every), noun)} to cut out."
    if pile.is_of_dice:
        about += " Draw a marker, and then roll the die that it names."
    elif sorted(map(str, every)) == sorted(each.name for each in STANDARD_PACK):
        about += " Any pack of playing cards will do as well."
    if every[_MOST_PRINTED:]:
        about += f" Only the first {_MOST_PRINTED} are here."
    for first in range(0, min(len(every), _MOST_PRINTED), size):
        some = every[first : min(first + size, _MOST_PRINTED)]
        shown = (h.span[card(look_of(each, cards, pile.holder), with_rules=True)] for each in some)
        sheet = h.div(class_=["to-cut", f"of-{pile.holder}"], role="img", aria_label=listed(some))
        yield about, sheet[shown]
