"""Discarding or swapping as many cards as a player likes, or as a hand has to spare."""

from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.english.patterns import fixed, phrase
from thunderpig.lang.syntax.english.phrases.cards.drawing import by_the_subject
from thunderpig.lang.syntax.english.phrases.cards.names import cards_of
from thunderpig.lang.syntax.english.phrases.cards.values import hand_of, size_of
from thunderpig.lang.syntax.english.talk import ONE, THE_CHOICE, YOU, ZERO, Lines, Talk, lines
from thunderpig.lang.syntax.tree import Expression

_YOUR_HAND = hand_of(YOU)
_ALL_YOU_HAVE = size_of(_YOUR_HAND)
_DISCARDS = "(discard|throw (away|out)|get rid of|lose)"
_SWAPS = "(swap|change|exchange|trade|replace)"
_CARDS = "[of (your|their)] card [from (your|their) hand]"
_FOR_NEW = "(for|with) (new (one|card)|(one|card) from the deck)"
_MAY = "[you] (can|may)"

fixed(
    "card_at_most",
    {_ALL_YOU_HAVE: f"any [number of] {_CARDS}|as many {_CARDS} as (you|they) (like|want)"},
)


@phrase("card_at_most", f"up to <term> [{_CARDS}]")
def _up_to(talk: Talk, term: Expression) -> Expression:
    return tree.OfTwo(tree.Pairing.SMALLER_OF, term, _ALL_YOU_HAVE)


def _discarding(talk: Talk, count: Expression) -> Lines:
    move = tree.MoveCards(tree.Chosen(count), _YOUR_HAND, tree.Discards())
    return by_the_subject(talk, move, count)


def _drawing(talk: Talk, count: Expression) -> Lines:
    return by_the_subject(talk, tree.Draw(count, cards_of(talk).usual, True), count)


@phrase("cards_offer", f"{_MAY} {_DISCARDS} <card_at_most:most>")
@phrase("cards_deed", f"{_DISCARDS} <card_at_most:most>")
def _discard_some(talk: Talk, most: Expression) -> Lines:
    """The player says how many, and then which."""
    talk.hear(how_many := tree.ChooseOne(None, tree.Range(ZERO, most), None))
    return talk.as_you(talk.subject, lambda: lines(how_many) + _discarding(talk, THE_CHOICE))


@phrase("cards_offer", f"{_MAY} {_SWAPS} <card_at_most:most> [{_FOR_NEW}]")
@phrase("cards_deed", f"{_SWAPS} <card_at_most:most> {_FOR_NEW}")
def _swap_some(talk: Talk, most: Expression) -> Lines:
    return talk.as_you(talk.subject, lambda: _discard_some(talk, most) + _drawing(talk, THE_CHOICE))


@phrase("cards_deed", f"{_SWAPS} (a! card|<figure:count> {_CARDS}) {_FOR_NEW}")
def _swap(talk: Talk, count: Expression = ONE) -> Lines:
    return talk.as_you(talk.subject, lambda: _discarding(talk, count) + _drawing(talk, count))


@phrase("cards_deed", f"{_DISCARDS} half [of] (your|their) (card|hand)")
def _discard_half(talk: Talk) -> Lines:
    return _discarding(talk, tree.Measure(tree.Gauge.HALF_OF, _ALL_YOU_HAVE))


@phrase("cards_deed", f"{_DISCARDS} [cards$] down to <term> [card]")
def _discard_down_to(talk: Talk, term: Expression) -> Lines:
    return _discarding(talk, tree.Arithmetic(_ALL_YOU_HAVE, tree.Operator.LESS, term))
