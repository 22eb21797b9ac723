"""What can be asked of a number: `more than 3`, `4 or less`, `even`, `higher than the other player`."""

from collections.abc import Sequence
from dataclasses import replace

from thunderpig.lang.mistakes import Mistake
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.english.patterns import fixed, phrase, same
from thunderpig.lang.syntax.english.phrases.people import Test
from thunderpig.lang.syntax.english.talk import (
    EVERYONE,
    OTHERS,
    THE_ROLL,
    THEY,
    YOU,
    ZERO,
    Talk,
    is_a_group,
)
from thunderpig.lang.syntax.tree import Expression, Quality, Relation, Who

_MORE = "(more|higher|bigger|greater|larger|better|over|above|up)"
_LESS = "(less|lower|smaller|fewer|under|below)"
SOMEONE_ELSE = tree.Anybody(OTHERS)  # to compare with, where any one of them will do
_OPPOSITES = {
    Relation.AT_LEAST: Relation.LESS_THAN,
    Relation.LESS_THAN: Relation.AT_LEAST,
    Relation.AT_MOST: Relation.MORE_THAN,
    Relation.MORE_THAN: Relation.AT_MOST,
}


def compare(subject: Expression, relation: Relation, other: Expression) -> tree.Compare:
    if subject == other:
        raise Mistake("This compares something with itself. Say which two things are meant.")
    return tree.Compare(subject, False, relation, other)


def denied(question: Expression) -> Expression:
    match question:
        case tree.Compare(relation=relation) if relation in _OPPOSITES:
            return replace(question, relation=_OPPOSITES[relation])
        case tree.Claim(subject) if not isinstance(subject, tree.CrowdOwned):
            return replace(question, is_denied=not question.is_denied)
        case tree.Not(inner):
            return inner
    return tree.Not(question)


def first_denied(question: Expression) -> Expression:
    """`not` reaches past an `or`, but not past an `and`: `not 6 but more than 3`."""
    if isinstance(question, tree.AllOf):
        return tree.AllOf((first_denied(question.parts[0]), *question.parts[1:]))
    return denied(question)


def any_of(subject: Expression, relation: Relation, items: Sequence[Expression]) -> Expression:
    """As the plain grammar has it: `the roll is 2, 3 or 12`."""
    *first, last = items
    if not first:
        return compare(subject, relation, last)
    listed = tree.ListOf(tuple(first)) if first[1:] else first[0]
    return tree.AnyOf((compare(subject, relation, listed), last))


def true_of_all(group: Who, question: Expression) -> Expression:
    return tree.Not(tree.Anybody(tree.Those(group, denied(question))))


def true_of(rivals: Who, question: Expression) -> Expression:
    if rivals == SOMEONE_ELSE:
        return tree.Anybody(tree.Those(OTHERS, question))
    return true_of_all(OTHERS if rivals == EVERYONE else rivals, question)


def against(subject: Expression, relation: Relation, who: Who) -> Expression:
    """`more than the other player` means more than the same thing of theirs."""

    def of(other: Who) -> Expression:
        match subject:
            case tree.Owned():
                return replace(subject, owner=other)
            case _ if subject == THE_ROLL:
                return tree.Owned(other, tree.OWN_ROLL)
        raise Mistake("Say which of their numbers to compare it with, such as `their score`.")

    if who != SOMEONE_ELSE and (isinstance(who, tree.Leaders) or not is_a_group(who)):
        return compare(subject, relation, of(who))
    if THEY in subject.walk():
        raise Mistake("This is about too many players at once. Try `whoever has the most`.")
    return true_of(who, compare(subject, relation, of(THEY)))


_EQUAL_OR = "(equal to|the same as) or"
_NO_MORE = f"at most|<=|≤|up to|no {_MORE} than"
fixed(
    "relation",
    {
        Relation.AT_LEAST: f"at least|>=|≥|no {_LESS} than|{_MORE} than or equal to|{_EQUAL_OR} {_MORE} than",
        Relation.AT_MOST: f"{_NO_MORE}|{_LESS} than or equal to|{_EQUAL_OR} {_LESS} than",
        Relation.MORE_THAN: f"{_MORE} than|over|above|past|beyond|\\>",
        Relation.LESS_THAN: f"{_LESS} than|under|below|\\<",
        Relation.SAME: "exactly|equal to|the same [number] as|=|==",
    },
)
fixed("more_or_less", {Relation.MORE_THAN: _MORE, Relation.LESS_THAN: _LESS})
fixed(
    "or_beyond", {Relation.AT_LEAST: f"(or|and) {_MORE}|+", Relation.AT_MOST: f"(or|and) {_LESS}"}
)
fixed("parity", {Quality.EVEN: "even", Quality.ODD: "odd"})
fixed("theirs", {YOU: "yours", SOMEONE_ELSE: "((someone$|somebody$) [else]|another player) ['s]"})


@phrase("theirs", "anyone [else] ['s]")
def _anyones(talk: Talk) -> Who:
    """`more than anyone` is more than all of them, but `the same as anyone` needs only one."""
    return OTHERS if "than" in talk.sentence else SOMEONE_ELSE


same("theirs", "<who> ['s|do|have|roll|get]")


@phrase("theirs", "theirs")
def _theirs(talk: Talk) -> Who:
    return talk.they or (THEY if talk.has_chosen_a_player else tree.Player(tree.Person.OPPONENT))


@phrase("bound", "<likening:relation> them")
def _compared_with_they(talk: Talk, relation: Relation) -> Test:
    return lambda subject: against(subject, relation, talk.they or THEY)


@phrase("bound", "<relation> <value>", "<value> <or_beyond:relation>")
@phrase("bound_in_figures", "<relation> <figure:value>", "<figure:value> <or_beyond:relation>")
def _compared(talk: Talk, relation: Relation, value: Expression) -> Test:
    return lambda subject: compare(subject, relation, value)


fixed("likening", {Relation.SAME: "the same [number] as|equal to"})
fixed(
    "likening",
    {
        Relation.AT_LEAST: f"at least as (high|much|many) as|no {_LESS} than|{_EQUAL_OR} {_MORE} than"
    },
)
same("likening", "<more_or_less> than")


@phrase("bound", "<likening:relation> <theirs>")
def _compared_with_them(talk: Talk, relation: Relation, theirs: Who) -> Test:
    return lambda subject: against(subject, relation, theirs)


@phrase(
    "bound",
    "[in|anywhere] between <value:low> (and|-|to) <value:high> [inclusive]",
    "[[anywhere|anything] from] <figure:low> (-|to|through) <figure:high>",
)
@phrase("bound_in_figures", "[from|between] <figure:low> (-|to) <figure:high> [inclusive]")
def _between(talk: Talk, low: Expression, high: Expression) -> Test:
    return lambda subject: tree.Between(subject, False, low, high)


@phrase("bound", "<parity> [[-] numbered|number|total|amount]")
@phrase("bound_in_figures", "<parity> [number|roll|total]")
def _even_or_odd(talk: Talk, parity: Quality) -> Test:
    return lambda subject: tree.HasQuality(subject, False, parity)


@phrase("bound", "factor of <term>")
def _factor(talk: Talk, term: Expression) -> Test:
    return lambda subject: compare(tree.Remainder(term, subject), Relation.SAME, ZERO)


@phrase("bound", "(multiple of|divisible by) <term>", "in the <term> times table")
def _multiple(talk: Talk, term: Expression) -> Test:
    return lambda subject: compare(tree.Remainder(subject, term), Relation.SAME, ZERO)


@phrase("bound", "negative|in the minus")
def _negative(talk: Talk) -> Test:
    return lambda subject: compare(subject, Relation.LESS_THAN, ZERO)


same("test", "[number|total|anything|something] [that be] <bound>")


@phrase("test", "[either] <figures>")
def _one_of(talk: Talk, figures: Sequence[tree.Number]) -> Test:
    return lambda subject: any_of(subject, Relation.SAME, figures)


@phrase("test", "<value>")
def _same(talk: Talk, value: Expression) -> Test:
    return lambda subject: compare(subject, Relation.SAME, value)


@phrase(
    "test",
    "not <test>",
    "(anything|something|any number) (but|except|other than|apart from) <test>",
)
def _not(talk: Talk, test: Test) -> Test:
    return lambda subject: first_denied(test(subject))


@phrase("test", "<test> [,] (and|but) <bound>", "<test> [,] (and|but) <refusal:bound>")
def _both(talk: Talk, test: Test, bound: Test) -> Test:
    return lambda subject: tree.AllOf((test(subject), bound(subject)))


phrase("refusal", "not <test>")(_not)


@phrase("test", "<test> [,] or <test:other>")
def _either(talk: Talk, test: Test, other: Test) -> Test:
    return lambda subject: tree.AnyOf((test(subject), other(subject)))
