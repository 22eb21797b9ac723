"""Rules with no `if`: `6 = lose a life`, `doubles are worth 10 points`."""

from collections.abc import Sequence

from thunderpig.lang.mistakes import Mistake
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.english.matching import Later
from thunderpig.lang.syntax.english.patterns import fixed, phrase, same
from thunderpig.lang.syntax.english.phrases.amounts import Amount, for_each
from thunderpig.lang.syntax.english.phrases.conditions import ANYTHING_ELSE, if_so
from thunderpig.lang.syntax.english.phrases.gains import get, lose
from thunderpig.lang.syntax.english.phrases.people import Test
from thunderpig.lang.syntax.english.phrases.turns import NOTHING
from thunderpig.lang.syntax.english.talk import (
    ZERO,
    Lines,
    Talk,
    block,
    lines,
)
from thunderpig.lang.syntax.tree import Expression


@phrase(
    "conditional",
    "<shorthand:outcome> (=|→|:|-|mean [that]|make you|let you|and|, and|,|to|then) <consequence:then…>",
)
@phrase("conditional", "<shorthand:outcome> you! <repeated:then…>")
@phrase("conditional", "<faces_named:outcome> <scaling_deed:then…>")
def roll_means(talk: Talk, outcome: Test, then: Later[Lines]) -> Lines:
    """`6 = lose a life`"""
    return if_so(talk, outcome(talk.the_roll()), then)


same(
    "shorthand",
    "[roll [of]|total [of]] [anything|any [number|roll|total]|a number] <faces_named>",
    "get a! ~hundred! ~thousand! <faces_named>",
    "get <dice_show>",
)


@phrase(
    "conditional",
    "(land|landing|stop) <whereabouts> (=|→|:|-|and|,|to|then|mean|make you) <consequence:then…>",
)
@phrase("conditional", "((land|landing) <whereabouts>|<on_square:whereabouts>) <carried:then…>")
@phrase("conditional", "<on_square:whereabouts> (=|→|:|-|,|mean|be) <consequence:then…>")
def _landing_means(talk: Talk, whereabouts: Expression, then: Later[Lines]) -> Lines:
    """`land on 10 and you miss a go`"""
    return if_so(talk, whereabouts, then)


_IS_WORTH = "(be [only|just] worth|score|count (as|for)|(get|give|win|earn) you|give|earn)"
_COSTS = "(cost [you]|lose you|take (away|off))"


@phrase("each_die", "(each|every) <countable>")
def _each_die(talk: Talk, countable: Expression) -> Expression:
    return countable


@phrase("each_die", "<faces>")
def _each_face(talk: Talk, faces: int) -> Expression:
    return tree.Count(tree.Plural(faces), talk.the_roll())


@phrase("conditional", f"<each_die> {_IS_WORTH} <amount> [each]")
def _each_is_worth(talk: Talk, each_die: Expression, amount: Amount) -> Lines:
    if talk.dice_count == 1 and isinstance(each_die, tree.Count):
        return block(
            tree.If(tree.Compare(each_die, False, tree.Relation.MORE_THAN, ZERO)),
            get(talk, [amount]),
        )
    if amount.count == ZERO:
        raise Mistake("Say what is scored, as in `score the roll without the 1s`.")
    return get(talk, [for_each(talk, amount, each_die)])


@phrase("conditional", f"<each_die> {_COSTS} <amount> [each]")
def _each_costs(talk: Talk, each_die: Expression, amount: Amount) -> Lines:
    return lose(talk, [for_each(talk, amount, each_die)])


@phrase("conditional", "for (each|every) <countable> [,] <steps:deed…>")
def _for_each_one(talk: Talk, countable: Expression, deed: Later[Lines]) -> Lines:
    return block(tree.RepeatTimes(countable), deed.read() or NOTHING)


@phrase("happening", "<shorthand:outcome>")
def _a_roll(talk: Talk, outcome: Test) -> Expression:
    return outcome(talk.the_roll())


same("happening", "(land|landing) <whereabouts>", "<on_square>")


@phrase("conditional", f"<happening> {_IS_WORTH} <amounts>")
def _is_worth(talk: Talk, happening: Expression, amounts: Sequence[Amount]) -> Lines:
    return block(tree.If(happening), get(talk, amounts))


@phrase("conditional", "<happening> (get|give|win|earn) you <prize:then…>")
@phrase("conditional", "<happening> <done_to_yours:then…>")
def _brings(talk: Talk, happening: Expression, then: Later[Lines]) -> Lines:
    return if_so(talk, happening, then)


fixed(
    "prize",
    {lines(tree.Order(tree.Command.ANOTHER_TURN)): "(another|extra|bonus|free|second) (turn|go)"},
)
phrase("conditional", "<happening> be <worth:amounts>")(_is_worth)


@phrase("worth", "<figure> <unit>")
def _worth(talk: Talk, figure: tree.Number, unit: tree.Name) -> Sequence[Amount]:
    return [Amount(figure, unit)]


@phrase("conditional", f"<happening> {_COSTS} <amounts>")
def _costs(talk: Talk, happening: Expression, amounts: Sequence[Amount]) -> Lines:
    return block(tree.If(happening), lose(talk, amounts))


@phrase("conditional", f"{ANYTHING_ELSE} {_IS_WORTH} <amounts>")
def _the_rest_is_worth(talk: Talk, amounts: Sequence[Amount]) -> Lines:
    return block(tree.Otherwise(), get(talk, amounts))


@phrase("conditional", f"{ANYTHING_ELSE} {_COSTS} <amounts>")
def _the_rest_costs(talk: Talk, amounts: Sequence[Amount]) -> Lines:
    return block(tree.Otherwise(), lose(talk, amounts))
