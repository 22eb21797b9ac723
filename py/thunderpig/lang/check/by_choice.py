"""`the choice` is the answer of the last `choose` played, which may differ from one time to the next.

So a line that uses it is checked once for each variable that may hold it, and play picks among them.
To keep those few in a text with many, its named answers are copied into one variable of each kind.
"""

from collections.abc import Callable, Sequence
from operator import itemgetter
from typing import TypeVar

from thunderpig.lang.check import operations as op
from thunderpig.lang.check.checked import (
    Action,
    ByChoice,
    Fail,
)
from thunderpig.lang.check.scope import Scope
from thunderpig.lang.check.terms import LAST_CHOSEN, Constant, IfElse, Kind, Term, Variable, number
from thunderpig.lang.mistakes import Mistake
from thunderpig.lang.syntax import tree

T = TypeVar("T")
_MOST_NOT_COPIED = 8
_TOO_MANY = "`the choice` could be too many different names here. Write the one that you mean."


def plan_copies(scope: Scope) -> None:
    """A copy stays true only if nothing but `choose` changes the name. A token's name moves with it."""
    names, contents = scope.names, scope.outline.contents
    phrases = (line.phrase for line in contents.lines)
    changed = {
        each.name.text if isinstance(each, tree.EachItem) else tree.name_in(each.place).text
        for each in phrases
        if isinstance(each, tree.Set | tree.Add | tree.Take | tree.EachItem)
    }
    doubts = (
        scope.last_choice.before(line.at)
        for line, known in contents.with_lines(tree.Known)
        if known.fact is tree.Fact.THE_CHOICE
    )
    spots = {spot for each in doubts if len(each) > _MOST_NOT_COPIED for spot in each}
    for each in sorted({names.answers[spot] for spot in spots}):
        if each.name and each.name not in changed and each.kind is not Kind.TOKEN:
            names.copies[each] = names.unnamed_answer(each.kind)


def action_by_choice(check: Callable[[], Action], scope: Scope) -> Action:
    actions = _for_each_holder(check, Fail, scope)
    return ByChoice(dict(actions)) if actions[1:] else actions[0][1]


def term_by_choice(check: Callable[[], Term], scope: Scope) -> Term:
    def fail(message: str) -> Term:
        return op.FAIL(Constant(message, Kind.WORD))

    terms = [(holder.number, term) for holder, term in _for_each_holder(check, fail, scope)]
    _, usual = terms[-1]
    return _halved(sorted([(0, usual), *terms], key=itemgetter(0))) if terms[1:] else usual


def _halved(terms: Sequence[tuple[int, Term]]) -> Term:
    if len(terms) == 1:
        return terms[0][1]
    low, high = terms[: len(terms) // 2], terms[len(terms) // 2 :]
    is_low = op.LESS(LAST_CHOSEN.value, number(high[0][0]))
    return IfElse(is_low, _halved(low), _halved(high), low[0][1].kind)


def _for_each_holder(
    check: Callable[[], T], fail: Callable[[str], T], scope: Scope
) -> list[tuple[Variable, T]]:
    """The last also serves before anything has been chosen.

    A mistake counts against the text if it is about the nearest `choose`, and else waits for play.
    """
    nearest, spots = scope.choice, scope.last_choice.before(scope.at)

    def checked_with(holder: Variable | None) -> T | Mistake:
        scope.choice, scope.has_read_the_choice = holder, False
        try:
            return check()
        except Mistake as mistake:
            return mistake

    usual = checked_with(nearest)
    holders = {scope.names.answers[each] for each in spots} if scope.has_read_the_choice else set()
    if nearest is None or holders <= {nearest}:
        if isinstance(usual, Mistake):
            raise usual
        return [(nearest or LAST_CHOSEN, usual)]
    own_answer = scope.choice if scope.at in scope.last_choice.choosers else nearest
    copies = scope.names.copies
    holders = {copies.get(each, each) for each in holders}
    if nearest in copies:
        usual = checked_with(nearest := copies[nearest])
    # Each way to play the line has to carry all of the holders along.
    scope.count_values(len(holders) ** 2 if len(holders) > _MOST_NOT_COPIED else 0, _TOO_MANY)
    results = {each: checked_with(each) for each in sorted(holders - {nearest})}
    if nearest in holders:
        results[nearest] = usual
    scope.choice = own_answer
    is_hopeless = all(isinstance(each, Mistake) for each in results.values())
    if isinstance(usual, Mistake) and (nearest in holders or is_hopeless):
        raise usual
    return [
        (holder, fail(each.message) if isinstance(each, Mistake) else each)
        for holder, each in results.items()
    ]
