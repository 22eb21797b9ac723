"""Cards, and the counters and dice that come out of a bag or a cup."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import htpy as h
from htpy import Node

from thunderpig.core.game import Face
from thunderpig.core.words import listed
from thunderpig.lang.piles import Cards, Holder
from thunderpig.ui.widgets.buttons import remembered

_SUITS = {
    "heart": "M12 22C5 16 2 12 2 8a5 5 0 0 1 10-1.5A5 5 0 0 1 22 8c0 4-3 8-10 14z",
    "diamond": "M12 1l9 11-9 11-9-11z",
    "spade": "M12 1c6 6 10 9 10 13a4.5 4.5 0 0 1-8.7 1.5L15 23H9l1.7-7.5A4.5 4.5 0 0 1 2 14C2 10 6 7 12 1z",
    "club": "M12 1a5 5 0 0 1 4 8 5 5 0 1 1-2.7 7L15 23H9l1.7-7A5 5 0 1 1 8 9a5 5 0 0 1 4-8z",
}
# Words that cards.css has a colour for.
_INKS = frozenset((
    "red", "orange", "yellow", "green", "blue", "purple", "pink", "brown", "black", "white", "grey",
    "gold", "silver", "bronze",
))  # fmt: skip
_ALSO_INKS = {"gray": "grey", "bomb": "black", "skull": "black", "ruby": "red", "emerald": "green"}
_MOST_IN_A_ROW = 30


class Look(NamedTuple):
    """How one card is drawn."""

    name: str  # for a screen reader
    mark: str
    shape: Holder = "deck"
    ink: str = ""
    suit: str = ""
    rules: str = ""


def ink_of(word: object) -> str:
    inks = (_ALSO_INKS.get(each, each) for each in str(word).casefold().split())
    return next((each for each in inks if each in _INKS), "")


def look_of(card: Face, cards: Cards, shape: Holder | None = None) -> Look:
    rules, shape = cards.wording.get(card, ""), shape or cards.holder_of(card)
    if suited := cards.suited.get(card):
        is_court = suited.is_standard and not suited.rank_name.isdecimal()
        mark = suited.rank_name[0].upper() if is_court else suited.rank_name
        return Look(str(card), mark, shape, ink_of(suited.colour), suited.suit, rules)
    return Look(
        str(card),
        str(card).replace("-", "−", isinstance(card, int)),
        shape,
        ink_of(card),
        "",
        rules,
    )


def in_order(held: Iterable[Face], cards: Cards) -> list[Face]:
    """As a player would sort a hand: by suit, and then from low to high."""

    def place(card: Face) -> tuple[str, bool, Face]:
        suit, rank = (each.suit, each.rank) if (each := cards.suited.get(card)) else ("", card)
        rank = cards.worths[card] if rank == 1 and each and each.is_standard else rank
        return suit, isinstance(rank, str), rank

    return sorted(held, key=place)


@remembered
def card(look: Look, *, with_rules: bool = False) -> Node:
    """The words that stand beside it say what it is, so it is only a picture."""
    has_rules = with_rules and bool(look.rules)
    suit: Node = h.small[look.suit] if look.suit else None
    if look.suit in _SUITS:
        suit = h.svg(viewBox="0 0 24 24")[h.path(d=_SUITS[look.suit])]
    longest = max(map(len, look.mark.split()), default=1)
    return h.span(
        class_=["playing-card", f"from-{look.shape}", {"event": has_rules, "worded": longest > 3}],
        data_ink=look.ink or None,
        style=f"--letters:{min(longest, 12)}",
        title=f"{look.name}: {look.rules}" if look.rules and not has_rules else None,
        aria_hidden="true",
    )[h.b[look.mark], suit, h.span(".its-rules")[look.rules] if has_rules else None]


def said(look: Look) -> str:
    return f"{look.name}: {look.rules}" if look.rules else look.name


@remembered
def backs(count: int, shape: Holder = "deck") -> Node:
    back = h.span(class_=["playing-card", "back", f"from-{shape}"])
    words = f"{count} hidden"
    return h.span(".card-row.backs", role="img", aria_label=words)[
        [back] * min(count, _MOST_IN_A_ROW // 3), h.small[count]
    ]


def card_row(
    held: Sequence[Face], cards: Cards, label: str = "", shape: Holder | None = None
) -> Node:
    """Equal cards are drawn once, with how many there are."""
    counts = Counter(in_order(held, cards))
    words = listed(f"{each} × {n}" if n > 1 else each for each, n in counts.items()) or "none"
    is_short = len(held) <= _MOST_IN_A_ROW // 4 and not label
    stacks = [(each, 1) for each in counts.elements()] if is_short else [*counts.items()]
    shown = (
        h.span[card(look_of(each, cards, shape)), h.small[f"×{n}"] if n > 1 else None]
        for each, n in stacks[:_MOST_IN_A_ROW]
    )
    more = sum(n for _, n in stacks[_MOST_IN_A_ROW:])
    return h.span(".card-row", role="img", aria_label=f"{label}: {words}" if label else words)[
        shown, h.small[f"+{more}"] if more else None
    ]
