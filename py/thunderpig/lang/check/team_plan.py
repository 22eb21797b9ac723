"""Works out, from a text's headings, who is on which team and how many can play."""

from collections.abc import Sequence
from dataclasses import replace

from thunderpig.core.words import counted, listed
from thunderpig.lang import limits
from thunderpig.lang.check.contents import Contents
from thunderpig.lang.mistakes import Mistake
from thunderpig.lang.syntax import tree
from thunderpig.lang.teams import Teams

NO_TEAMS = "This game has no teams yet. Add `play in two teams` at the top."
_USUAL_MOST = 8


def team_plan(contents: Contents, allowed: range | None) -> tuple[Teams, range]:
    """With the numbers of players that fit, of those that the text has `allowed`. Raises Mistake."""
    equal, sides = _equal_teams(contents), _sides(contents)
    heading = [*contents.every(tree.EqualTeams), *contents.every(tree.Squads)][-1]
    try:
        if sides and equal.count not in (None, len(sides)):
            sides = _with_the_rest(sides, equal)
        if any(side.players or side.is_the_rest for side in sides):
            seatings = _as_listed(sides, equal, allowed)
        else:
            seatings = _in_turn(len(sides) or equal.count, equal.size, allowed)
        names = _names(sides, max(seatings[max(seatings)]) + 1)
    except Mistake as mistake:
        raise mistake.at(heading.at) from None
    first, *others = seatings
    counts = range(first, max(seatings) + 1, others[0] - first if others else 1)
    return Teams(seatings, names, _shared(contents)), counts


def _equal_teams(contents: Contents) -> tree.EqualTeams:
    """One line may say how many there are, and another how big."""
    count = size = None
    for each in (every := contents.every(tree.EqualTeams)):
        if 0 in (each.count, each.size):
            raise each.mistake("There must be a team, with somebody on it.")
        if (count and each.count not in (None, count)) or (size and each.size not in (None, size)):
            raise each.mistake(
                f"There is already a line about teams, on line {every[0].at.line}. Keep just one.",
                "said-twice",
            )
        count, size = count or each.count, size or each.size
    return tree.EqualTeams(count, size)


def _sides(contents: Contents) -> list[tree.Squad]:
    """One line may name the teams, and another say who is on them."""
    sides: list[tree.Squad] = []
    for heading in contents.every(tree.Squads):
        before = len(sides)
        for side in heading.sides:
            place = next((n for n, each in enumerate(sides) if _is_the_same(each, side)), None)
            if place is None:
                sides.append(side)
            elif place >= before or (_has_players(sides[place]) and _has_players(side)):
                raise heading.mistake("That team is there twice. Give each a name of its own.")
            else:
                known = sides[place] if _has_players(sides[place]) else side
                sides[place] = replace(known, name=sides[place].name or side.name)
    return sides


def _has_players(side: tree.Squad) -> bool:
    return bool(side.players or side.is_the_rest)


def _is_the_same(known: tree.Squad, side: tree.Squad) -> bool:
    if known.name and side.name:
        return known.name.casefold() == side.name.casefold()
    return bool(known.name or side.name) and _has_players(known) != _has_players(side)


def _with_the_rest(sides: Sequence[tree.Squad], equal: tree.EqualTeams) -> list[tree.Squad]:
    """After `play in two teams`, it is enough to say who is on one."""
    if equal.count != len(sides) + 1 or not all(side.players for side in sides):
        said = counted(equal.count or 0, "team")
        raise Mistake(f"The game is for {said}, but the rules list {len(sides)}.")
    return [*sides, tree.Squad("", is_the_rest=True)]


def _in_turn(
    count: int | None, size: int | None, allowed: range | None
) -> dict[int, tuple[int, ...]]:
    """The teams sit alternately, so that they take turns. Each has at least two, unless it says."""
    step, fewest = count or size or 1, (count or 2) * (size or 2)
    if fewest > limits.PLAYERS:
        raise Mistake(f"That needs {fewest:,} players. The limit is {limits.PLAYERS}.")
    fitting = range(fewest, (fewest if count and size else limits.PLAYERS) + 1, step)
    counts = [each for each in allowed or range(max(fewest, _USUAL_MOST) + 1) if each in fitting]
    if not counts:
        raise _misfit(fitting, allowed)
    return {
        players: tuple(seat % (count or players // step) for seat in range(players))
        for players in counts
    }


def _as_listed(
    sides: Sequence[tree.Squad], equal: tree.EqualTeams, allowed: range | None
) -> dict[int, tuple[int, ...]]:
    team_of = _team_of_each(sides)
    rests = [place for place, side in enumerate(sides) if not side.players]
    if rests[1:]:
        raise Mistake("Say who is on each team. Only one of them can be `everyone else`.")
    last = max(team_of, default=0)
    left_out = [number for number in range(1, last) if number not in team_of]
    if not rests and (left_out or not sides[1:]):
        who = f"Player {left_out[0]} is on no team." if left_out else "Who do they play against?"
        raise Mistake(f"{who} Add `everyone else is a team`.", code="teams")
    fewest = last + 1 if rests and not left_out else last
    fitting = range(max(fewest, 2), (limits.PLAYERS if rests else last) + 1)
    usual = range(3, max(fewest, _USUAL_MOST) + 1) if rests else fitting
    seatings = {
        players: tuple(team_of.get(seat + 1, *rests) or 0 for seat in range(players))
        for players in allowed or usual
        if players in fitting
    }
    if not seatings:
        raise _misfit(fitting, allowed)
    if equal.size:
        seatings = {n: each for n, each in seatings.items() if _are_all_of(equal.size, each)}
    if not seatings:
        raise Mistake(f"Another line says that the teams are of {equal.size}, but these are not.")
    return seatings


def _are_all_of(size: int, seating: Sequence[int]) -> bool:
    return all(seating.count(team) == size for team in seating)


def _team_of_each(sides: Sequence[tree.Squad]) -> dict[int, int]:
    team_of: dict[int, int] = {}
    for place, side in enumerate(sides):
        for number in side.players:
            if not 1 <= number <= limits.PLAYERS:
                raise Mistake(
                    f"There is no player {number}. They count from 1 to {limits.PLAYERS}."
                )
            if number in team_of:
                raise Mistake(f"Player {number} is there twice. Each player is on one team.")
            team_of[number] = place
    return team_of


def _misfit(fitting: range, allowed: range | None) -> Mistake:
    if not fitting:
        return Mistake(f"That needs more than {limits.PLAYERS} players, the limit.")
    nearest = min(fitting, key=lambda count: abs(count - (allowed or fitting)[-1]))
    need = listed([*fitting[:3], "more"] if fitting[3:] else fitting, "or")
    return Mistake(
        f"These teams need {need} players, which the game is not for. "
        f"Write `for {nearest} players`.",
        code="teams",
    )


def _names(sides: Sequence[tree.Squad], count: int) -> tuple[str, ...]:
    if count > limits.TEAMS:
        raise Mistake(f"That is too many teams. The limit is {limits.TEAMS}.")
    if any(len(side.name) > limits.TEAM_NAME for side in sides):
        raise Mistake(f"A team's name can have {limits.TEAM_NAME} letters at most.")
    taken = {side.name.casefold() for side in sides}
    spare = (f"Team {n}" for n in range(1, 2 * count + 1) if f"team {n}" not in taken)
    given = [side.name for side in sides] or [""] * count
    return tuple(name or next(spare) for name in given)


def _shared(contents: Contents) -> frozenset[str]:
    headings: list[tree.TeamStarts | tree.TeamsShare] = [*contents.every(tree.TeamStarts)]
    names = {each.name.text for each in (*headings, *contents.every(tree.TeamsShare))}
    return frozenset(
        names | {"score"} | ({tree.OWN_ROLL.text} if _do_teams_roll(contents) else set())
    )


def _do_teams_roll(contents: Contents) -> bool:
    """Then each team has one roll, in place of one for each of its players."""
    rollers = {
        tree.is_said_of_teams(opener.group): line
        for line, opener in contents.with_lines(tree.AsThose)
        if any(isinstance(each.phrase, tree.Roll) for each in tree.all_lines(line.body))
    }
    if len(rollers) == 2 and tree.OWN_ROLL in contents.every(tree.Name):
        raise rollers[True].mistake(
            f"On line {rollers[False].number} players have their own rolls, so a team cannot have "
            "just one here. Write `everyone on` before the team."
        )
    return True in rollers
