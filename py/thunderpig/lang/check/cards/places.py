"""The variables that cards lie in, and the terms that every line about them needs."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from thunderpig.core.game import Face
from thunderpig.lang.check import operations as op
from thunderpig.lang.check.checked import Action, Assign, Block, Say, Statement
from thunderpig.lang.check.names import CardPlaces, PilePlaces
from thunderpig.lang.check.operands import looked_up
from thunderpig.lang.check.scope import Scope
from thunderpig.lang.check.terms import (
    ONE,
    Constant,
    Each,
    Gather,
    IfElse,
    Kind,
    Option,
    Term,
    number,
)
from thunderpig.lang.piles import Amount, Batch
from thunderpig.lang.syntax import tree

if TYPE_CHECKING:
    from thunderpig.lang.check.cards.plan import CardPlan


def plan_of(scope: Scope) -> "CardPlan":
    assert scope.outline.cards, "only a text with a pile has phrases about one"
    return scope.outline.cards


def places_of(scope: Scope) -> CardPlaces:
    assert scope.names.cards
    return scope.names.cards


def name_the_places(scope: Scope) -> None:
    """Before the text's own names are found, so that its lines cannot give these another kind."""
    names, contents, plan = scope.names, scope.outline.contents, plan_of(scope)

    def named(name: str, kind: Kind, *, is_each: bool = False) -> None:
        names.declare(name, is_each=is_each)
        names.settle(name, kind)
        names.of_cards.add(name)

    named(tree.CARD.text, scope.face)
    for name in plan.piles:
        named(name, Kind.LIST)
    if plan.fills_hands or any(each.name == tree.HAND for each in contents.every(tree.Owned)):
        named(tree.HAND.text, Kind.LIST, is_each=True)
    piles = {
        name: PilePlaces(
            names.named[name],
            names.hidden(Kind.LIST),
            names.hidden(scope.face),
            names.hidden(scope.face),
            names.hidden(scope.face),
        )
        for name in plan.piles
    }
    own, face_down, passed = (names.hidden(Kind.LIST)._replace(is_each=True) for _ in range(3))
    hand = names.named.get(tree.HAND.text)
    card, drawn = names.named[tree.CARD.text], names.hidden(Kind.LIST)
    names.cards = CardPlaces(piles, card, drawn, hand, own, face_down, passed)


def listing(cards: Iterable[Face]) -> Constant:
    in_order = sorted(cards, key=lambda card: (isinstance(card, str), card))
    return Constant(tuple(in_order), Kind.LIST)


def when_full(name: str, scope: Scope) -> Term:
    settings, pile = list(scope.outline.settings), plan_of(scope).piles[name]

    def amount(each: Amount) -> Term:
        return Option(settings.index(each)) if isinstance(each, str) else number(each)

    def copied(card: Term, batch: Batch) -> Term:
        copies = op.SPAN(ONE, amount(batch.copies))
        return Each(Gather.COLLECT, scope.names.hidden(Kind.NUMBER), copies, card, Kind.LIST)

    def cards(batch: Batch) -> Term:
        one_of_each = op.SPAN(*map(amount, batch.span)) if batch.span else listing(batch.cards)
        return op.POOLED(copied(one_of_each, batch))

    if any(
        isinstance(it, str) for each in pile.batches for it in (each.copies, *(each.span or ()))
    ):
        return op.MERGED(*map(cards, pile.batches))
    return listing(pile.cards({}))


def steps(scope: Scope, *actions: Action | None) -> Block:
    return tuple(Statement(scope.at.line, each) for each in actions if each is not None)


def telling(*pieces: Term | str) -> Say:
    """A player is given by their seat."""

    def told(piece: Term | str) -> Term:
        if isinstance(piece, str):
            return Constant(piece, Kind.WORD)
        return op.TO_BE_NAMED(op.ITEMS(piece)) if piece.kind is Kind.PLAYER else piece

    return Say(tuple(map(told, pieces)))


def onto_the_discards(card: Term, name: str, scope: Scope) -> list[Action]:
    pile, tops = places_of(scope).piles[name], scope.outline.contents.every(tree.TopCard)
    actions: list[Action] = [Assign(pile.discards, op.MERGED(pile.discards.value, op.ITEMS(card)))]
    if tree.TopCard(name, True) in tops:
        actions.append(Assign(pile.before, pile.top.value))
    if plan_of(scope).follows_a_suit:  # a card with no suit leaves it as it was
        suits = {name: each.suit for name, each in plan_of(scope).suited.items()}
        has_one = op.CONTAINS(listing(suits), card)
        suit = IfElse(has_one, looked_up(card, suits), pile.suit.value, scope.face)
        actions.append(Assign(pile.suit, suit))
    return [*actions, Assign(pile.top, card)]
