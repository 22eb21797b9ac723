"""What each instruction costs, so that every back end refuses too much work at the same point.

This is the part that can be known beforehand. Work on a list is paid for by the runtime, which
knows how long the list is. See runtime/meter.py.
"""

from collections.abc import Iterator

from thunderpig.lang.check import operations as op
from thunderpig.lang.check.terms import (
    Call,
    Constant,
    Each,
    IfElse,
    Joined,
    Joint,
    Let,
    Term,
    number,
)
from thunderpig.lang.ir.instructions import Instruction, Jump, Ran, Reveal

TO_RESUME = 300
_TO_READ, _TO_RUN, _TO_GATHER = 6, 10, 200
# What may be passed over is paid for all the same, unless it costs more than this.
_PAID_IN_ANY_CASE = 1000


def costed(instruction: Instruction) -> tuple[Instruction, int]:
    if isinstance(instruction, Ran | Jump | Reveal):
        return instruction, 0
    term, cost = _costed(instruction.term)
    return (
        instruction if term is instruction.term else instruction._replace(term=term)
    ), cost + _TO_RUN


def _costed(term: Term) -> tuple[Term, int]:
    """The term, made to pay for whatever it may or may not do; and the cost of the rest."""
    match term:
        case Call(operation, arguments):
            parts, costs = _each_costed(arguments)
            is_same = all(new is old for new, old in zip(parts, arguments, strict=True))
            return term if is_same else term._replace(arguments=parts), operation.cost + sum(costs)
        case Joined(joint, questions):
            (first, cost), *later = _in_runs(joint, questions)
            return Joined(joint, (first, *(_paid(*run) for run in later))) if later else first, cost
        case IfElse(test, yes, no, kind):
            (test, yes, no), costs = _each_costed((test, yes, no))
            if max(costs[1:]) <= _PAID_IN_ANY_CASE:
                return IfElse(test, yes, no, kind), costs[0] + max(costs[1:])
            return IfElse(test, _paid(yes, costs[1]), _paid(no, costs[2]), kind), costs[0]
        case Let(variable, value, body, kind):
            (value, body), costs = _each_costed((value, body))
            return Let(variable, value, body, kind), _TO_GATHER + sum(costs)
        case Each(gather, variable, items, body, kind):
            (items, body), (cost, each) = _each_costed((items, body))
            if each > _PAID_IN_ANY_CASE:
                body = _paid(body, each)
            else:
                items = op.PAID_FOR_EACH(items, number(each + 2 * _TO_RUN), kind=items.kind)
            return Each(gather, variable, items, body, kind), _TO_GATHER + cost
        case Constant():
            return term, 0
    return term, _TO_READ


def _each_costed(terms: tuple[Term, ...]) -> tuple[tuple[Term, ...], list[int]]:
    pairs = [_costed(each) for each in terms]
    return tuple([term for term, _ in pairs]), [cost for _, cost in pairs]


def _in_runs(joint: Joint, questions: tuple[Term, ...]) -> Iterator[tuple[Term, int]]:
    """A run is paid for when its first question is asked, so the others in it must be cheap."""
    run: list[Term] = []
    costs: list[int] = []
    for question, cost in map(_costed, questions):
        if run and sum(costs[1:]) + cost > _PAID_IN_ANY_CASE:
            yield Joined(joint, tuple(run)), sum(costs)
            run, costs = [], []
        run.append(question)
        costs.append(cost)
    yield Joined(joint, tuple(run)), sum(costs)


def _paid(term: Term, cost: int) -> Term:
    return op.PAID(number(cost + op.PAID.cost), term, kind=term.kind)
