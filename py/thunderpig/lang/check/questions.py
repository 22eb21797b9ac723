"""Checks what follows `if`, `where`, `while` or `until`."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import singledispatch

from thunderpig.lang.check import operations as op
from thunderpig.lang.check import teams
from thunderpig.lang.check.boards.questions import has_at_least
from thunderpig.lang.check.comparisons import compared, holds
from thunderpig.lang.check.operands import Operand
from thunderpig.lang.check.scope import Scope
from thunderpig.lang.check.terms import (
    ONE,
    ZERO,
    Constant,
    Each,
    Gather,
    Joined,
    Joint,
    Kind,
    Let,
    Read,
    Term,
    number,
)
from thunderpig.lang.check.values import number_in, owned_by, value
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.tree import Crowd, Quality, Relation

_BOUNDS = {"more": "at least", "higher": "at least", "less": "at most", "fewer": "at most"}
_NAMING_SEVERAL = (Relation.SAME, Relation.UPON, Relation.NEXT_TO)


@singledispatch
def truth(node: tree.Expression, scope: Scope) -> Term:
    value(node, scope)
    if isinstance(node, tree.Number):
        raise node.mistake(f"What is {node.value}? Use brackets: `(the roll is 7 or 8) and …`.")
    raise node.mistake("This is not a question yet. Add something like `is at least 10`.")


def asked(claim: tree.Claim, ask: Callable[[Operand], Term], scope: Scope) -> Term:
    """Puts a question to the claim's subject, or to each player if that is `anyone's score`."""

    def answer(subject: Operand) -> Term:
        return op.NOT(ask(subject)) if claim.is_denied else ask(subject)

    subject = claim.subject
    if isinstance(subject, tree.Tokens) and scope.board.kinds:
        from thunderpig.lang.check.boards.kinds import tokens

        if tokens.is_any_of_several(subject, scope):
            return tokens.asked_of_any(subject, answer, scope)
    if not isinstance(subject, tree.CrowdOwned) or _looks_in_the_list(claim, subject.crowd):
        return answer(value(subject, scope))
    seat = scope.names.hidden(Kind.PLAYER)
    each = answer(
        Operand(owned_by(Operand(seat.value, subject, scope), subject.name), subject, scope)
    )
    gather = Gather.ANY if subject.crowd in (Crowd.ANYONES, Crowd.NOBODYS) else Gather.ALL
    answers = Each(gather, seat, teams.holders(subject, scope), each, Kind.TRUTH)
    return op.NOT(answers) if subject.crowd is Crowd.NOBODYS else answers


def _looks_in_the_list(claim: tree.Claim, crowd: Crowd) -> bool:
    """`everyone's score has a 0` is about the list of scores."""
    is_has = isinstance(claim, tree.Compare) and claim.relation is Relation.HOLDS
    return is_has and crowd in (Crowd.EVERYONES, Crowd.THE_OTHERS)


@truth.register
def _not(node: tree.Not, scope: Scope) -> Term:
    return op.NOT(truth(node.question, scope))


@truth.register
def _compare(node: tree.Compare, scope: Scope) -> Term:
    if isinstance(node.subject, tree.Pattern) and node.relation is Relation.INSIDE:
        found = holds(value(node.other, scope), node.subject)  # `a pair is in the roll`
        return op.NOT(found) if node.is_denied else found
    if isinstance(leaders := node.other, tree.Leaders) and teams.is_a_team(node.subject, scope):
        contest = replace(leaders.contest, is_between_teams=True)  # `your team has the most gold`
        node = replace(node, other=replace(leaders, contest=contest))
    return asked(node, lambda subject: compared(subject, node.relation, node.other), scope)


@truth.register
def _has_quality(node: tree.HasQuality, scope: Scope) -> Term:
    def ask(subject: Operand) -> Term:
        match node.quality:
            case Quality.EVEN:
                return op.EQUAL(op.REMAINDER(subject.as_number(), number(2)), ZERO)
            case Quality.ODD:
                return op.EQUAL(op.REMAINDER(subject.as_number(), number(2)), ONE)
            case Quality.OUT:
                return op.EQUAL(op.OF_SEAT(scope.out, subject.as_seat()), ONE)
            case Quality.EMPTY:
                if subject.is_on_a_board:
                    return op.NOT(has_at_least(subject, 1, tree.Whose.ALL))
                return op.IS_EMPTY(subject.as_list())
            case Quality.ALL_THE_SAME:
                return op.EQUAL(op.LENGTH(op.DIFFERENT(subject.as_ranks())), ONE)

    return asked(node, ask, scope)


@truth.register
def _between(node: tree.Between, scope: Scope) -> Term:
    low, high = node.low, node.high
    if isinstance(low, tree.Number) and isinstance(high, tree.Number) and low.value > high.value:
        raise low.mistake("Put the smaller number first.")

    def ask(subject: Operand) -> Term:
        return op.BETWEEN(number_in(low, scope), subject.as_number(), number_in(high, scope))

    return asked(node, ask, scope)


@truth.register
def _joined(node: tree.AllOf | tree.AnyOf, scope: Scope) -> Term:
    """In `the roll is 2, 3 or 12`, the 12 borrows `the roll is`."""
    joint = Joint.AND if isinstance(node, tree.AllOf) else Joint.OR
    groups: list[tuple[tree.Expression, list[tree.Expression]]] = []
    for part in node.parts:
        if (
            groups
            and isinstance(groups[-1][0], tree.Compare)
            and not isinstance(part, tree.Question)
        ):
            groups[-1][1].append(part)
        else:
            groups.append((part, []))
    parts = (
        _with_borrowers(first, borrowers, joint, scope)
        if borrowers and isinstance(first, tree.Compare)
        else truth(first, scope)
        for first, borrowers in groups
    )
    return Joined(joint, tuple(parts))


def _with_borrowers(
    first: tree.Compare, borrowers: Sequence[tree.Expression], joint: Joint, scope: Scope
) -> Term:
    _refuse_or_more(first, borrowers[0], scope)
    others = [item for each in (first.other, *borrowers) for item in tree.items_of(each)]
    if joint is Joint.AND:
        others = _taken_together(first, others)
    joint = Joint.AND if first.is_denied else joint  # `is not 2 or 3` means neither
    if isinstance(first.subject, tree.CrowdOwned | tree.Pattern):
        return Joined(joint, tuple(truth(replace(first, other=each), scope) for each in others))

    def answers(subject: Operand) -> Term:
        parts = (compared(subject, first.relation, each) for each in others)
        return Joined(joint, tuple(op.NOT(each) if first.is_denied else each for each in parts))

    subject = value(first.subject, scope)
    if isinstance(subject.term, Read | Constant):
        return answers(subject)
    once = scope.names.hidden(subject.kind)
    return Let(once, subject.term, answers(subject._replace(term=once.value)), Kind.TRUTH)


def _taken_together(first: tree.Compare, others: list[tree.Expression]) -> list[tree.Expression]:
    """`has a 6 and a 6` takes two dice, and `is a 6 and a 5` names all of them."""
    classes = {type(each) for each in others}
    if first.relation in _NAMING_SEVERAL or (
        first.relation is Relation.HOLDS and not first.is_denied and classes == {tree.Number}
    ):
        return [tree.ListOf(tuple(others), at=first.at)]
    if {tree.OfAKind, tree.Pair} <= classes:
        raise first.mistake(
            "Three of a kind has a pair in it already. Did you mean `a full house`?"
        )
    return others


def _refuse_or_more(first: tree.Compare, word: tree.Expression, scope: Scope) -> None:
    if not isinstance(word, tree.Name) or word.text in scope.names.named:
        return
    if bound := _BOUNDS.get(word.text):
        amount = first.other.value if isinstance(first.other, tree.Number) else "…"
        raise word.mistake(f"Write `is {bound} {amount}`.")
