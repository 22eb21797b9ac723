"""What each instruction costs, so that every back end refuses too much work at the same point.

This is the part that can be known beforehand. Work on a list is paid for by the runtime, which
knows how long the list is. See runtime/meter.py.
"""

from thunderpig.lang.check import operations as op
from thunderpig.lang.check.terms import Call, Each, IfElse, Joined, Let, Term, number
from thunderpig.lang.ir.instructions import Instruction, Jump, Ran

TO_RESUME = 300
_TO_READ, _TO_RUN, _TO_GATHER = 6, 10, 200
# What may be passed over is paid for all the same, unless it costs more than this.
_PAID_IN_ANY_CASE = 1000


def costed(instruction: Instruction) -> tuple[Instruction, int]:
    if isinstance(instruction, Ran | Jump):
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
        case Joined(_, questions):
            parts, cost = _first_and_maybe_the_rest(questions)
            return term._replace(parts=parts), cost
        case IfElse(test, yes, no, kind):
            (test, yes, no), cost = _first_and_maybe_the_rest((test, yes, no))
            return IfElse(test, yes, no, kind), cost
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
    return term, _TO_READ


def _each_costed(terms: tuple[Term, ...]) -> tuple[tuple[Term, ...], list[int]]:
    pairs = [_costed(each) for each in terms]
    return tuple([term for term, _ in pairs]), [cost for _, cost in pairs]


def _first_and_maybe_the_rest(terms: tuple[Term, ...]) -> tuple[tuple[Term, ...], int]:
    parts, costs = _each_costed(terms)
    if sum(costs[1:]) <= _PAID_IN_ANY_CASE:
        return parts, sum(costs)
    return (parts[0], *map(_paid, parts[1:], costs[1:])), costs[0]


def _paid(term: Term, cost: int) -> Term:
    return op.PAID(number(cost + op.PAID.cost), term, kind=term.kind)
