"""Prints the lines that only a game with teams has."""

from thunderpig.core.words import counted, listed
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.printer.values import Level, Style, team_called


def team_phrase(phrase: tree.Phrase, style: Style) -> str | None:
    match phrase:
        case tree.EqualTeams(count, size):
            teams = counted(count, "team") if count else "teams"
            return f"play in {teams} of {size}" if size else f"play in {teams}"
        case tree.Squads([side]):
            return (
                f"{_name(side)} is {_seats(side)}" if side.name else f"{_seats(side)} make a team"
            )
        case tree.Squads(sides):
            return " against ".join(map(_side, sides))
        case tree.TeamStarts(team, tree.Number() | tree.Name() as value, name):
            unit = "points" if name.text == "score" else name.text
            return f"{style.bare(team)} starts with {style.bare(value)} {unit}"
        case tree.TeamStarts(team, value, name):
            return f"{style.bare(team)}'s {name.text} starts at {style.value(value, Level.SUM)}"
        case tree.TeamsShare(name):
            return f"teammates share their {name.text}"
        case tree.FirstTo(goal, unit, is_downwards, True):
            to = "to get down to" if is_downwards else "to"
            return f"first team {to} {style.value(goal, Level.SUM)}{f' {unit.text}' if unit else ''} wins"
        case tree.BestWins(ranking, unit, True):
            most = "most" if ranking is tree.Ranking.HIGHEST_WINS else "least"
            return f"the team with the {most} {unit.text if unit else 'points'} wins"
        case tree.Take(amount, tree.Owned(tree.Team() | tree.Partner()) as place):
            return f"subtract {style.value(amount, Level.SUM)} from {style.bare(place)}"
        case tree.ForThose(tree.EachTeam(False)):
            return "for all teams"
    return None


def _seats(side: tree.Squad) -> str:
    if side.is_the_rest:
        return "everyone else"
    return f"{'players' if side.players[1:] else 'player'} {listed(side.players)}"


def _side(side: tree.Squad) -> str:
    if not side.name:
        return _seats(side)
    has_players = side.players or side.is_the_rest
    return f"{_name(side)} ({_seats(side)})" if has_players else _name(side)


def _name(side: tree.Squad) -> str:
    return team_called(side.name, is_known=False)
