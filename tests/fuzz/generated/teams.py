"""Makes up games for teams, each with a plain Python reading in which a team is a thing of its own."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field

from .reading import Position
from .table import Decided, EndTurn, Waiting
from .text import Generated

# A heading, and the seats of each team.
SEATINGS = [
    ("play in two teams", [[0, 2], [1, 3]]),
    ("play in 2 teams", [[0, 2, 4], [1, 3, 5]]),
    ("teams of 2", [[0, 3], [1, 4], [2, 5]]),
    ("players 1 and 2 against players 3 and 4", [[0, 1], [2, 3]]),
    ("player 2 against everyone else", [[1], [0, 2, 3]]),
    ("players 1 and 5 against 2 against 3 and 4", [[0, 4], [1], [2, 3]]),
]


@dataclass(eq=False)
class Team:
    seats: list
    score: int = 0
    lives: int = 3


@dataclass
class Table:
    teams: list
    coins: list
    won_by: Callable  # from the table, what is measured of a team
    me: int = 0
    roll: int = 0
    out: set = field(default_factory=set)

    def team_of(self, seat):
        return next(team for team in self.teams if seat in team.seats)

    @property
    def others(self):
        """Those still in, from the next to play."""
        seats = len(self.coins)
        return [
            seat % seats
            for seat in range(self.me + 1, self.me + seats)
            if seat % seats not in self.out
        ]

    @property
    def ours(self):
        return self.team_of(self.me)

    @property
    def theirs(self):
        """If every opponent is out, it is the first of them."""
        seats = (*self.others, *range(len(self.coins)))
        return next(self.team_of(seat) for seat in seats if seat not in self.ours.seats)

    @property
    def teams_in(self):
        return [team for team in self.teams if set(team.seats) - self.out]

    def members(self, team):
        return [seat for seat in team.seats if seat not in self.out]

    def coins_of(self, team):
        return sum(self.coins[seat] for seat in team.seats)

    def best(self, measure, extreme=max):
        top = extreme(map(measure, self.teams_in))
        return [team for team in self.teams_in if measure(team) == top]

    def sole(self, measure, extreme=max):
        return best if len(best := self.best(measure, extreme)) == 1 else []


def _score(team):
    return team.score


def _won(teams):
    return Decided(sorted(seat for team in teams for seat in team.seats))


TEAMS = {
    "your team": lambda t: [t.ours],
    "the other team": lambda t: [t.theirs],
    "team 2": lambda t: [t.teams[1]],
    "player 3's team": lambda t: [t.team_of(2)],
    "each team": lambda t: t.teams_in,
    "each other team": lambda t: [team for team in t.teams_in if team is not t.ours],
    "the team with the fewest points": lambda t: t.sole(_score, min),
    "whoever has the most lives": lambda t: t.sole(lambda team: team.lives),
    "the team with the most coins": lambda t: t.sole(t.coins_of),
    "any team with more than 2 lives": lambda t: [team for team in t.teams_in if team.lives > 2],
}
PLAYERS = {
    "everyone on your team": lambda t: t.members(t.ours),
    "each teammate": lambda t: [seat for seat in t.members(t.ours) if seat != t.me],
    "each opponent": lambda t: [seat for seat in t.others if seat not in t.ours.seats],
    "everyone on the other team": lambda t: t.members(t.theirs),
}
QUESTIONS = {
    "you roll a 1": lambda t: t.roll == 1,
    "you roll more than 3": lambda t: t.roll > 3,
    "your team has more points than the other team": lambda t: t.ours.score > t.theirs.score,
    "your team is winning": lambda t: t.sole(t.won_by(t)) == [t.ours],
    "the teams are tied": lambda t: len(t.best(t.won_by(t))) > 1,
    "you are on team 1": lambda t: t.ours is t.teams[0],
    "your team's coins is more than 5": lambda t: t.coins_of(t.ours) > 5,
    "any team has fewer than 3 lives": lambda t: any(team.lives < 3 for team in t.teams_in),
    "team 2 is out": lambda t: t.teams[1] not in t.teams_in,
}


def _to_teams(source):
    who, amount = source.choice(sorted(TEAMS)), source.randint(2, 4)
    words, name, change = source.choice(
        [(f"gets {amount} points", "score", amount), ("loses a life", "lives", -1)]
    )

    def read(t):
        for team in TEAMS[who](t):
            setattr(team, name, getattr(team, name) + change)

    return f"{who} {words}", read


def _to_players(source):
    who = source.choice(sorted(PLAYERS))

    def read(t):
        for seat in PLAYERS[who](t):
            t.coins[seat] += 2

    return f"{who} gets 2 coins", read


def _steal(t):
    t.theirs.score -= 2
    t.ours.score += 2


def _reckon(t):
    t.ours.score += t.roll + t.coins_of(t.ours) * t.ours.lives


def _going_out(seats):
    def read(t):
        t.out.update(seats(t))
        if t.me in t.out:
            raise EndTurn

    return read


def _win(t):
    raise _won([t.ours])


ENDINGS = {
    "you are out": _going_out(lambda t: [t.me]),
    "your team is out": _going_out(lambda t: t.ours.seats),
    "the other team loses": _going_out(lambda t: t.theirs.seats),
    "you win": _win,
}
# A heading, what it measures, and the goal if it has one.
WAYS_TO_WIN = [
    ("the team with the most points wins", lambda t: _score, None),
    ("the team with the most coins wins", lambda t: t.coins_of, None),
    ("first team to 40 wins", lambda t: _score, 40),
    ("first team to 9 coins wins", lambda t: t.coins_of, 9),
]


def _line(source):
    if source.random() < 0.2:
        (deed, do), question = source.choice(list(ENDINGS.items())), "you roll a 1"
    else:
        steal = "steal 2 points from the other team", _steal
        deed, do = source.choice([_to_teams(source), _to_teams(source), _to_players(source), steal])
        question = source.choice([None, *QUESTIONS])
    if question is None:
        return deed, do
    return f"if {question}: {deed}", lambda t: QUESTIONS[question](t) and do(t)


def with_teams(source):
    (seating, seats), rounds = source.choice(SEATINGS), source.randint(1, 3)
    (winning, measure, goal), players = source.choice(WAYS_TO_WIN), sum(map(len, seats))
    lines = [_line(source) for _ in range(source.randint(2, 6))]
    lines.append(("you score the roll + your team's coins * your lives", _reckon))
    top = [f"for {players} players", seating, winning, f"play {rounds} rounds"]
    top += ["each team starts with 3 lives", "everyone starts with 1 coins", "on your turn:"]
    text = "\n".join([*top, "    roll a die", *(f"    {words}" for words, _ in lines), ""])

    def play(t, throws):
        for t.me in (seat for seat in [*range(players)] * rounds if seat not in t.out):
            if (throw := next(throws, None)) is None:
                raise Waiting(dice=[(1, 2, 3, 4, 5, 6)])
            [t.roll] = throw
            with suppress(EndTurn):
                for _, read in lines:
                    read(t)
            if len(t.teams_in) < 2:
                raise _won(t.teams_in)
            if goal and max(map(measure(t), t.teams_in)) >= goal:
                raise _won(t.best(measure(t)))
        raise _won(t.best(_score if goal else measure(t)))

    def after(steps):
        t = Table([Team(each) for each in seats], [1] * players, measure)
        try:
            play(t, iter(steps))
        except (Waiting, Decided) as stop:
            scores = [t.team_of(seat).score for seat in range(players)]
            if isinstance(stop, Waiting):
                return Position(t.me, scores, stop.dice)
            is_draw = len({id(t.team_of(seat)) for seat in stop.winners}) > 1
            return Position(None, scores, winners=stop.winners, is_draw=is_draw)

    return Generated(text, players, {}, after)
