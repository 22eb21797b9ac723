"""Tries a question on numbers, without playing. An answer of None means that it cannot be told."""

import operator
from collections.abc import Iterable, Sequence
from dataclasses import replace

from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.tree import Expression, Quality, Relation

_TESTS = {
    Relation.SAME: operator.eq,
    Relation.UPON: operator.eq,
    Relation.AT_LEAST: operator.ge,
    Relation.AT_MOST: operator.le,
    Relation.MORE_THAN: operator.gt,
    Relation.LESS_THAN: operator.lt,
}
_NAMING_ALL = (Relation.SAME, Relation.UPON, Relation.NEXT_TO, Relation.HOLDS)
_MOST_NUMBERS = 24
ANY_NUMBER = range(-(10**13), 10**13)


def question_on(line: tree.Line) -> Expression | None:
    asks = tree.If | tree.Otherwise | tree.Option | tree.RepeatWhile | tree.RepeatUntil
    return line.phrase.question if isinstance(line.phrase, asks) else None


def spelled_out(question: Expression) -> Expression:
    """`the roll is 2 or 3` as `the roll is 2 or the roll is 3`."""
    if isinstance(question, tree.Not):
        return tree.Not(spelled_out(question.question))
    if not isinstance(question, tree.AllOf | tree.AnyOf):
        return question
    groups: list[list[Expression]] = []
    for part in question.parts:
        if (
            groups
            and isinstance(groups[-1][0], tree.Compare)
            and not isinstance(part, tree.Question)
        ):
            groups[-1].append(part)
        else:
            groups.append([part])
    joint = type(question)
    return joint(tuple(_with_borrowers(joint, first, rest) for first, *rest in groups))


def _with_borrowers(
    joint: type[tree.AllOf | tree.AnyOf], first: Expression, borrowers: Sequence[Expression]
) -> Expression:
    if not (borrowers and isinstance(first, tree.Compare)):
        return spelled_out(first)
    others = tuple(item for each in (first.other, *borrowers) for item in tree.items_of(each))
    if joint is tree.AllOf and first.relation in _NAMING_ALL:
        is_none_of = first.is_denied and first.relation is Relation.HOLDS
        if not is_none_of:
            return replace(first, other=tree.ListOf(others))
    parts = tuple(replace(first, other=each) for each in others)
    return tree.AllOf(parts) if first.is_denied else joint(parts)


def claims_in(question: Expression) -> list[Expression]:
    """What its `and`, `or` and `not` join."""
    match question:
        case tree.Not(inner):
            return claims_in(inner)
        case tree.AllOf(parts) | tree.AnyOf(parts):
            return [claim for part in parts for claim in claims_in(part)]
    return [question]


def subject_of(question: Expression) -> Expression | None:
    """The one value that the whole question is about. `anyone's score` is many values."""
    claims = claims_in(spelled_out(question))
    subjects = {each.subject if isinstance(each, tree.Claim) else None for each in claims}
    subject = subjects.pop() if len(subjects) == 1 else None
    return None if isinstance(subject, tree.CrowdOwned | tree.Number) else subject


def answer(question: Expression, value: int) -> bool | None:
    """To a question that has been spelled out, when its subject is this number."""
    match question:
        case tree.Not(inner):
            return None if (found := answer(inner, value)) is None else not found
        case tree.AllOf(parts) | tree.AnyOf(parts):
            decider = isinstance(question, tree.AnyOf)
            answers = [answer(each, value) for each in parts]
            return decider if decider in answers else None if None in answers else not decider
        case tree.Compare(_, is_denied, relation, tree.Number(other)) if relation in _TESTS:
            return bool(_TESTS[relation](value, other)) != is_denied
        case tree.Between(_, is_denied, tree.Number(low), tree.Number(high)):
            return (low <= value <= high) != is_denied
        case tree.HasQuality(_, is_denied, Quality.EVEN | Quality.ODD as quality):
            return (value % 2 == (quality is Quality.ODD)) != is_denied
    return None


def worth_trying(questions: Iterable[Expression], values: Sequence[int]) -> list[int]:
    """A few of the values, which give every answer that all of them would. None, if that takes many."""
    nodes = (node for each in questions for node in each.walk())
    edges = {each.value for each in nodes if isinstance(each, tree.Number)}
    if len(edges) > _MOST_NUMBERS:
        return []
    if not isinstance(values, range):
        return list(values) if len(values) <= 150 else []
    near = {edge + step for edge in (*edges, values[0], values[-1]) for step in range(-2, 3)}
    return sorted(each for each in near if each in values)
