"""Asking another player for cards, and being given some."""

from thunderpig.lang.mistakes import Mistake
from thunderpig.lang.piles import COURT
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.english.matching import Later
from thunderpig.lang.syntax.english.patterns import fixed, phrase, same
from thunderpig.lang.syntax.english.phrases.cards.names import cards_of
from thunderpig.lang.syntax.english.phrases.cards.questions import holds_what_is_named
from thunderpig.lang.syntax.english.phrases.cards.values import hand_of
from thunderpig.lang.syntax.english.phrases.cards.which import Which, held_by
from thunderpig.lang.syntax.english.phrases.comparing import compare
from thunderpig.lang.syntax.english.phrases.turns import NOTHING
from thunderpig.lang.syntax.english.talk import ONE, THE_CHOICE, YOU, Lines, Talk, block, lines
from thunderpig.lang.syntax.tree import Expression, Relation, Who

_YOUR_HAND = hand_of(YOU)
_HIGH_ACE = 14

fixed("card_of_yours", {True: "[that] you [already] have [in your hand]|(in|from) your hand"})


@phrase("cards_deed", "ask <other> for a! (number|card|rank) [<card_of_yours:is_yours>]")
def _ask(talk: Talk, other: Who, is_yours: bool = False) -> Lines:
    if talk.subject != YOU:
        raise Mistake("Only the player whose turn it is can ask. Start the line with `ask`.")
    talk.hear(choose := _choosing_a_rank(talk))
    talk.asked_for = THE_CHOICE
    talk.has_chosen_a_player |= bool(talk.before)
    doubt = "Must it be one that you have? If not, `choose a number` from a range."
    return lines(choose if is_yours else talk.either(doubt, choose))


def _choosing_a_rank(talk: Talk) -> tree.ChooseOne:
    """Its suit is not given away."""
    sorts = cards_of(talk).sorts
    ranks = [int(each) for each in sorts if each.isdecimal()]
    if not ranks:
        return tree.ChooseOne(None, tree.Measure(tree.Gauge.DIFFERENT_FACES, _YOUR_HAND), None)
    ranks += [1, _HIGH_ACE] if sorts & set(COURT.values()) else []
    pool = tree.Range(tree.Number(min(ranks)), tree.Number(max(ranks)))
    return tree.ChooseOne(None, pool, compare(_YOUR_HAND, Relation.HOLDS, THE_CHOICE))


def _asked_for(talk: Talk) -> Expression:
    if talk.asked_for is None:
        raise Mistake("Which cards are those? First `ask them for a number that you have`.")
    return talk.asked_for


@phrase("cards_holding", "(any|some) [of (them|those)]|that card$")
def _holds_any(talk: Talk) -> Expression:
    return holds_what_is_named(talk, _asked_for(talk))


@phrase("card_given", "[all [of]] (them|those [cards$]) [all]")
def _all_of_them(talk: Talk) -> Which:
    return Which(tree.Every(_asked_for(talk), _YOUR_HAND))


@phrase("card_given", "it|one of them|that card$")
def _one_of_them(talk: Talk) -> Which:
    return Which(tree.OneCard(_asked_for(talk), _YOUR_HAND))


same("card_given", "<card_held>")


@phrase(
    "cards_deed",
    "(give|pass|hand) you <card_given:which…>",
    "(give|pass|hand [over]) <card_given:which…> [over] to you",
    goes_first=True,
)
def _give_to_you(talk: Talk, which: Later[Which]) -> Lines:
    if (giver := talk.subject) == YOU:
        raise Mistake("Who gives it? Say something like `the next player gives you a card`.")
    cards, theirs = which.read().cards, hand_of(giver)
    if not isinstance(cards, tree.Chosen):
        return lines(tree.MoveCards(*held_by(giver, Which(cards)), _YOUR_HAND))
    picking = lines(tree.MoveCards(tree.Chosen(ONE, cards.only), _YOUR_HAND, None))
    one = block(tree.AsThose(giver), picking + block(tree.IfYouCannot(), NOTHING))
    one += lines(tree.MoveCards(tree.CARD, theirs, _YOUR_HAND))
    return one if cards.count == ONE else block(tree.RepeatTimes(cards.count), one)
