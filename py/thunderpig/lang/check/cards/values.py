"""Checks the values that are about cards."""

from thunderpig.core.game import Face
from thunderpig.lang.check import operations as op
from thunderpig.lang.check.cards.places import listing, places_of, plan_of, when_full
from thunderpig.lang.check.operands import looked_up
from thunderpig.lang.check.scope import Scope
from thunderpig.lang.check.terms import (
    NO_ITEMS,
    ONE,
    ROLL,
    SHOWING,
    Constant,
    Each,
    Gather,
    IfElse,
    Kind,
    Let,
    Term,
    number,
)
from thunderpig.lang.check.values import list_in, of_seat, term_for, value
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.card_names import face_of


@term_for.register
def _discards(node: tree.Discards, scope: Scope) -> Term:
    return places_of(scope).piles[node.pile].discards.value


@term_for.register
def _drawn(node: tree.DrawnCards, scope: Scope) -> Term:
    return places_of(scope).drawn.value


@term_for.register
def _top(node: tree.TopCard, scope: Scope) -> Term:
    pile = places_of(scope).piles[node.pile]
    return (pile.before if node.is_before else pile.top).value


@term_for.register
def _own(node: tree.OwnCard, scope: Scope) -> Term:
    owner = value(node.owner, scope)
    if isinstance(node.owner, tree.Leaders):  # on a tie, the first of them
        first = op.FIRST(value(node.owner.contest, scope).term, kind=Kind.PLAYER)
        owner = owner._replace(term=first)
    return of_seat(places_of(scope).own, owner.as_seat())


@term_for.register
def _everyones(node: tree.EveryonesCards, scope: Scope) -> Term:
    seat = scope.names.hidden(Kind.PLAYER)
    theirs = of_seat(places_of(scope).own, seat.value)
    return op.POOLED(Each(Gather.COLLECT, seat, scope.crowd(node), theirs, Kind.LIST))


@term_for.register
def _sort(node: tree.Sort, scope: Scope) -> Term:
    if node == tree.NUMBER_CARDS:
        return _number_cards(scope)
    if not (cards := plan_of(scope).stock.of_the_sort(node.words)):
        raise node.mistake(f"There is no such card as a {' '.join(node.words)}.")
    return listing(cards)


def _number_cards(scope: Scope) -> Term:
    plan = plan_of(scope)
    others = (name for name, each in plan.suited.items() if not each.rank_name.isdecimal())
    every = op.MERGED(*(when_full(name, scope) for name in plan.piles))
    return op.WITHOUT(op.DIFFERENT(every), listing({*others, *plan.stock.spellings.values()}))


def _the_first(cards: Term, scope: Scope) -> Term:
    """As a list, which is empty if they are."""
    once = scope.names.hidden(Kind.LIST)
    first = op.ITEMS(op.FIRST(once.value))
    return Let(once, cards, IfElse(op.IS_EMPTY(once.value), NO_ITEMS, first, Kind.LIST), Kind.LIST)


@term_for.register
def _best(node: tree.BestCard, scope: Scope) -> Term:
    cards, best = value(node.of, scope), scope.names.hidden(Kind.NUMBER)
    card = scope.names.hidden(scope.face)
    measure = op.HIGHEST if node.extreme is tree.Extreme.HIGHEST else op.LOWEST
    is_best = op.EQUAL(cards._replace(term=card.value).as_number(), best.value)
    equals = Each(Gather.KEEP, card, cards.as_list(), is_best, Kind.LIST)
    return _the_first(Let(best, measure(cards.as_worths()), equals, Kind.LIST), scope)


@term_for.register
def _one_card(node: tree.OneCard, scope: Scope) -> Term:
    return _the_first(value(tree.Every(node.wanted, node.of, at=node.at), scope).term, scope)


@term_for.register
def _one_pair(node: tree.OnePair, scope: Scope) -> Term:
    commonest = tree.Measure(tree.Gauge.COMMONEST, node.of, at=node.at)
    alike, most = scope.names.hidden(Kind.LIST), tree.Every(commonest, node.of, at=node.at)
    two = op.ITEMS(op.FIRST(alike.value), op.FIRST(op.AFTER_THE_FIRST(alike.value)))
    pair = IfElse(op.MORE(op.LENGTH(alike.value), ONE), two, NO_ITEMS, Kind.LIST)
    return Let(alike, value(most, scope).term, pair, Kind.LIST)


@term_for.register
def _suit(node: tree.SuitOf, scope: Scope) -> Term:
    suited = plan_of(scope).suited
    if not (suited or node.is_colour):  # a red marble is its own colour
        raise node.mistake("These cards have no suits.")
    match node.of:
        case tree.TopCard(pile, False) if plan_of(scope).follows_a_suit:
            suit = places_of(scope).piles[pile].suit.value
            colours: dict[Face, Face] = {each.suit: each.colour for each in suited.values()}
            return looked_up(suit, colours) if node.is_colour else suit
    table = {name: each.colour if node.is_colour else each.suit for name, each in suited.items()}
    cards = value(node.of, scope)
    return (
        cards.each_looked_up(table) if cards.kind is Kind.LIST else looked_up(cards.as_one(), table)
    )


@term_for.register
def _dice_showing(node: tree.DiceShowing, scope: Scope) -> Term:
    """A handful has a count and a kind for each group that was thrown. See runtime/dice.py."""
    rolls = scope.outline.contents.every(tree.RollCards)
    if not rolls:
        raise node.mistake("Which dice? An earlier line must `roll your hand`.", "nothing-rolled")
    rest = op.STILL_SHOWING(SHOWING.value, op.AMONG(ROLL.value, list_in(node.faces, scope)))
    handful, copy = scope.names.hidden(Kind.DICE), scope.names.hidden(Kind.NUMBER)

    def those_of(group: int, dice: tree.Dice | tree.OwnDice) -> Term:
        assert isinstance(dice.count, tree.Count)
        count = op.ITEM_AT(number(2 * group + 1), handful.value, kind=Kind.NUMBER)
        die = Constant(face_of(dice.count.wanted), Kind.WORD)
        return Each(Gather.COLLECT, copy, op.SPAN(ONE, count), die, Kind.LIST)

    groups = rolls[0].groups
    named = op.MERGED(*(those_of(place, each) for place, each in enumerate(groups)))
    is_of_the_cup = op.EQUAL(op.LENGTH(handful.value), number(2 * len(groups)))
    dice = op.DICE_GONE(SHOWING.value, rest)
    return Let(handful, dice, IfElse(is_of_the_cup, named, NO_ITEMS, Kind.LIST), Kind.LIST)
