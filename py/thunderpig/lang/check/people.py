"""Checks groups of players, and the questions about them."""

from thunderpig.lang.check import operations as op
from thunderpig.lang.check import teams, votes
from thunderpig.lang.check.operands import Operand
from thunderpig.lang.check.questions import truth
from thunderpig.lang.check.scope import Scope
from thunderpig.lang.check.terms import (
    NO,
    NO_ITEMS,
    ONE,
    YES,
    ZERO,
    Constant,
    Each,
    Gather,
    IfElse,
    Kind,
    Let,
    Term,
    all_of,
    number,
)
from thunderpig.lang.check.values import number_in, term_for, value
from thunderpig.lang.syntax import tree


def seats_in(group: Operand) -> Term:
    """One player stands for a group of just them."""
    if group.kind is Kind.PLAYERS:
        return group.term
    return op.ITEMS(group.as_seat(), kind=Kind.PLAYERS)


@term_for.register
def _seat(node: tree.Seat, scope: Scope) -> Term:
    most = scope.outline.player_counts[-1]
    if not 1 <= node.number <= most:
        raise node.mistake(f"There is no player {node.number}. They count from 1 to {most}.")
    absent = op.FAIL(Constant(f"There is no player {node.number} in this match.", Kind.WORD))
    is_playing = op.AT_LEAST(op.PLAYER_COUNT(), number(node.number))
    return IfElse(is_playing, Constant(node.number - 1, Kind.PLAYER), absent, Kind.PLAYER)


@term_for.register
def _contest(node: tree.Contest, scope: Scope) -> Term:
    """All who share the lead."""
    seat = scope.names.hidden(Kind.PLAYER)
    are_teams = teams.standing_for(node, scope, tree.Person.THEY)
    with scope.changed(has_they=True, they_are=seat, are_teams=are_teams):
        measure = number_in(node.measure, scope)
        is_over = _is_over(node, scope)
    measures = Each(Gather.COLLECT, seat, op.EVERY_SEAT(), measure, Kind.LIST)
    is_lowest = YES if node.extreme is tree.Extreme.LOWEST else NO
    left_out = _left_out_of(node, scope)
    if is_over:
        barred = IfElse(is_over, ONE, op.OF_SEAT(left_out, seat.value), Kind.NUMBER)
        left_out = Each(Gather.COLLECT, seat, op.EVERY_SEAT(), barred, Kind.LIST)
    best: Term = op.BEST_SEATS(measures, left_out, is_lowest)
    if is_over:  # as they all may be
        best = Each(Gather.KEEP, seat, best, op.NOT(is_over), Kind.PLAYERS)
    if node.is_between_teams or teams.is_a_team(node, scope):
        return teams.one_per_team(best, teams.teams_in(scope, node))
    return best


def _is_over(contest: tree.Contest, scope: Scope) -> Term | None:
    match contest:
        case tree.Contest(measure=tree.OfTwo(_, theirs, target), bars_going_over=True):
            return op.MORE(number_in(theirs, scope), number_in(target, scope))
    return None


def _left_out_of(contest: tree.Contest, scope: Scope) -> Term:
    """1 for each seat that is out, or that has made no pick where it is picks that are compared."""
    names = (each for each in contest.walk() if isinstance(each, tree.Name))
    if (name := next((each for each in names if each.text in scope.outline.picks), None)) is None:
        return scope.out
    seat = scope.names.hidden(Kind.PLAYER)
    has_none = op.IS_EMPTY(op.OF_SEAT(scope.variable(name, is_each=True).value, seat.value))
    is_out = IfElse(has_none, ONE, op.OF_SEAT(scope.out, seat.value), Kind.NUMBER)
    if isinstance(contest.measure, tree.Votes):  # to be voted out is still to have had the most
        has_no_votes = op.NOT(
            op.CONTAINS(votes.every_vote(name, scope), votes.as_a_vote(seat.value))
        )
        took_no_part = all_of(has_none, has_no_votes)
        is_out = IfElse(took_no_part, op.OF_SEAT(scope.out, seat.value), ZERO, Kind.NUMBER)
    return Each(Gather.COLLECT, seat, op.EVERY_SEAT(), is_out, Kind.LIST)


@term_for.register
def _leaders(node: tree.Leaders, scope: Scope) -> Term:
    leaders = value(node.contest, scope).term
    if node.is_shared:
        return leaders
    once = scope.names.hidden(Kind.PLAYERS)
    alone = IfElse(op.EQUAL(op.LENGTH(once.value), ONE), once.value, NO_ITEMS, Kind.PLAYERS)
    return Let(once, leaders, alone, Kind.PLAYERS)


@term_for.register
def _those(node: tree.Those, scope: Scope) -> Term:
    group, seat = seats_in(value(node.group, scope)), scope.names.hidden(Kind.PLAYER)
    are_teams = teams.standing_for(node.group, scope, tree.Person.THEY)
    with scope.changed(has_they=True, they_are=seat, are_teams=are_teams):
        return Each(Gather.KEEP, seat, group, truth(node.question, scope), Kind.PLAYERS)


@truth.register
def _tie(node: tree.Tie, scope: Scope) -> Term:
    return op.MORE(op.LENGTH(value(node.contest, scope).term), ONE)


@truth.register
def _anybody(node: tree.Anybody, scope: Scope) -> Term:
    return op.NOT(op.IS_EMPTY(seats_in(value(node.group, scope))))
