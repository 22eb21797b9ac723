"""Which cards are meant: `your highest card`, `a heart from your hand`, `the pile`."""

from typing import NamedTuple

from thunderpig.lang.mistakes import Mistake
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.english.matching import Later
from thunderpig.lang.syntax.english.patterns import fixed, phrase, same
from thunderpig.lang.syntax.english.phrases.cards.drawing import FROM, by_the_subject
from thunderpig.lang.syntax.english.phrases.cards.names import (
    THING,
    Some,
    numbered,
)
from thunderpig.lang.syntax.english.phrases.cards.questions import is_a, the_set
from thunderpig.lang.syntax.english.phrases.people import Test
from thunderpig.lang.syntax.english.talk import (
    ONE,
    THEY,
    YOU,
    Lines,
    Talk,
    is_a_group,
)
from thunderpig.lang.syntax.tree import Expression, Extreme, Who

YOUR_HAND = tree.Owned(YOU, tree.HAND)
YOURS = "(your|their)"
HAND = "(hand|pile|stack)"
_FROM_YOURS = "[<card_hand:hand>]"


class Which(NamedTuple):
    """Some cards, and where they are if the words say."""

    cards: Expression
    source: Expression | None = YOUR_HAND

    @property
    def how_many(self) -> Expression | None:
        return self.cards.count if isinstance(self.cards, tree.Chosen | tree.AtRandom) else None


# Which cards

A_PAIR = Which(tree.OnePair(YOUR_HAND))
fixed("card_held", {A_PAIR: "(a!|the!|that|one) pair [(from|in) (your|their) hand]"})
fixed("card_hand", {YOUR_HAND: f"(from|in|out of|of) your {HAND}"})


@phrase("card_hand", f"(from|in|out of|of) their {HAND}")
def _their_hand(talk: Talk) -> Expression:
    return tree.Owned(_meant_by_their(talk), tree.HAND)


def _meant_by_their(talk: Talk) -> Who:
    """The doer, unless that is you and one other player has been spoken of."""
    other = talk.they or (THEY if talk.has_chosen_a_player else YOU)
    return other if talk.subject == YOU and not is_a_group(other) else YOU


@phrase(
    "card_held",
    f"the top [<figure:count>] card {FROM} {YOURS} {HAND}",
    f"{YOURS} top [<figure:count>] card",
)
@phrase("card_held", f"[<figure:count>] random card {_FROM_YOURS}")
@phrase(
    "card_held",
    f"(a!|<card_count:count>) card {_FROM_YOURS} (at random|without looking) {_FROM_YOURS}",
)
def at_random(talk: Talk, count: Expression = ONE, hand: Expression = YOUR_HAND) -> Which:
    return Which(tree.AtRandom(count), hand)


@phrase("card_held", "<card_top:top>", "[the] top card (of|from|on) <card_top_of:top>")
def the_top_card(talk: Talk, top: tree.TopCard) -> Which:
    return Which(top, tree.Discards(top.pile))


@phrase("card_held", f"[{YOURS}] ~a! <extreme> card {_FROM_YOURS}")
def best_held(talk: Talk, extreme: Extreme, hand: Expression = YOUR_HAND) -> Which:
    return Which(tree.BestCard(extreme, hand), hand)


same("card_which", "<card_held>")


@phrase("card_which", f"<card_any:some> [of {YOURS} choice|you (like|want)] {_FROM_YOURS}")
@phrase("card_which", f"(<card_number:some> of {YOURS}|any [one]) card {_FROM_YOURS}")
@phrase("card_held", f"<card_cards:some> [of {YOURS} choice|you (like|want)] {_FROM_YOURS}")
@phrase(
    "card_held", f"<card_number:some> of {YOURS} card", "<card_any:some> from! <card_hand:hand>"
)
def chosen_cards(talk: Talk, some: Some | None = None, hand: Expression = YOUR_HAND) -> Which:
    count = some.how_many if some else ONE
    # You cannot see another player's cards, so you cannot choose among them.
    return Which(tree.Chosen(count) if hand == YOUR_HAND else tree.AtRandom(count), hand)


@phrase(
    "card_held",
    "(it|them [all|both]|both [of them]) [<card_source:source>]",
)
def _it(talk: Talk, source: Expression | None = None) -> Which:
    if talk.has_a_set and "pair" in talk.sentence:
        return A_PAIR
    if talk.has_a_set and talk.sentence & {"them", "kind"}:
        return Which(the_set(YOUR_HAND))
    if not talk.drawn and talk.it != tree.CARD:
        raise Mistake("Which card is that? Say `the card`, or `a card` for one of your choice.")
    return Which(talk.drawn or tree.CARD, source)


_JUST_NOW = "[you (drew|picked|took|played)] [<card_source:source>]"


@phrase("card_held", f"(the!|that|this) (card$|die$) {_JUST_NOW}")
@phrase("card_lying", f"(the!|that|this) card$ {_JUST_NOW}")
def _the_card(talk: Talk, source: Expression | None = None) -> Which:
    return Which(tree.CARD, source)


@phrase("card_held", f"(the!|that|this|both|those|these|the drawn) {THING} {_JUST_NOW}")
@phrase("card_lying", f"(the!|both|those|these) cards$ {_JUST_NOW}")
def those_drawn(talk: Talk, source: Expression | None = None) -> Which:
    if talk.everyone_drew and "drawn" not in talk.sentence:
        return everyones(talk)
    is_one = talk.drawn == tree.CARD and "drawn" not in talk.sentence
    return Which(tree.CARD if is_one else tree.DrawnCards(), source)


@phrase("card_held", "the! (set|matching cards$|<whole> of a kind)")
def _the_set(talk: Talk, whole: int = 0) -> Which:
    return Which(the_set(YOUR_HAND))


@phrase(
    "card_held",
    "(everyone 's|all [of] the [played]|the played) card [<card_source:source>]|the trick",
)
def everyones(talk: Talk, source: Expression | None = None) -> Which:
    return Which(tree.EveryonesCards(tree.Crowd.EVERYONES, tree.CARD), source)


same("card_source", "from <card_discards>")


same("card_holder", "<whose> hand", "the hand of <who>")


@phrase("card_source", "from <card_holder:who>")
def _from_a_hand(talk: Talk, who: Who) -> Expression:
    return tree.Owned(who, tree.HAND)


@phrase("card_held", f"[all [of]] {YOURS} [whole|entire] hand|all [of] {YOURS} (card|dice)")
def _your_hand(talk: Talk) -> Which:
    return Which(YOUR_HAND)


@phrase("card_held", f"{YOURS} [own] card$ [<card_source:source>]")
def your_card(talk: Talk, source: Expression | None = None) -> Which:
    return Which(tree.OwnCard(YOU, tree.CARD), source)


fixed("card_held", {Which(tree.OwnCard(YOU, tree.Name("cards")), None): f"{YOURS} cards$"})


@phrase(
    "card_held",
    f"(all [of]|every|any) [{YOURS}] (<card_held_sort:sort>|<card_number_held:sort>) {_FROM_YOURS}",
)
@phrase("card_held", f"{YOURS} (<card_held_sort:sort>|<card_number_held:sort>)")
def _every_one(talk: Talk, sort: Expression, hand: Expression = YOUR_HAND) -> Which:
    return Which(tree.Every(sort, hand), hand)


@phrase("card_held", f"a! (<card_held_sort:sort>|<card_number_held:sort>) {_FROM_YOURS}")
def _one_of_a_sort(talk: Talk, sort: Expression, hand: Expression = YOUR_HAND) -> Which:
    if isinstance(sort, tree.Sort) and hand == YOUR_HAND:  # they differ, so the player says which
        return Which(tree.Chosen(ONE, is_a(sort)(tree.CARD)))
    return Which(tree.OneCard(sort, hand), hand)


@phrase("card_held", "one of (<card_sort:sort>|<figure:sort>) in your hand")
def _the_first_of_a_sort(talk: Talk, sort: Expression) -> Which:
    return Which(tree.OneCard(sort, YOUR_HAND))


@phrase("card_held", "[the whole|all [of]] <card_discards:discards>")
def the_discards(talk: Talk, discards: tree.Discards) -> Which:
    return Which(discards, discards)


@phrase(
    "card_held",
    "[all [of]|any|every|each] dice (that (show|be|land on)|showing|with) <card_shown:faces>",
)
def _dice_showing(talk: Talk, faces: tuple[Expression, ...]) -> Which:
    return Which(tree.DiceShowing(tree.ListOf(faces) if faces[1:] else faces[0]))


@phrase("card_shown", "(<card_quoted:face>|<figure:face>) [(,|or|and|, or) <card_shown:others>]")
def _shown(
    talk: Talk, face: Expression, others: tuple[Expression, ...] = ()
) -> tuple[Expression, ...]:
    return (face, *others)


@phrase("card_held", f"(a!|any) (<card_likeness:test>) card {_FROM_YOURS}")
def _a_card_like(talk: Talk, test: Test, hand: Expression = YOUR_HAND) -> Which:
    if hand != YOUR_HAND:
        raise Mistake("You cannot see their cards. Try `take a card from them`.")
    return Which(tree.Chosen(ONE, test(tree.CARD)))


@phrase(
    "card_wanted",
    "(a!|any) (<card_sort:sort>|<card_a_number:sort>)",
    "(a!|any) <card_likeness:test…> card",
    "(a!|any) (card|one) <card_only:only…>",
)
def _wanted(
    talk: Talk,
    sort: Expression | None = None,
    test: Later[Test] | None = None,
    only: Later[Expression] | None = None,
) -> Expression:
    with talk.supposing(it=tree.CARD, drawn=None):
        return only.read() if only else (test.read() if test else is_a(sort or ONE))(tree.CARD)


@phrase("card_a_number", "<whole>")
def _a_number(talk: Talk, whole: int) -> Expression:
    return numbered(talk, whole)


@phrase("card_either", "<card_wanted:one> (,|or|, or) (<card_either:other>|<card_wanted:other>)")
def _either(talk: Talk, one: Expression, other: Expression) -> Expression:
    return tree.AnyOf((one, other))


@phrase("card_held", "[either] <card_either:only> [(from|in) your hand]")
def _one_of_either_sort(talk: Talk, only: Expression) -> Which:
    """`an 8, or a card that matches the top card`"""
    return Which(tree.Chosen(ONE, only))


# Which of them may be chosen


@phrase(
    "card_only",
    "[that be|which be] <bound:test…>",
    "(that|which) be <test…>",
    "[that|which] <card_matching:test…>",
)
def _only_those(talk: Talk, test: Later[Test]) -> Expression:
    return test.read()(tree.CARD)


same("card_only", "(where|so that) <question>")


def narrowed(talk: Talk, which: Which, only: Later[Expression] | None) -> Which:
    if only is None:
        return which
    if not isinstance(chosen := which.cards, tree.Chosen):
        raise Mistake("Only a card that you choose can have a condition. Use an `if`.")
    with talk.supposing(it=tree.CARD, drawn=None):  # so `the last card` is the one on top now
        question = only.read()
    both = tree.AllOf((chosen.only, question)) if chosen.only else question
    return which._replace(cards=tree.Chosen(chosen.count, both))


def held_by(who: Who, which: Which) -> Which:
    """The same cards, but in that player's hand."""
    theirs = tree.Owned(who, tree.HAND)
    cards = which.cards.rewritten(lambda node: theirs if node == YOUR_HAND else node)
    return Which(cards, theirs)


def _whosever(talk: Talk, words: Later[Which], which: Which) -> Which:
    """As in `discard their highest card`."""
    other = _meant_by_their(talk)
    if other == YOU or not words.says("their") or which.source != YOUR_HAND:
        return which
    if isinstance(which.cards, tree.Chosen):
        raise Mistake("Who picks it? Say `they discard a card`, or `take a card from them`.")
    return held_by(other, which)


def moved(
    talk: Talk,
    which: Later[Which],
    target: Expression | None,
    only: Later[Expression] | None = None,
    *,
    is_played: bool = False,
) -> Lines:
    cards, source = said = _whosever(talk, which, narrowed(talk, which.read(), only))
    count = said.how_many or (tree.Number(2) if is_played and cards != tree.CARD else None)
    if is_played and isinstance(cards, tree.Chosen):
        talk.playable = cards.only
    if is_played and isinstance(cards, tree.BestCard | tree.OneCard):
        count = ONE
    return by_the_subject(talk, tree.MoveCards(cards, source, target, is_played), count)
