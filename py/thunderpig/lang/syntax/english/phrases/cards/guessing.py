"""Whether a guess such as `higher`, `red` or `7` is true of the card that has come up."""

from thunderpig.lang.mistakes import Mistake
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.english.phrases.cards.names import cards_of
from thunderpig.lang.syntax.english.phrases.cards.questions import is_a
from thunderpig.lang.syntax.english.phrases.comparing import compare
from thunderpig.lang.syntax.english.talk import Talk
from thunderpig.lang.syntax.english.wording import forms_of
from thunderpig.lang.syntax.tree import Expression, Quality, Relation

_AGAINST_THE_LAST = {
    "higher": Relation.MORE_THAN,
    "lower": Relation.LESS_THAN,
    "same": Relation.SAME,
}
_PARITIES = {"even": Quality.EVEN, "odd": Quality.ODD}


def fits_the_card(talk: Talk, guess: Expression) -> Expression:
    pools = [pick.pool for _, pick in talk.picks_made if pick.name == tree.A_GUESS]
    options = [it for pool in pools[-1:] for it in tree.items_of(pool) if isinstance(it, tree.Word)]
    if not options:
        return compare(guess, Relation.SAME, tree.CARD)
    ways = (tree.AllOf((compare(guess, Relation.SAME, it), _is_true(talk, it))) for it in options)
    return tree.AnyOf(tuple(ways))


def _is_true(talk: Talk, option: tree.Word) -> Expression:
    cards, word = cards_of(talk), option.text.casefold()
    if sorts := forms_of(word) & cards.sorts:
        return is_a(tree.Sort((min(sorts),)))(tree.CARD)
    if named := [each for each in cards.words if each.casefold() in forms_of(word)]:
        return is_a(tree.Word(min(named)))(tree.CARD)
    if word in _AGAINST_THE_LAST:
        return compare(tree.CARD, _AGAINST_THE_LAST[word], tree.TopCard(cards.usual, True))
    if word in _PARITIES:
        return tree.HasQuality(tree.CARD, False, _PARITIES[word])
    raise Mistake(f"When is `{option.text}` right? Say it with an `if` for each guess.")
