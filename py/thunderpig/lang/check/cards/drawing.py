"""Checks the lines that take cards from a pile, or fill one up again."""

from collections.abc import Sequence

from thunderpig.lang.check import operations as op
from thunderpig.lang.check.by_choice import term_by_choice
from thunderpig.lang.check.cards.events import events_for
from thunderpig.lang.check.cards.places import (
    onto_the_discards,
    places_of,
    plan_of,
    steps,
    telling,
    when_full,
)
from thunderpig.lang.check.checked import (
    Action,
    Arm,
    Assign,
    Attempt,
    Branches,
    DrawOne,
    Exit,
    ForEach,
    ForEachPlayer,
    InSecret,
    Leave,
    Run,
    Uncover,
    While,
)
from thunderpig.lang.check.instructions import action_for
from thunderpig.lang.check.people import seats_in
from thunderpig.lang.check.questions import truth
from thunderpig.lang.check.scope import Drawing, Scope
from thunderpig.lang.check.terms import (
    ME,
    NO_ITEMS,
    ONE,
    THEY,
    ZERO,
    Each,
    Gather,
    Kind,
    Term,
    Variable,
    all_of,
    fixed_number,
)
from thunderpig.lang.check.values import number_in, of_seat, value
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.tree import Gathering, WhenEmpty


def when(test: Term, scope: Scope, *actions: Action | None) -> Branches:
    return Branches((Arm(scope.at.line, test, steps(scope, *actions)),))


def count_in(node: tree.Expression, scope: Scope) -> Term:
    return term_by_choice(lambda: number_in(node, scope), scope)


def for_me(variable: Variable, new: Term) -> Assign:
    return Assign(variable, op.WITH_SEAT(variable.value, ME.value, new))


def counting_down(left: Variable, scope: Scope, *actions: Action | None) -> Action:
    body = steps(scope, Assign(left, op.SUBTRACT(left.value, ONE)), *actions)
    return While(op.MORE(left.value, ZERO), body, is_a_repeat=False)


def adding_to_the_cards(scope: Scope) -> list[Action]:
    """What `the cards` and `your card` are, now that one more has come."""
    places, contents = places_of(scope), scope.outline.contents
    drawn = op.MERGED(places.drawn.value, op.ITEMS(places.card.value))
    is_asked_for = contents.has(tree.DrawnCards, tree.OwnCard, tree.EveryonesCards)
    return [Assign(places.drawn, drawn)] if is_asked_for else []


def as_your_card(scope: Scope) -> list[Action]:
    places = places_of(scope)
    is_asked_for = scope.has_you and scope.outline.contents.has(tree.OwnCard, tree.EveryonesCards)
    return [for_me(places.own, places.drawn.value)] if is_asked_for else []


@action_for.register
def _draw(phrase: tree.Draw, scope: Scope) -> Action:
    plan, places, count = plan_of(scope), places_of(scope), count_in(phrase.count, scope)
    pile = places.piles[phrase.pile]
    if phrase.is_kept:
        assert places.hand
        held = op.LENGTH(of_seat(places.hand, scope.me(phrase)))
        count = op.SUBTRACT(count, held) if phrase.tops_up else count
    there: Term = op.LENGTH(pile.cards.value)
    if plan.when_it_is_empty(phrase.pile) is WhenEmpty.RESHUFFLE:
        there = op.ADD(there, op.LENGTH(_to_reshuffle(phrase.pile, NO_ITEMS, scope)))
    if phrase.is_kept:
        actions = _into_your_hand(phrase, count, "draw", scope)
    elif outer := scope.drawing.get(phrase.pile):
        actions = [_one_more(phrase, outer, count, scope)]
    else:
        actions = _turned_up(phrase, count, scope)
    return Attempt(op.AT_LEAST(there, count), steps(scope, *actions))


@truth.register
def _nothing_to_draw(node: tree.NothingToDraw, scope: Scope) -> Term:
    is_empty = op.IS_EMPTY(places_of(scope).piles[node.pile].cards.value)
    if plan_of(scope).when_it_is_empty(node.pile) in (WhenEmpty.STAYS_EMPTY, WhenEmpty.GAME_ENDS):
        return is_empty
    return all_of(is_empty, op.IS_EMPTY(_to_reshuffle(node.pile, NO_ITEMS, scope)))


def _one_more(phrase: tree.Draw, outer: Drawing, count: Term, scope: Scope) -> Action:
    """An event card says to draw from its own pile. That is done when its rules are over."""
    if outer.stand_ins != scope.stand_ins:
        raise phrase.mistake(
            f"A card of the {phrase.pile} cannot make another player draw from it. "
            "Let them draw on their own turn."
        )
    outer.is_asked_for.add(phrase.at)
    return Assign(outer.left, op.BOUNDED(op.ADD(outer.left.value, count)))


def _turned_up(phrase: tree.Draw, count: Term, scope: Scope) -> list[Action]:
    places, name = places_of(scope), phrase.pile
    card, is_one = places.card.value, fixed_number(count) == 1
    drawing = Drawing(scope.names.hidden(Kind.NUMBER), scope.stand_ins, set())
    is_set_up = not (scope.has_you or scope.in_round)  # so it only starts the discards off
    with scope.changed(drawing={**scope.drawing, name: drawing}):
        events = None if is_set_up else events_for(card, plan_of(scope).events_of(phrase), scope)
    if scope.in_secret:
        lands: list[Action] = [for_me(places.face_down, _with(_mine(places.face_down), card))]
    else:
        lands = onto_the_discards(card, name, scope)
    # Those that have just been turned up are not shuffled in for the next.
    noted = adding_to_the_cards(scope) if is_one else [_drawn_too(scope)]
    lands += [*noted, *as_your_card(scope), *filter(None, [events])]
    left = None if is_one and not drawing.is_asked_for else drawing.left
    one = _one(
        name,
        "lay out" if is_set_up else "turn up",
        False,
        NO_ITEMS if is_one else places.drawn.value,
        lands,
        left,
        scope,
    )
    first = [Assign(places.drawn, NO_ITEMS), *as_your_card(scope)]
    return [*first, Assign(left, count), counting_down(left, scope, *one)] if left else first + one


def _drawn_too(scope: Scope) -> Action:
    places = places_of(scope)
    return Assign(places.drawn, _with(places.drawn.value, places.card.value))


def _mine(variable: Variable) -> Term:
    return of_seat(variable, ME.value)


def _with(cards: Term, card: Term) -> Term:
    return op.MERGED(cards, op.ITEMS(card))


def _into_your_hand(
    phrase: tree.Draw | tree.Deal, count: Term, verb: str, scope: Scope
) -> list[Action]:
    places, is_secret = places_of(scope), plan_of(scope).is_secret(phrase)
    assert places.hand
    lands = [for_me(places.hand, _with(_mine(places.hand), places.card.value))]
    left = None if fixed_number(count) == 1 else scope.names.hidden(Kind.NUMBER)
    noted = adding_to_the_cards(scope)
    one = _one(phrase.pile, verb, is_secret, NO_ITEMS, [*lands, *noted], left, scope)
    first: list[Action] = [Assign(places.drawn, NO_ITEMS)]
    return [*first, Assign(left, count), counting_down(left, scope, *one)] if left else first + one


def _one(
    name: str,
    verb: str,
    is_secret: bool,
    staying_out: Term,
    lands: Sequence[Action],
    left: Variable | None,
    scope: Scope,
) -> list[Action]:
    """`left` counts the cards that are still to come, and is cleared if there are no more."""
    places, line = places_of(scope), scope.at.line
    pile, card = places.piles[name].cards, places.card
    draw: Action = DrawOne(card, pile.value, pile, verb)
    drawn = steps(
        scope,
        InSecret(steps(scope, draw)) if is_secret else draw,
        Assign(pile, op.REMOVED(pile.value, op.ITEMS(card.value))),
        *lands,
    )
    none = steps(
        scope, telling(f"The {name} is empty"), Assign(card, ZERO), left and Assign(left, ZERO)
    )
    is_empty = op.IS_EMPTY(pile.value)
    return [
        *_if_it_has_run_out(name, staying_out, scope),
        Branches((Arm(line, is_empty, none), Arm(line, None, drawn))),
    ]


def _if_it_has_run_out(name: str, staying_out: Term, scope: Scope) -> list[Action]:
    then = plan_of(scope).when_it_is_empty(name)
    if then is WhenEmpty.STAYS_EMPTY:
        return []
    if then is WhenEmpty.GAME_ENDS:
        return [ending_if_empty(name, scope)]
    is_empty = op.IS_EMPTY(places_of(scope).piles[name].cards.value)
    return [when(is_empty, scope, *_discards_back(name, staying_out, scope))]


def ending_if_empty(name: str, scope: Scope) -> Action:
    is_empty = op.IS_EMPTY(places_of(scope).piles[name].cards.value)
    return when(is_empty, scope, telling(f"The {name} is empty"), Leave(Exit.GAME))


def _to_reshuffle(name: str, staying_out: Term, scope: Scope) -> Term:
    """The top card stays where it is, in a game that asks what it is."""
    pile = places_of(scope).piles[name]
    if staying_out == NO_ITEMS and tree.TopCard(name) in scope.outline.contents.every(tree.TopCard):
        staying_out = op.ITEMS(pile.top.value)
    discards = pile.discards.value
    return discards if staying_out == NO_ITEMS else op.REMOVED(discards, staying_out)


def _discards_back(name: str, staying_out: Term, scope: Scope) -> list[Action]:
    pile, back = places_of(scope).piles[name], scope.names.hidden(Kind.LIST)
    return [
        Assign(back, _to_reshuffle(name, staying_out, scope)),
        when(
            op.NOT(op.IS_EMPTY(back.value)),
            scope,
            Assign(pile.cards, op.MERGED(pile.cards.value, back.value)),
            Assign(pile.discards, op.REMOVED(pile.discards.value, back.value)),
            telling(f"The discards were shuffled into the {name}"),
        ),
    ]


@action_for.register
def _deal(phrase: tree.Deal, scope: Scope) -> Action:
    """Each player gets all of theirs at once, which is fair since a pile has no order."""
    hidden, pile = scope.names.hidden, places_of(scope).piles[phrase.pile]
    seats, each, were = hidden(Kind.PLAYERS), hidden(Kind.NUMBER), hidden(Kind.PLAYER)
    to = term_by_choice(lambda: seats_in(value(phrase.to, scope)), scope)
    share = op.DIVIDE(op.LENGTH(pile.cards.value), op.LARGER(op.LENGTH(seats.value), ONE))
    count = count_in(phrase.count, scope) if phrase.count else share
    theirs = _into_your_hand(phrase, count if fixed_number(count) else each.value, "deal", scope)
    return Run(
        steps(
            scope,
            Assign(seats, to),
            Assign(each, count),
            Assign(were, THEY.value) if scope.has_they else None,
            ForEachPlayer(seats.value, steps(scope, *theirs), is_a_repeat=False),
            Assign(THEY, were.value) if scope.has_they else None,
        )
    )


@action_for.register
def _reshuffle(phrase: tree.Reshuffle, scope: Scope) -> Action:
    if phrase.gathering is Gathering.DISCARDS:
        return Run(steps(scope, *_discards_back(phrase.pile, NO_ITEMS, scope)))
    plan, places, name = plan_of(scope), places_of(scope), phrase.pile
    pile, is_a_refill = places.piles[name], phrase.gathering is Gathering.REFILL
    everything = op.MERGED(pile.cards.value, pile.discards.value)
    actions: list[Action] = [
        Assign(pile.cards, when_full(name, scope) if is_a_refill else everything),
        Assign(pile.discards, NO_ITEMS),
        Assign(pile.top, ZERO),
    ]
    held = [places.hand] if places.hand and name in plan.in_hands else []
    for hands in (
        *held,
        *([places.face_down] if scope.outline.contents.has(tree.InSecret) else []),
    ):
        is_mixed = plan.in_hands[1:] if hands == places.hand else len(plan.piles) > 1
        actions += _from_every_hand(hands, name, bool(is_mixed), not is_a_refill, scope)
    return Run(steps(scope, *actions, Uncover((pile.cards,))))


def _from_every_hand(
    hands: Variable, name: str, is_mixed: bool, goes_back: bool, scope: Scope
) -> list[Action]:
    pile, seat = places_of(scope).piles[name].cards, scope.names.hidden(Kind.PLAYER)
    hand, whole = of_seat(hands, seat.value), when_full(name, scope)
    back = Assign(pile, op.MERGED(pile.value, op.AMONG(hand, whole) if is_mixed else hand))
    rest = op.WITHOUT(hand, whole) if is_mixed else NO_ITEMS
    gathering = ForEach(seat, op.EVERY_SEAT(), steps(scope, back), is_a_repeat=False)
    emptying = Assign(hands, Each(Gather.COLLECT, seat, op.EVERY_SEAT(), rest, Kind.LIST))
    return [gathering, emptying] if goes_back else [emptying]
