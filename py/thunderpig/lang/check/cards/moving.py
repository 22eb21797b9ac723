"""Checks the lines that move cards from a hand or the discards: playing, giving and putting back."""

from collections.abc import Iterator, Sequence

from thunderpig.lang.check import operations as op
from thunderpig.lang.check.by_choice import term_by_choice
from thunderpig.lang.check.cards.drawing import (
    adding_to_the_cards,
    as_your_card,
    count_in,
    counting_down,
    for_me,
    when,
)
from thunderpig.lang.check.cards.events import events_for
from thunderpig.lang.check.cards.places import (
    listing,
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
    Block,
    Branches,
    DrawOne,
    ForEach,
    ForEachPlayer,
    InSecret,
    Menu,
    PickOne,
    Run,
    Uncover,
)
from thunderpig.lang.check.instructions import action_for
from thunderpig.lang.check.questions import truth
from thunderpig.lang.check.scope import Scope
from thunderpig.lang.check.terms import (
    ME,
    NO_ITEMS,
    ONE,
    THEY,
    ZERO,
    Constant,
    Each,
    Gather,
    IfElse,
    Kind,
    Operation,
    Term,
    any_of,
    fixed_number,
    is_read_of,
)
from thunderpig.lang.check.values import list_in, of_seat, pooled, value
from thunderpig.lang.syntax import tree

_NO_HANDS = "Nobody has a hand yet. Add a line like `everyone starts with 5 cards`."
_PLAYS_ANOTHER = "A card that is played cannot play another. Say `go again`."


@action_for.register
def _move(phrase: tree.MoveCards, scope: Scope) -> Action:
    if isinstance(phrase.source, tree.Owned) and not plan_of(scope).fills_hands:
        raise phrase.mistake(_NO_HANDS, "no-hands")
    if isinstance(phrase.cards, tree.Chosen | tree.AtRandom):
        return _one_by_one(phrase, phrase.cards, scope)
    if isinstance(phrase.cards, tree.Discards) and isinstance(phrase.target, tree.Owned):
        return _the_whole_pile(phrase.cards, phrase.target, scope)
    moved, card = scope.names.hidden(Kind.LIST), places_of(scope).card
    wanted = term_by_choice(lambda: list_in(phrase.cards, scope), scope)
    there: Term = op.MERGED(op.TAKEN(_cards_in(phrase.source, scope), wanted))
    if phrase.cards == phrase.source:
        there = wanted
    if isinstance(phrase.target, tree.Owned):
        lands = _landing(phrase, moved.value, scope)
    else:
        each = card if phrase.is_played else scope.names.hidden(scope.face)
        one = steps(scope, *_landing(phrase, op.ITEMS(each.value), scope))
        lands = [ForEach(each, moved.value, one, is_a_repeat=False)]
    actions = [
        Assign(moved, there),
        Assign(places_of(scope).drawn, NO_ITEMS) if phrase.is_played else None,
        Assign(card, ZERO) if phrase.is_played else None,
        when(
            op.NOT(op.IS_EMPTY(moved.value)),
            scope,
            _taken_from(phrase.source, moved.value, scope),
            *_after_the_top_card(phrase, scope),
            _told(phrase, moved.value, scope),
            *lands,
        ),
    ]
    return Attempt(op.NOT(op.IS_EMPTY(there)), steps(scope, *actions), _none_played(phrase, scope))


def _the_whole_pile(discards: tree.Discards, hand: tree.Owned, scope: Scope) -> Action:
    """With any cards that have been played on it face down."""
    places = places_of(scope)
    pile, taker = places.piles[discards.pile], value(hand.owner, scope).as_seat()
    cards: Term = pile.discards.value
    emptied = [
        Assign(pile.discards, NO_ITEMS),
        *(Assign(each, ZERO) for each in (pile.top, pile.before, pile.suit)),
    ]
    if scope.outline.contents.has(tree.InSecret) and discards.pile in plan_of(scope).in_hands:
        cards = op.MERGED(cards, pooled(places.face_down, op.EVERY_SEAT(), scope))
        emptied.append(Assign(places.face_down, op.FOR_EVERY_SEAT(NO_ITEMS)))
    has_any = op.NOT(op.IS_EMPTY(cards))
    taken = _changed(hand, op.MERGED, cards, scope)
    tells = telling(taker, "picked up the pile")
    return Attempt(has_any, steps(scope, when(has_any, scope, tells, taken, *emptied)))


def _none_played(phrase: tree.MoveCards, scope: Scope) -> Block:
    """`your card` is not to be an earlier one. It is kept if it is what is being played."""
    is_needed = phrase.is_played and as_your_card(scope)
    if not is_needed or any(isinstance(each, tree.OwnCard) for each in phrase.walk()):
        return ()
    return steps(scope, for_me(places_of(scope).own, NO_ITEMS))


def _after_the_top_card(phrase: tree.MoveCards, scope: Scope) -> list[Action]:
    """The discards have no order, beyond their top two."""
    if not isinstance(phrase.cards, tree.TopCard):
        return []
    places = places_of(scope)
    pile = places.piles[phrase.cards.pile]
    return [
        Assign(places.card, pile.top.value),
        Assign(pile.top, pile.before.value),
        Assign(pile.before, ZERO),
    ]


def _one_by_one(phrase: tree.MoveCards, some: tree.Chosen | tree.AtRandom, scope: Scope) -> Action:
    places, count = places_of(scope), count_in(some.count, scope)
    card, options = places.card, _cards_in(phrase.source, scope)
    scope.me(phrase)
    if isinstance(some, tree.Chosen) and (only := some.only):
        options = _those_that_fit(options, only, scope, is_played=phrase.is_played)
    step = _the_step(phrase, options, scope)
    one: list[Action | None] = [InSecret(steps(scope, step)) if _is_unseen(phrase, scope) else step]
    if not phrase.is_played:
        one += adding_to_the_cards(scope)
    if phrase.target:
        one.append(_taken_from(phrase.source, op.ITEMS(card.value), scope))
        if isinstance(some, tree.Chosen) and not isinstance(phrase.target, tree.Discards):
            one.append(_told(phrase, op.ITEMS(card.value), scope))
        one += _landing(phrase, op.ITEMS(card.value), scope)
    first = [Assign(places.drawn, NO_ITEMS), Assign(card, ZERO)]
    is_a_must = isinstance(some, tree.Chosen) and (phrase.is_played or not phrase.target)
    if not is_a_must:  # whoever has too few gives up those that they have
        one = [when(op.NOT(op.IS_EMPTY(options)), scope, *one)]
    if fixed_number(count) != 1:
        left = scope.names.hidden(Kind.NUMBER)
        most = count if is_a_must and phrase.target else op.SMALLER(count, op.LENGTH(options))
        one = [Assign(left, most), counting_down(left, scope, *one)]
    return Attempt(
        op.AT_LEAST(op.LENGTH(options), count),
        steps(scope, *first, *one),
        _none_played(phrase, scope),
    )


def _those_that_fit(cards: Term, only: tree.Expression, scope: Scope, *, is_played: bool) -> Term:
    card = places_of(scope).card
    with scope.changed(candidate=card.value):
        fits = term_by_choice(lambda: truth(only, scope), scope)
    if is_played:
        fits = any_of(fits, *_always_playable(only, scope))
    return Each(Gather.KEEP, card, cards, fits, Kind.LIST)


@truth.register
def _can_play(node: tree.CanPlay, scope: Scope) -> Term:
    if not (hands := places_of(scope).hand) or not plan_of(scope).fills_hands:
        raise node.mistake(_NO_HANDS, "no-hands")
    if node.only is None:
        raise node.mistake(
            "Which cards can be played? Say `you can play a card that matches the top card`."
        )
    hand = of_seat(hands, scope.me(node))
    if node.is_of_the_card:
        hand = op.AMONG(hand, op.ITEMS(places_of(scope).card.value))
    return op.NOT(op.IS_EMPTY(_those_that_fit(hand, node.only, scope, is_played=True)))


def _always_playable(only: tree.Expression, scope: Scope) -> Iterator[Term]:
    """A wild card, or any card where there is no top card or suit to follow."""
    places = places_of(scope)
    if wilds := plan_of(scope).wilds:
        yield op.CONTAINS(listing(wilds), places.card.value)
    for name in sorted({each.pile for each in only.walk() if isinstance(each, tree.TopCard)}):
        yield op.IS_EMPTY(places.piles[name].discards.value)
        if plan_of(scope).follows_a_suit:
            yield op.EQUAL(places.piles[name].suit.value, ZERO)


def _the_step(phrase: tree.MoveCards, options: Term, scope: Scope) -> Action:
    places = places_of(scope)
    if isinstance(phrase.cards, tree.AtRandom):
        assert places.hand
        is_taken = isinstance(phrase.target, tree.Owned) and not _is_yours(phrase.source)
        verb = "take" if is_taken else "turn up" if phrase.is_played else "lose"
        return DrawOne(places.card, options, places.hand, verb)
    match phrase.target:
        case tree.Discards():
            verb = "play" if phrase.is_played else "discard"
        case tree.Owned():
            verb = "give" if _is_yours(phrase.source) else "take"
        case target:
            verb = "put back" if target else "choose"
    return PickOne(places.card, op.DIFFERENT(options), "card", is_the_choice=False, verb=verb)


def _is_yours(hand: tree.Expression | None) -> bool:
    return isinstance(hand, tree.Owned) and hand.owner == tree.Player(tree.Person.YOU)


def _is_unseen(phrase: tree.MoveCards, scope: Scope) -> bool:
    is_from_a_hand = isinstance(phrase.source, tree.Owned) and plan_of(scope).has_secret_hands
    return is_from_a_hand and not isinstance(phrase.target, tree.Discards)


def _cards_in(place: tree.Expression | None, scope: Scope) -> Term:
    assert place, "the reader has settled where they come from"
    return list_in(place, scope)


def _changed(hand: tree.Owned, change: Operation, cards: Term, scope: Scope) -> Action:
    hands, seat = scope.variable(hand.name, is_each=True), value(hand.owner, scope).as_seat()
    return Assign(hands, op.WITH_SEAT(hands.value, seat, change(of_seat(hands, seat), cards)))


def _taken_from(source: tree.Expression | None, cards: Term, scope: Scope) -> Action:
    if isinstance(source, tree.Owned):
        return _changed(source, op.REMOVED, cards, scope)
    assert isinstance(source, tree.Discards)
    discards = places_of(scope).piles[source.pile].discards
    return Assign(discards, op.REMOVED(discards.value, cards))


def _landing(phrase: tree.MoveCards, cards: Term, scope: Scope) -> list[Action]:
    """Only a hand is given several at once."""
    target, places, plan = phrase.target, places_of(scope), plan_of(scope)
    if target and target == scope.passing_to:
        return [for_me(places.passed, op.MERGED(of_seat(places.passed, ME.value), cards))]
    if isinstance(target, tree.Owned):
        return [_changed(target, op.MERGED, cards, scope)]
    card, source = op.FIRST(cards, kind=scope.face), phrase.source
    homes = [source.pile] if isinstance(source, tree.Discards) else plan.in_hands
    if not isinstance(target, tree.Discards):
        homes = [target.text] if isinstance(target, tree.Name) else homes
        piles = [places.piles[name].cards for name in homes]
        put_back = [[Assign(pile, op.MERGED(pile.value, cards))] for pile in piles]
        return [_by_its_pile(card, homes, put_back, scope)]
    played = [*adding_to_the_cards(scope), *as_your_card(scope)] if phrase.is_played else []
    if scope.in_secret:
        face_down = places.face_down
        return [for_me(face_down, op.MERGED(of_seat(face_down, ME.value), cards)), *played]
    seen = (places.card, places.drawn, places.own) if phrase.is_played else ()
    actions = [_discarded(card, homes, scope), *played, Uncover(seen)]
    return [*actions, *_its_event(phrase, scope)] if phrase.is_played else actions


def _discarded(card: Term, homes: Sequence[str], scope: Scope) -> Action:
    piles = places_of(scope).piles
    ways = [
        [*onto_the_discards(card, name, scope), Uncover((pile.discards, pile.top, pile.suit))]
        for name, pile in ((name, piles[name]) for name in homes)
    ]
    return _by_its_pile(card, homes, ways, scope)


def _by_its_pile(
    card: Term, homes: Sequence[str], ways: Sequence[Sequence[Action]], scope: Scope
) -> Action:
    tests: list[Term | None] = [op.CONTAINS(when_full(name, scope), card) for name in homes[:-1]]
    pairs = zip([*tests, None], ways, strict=True)
    return Branches(tuple(Arm(scope.at.line, test, steps(scope, *way)) for test, way in pairs))


def _its_event(phrase: tree.Phrase, scope: Scope) -> list[Action]:
    if not (events := plan_of(scope).events_of(phrase)):
        return []
    if scope.in_a_played_card:
        raise phrase.mistake(_PLAYS_ANOTHER)
    with scope.changed(in_a_played_card=True):
        return list(filter(None, [events_for(places_of(scope).card.value, events, scope)]))


def _told(phrase: tree.MoveCards, cards: Term, scope: Scope) -> Action | None:
    source, target = phrase.source, phrase.target
    giver = value(source.owner, scope).as_seat() if isinstance(source, tree.Owned) else None
    what = cards
    if _is_unseen(phrase, scope):
        one, several = Constant("a card", Kind.WORD), Constant("some cards", Kind.WORD)
        what = IfElse(op.EQUAL(op.LENGTH(cards), ONE), one, several, Kind.WORD)
    if isinstance(target, tree.Owned):
        taker = value(target.owner, scope).as_seat()
        if giver is None:
            return telling(taker, "kept" if is_read_of(taker, ME) else "got", what)
        return telling(giver, "gave", what, "to", taker)
    doer = giver or ME.value
    if isinstance(target, tree.Discards):
        return telling(doer, "played" if phrase.is_played else "discarded", what)
    return telling(doer, "put", what, "back")


@action_for.register
def _show(phrase: tree.ShowCards, scope: Scope) -> Action:
    places, plan, were = places_of(scope), plan_of(scope), scope.names.hidden(Kind.PLAYER)
    card, face_down, shown = places.card, places.face_down, scope.names.hidden(Kind.LIST)
    with scope.changed(has_you=True, in_each_player=True, stand_ins=scope.stand_ins + 1):
        events = _its_event(phrase, scope)
    homes = plan.in_hands if plan.fills_hands else list(plan.piles)
    one = steps(scope, _discarded(card.value, homes, scope), *events)
    theirs = steps(
        scope,
        Assign(shown, of_seat(face_down, ME.value)),
        for_me(face_down, NO_ITEMS),
        when(op.NOT(op.IS_EMPTY(shown.value)), scope, telling(ME.value, "showed", shown.value)),
        Uncover((shown,)),
        ForEach(card, shown.value, one, is_a_repeat=False),
    )
    return Run(
        steps(
            scope,
            Assign(were, THEY.value) if scope.has_they else None,
            ForEachPlayer(op.EVERY_SEAT(), theirs, is_a_repeat=False),
            Uncover((places.own, face_down)),
            Assign(THEY, were.value) if scope.has_they else None,
        )
    )


def handed_over(hand: tree.Owned, scope: Scope) -> Action:
    """Once everyone has picked, so that nobody passes on a card that has only just come."""
    passed = places_of(scope).passed
    with scope.changed(has_you=True):
        taken = _changed(hand, op.MERGED, of_seat(passed, ME.value), scope)
    one = steps(scope, taken, for_me(passed, NO_ITEMS))
    return ForEachPlayer(scope.everyone(), one, is_a_repeat=False)


@action_for.register
def _call_a_suit(phrase: tree.CallSuit, scope: Scope) -> Action:
    suited, piles = plan_of(scope).suited.values(), places_of(scope).piles.values()
    scope.me(phrase)
    if not suited:
        raise phrase.mistake("These cards have no suits.")
    if phrase.is_colour and any(each.is_standard for each in suited):
        raise phrase.mistake("A colour has two suits here. Say `choose a suit`.")

    def called(suit: str) -> Arm:
        actions = (Assign(pile.suit, Constant(suit, Kind.WORD)) for pile in piles)
        return Arm(scope.at.line, None, steps(scope, *actions))

    return Menu({each.suit_name: called(each.suit) for each in suited})
