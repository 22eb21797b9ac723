"""The terms that teams are made of.

A team is lowered to one of its players, the next to play. What it holds is a value that each player
has, which is always changed for all of them at once.
"""

from thunderpig.lang.check import operations as op
from thunderpig.lang.check.names import Names
from thunderpig.lang.check.scope import Scope
from thunderpig.lang.check.team_plan import NO_TEAMS
from thunderpig.lang.check.terms import NO, ONE, YES, Constant, Each, Gather, Kind, Term, Variable
from thunderpig.lang.syntax import tree
from thunderpig.lang.teams import Teams


def teams_in(scope: Scope, node: tree.Node) -> Teams:
    if scope.outline.teams is None:
        raise node.mistake(NO_TEAMS, "teams")
    return scope.outline.teams


def seating(teams: Teams) -> Term:
    """For each seat, the number of its team."""
    if len(teams.seatings) == 1:
        return Constant(teams.seatings[min(teams.seatings)], Kind.PRIVATE)
    by_count = tuple(teams.seatings.get(count, ()) for count in range(max(teams.seatings) + 1))
    return op.OF_SEAT(Constant(by_count, Kind.PRIVATE), op.PLAYER_COUNT(), kind=Kind.PRIVATE)


def is_one_side(teams: Teams | None) -> Term:
    """Whether there is nobody to beat: one player, or everyone together."""
    if teams is None:
        return op.EQUAL(op.PLAYER_COUNT(), ONE)
    return YES if teams.fewest == 1 else NO


def team_names(seats: Term, teams: Teams, names: Names) -> Term:
    seat = names.hidden(Kind.PLAYER)
    name = op.OF_SEAT(Constant(teams.names, Kind.LIST), op.OF_SEAT(seating(teams), seat.value))
    return Each(Gather.COLLECT, seat, _as_a_group(seats), name, Kind.LIST)


def _as_a_group(seats: Term) -> Term:
    return op.ITEMS(seats, kind=Kind.PLAYERS) if seats.kind is Kind.PLAYER else seats


def siding_with(seats: Term, among: Term, teams: Teams) -> Term:
    return op.ON_TEAMS(among, _as_a_group(seats), seating(teams), YES)


def siding_against(seats: Term, among: Term, teams: Teams) -> Term:
    return op.ON_TEAMS(among, _as_a_group(seats), seating(teams), NO)


def whole_teams(seats: Term, teams: Teams) -> Term:
    """They and all their teammates, even those who are out, in the order of the seats."""
    return siding_with(seats, op.EVERY_SEAT(), teams)


def one_per_team(seats: Term, teams: Teams) -> Term:
    return op.ONE_PER_TEAM(seats, seating(teams))


def first_of(*groups: Term) -> Term:
    """The last group is never empty."""
    return op.FIRST(op.CHAINED(*groups), kind=Kind.PLAYER)


def rivals(node: tree.Node, scope: Scope) -> Term:
    """Those whose tokens are rival tokens."""
    me, teams = scope.me(node), scope.outline.teams
    return siding_against(me, op.EVERY_SEAT(), teams) if teams else op.RIVALS(me)


def next_opponent(node: tree.Node, scope: Scope) -> Term:
    teams, me = teams_in(scope, node), scope.me(node)
    if teams.fewest == 1:
        raise node.mistake("Everyone is on one team here, so there is no other.")
    still_in, anyone = scope.others(node), op.EVERY_SEAT()
    return first_of(siding_against(me, still_in, teams), siding_against(me, anyone, teams))


def is_shared(variable: Variable, scope: Scope) -> bool:
    teams = scope.outline.teams
    return teams is not None and variable.is_each and variable.name in teams.shared


def is_a_team(node: tree.Expression, scope: Scope) -> bool:
    """Whether its term stands for a team, or for several."""
    if scope.outline.teams is None:
        return False
    match node:
        case tree.Player(person):
            return person in scope.are_teams
        case tree.Those(group):
            return is_a_team(group, scope)
        case tree.Leaders(contest):
            return is_a_team(contest, scope)
        case tree.Contest(
            _, tree.Owned(_, name), False
        ):  # teammates always tie for what they share
            variable = scope.names.named.get(name.text)
            return variable is not None and is_shared(variable, scope)
    return tree.is_said_of_teams(node)


def standing_for(
    group: tree.Expression, scope: Scope, *people: tree.Person
) -> frozenset[tree.Person]:
    """Which words mean teams, while `people` stand for each of the group."""
    if is_a_team(group, scope):
        return scope.are_teams.union(people)
    return scope.are_teams.difference(people)


def all_together(variable: Variable, seats: Term, names: Names) -> Term:
    """What several players hold, as one list."""
    seat = names.hidden(Kind.PLAYER)
    each = Each(Gather.COLLECT, seat, seats, op.OF_SEAT(variable.value, seat.value), Kind.LIST)
    return op.POOLED(each) if variable.kind is Kind.LIST else op.MERGED(each)


def team_totals(variable: Variable, teams: Teams, names: Names) -> Term:
    """For each seat, the number that its team holds."""
    if variable.name in teams.shared:
        return variable.value
    seat = names.hidden(Kind.PLAYER)
    total = op.SUM(all_together(variable, whole_teams(seat.value, teams), names))
    return Each(Gather.COLLECT, seat, op.EVERY_SEAT(), total, Kind.NUMBER)


def with_value(variable: Variable, seat: Term, value: Term, scope: Scope) -> Term:
    """Everyone's values, once that seat's has changed."""
    if scope.outline.teams and is_shared(variable, scope):
        return op.WITH_TEAM(variable.value, seat, seating(scope.outline.teams), value)
    return op.WITH_SEAT(variable.value, seat, value)


def holders(crowd: tree.CrowdOwned, scope: Scope) -> Term:
    """Those whose values `everyone's score` lists. What a team shares is listed once."""
    teams, seats = scope.outline.teams, scope.crowd(crowd)
    variable = scope.names.named.get(crowd.name.text)
    if not (teams and variable and is_shared(variable, scope)):
        return seats
    if crowd.crowd is tree.Crowd.THE_OTHERS:
        seats = siding_against(scope.me(crowd), seats, teams)
    return one_per_team(seats, teams)
