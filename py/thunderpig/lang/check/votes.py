"""Checks votes for players. Each is kept as a pick: the number of the player whom it is for."""

from thunderpig.lang.check import operations as op
from thunderpig.lang.check import teams
from thunderpig.lang.check.questions import truth
from thunderpig.lang.check.scope import Scope
from thunderpig.lang.check.terms import ONE, Each, Gather, Kind, Term
from thunderpig.lang.check.values import of_seat, pooled, term_for, value
from thunderpig.lang.syntax import tree


def as_a_vote(seat: Term) -> Term:
    return op.ADD(seat._replace(kind=Kind.NUMBER), ONE)


def named_by(votes: Term, scope: Scope) -> Term:
    seat = scope.names.hidden(Kind.PLAYER)
    is_named = op.CONTAINS(votes, as_a_vote(seat.value))
    return Each(Gather.KEEP, seat, op.EVERY_SEAT(), is_named, Kind.PLAYERS)


def every_vote(name: tree.Name, scope: Scope) -> Term:
    """A vote still counts when its voter has since gone out."""
    return pooled(scope.variable(name, is_each=True), op.EVERY_SEAT(), scope)


def _those_for(who: tree.Who, votes: Term, scope: Scope) -> Term:
    if teams.is_a_team(who, scope):
        raise who.mistake("A vote is for one player, and not for a team.")
    group, seat = value(who, scope), scope.names.hidden(Kind.PLAYER)
    if group.kind is not Kind.PLAYERS:
        return op.AMONG(votes, op.ITEMS(as_a_vote(group.as_seat())))
    numbers = Each(Gather.COLLECT, seat, group.term, as_a_vote(seat.value), Kind.LIST)
    return op.AMONG(votes, op.MERGED(numbers))


@term_for.register
def _votes(node: tree.Votes, scope: Scope) -> Term:
    return op.LENGTH(_those_for(node.who, every_vote(node.name, scope), scope))


@truth.register
def _voted_for(node: tree.VotedFor, scope: Scope) -> Term:
    theirs = of_seat(scope.variable(node.name, is_each=True), value(node.voter, scope).as_seat())
    return op.NOT(op.IS_EMPTY(_those_for(node.who, theirs, scope)))
