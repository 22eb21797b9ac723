"""Checks the words for teams and teammates. teams.py says what they are lowered to."""

from thunderpig.core.words import listed
from thunderpig.lang.check import operations as op
from thunderpig.lang.check.people import seats_in
from thunderpig.lang.check.scope import Scope
from thunderpig.lang.check.teams import (
    first_of,
    next_opponent,
    one_per_team,
    siding_against,
    siding_with,
    teams_in,
    whole_teams,
)
from thunderpig.lang.check.terms import Constant, Kind, Let, Term
from thunderpig.lang.check.values import term_for, value
from thunderpig.lang.syntax import tree


@term_for.register
def _team_of(node: tree.TeamOf, scope: Scope) -> Term:
    teams, who = teams_in(scope, node), value(node.who, scope)
    if who.kind is Kind.PLAYERS:
        return one_per_team(who.term, teams)
    if not scope.outline.can_go_out:
        return who.as_seat()
    seat = scope.names.hidden(Kind.PLAYER)
    still_in = siding_with(seat.value, op.SEATS_FROM(seat.value, scope.out), teams)
    return Let(seat, who.as_seat(), first_of(still_in, op.ITEMS(seat.value)), Kind.PLAYER)


@term_for.register
def _other_team(node: tree.OtherTeam, scope: Scope) -> Term:
    return next_opponent(node, scope)


@term_for.register
def _named_team(node: tree.NamedTeam, scope: Scope) -> Term:
    teams, wanted = teams_in(scope, node), node.name.casefold()
    names = teams.names[: teams.fewest]
    places = {f"team {place + 1}": place for place in range(len(names))}
    places |= {name.casefold(): place for place, name in enumerate(names)}
    if wanted not in places:
        raise node.mistake(
            f"I don't know a team called `{node.name[:40]}`. Pick {listed(names, 'or')}."
        )
    first = Constant(teams.seatings[min(teams.seatings)].index(places[wanted]), Kind.PLAYER)
    return first_of(siding_with(first, scope.everyone(), teams), op.ITEMS(first))


@term_for.register
def _each_team(node: tree.EachTeam, scope: Scope) -> Term:
    teams, seats = teams_in(scope, node), scope.everyone()
    return one_per_team(
        siding_against(scope.me(node), seats, teams) if node.but_yours else seats, teams
    )


@term_for.register
def _members(node: tree.Members, scope: Scope) -> Term:
    return siding_with(seats_in(value(node.team, scope)), scope.everyone(), teams_in(scope, node))


@term_for.register
def _teammates(node: tree.Teammates, scope: Scope) -> Term:
    teams = teams_in(scope, node)
    return siding_with(scope.me(node), scope.others(node), teams)


@term_for.register
def _partner(node: tree.Partner, scope: Scope) -> Term:
    """One who is still in, if any is. Someone who plays alone is their own."""
    teams, seat = teams_in(scope, node), scope.names.hidden(Kind.PLAYER)
    still_in, any_at_all = (
        siding_with(seat.value, op.OTHER_SEATS(seat.value, out), teams)
        for out in (scope.out, op.NOBODY_OUT())
    )
    partner = first_of(still_in, any_at_all, whole_teams(seat.value, teams))
    return Let(seat, value(node.of, scope).as_seat(), partner, Kind.PLAYER)


@term_for.register
def _teams_left(node: tree.TeamsLeft, scope: Scope) -> Term:
    return op.LENGTH(one_per_team(scope.everyone(), teams_in(scope, node)))
