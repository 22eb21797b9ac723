"""The ways to win that are about tokens. Like `first to`, they are checked after each turn."""

from collections.abc import Callable
from functools import partial

from thunderpig.lang import nouns
from thunderpig.lang.check import operations as op
from thunderpig.lang.check.boards.kinds.tokens import THE_LANDING, counts_of
from thunderpig.lang.check.boards.places import seats_of
from thunderpig.lang.check.checked import Goal
from thunderpig.lang.check.questions import truth
from thunderpig.lang.check.scope import Scope
from thunderpig.lang.check.terms import (
    ME,
    ONE,
    ZERO,
    Each,
    Gather,
    IfElse,
    Joined,
    Joint,
    Kind,
    Let,
    Term,
    all_of,
    number,
)
from thunderpig.lang.check.values import number_in
from thunderpig.lang.mistakes import Noting
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.tree import Which, Whose


def with_token_goals(goal: Goal | None, scope: Scope) -> Goal | None:
    """If several are reached at once, the one that is higher in the text counts."""
    goals = [goal] if goal else []
    for line in scope.outline.contents.lines:
        if isinstance(phrase := line.phrase, tree.WinsIf | tree.Catch):
            with Noting(scope.mistakes, line.at), scope.changed(at=line.at, has_you=True):
                winners = _winners(phrase, scope)
                goals.append(Goal(line.number, op.NOT(op.IS_EMPTY(winners)), winners))
    if not goals:
        return None
    *others, last = sorted(goals, key=lambda each: each.line)
    leaders = last.leaders
    for each in reversed(others):
        leaders = IfElse(each.is_reached, each.leaders, leaders, Kind.PLAYERS)
    is_reached = Joined(Joint.OR, tuple(each.is_reached for each in goals))
    return Goal((*others, last)[0].line, is_reached, leaders)


def _winners(phrase: tree.WinsIf | tree.Catch, scope: Scope) -> Term:
    if isinstance(phrase, tree.WinsIf):
        return _those_who(partial(truth, phrase.question), scope)
    # A capture is nobody's in the count of tokens, so it goes to whoever's turn it was.
    found = scope.names.hidden(Kind.PLAYERS)
    is_mine = op.CONTAINS(found.value, ME.value)
    winners = IfElse(is_mine, op.ITEMS(ME.value), found.value, Kind.PLAYERS)
    captors = Let(found, _those_who(partial(_has_captured, phrase), scope), winners, Kind.PLAYERS)
    if phrase.count != tree.Number(1):
        return captors
    both = (
        tree.Tokens(Whose.YOUR, Which.ONE),
        tree.Tokens(Whose.RIVAL, Which.ONE, kind=phrase.kind),
    )
    there = (
        truth(tree.Compare(THE_LANDING, False, tree.Relation.HOLDS, each), scope) for each in both
    )
    return IfElse(all_of(*there), op.ITEMS(ME.value), captors, Kind.PLAYERS)


def _those_who(test: Callable[[Scope], Term], scope: Scope) -> Term:
    return Each(Gather.KEEP, ME, op.SEATS_FROM(ZERO, scope.out), test(scope), Kind.PLAYERS)


def _has_captured(goal: tree.Catch, scope: Scope) -> Term:
    rivals = tree.Tokens(Whose.RIVAL, Which.EVERY, kind=goal.kind, at=goal.at)
    seat = scope.names.hidden(Kind.PLAYER)
    each = op.OF_SEAT(counts_of(seat.value, scope), number(scope.board.kind_number(goal.kind)))
    at_first = op.SUM(
        Each(Gather.COLLECT, seat, seats_of(Whose.RIVAL, goal, scope), each, Kind.LIST)
    )
    gone = op.SUBTRACT(at_first, number_in(rivals, scope))
    if goal.count is None:
        return op.AT_LEAST(gone, op.LARGER(at_first, ONE))
    if goal.count != tree.Number(1) and scope.outline.player_counts[-1] > 2:
        raise goal.mistake(
            f"With more than 2 players, I cannot tell who caught which {goal.kind}. "
            f"Make it `for 2 players`, or give a point for {nouns.one(goal.kind)}."
        )
    return op.AT_LEAST(gone, number_in(goal.count, scope))
