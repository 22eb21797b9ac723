"""What can be asked about cards: `it is a bomb`, `you have no cards left`, `the deck is empty`."""

from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.english.patterns import fixed, phrase, same
from thunderpig.lang.syntax.english.phrases.cards.names import THING, cards_of, numbered, pile_for
from thunderpig.lang.syntax.english.phrases.cards.values import (
    hand_of,
    last_card,
    most_of_one_suit,
    size_of,
    the_cards,
)
from thunderpig.lang.syntax.english.phrases.comparing import compare, denied, true_of
from thunderpig.lang.syntax.english.phrases.people import Test
from thunderpig.lang.syntax.english.phrases.turns import NOTHING
from thunderpig.lang.syntax.english.talk import ONE, THE_CHOICE, THEY, YOU, Talk, block, is_a_group
from thunderpig.lang.syntax.tree import Expression, Quality, Relation, Who


def is_a(sort: Expression) -> Test:
    """Of several cards, whether any is."""

    def test(cards: Expression) -> Expression:
        is_one = cards == tree.CARD or isinstance(cards, tree.TopCard | tree.BestCard)
        if not isinstance(sort, tree.Sort):
            return compare(cards, Relation.SAME if is_one else Relation.HOLDS, sort)
        if is_one:
            return compare(cards, Relation.INSIDE, sort)
        return compare(tree.Count(sort, cards), Relation.AT_LEAST, ONE)

    return test


@phrase("card_test", "<card_sort:sort>")
def _is_a(talk: Talk, sort: Expression) -> Test:
    return is_a(sort)


@phrase("card_tests", "<card_test:test> [(,|or|, or) <card_tests:other>]")
def _any_of(talk: Talk, test: Test, other: Test | None = None) -> Test:
    return (lambda cards: tree.AnyOf((test(cards), other(cards)))) if other else test


same("cards_test", "<card_tests>")
same("card_likeness", "<card_matching>")


def _is_empty(cards: Expression) -> Expression:
    return tree.HasQuality(cards, False, Quality.EMPTY)


# One card against another


def _the_same_as(talk: Talk, other: Expression, feature: str) -> Test:
    if feature == "number":
        return lambda card: compare(card, Relation.SAME, other)
    theirs = tree.SuitOf(other, feature == "colour")
    return lambda card: compare(tree.SuitOf(card, feature == "colour"), Relation.SAME, theirs)


fixed("card_aspect", {"suit": "suit", "colour": "colour|color", "number": "number|rank|value"})


@phrase(
    "cards_bound",
    "[of|with] the same <card_aspect:first> [or [the same] <card_aspect:second>] [as <card_one:other>]",
)
@phrase(
    "card_matching",
    "have the same <card_aspect:first> [or [the same] <card_aspect:second>] as <card_one:other>",
    "(match|matching) [the <card_aspect:first> [or <card_aspect:second>] of] <card_one:other>",
    "(match|matching) <card_one:other> (in|by|'s) <card_aspect:first> [or <card_aspect:second>]",
    "match|matching",
)
def _matches(
    talk: Talk, other: Expression | None = None, first: str = "", second: str = ""
) -> Test:
    if not first:
        first, second = "number", "suit" if cards_of(talk).sorts else ""
    with talk.supposing(
        drawn=talk.drawn if talk.it == talk.drawn and "if" in talk.sentence else None
    ):
        other = other or last_card(talk)
    tests = [_the_same_as(talk, other, each) for each in (first, second) if each]
    return _any_of(talk, *tests)


@phrase("card_likeness", "<more_or_less:relation>")
def _beats_the_top(talk: Talk, relation: Relation) -> Test:
    return lambda card: compare(card, relation, tree.TopCard(cards_of(talk).usual))


@phrase("card_likeness", "<parity>")
def _even_or_odd(talk: Talk, parity: Quality) -> Test:
    return lambda card: tree.HasQuality(card, False, parity)


@phrase(
    "card_matching",
    "[be] <more_or_less:relation> [than] or (the same as|equal to) <card_one:other>",
)
def _or_the_same(talk: Talk, relation: Relation, other: Expression) -> Test:
    relation = Relation.AT_LEAST if relation is Relation.MORE_THAN else Relation.AT_MOST
    return lambda card: compare(card, relation, other)


@phrase(
    "card_matching",
    "[be] <figure> <more_or_less:relation> [or <more_or_less:too>] than <card_one:other>",
)
def _so_much_more(
    talk: Talk,
    figure: tree.Number,
    relation: Relation,
    other: Expression,
    too: Relation | None = None,
) -> Test:
    """`one higher or lower than the top card`"""

    def apart(way: Relation) -> Test:
        operator = tree.Operator.ADDED_TO if way is Relation.MORE_THAN else tree.Operator.LESS
        return lambda card: compare(card, Relation.SAME, tree.Arithmetic(other, operator, figure))

    return _any_of(talk, apart(relation), too and apart(too))


@phrase("card_matching", "beat <card_one:other>")
def _beats(talk: Talk, other: Expression) -> Test:
    return lambda card: compare(card, Relation.MORE_THAN, other)


@phrase("cards_simple_question", "(it|<card_one:card>) <card_matching:test>")
def _it_matches(talk: Talk, test: Test, card: Expression = tree.CARD) -> Expression:
    return test(card)


@phrase("cards_simple_question", "(it|<card_one:card>) do not <card_matching:test>")
def _it_does_not_match(talk: Talk, test: Test, card: Expression = tree.CARD) -> Expression:
    return denied(test(card))


@phrase("cards_simple_question", "(the [new] card$|the new one) be <more_or_less:relation>")
def _is_higher(talk: Talk, relation: Relation) -> Expression:
    return compare(tree.CARD, relation, tree.TopCard(cards_of(talk).usual, is_before=True))


@phrase("cards_simple_question", "(the [two]|both) cards$ (match|be [both] the same|be pair)")
@phrase("cards_simple_question", "they be a! pair")
def _they_match(talk: Talk) -> Expression:
    return compare(the_cards(talk), Relation.HOLDS, tree.Pair())


@phrase(
    "cards_simple_question",
    "(they|both [card]|[all [of]] <card_list:cards>) be [all|both] [of] the same <card_feature:is_colour>",
)
def _all_one_suit(talk: Talk, is_colour: bool, cards: Expression | None = None) -> Expression:
    return _all_the_same(talk, tree.SuitOf(cards or the_cards(talk), is_colour))


@phrase("cards_simple_question", "<card_list:cards> be (double|all the same)")
def _all_the_same(talk: Talk, cards: Expression) -> Expression:
    return tree.HasQuality(cards, False, Quality.ALL_THE_SAME)


@phrase(
    "cards_simple_question",
    "(both|all [of]) [the] [card|of them] be <card_sort:sort>",
    "(they|the cards$) be (both|all) <card_sort:sort>",
)
def _all_are(talk: Talk, sort: Expression) -> Expression:
    return _is_empty(tree.Without(the_cards(talk), sort))


@phrase(
    "cards_simple_question", "<card_list:cards> be worth <test>", "<card_one:cards> be worth <test>"
)
def _is_worth(talk: Talk, cards: Expression, test: Test) -> Expression:
    return test(tree.Measure(tree.Gauge.TOTAL_OF, cards))


# What was drawn


def _just_drawn(talk: Talk) -> Expression:
    is_anothers = talk.subject != YOU or (talk.everyone_drew and not talk.in_turn)
    return tree.OwnCard(talk.subject, tree.CARD) if is_anothers else talk.drawn or tree.CARD


_DRAWS = (
    "(draw|drew|drawn|(pull|pulled) [out]|(turn|turned) (up|over)|flip|flipped|play|played"
    "|pick (up|out))"
)


@phrase("cards_predicate", "(play|played) (<card_number_test:test>|[card [that be]] <test>)")
def _plays(talk: Talk, test: Test) -> Expression:
    """Not `the card`, which may be one that was drawn for want of any to play."""
    return test(tree.OwnCard(talk.subject, tree.CARD))


@phrase(
    "cards_predicate",
    f"{_DRAWS} <card_number_test:test>",
    f"{_DRAWS} [card [that be]] <test>",
    "(get|pick|find|take) <card_tests:test>",
)
def _draws(talk: Talk, test: Test) -> Expression:
    return test(_just_drawn(talk))


@phrase("card_number_test", "a! <whole>")
def _a_number(talk: Talk, whole: int) -> Test:
    return is_a(numbered(talk, whole))


@phrase("cards_predicate", f"{_DRAWS} <figure> [or more] <card_sort:sort>")
def _draws_several(talk: Talk, figure: tree.Number, sort: Expression) -> Expression:
    return compare(tree.Count(sort, tree.DrawnCards()), Relation.AT_LEAST, figure)


@phrase("cards_predicate", f"{_DRAWS} pair")
def _draws_a_pair(talk: Talk) -> Expression:
    return _they_match(talk)


@phrase("cards_shorthand", "[each|every|any|drawing] <card_tests:test>")
def _a_card_means(talk: Talk, test: Test) -> Test:
    """`a bomb ends your turn`"""
    return lambda _: test(talk.drawn or tree.CARD)


@phrase(
    "cards_condition",
    "(on|for|with|after) <card_tests:test>",
    "if <card_tests:test> (be drawn|come (up|out))",
)
def _on_a_card(talk: Talk, test: Test) -> Expression:
    return test(talk.drawn or tree.CARD)


# What is left


@phrase(
    "cards_simple_question",
    f"<card_list:cards> (be (empty|finished|used up|[all] gone)|[have] run out [of {THING}]|have no"
    f" [more] {THING} [left] [in it])",
    f"there be (no [more] {THING}|nothing|none) [left] in <card_list:cards>",
)
def _has_run_out(talk: Talk, cards: Expression) -> Expression:
    talk.it = cards
    return _is_empty(cards)


@phrase(
    "cards_simple_question",
    "there be no [more] card [left]|the card [have] run out|no card be left",
)
def _the_cards_have_run_out(talk: Talk) -> Expression:
    return _has_run_out(talk, tree.Name(pile_for(talk)))


@phrase(
    "cards_simple_question",
    f"<card_list:cards> (be not empty|have not run out|[still] have [any|some] {THING} [left] [in it])",
    f"there be [still] [any|some] {THING} [left] in <card_list:cards>",
)
def _has_some(talk: Talk, cards: Expression) -> Expression:
    return denied(_is_empty(cards))


@phrase("cards_simple_question", "there be [still] [any|some] card left")
def _there_are_cards(talk: Talk) -> Expression:
    return _has_some(talk, tree.Name(pile_for(talk)))


@phrase("cards_simple_question", "there be nothing [left] to draw [from <card_pile:pile>]")
def _nothing_to_draw(talk: Talk, pile: str | None = None) -> Expression:
    return tree.NothingToDraw(pile or pile_for(talk))


@phrase("card_size", "[only|just] <figure>")
def _exactly(talk: Talk, figure: tree.Number) -> Test:
    is_exact = talk.sentence & {"only", "just", "left"} or not figure.value
    relation = Relation.SAME if is_exact else Relation.AT_LEAST
    if not (is_exact or talk.is_a_goal):
        relation = talk.either(
            "Do you mean at least that many, or exactly?", relation, Relation.SAME
        )
    return lambda size: compare(size, relation, figure)


same("card_size", "<bound>")


@phrase(
    "cards_simple_question",
    f"<card_list:cards> have <card_size:test> {THING} [left] [in it]",
    "<card_list:cards> have <card_size:test> left",
    f"there be <card_size:test> [{THING}] [left] in <card_list:cards>",
    "there be <card_size:test> card left",
)
def _has_so_many(talk: Talk, test: Test, cards: Expression | None = None) -> Expression:
    return test(size_of(cards or tree.Name(pile_for(talk))))


@phrase(
    "cards_simple_question",
    "<card_list:cards> (have|contain) [any] <card_tests:test> [left] [in it]",
    "there be [any|still] <card_tests:test> [left] in <card_list:cards>",
)
def _has_one(talk: Talk, cards: Expression, test: Test) -> Expression:
    return test(cards)


@phrase("cards_simple_question", "<card_list:cards> (have|contain|be) <dice_show:test>")
@phrase("cards_simple_question", "<card_one:cards> have <dice_show:test>")
def _has_a_pattern(talk: Talk, cards: Expression, test: Test) -> Expression:
    return _shows(talk, test, cards) if cards == hand_of(talk.subject) else test(cards)


@phrase(
    "cards_simple_question",
    "<card_list:cards> (have|contain) no [more] <card_tests:test> [left] [in it]",
    "there be no [more] <card_tests:test> [left] in <card_list:cards>",
)
def _has_none(talk: Talk, cards: Expression, test: Test) -> Expression:
    return denied(test(cards))


@phrase(
    "cards_simple_question",
    "<card_list:cards> (have|contain) <card_size:test> <card_sort:sort> [left] [in it]",
    "there be <card_size:test> <card_sort:sort> [left] in <card_list:cards>",
)
def _has_several(talk: Talk, cards: Expression, test: Test, sort: Expression) -> Expression:
    return test(tree.Count(sort, cards))


# What a player holds

_IN_HAND = "[left] [in (your|their) hand]"


@phrase("cards_holding", f"(no|not any) [more] card {_IN_HAND}", "empty hand")
@phrase("cards_predicate", "([have] run|be) out of card|do not have any [more] card [left]")
@phrase(
    "cards_predicate",
    "(play|played|use|used|get rid of) (all [of] (your|their) card|(your|their) last card)",
)
def _holds_none(talk: Talk) -> Expression:
    return _is_empty(hand_of(talk.subject))


@phrase("cards_holding", f"[any|some] cards$ {_IN_HAND}")
def _holds_some(talk: Talk) -> Expression:
    return denied(_holds_none(talk))


@phrase(
    "cards_holding",
    f"<card_size:test> card {_IN_HAND}",
    "<card_size:test> dice in (your|their) hand",
)
def _holds_so_many(talk: Talk, test: Test) -> Expression:
    return test(size_of(hand_of(talk.subject)))


@phrase("cards_holding", "<more_or_less:relation> card than <theirs>")
def _holds_more(talk: Talk, relation: Relation, theirs: Who) -> Expression:
    mine = size_of(hand_of(talk.subject))
    if is_a_group(theirs) or isinstance(theirs, tree.Anybody):
        return true_of(theirs, compare(mine, relation, size_of(hand_of(THEY))))
    return compare(mine, relation, size_of(hand_of(theirs)))


@phrase(
    "cards_holding",
    f"(a! <card_held_sort:sort>|any <card_held_sort:sort>|the! <card_held_sort:sort>) {_IN_HAND}",
)
def _holds_one(talk: Talk, sort: Expression) -> Expression:
    talk.asked_for = sort
    return is_a(sort)(hand_of(talk.subject))


_ONLY_HAVE = "((only|just) have|have (only|just|nothing but))"
# `only 1 card` says how many, and not which.
phrase("cards_predicate", f"{_ONLY_HAVE} bare! <card_size:test> card {_IN_HAND}")(_holds_so_many)


@phrase("cards_predicate", f"{_ONLY_HAVE} <card_held_sort:sort> {_IN_HAND}")
def _holds_only(talk: Talk, sort: Expression) -> Expression:
    hand = hand_of(talk.subject)
    return tree.AllOf((denied(_is_empty(hand)), _is_empty(tree.Without(hand, sort))))


@phrase("cards_holding", "a! <whole> in (your|their) hand")
def _holds_a_number(talk: Talk, whole: int) -> Expression:
    return _holds_one(talk, numbered(talk, whole))


@phrase("cards_holding", f"no <card_held_sort:sort> {_IN_HAND}")
def _holds_no(talk: Talk, sort: Expression) -> Expression:
    return denied(_holds_one(talk, sort))


@phrase("card_all", "all <figure>")
def _all_of_so_many(talk: Talk, figure: tree.Number) -> Test:
    return lambda size: compare(size, Relation.AT_LEAST, figure)


@phrase("cards_holding", f"(<card_size:test>|<card_all:test>) <card_held_sort:sort> {_IN_HAND}")
def _holds_several(talk: Talk, test: Test, sort: Expression) -> Expression:
    return test(tree.Count(sort, hand_of(talk.subject)))


def the_set(hand: Expression) -> Expression:
    """The most that are alike."""
    return tree.Every(tree.Measure(tree.Gauge.COMMONEST, hand), hand)


def _shows(talk: Talk, test: Test, cards: Expression) -> Expression:
    question = test(cards)
    is_a_set = any(isinstance(each, tree.Pair | tree.OfAKind) for each in question.walk())
    talk.has_a_set = is_a_set and talk.drawn != tree.DrawnCards()
    return question


@phrase("cards_holding", "<dice_show:test> in (your|their) hand")
def _holds_a_pattern(talk: Talk, test: Test) -> Expression:
    return _shows(talk, test, hand_of(talk.subject))


@phrase("cards_dice_in_hand", "<dice_show:test>", "a! <face_shown:test>")
def _has_a_pattern_of_yours(talk: Talk, test: Test) -> Expression:
    """With no dice about, `you have a pair` is about your cards."""
    if talk.dice:
        talk.it = None
        return test(talk.roll_of(talk.subject))
    return _shows(talk, test, _your_cards(talk))


def _your_cards(talk: Talk) -> Expression:
    return tree.OwnCard(talk.subject, tree.Name("cards"))


@phrase(
    "cards_holding",
    f"<figure> [or more] [card] (of|in|with) the same <card_feature:is_colour> {_IN_HAND}",
)
def _holds_one_suit(talk: Talk, figure: tree.Number, is_colour: bool) -> Expression:
    most = most_of_one_suit(talk, is_colour, _your_cards(talk))
    return compare(most, Relation.AT_LEAST, figure)


@phrase("cards_holding", "flush")
@phrase("cards_condition", "for flush")
def _holds_a_flush(talk: Talk) -> Expression:
    return _all_one_suit(talk, False, _your_cards(talk))


@phrase("card_goal", "<dice_show:test>")
def _collects(talk: Talk, test: Test) -> Expression:
    return test(hand_of(talk.subject))


same("card_goal", "<cards_holding>")
fixed("card_named", {THE_CHOICE: "(that|the!|your) (number|choice)"})
same("card_named", "<shared>")


@phrase("cards_holding", "[any|a! card (of|with)] <card_named:wanted> in (your|their) hand")
def holds_what_is_named(talk: Talk, wanted: Expression) -> Expression:
    talk.asked_for = wanted
    return compare(hand_of(talk.subject), Relation.HOLDS, wanted)


@phrase(
    "cards_conditional",
    "[but] if you can not (play|draw|discard) [card|one] [,|:|then|, then] <consequence>",
)
def _if_you_cannot_play(talk: Talk, consequence: tuple[tree.Line, ...]) -> tuple[tree.Line, ...]:
    return block(tree.IfYouCannot(), consequence or NOTHING)


fixed("cards_opener", {tree.IfYouCannot(): "if you can not (play|draw|discard) [card|one]"})
