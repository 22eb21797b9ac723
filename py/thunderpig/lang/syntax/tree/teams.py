"""Teams: who is on which, what they share, and ways to speak of them. Only the English reader makes these."""

from thunderpig.lang.syntax.tree.base import Expression, Heading, Node
from thunderpig.lang.syntax.tree.people import Contest, Leaders, Those
from thunderpig.lang.syntax.tree.values import Name, Who


class EqualTeams(Heading):
    """`play in 2 teams`, `play in teams of 3`, or both at once."""

    count: int | None
    size: int | None = None


class Squad(Node):
    """One team. With no players and not `is_the_rest`, it only has a name."""

    name: str
    players: tuple[int, ...] = ()  # counted from 1
    is_the_rest: bool = False


class Squads(Heading):
    """`players 1 and 3 against players 2 and 4`, or `team "Red" is players 1 and 3`"""

    sides: tuple[Squad, ...]


class TeamStarts(Heading):
    """`each team starts with 3 lives`"""

    team: Expression
    value: Expression
    name: Name


class TeamsShare(Heading):
    """`teammates share their lives`"""

    name: Name


class Team(Expression):
    """It stands wherever a player can."""


class TeamOf(Team):
    """`your team`. Of several players, it is each team that has one of them."""

    who: Who


class OtherTeam(Team):
    """`the other team`. With more than two, it is the one that plays next."""


class NamedTeam(Team):
    """`team "Red"`. A team with no name of its own is called `Team 2`."""

    name: str


class EachTeam(Team):
    """`each team`, or `each other team`"""

    but_yours: bool = False


class Members(Expression):
    """`everyone on your team`"""

    team: Expression


class Teammates(Expression):
    """`your teammates`"""


class Partner(Expression):
    """`your partner`. On a team of more than two, it is the next of them to play."""

    of: Who


class TeamsLeft(Expression):
    """`the number of teams left`"""


def is_said_of_teams(who: Expression) -> bool:
    """Whether its own words make it a team, or several. `they` may be one too, which the check knows."""
    match who:
        case Those(inner) | Leaders(inner):
            return is_said_of_teams(inner)
        case Contest():
            return who.is_between_teams
    return isinstance(who, Team)
