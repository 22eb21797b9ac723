"""Values about cards: `the top card`, `their card`, `the number of cards left`."""

from thunderpig.lang.mistakes import Mistake
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.english.matching import Later
from thunderpig.lang.syntax.english.patterns import fixed, phrase, same
from thunderpig.lang.syntax.english.phrases.cards.names import THING, cards_of, pile_for
from thunderpig.lang.syntax.english.phrases.people import best_card
from thunderpig.lang.syntax.english.talk import THEY, Talk, is_a_group
from thunderpig.lang.syntax.tree import Expression, Extreme, Gauge, Who

_THEIR_HAND = tree.Owned(THEY, tree.HAND)


def size_of(cards: Expression) -> Expression:
    return tree.Measure(Gauge.SIZE_OF, cards)


def hand_of(who: Who) -> Expression:
    return tree.Owned(who, tree.HAND)


@phrase(
    "card_discards",
    "[<card_pile:pile> 's|<card_pile_word:pile>] (discards$|discard pile)",
)
def _discards(talk: Talk, pile: str | None = None) -> tree.Discards:
    return tree.Discards(pile or cards_of(talk).usual)


@phrase("card_top_of", "<card_discards>")
def _top_of(talk: Talk, card_discards: tree.Discards) -> tree.TopCard:
    return tree.TopCard(card_discards.pile)


@phrase(
    "card_top",
    "[<card_pile:pile> 's] (top|face up) card [on the table]",
    "the card (on top|on the table|in the middle|showing)",
)
def _top(talk: Talk, pile: str | None = None) -> tree.TopCard:
    return tree.TopCard(pile or cards_of(talk).usual)


@phrase("card_one", "the (last|previous|old) (card|one) [played|drawn|turned (up|over)]")
def last_card(talk: Talk) -> Expression:
    """Once this section has turned up or played another, it is the one under that."""
    return tree.TopCard(cards_of(talk).usual, is_before=talk.drawn is not None)


@phrase("card_one", "[<card_pile:pile> 's] (card|one) before [it|that]")
def _before(talk: Talk, pile: str | None = None) -> Expression:
    return tree.TopCard(pile or cards_of(talk).usual, is_before=True)


same("card_one", "<card_top>", "[the] top card (of|on) <card_top_of>")
fixed(
    "card_one",
    {
        tree.CARD: "(the!|that|this) [new|next|drawn] card$"
        " [[that] you [just] (drew|played|picked|took|turned (up|over))]"
        "|the new one|what you [just] (drew|played)"
    },
)


@phrase("card_one", "<whose:who> card$")
def own_card(talk: Talk, who: Who) -> Expression:
    if is_a_group(who) and not isinstance(who, tree.Leaders):
        return tree.EveryonesCards(tree.Crowd.EVERYONES, tree.CARD)
    return tree.OwnCard(who, tree.CARD)


@phrase("card_one", "<extreme> card (in|of) <card_list:cards>")
def _best_of(talk: Talk, extreme: Extreme, cards: Expression) -> Expression:
    return tree.BestCard(extreme, cards)


@phrase("card_one", "<whose:who> <extreme> card")
def _your_best(talk: Talk, who: Who, extreme: Extreme) -> Expression:
    return tree.BestCard(extreme, tree.OwnCard(who, tree.Name("cards")))


@phrase("card_one", "the <extreme> card")
def _the_best(talk: Talk, extreme: Extreme) -> Expression:
    everyones = tree.EveryonesCards(tree.Crowd.EVERYONES, tree.CARD)
    return tree.BestCard(extreme, everyones if talk.everyone_drew else tree.DrawnCards())


@phrase("card_list", "<whose:who> cards$", "the cards$ [that] <who> have")
def _your_cards(talk: Talk, who: Who) -> Expression:
    own = own_card(talk, who)
    return tree.OwnCard(who, tree.Name("cards")) if isinstance(own, tree.OwnCard) else own


@phrase("card_list", "[the cards$ [left] in] <whose:who> hand")
def _your_hand(talk: Talk, who: Who) -> Expression:
    if is_a_group(who) and not isinstance(who, tree.Leaders):
        return tree.CrowdOwned(tree.Crowd.EVERYONES, tree.HAND)
    return hand_of(who)


@phrase("card_list", "(the! [two|three]|both|those|these|all the) cards$ [you (drew|played)]")
def the_cards(talk: Talk) -> Expression:
    if "cards" in talk.names.settings and talk.drawn != tree.DrawnCards():
        return tree.Name("cards")
    if talk.everyone_drew and talk.drawn == tree.CARD:
        return tree.EveryonesCards(tree.Crowd.EVERYONES, tree.CARD)
    return tree.DrawnCards()


@phrase("card_list", "<card_pile>")
def _a_pile(talk: Talk, card_pile: str) -> Expression:
    return tree.Name(card_pile)


@phrase("card_list", "<card_list:cards> without <card_kind:sort>")
def _without(talk: Talk, cards: Expression, sort: Expression) -> Expression:
    return tree.Without(cards, sort)


fixed(
    "card_list",
    {
        tree.DrawnCards(): "the drawn (cards$|dice)",
        tree.Known(tree.Fact.THE_OPTIONS): "the options",
    },
)
same("card_list", "<card_discards>")
same(
    "cards_term",
    "<card_one>",
    "<card_list>",
    "the (number|value|points|amount) (on|of) <card_one>",
    "<card_one> 's (number|value)",
    "(what|whatever) <card_one> (be worth|say|show)",
)
fixed("cards_term", {tree.CARD: "its (value|number)|the (number|value) on it|what it be worth"})


@phrase(
    "cards_term",
    "the (total|sum|value) [value] of <card_list:cards>",
    "<card_list:cards> (added (up|together)|total)",
)
def _total(talk: Talk, cards: Expression) -> Expression:
    return tree.Measure(Gauge.TOTAL_OF, cards)


_HOW_MANY = "(the (number|amount) of|how many|however many)"


@phrase(
    "cards_term",
    f"{_HOW_MANY} {THING} [there be|be] [left] in <card_list:cards>",
    "the size of <card_list:cards>",
)
def _size(talk: Talk, cards: Expression) -> Expression:
    return size_of(cards)


@phrase("cards_term", f"{_HOW_MANY} card [there be|be] left")
def _left(talk: Talk) -> Expression:
    return size_of(tree.Name(pile_for(talk)))


@phrase("cards_term", f"{_HOW_MANY} card [that] <who> have [left]")
@phrase("cards_countable", "card ([left] in <whose:who> hand|[that] <who> [still] have [left])")
def _held(talk: Talk, who: Who) -> Expression:
    return size_of(hand_of(who))


@phrase(
    "cards_term",
    f"{_HOW_MANY} <card_kind:sort> [there be|be] [left] in (<card_list:cards>|<card_one:cards>)",
)
@phrase("cards_countable", "(<card_kind:sort>|<card_bare:sort>) [left] in <card_list:cards>")
def count_of(talk: Talk, sort: Expression, cards: Expression) -> Expression:
    return tree.Count(sort, cards)


same("card_bare", "<figure>")


@phrase("cards_term", f"{_HOW_MANY} <card_held_sort:sort> [that] <who> have")
@phrase("cards_countable", "(<card_held_sort:sort>|<card_bare:sort>) [that] <who> have")
def _count_held(talk: Talk, sort: Expression, who: Who) -> Expression:
    return tree.Count(sort, hand_of(who))


@phrase("cards_term", f"{_HOW_MANY} <card_kind:sort> [that] you (drew|draw)")
@phrase(
    "cards_countable",
    "(<card_kind:sort>|<card_bare:sort>) [that] you (drew|draw)",
    "<card_held_sort:sort>",
)
def _count_drawn(talk: Talk, sort: Expression) -> Expression:
    return tree.Count(sort, tree.DrawnCards())


@phrase("cards_countable", "pair in <card_list:cards>")
def _pairs(talk: Talk, cards: Expression) -> Expression:
    return tree.Measure(Gauge.PAIRS_IN, cards)


fixed("card_feature", {False: "suit", True: "colour|color"})


@phrase(
    "cards_term",
    "the <card_feature:is_colour> of <card_one:card>",
    "<card_one:card> 's <card_feature:is_colour>",
)
@phrase("cards_term", "its <card_feature:is_colour>")
def _suit(talk: Talk, is_colour: bool, card: Expression = tree.CARD) -> Expression:
    return tree.SuitOf(card, is_colour)


@phrase("cards_term", "the biggest match in <card_feature:is_colour> of <card_list:cards>")
def most_of_one_suit(talk: Talk, is_colour: bool, cards: Expression) -> Expression:
    return tree.Measure(Gauge.BIGGEST_MATCH, tree.SuitOf(cards, is_colour))


# What players can have the most of


@phrase("cards_contest", "<extreme> cards$ [left|in (their|your) hand]")
def _most_cards(talk: Talk, extreme: Extreme) -> tree.Contest:
    return tree.Contest(extreme, size_of(_THEIR_HAND))


@phrase("cards_contest", "<extreme> card$")
@phrase(
    "cards_lead",
    "(drew|draw|play|played|pick|turn (up|over)|turned (up|over)|flip|flipped) <extreme> [card|one|number]",
)
@phrase("cards_lead", "card be <extreme>")
def _best_card(talk: Talk, extreme: Extreme) -> tree.Contest:
    return best_card(extreme)


@phrase("cards_contest", "<extreme> (hand|total of hand|hand total)")
def _best_hand(talk: Talk, extreme: Extreme) -> tree.Contest:
    return tree.Contest(extreme, _THEIR_HAND)


@phrase("cards_contest", "<extreme> (total of cards$|card total)")
def _best_total(talk: Talk, extreme: Extreme) -> tree.Contest:
    return best_card(extreme, is_total=True)


@phrase(
    "cards_contest",
    "<extreme:extreme…> (<card_held_sort:sort>|<card_bare:sort>) [in (their|your) hand]",
)
def _most_of_a_sort(talk: Talk, extreme: Later[Extreme], sort: Expression) -> tree.Contest:
    """`the most hearts` are in a hand, but `the highest heart` has just been played."""
    if extreme.says("most", "more", "fewest", "fewer", "least", "less"):
        return tree.Contest(extreme.read(), tree.Count(sort, _THEIR_HAND))
    if extreme.read() is Extreme.LOWEST or not (talk.drawn and isinstance(sort, tree.Sort)):
        raise Mistake("Say `the most` or `the fewest`, or `the highest` once everyone has played.")
    played = tree.Every(sort, tree.OwnCard(THEY, tree.CARD))
    return tree.Contest(Extreme.HIGHEST, tree.Measure(Gauge.HIGHEST_OF, played))
