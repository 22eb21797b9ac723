"""Makes up races with kinds of token, each with a plain Python reading that shares no code with ours."""

from dataclasses import dataclass
from random import Random

from .reading import Position
from .text import Generated

NAMES = (("hare", "hares"), ("goose", "geese"), ("big fox", "big foxes"), ("pony", "ponies"))
GAITS = {
    "double the roll": lambda roll: [2 * roll],
    "1 square": lambda roll: [1],
    "the roll plus 2": lambda roll: [roll + 2],
    "1 less than the roll": lambda roll: [roll - 1],
    "1 or 3 squares": lambda roll: [1, 3],
    "up to the roll": lambda roll: list(range(1, roll + 1)),
}
WITH_A_CHOICE = ("1 or 3 squares", "up to the roll")
SIDES = 3


@dataclass(eq=False)
class Token:
    seat: int
    kind: int
    square: int | None  # 0 is the supply, and None is captured


class Waiting(Exception):
    pass


class Race:
    """One playing of a text, as far as its steps go."""

    def __init__(self, rules, steps):
        self.rules, self.steps, self.finish = rules, iter(steps), rules.length + 1
        self.scores, self.me, self.last, self.landing = [0] * rules.players, 0, None, None
        self.tokens = [
            Token(seat, kind, rules.starts[kind])
            for seat, counts in enumerate(rules.counts)
            for kind, count in enumerate(counts)
            for _ in range(count)
        ]

    def step(self, **offer):
        if (step := next(self.steps, None)) is None:
            raise Waiting(Position(self.me, self.scores, picks={}, **offer))
        return step

    def name(self, square):
        return {0: "supply", self.finish: "finish"}.get(square, str(square))

    def racing(self, seats=None, kind=None):
        found = [
            each
            for each in self.tokens
            if each.square not in (None, self.finish)
            and kind in (None, each.kind)
            and (seats is None or each.seat in seats)
        ]
        return sorted(found, key=lambda each: (each.seat, each.kind, each.square))

    def landings(self, token, distances):
        lowest = 1 if self.rules.starts[token.kind] else 0
        squares = {max(lowest, min(token.square + each, self.finish)) for each in distances}
        barred = {each.square for each in self.racing(kind=self.rules.bars.get(token.kind, -1))}
        return sorted(squares - {token.square} - (barred - {0}))

    def move_own(self, roll):
        """`choose a token to move`"""
        rules, moves = self.rules, {}
        order = list(dict.fromkeys(rules.gaits))  # kinds that move alike are listed together
        for token in sorted(
            self.racing([self.me]), key=lambda it: order.index(rules.gaits[it.kind])
        ):
            distances = GAITS.get(rules.gaits[token.kind], lambda roll: [roll])(roll)
            if squares := self.landings(token, distances):
                moves.setdefault(
                    f"{self.name(token.square)} {rules.names[token.kind][0]}", (token, squares)
                )
        if moves:
            token, squares = moves[self.step(options=tuple(moves))]
            landings = {self.name(each): each for each in squares}
            asks = any(each in WITH_A_CHOICE for each in rules.gaits)
            token.square = landings[self.step(options=tuple(landings))] if asks else squares[0]
            self.last, self.landing = token, token.square

    def shift(self, tokens, distance):
        for token in tokens:
            for square in self.landings(token, [distance]):
                token.square = square

    def met(self, kind=None):
        """Rivals on the landing."""
        rivals = set(range(self.rules.players)) - {self.me}
        return [each for each in self.racing(rivals, kind) if each.square == self.landing]

    def bump(self, tokens, square_for):
        for token in tokens:
            if token.kind != self.rules.safe:
                token.square = square_for(token)

    def winners(self):
        def is_home(seat):
            own = [each for each in self.tokens if each.seat == seat and each.square is not None]
            home = [each for each in own if each.square == self.finish]
            if self.rules.goal is None:
                return bool(own) and home == own
            return any(each.kind == self.rules.goal for each in home)

        return [seat for seat in range(self.rules.players) if is_home(seat)]

    def play(self):
        for _ in range(self.rules.rounds):
            for self.me in range(self.rules.players):  # noqa: B020 - whose turn it is
                self.last = self.landing = None
                [roll] = self.step(dice=(tuple(range(1, SIDES + 1)),))
                self.move_own(roll)
                for deed in self.rules.deeds:
                    deed(self, roll)
                if winners := self.winners():
                    return winners
        return [seat for seat, score in enumerate(self.scores) if score == max(self.scores)]


class Rules:
    def __init__(self, source: Random):
        pick, self.source = source.choice, source
        self.players, self.length, self.rounds = pick([2, 2, 3]), pick([5, 8, 12]), pick([1, 3, 6])
        self.names = source.sample(NAMES, pick([2, 2, 3]))
        self.kinds = range(len(self.names))
        self.is_even = source.random() < 0.6
        rows = [[pick([1, 1, 2]) for _ in self.kinds] for _ in range(self.players)]
        self.counts = [rows[0]] * self.players if self.is_even else rows
        self.starts = [pick([0, 0, 1, 3]) for _ in self.kinds]
        self.gaits = [pick([*GAITS, None]) for _ in self.kinds]
        self.bars = {pick(self.kinds): pick(self.kinds)} if source.random() < 0.3 else {}
        self.safe, self.goal = pick([*self.kinds, None]), pick([*self.kinds, None])
        lines = [self._line() for _ in range(pick([1, 2, 3]))]
        lines += [*([self._storm()] if source.random() < 0.4 else []), self._reckoning()]
        self.lines, self.deeds = zip(*lines, strict=True)

    def _line(self):
        this, that = self.source.choice(self.kinds), self.source.choice(self.kinds)
        (one, _), (other, others) = self.names[this], self.names[that]

        def on_a_meeting(race, roll):
            if race.last and race.last.kind == this:
                race.bump(race.met(that), lambda token: None)

        def reward(race, roll):
            race.scores[race.me] += 5 * bool(race.last and race.last.kind == this)

        forms = {
            "send back the rival tokens on the landing": lambda race, roll: race.bump(
                race.met(), lambda token: self.starts[token.kind]
            ),
            f"when a {one} lands on a rival {other}, capture rival {others} there": on_a_meeting,
            f"if you moved a {one}, you get 5 points": reward,
        }
        return self.source.choice(list(forms.items()))

    def _storm(self):
        def read(race, roll):
            for seat in range(self.players) if roll == 1 else ():
                race.shift(race.racing([(race.me + seat) % self.players]), -2)

        return "if you roll a 1, everyone goes back 2", read

    def _reckoning(self):
        """Only scores can be compared, so this makes them depend on where the tokens are."""
        kind = self.source.choice(self.kinds)

        def read(race, roll):
            own = [
                each.square or 0
                for each in race.tokens
                if (each.seat, each.kind) == (race.me, kind)
            ]
            rivals = [
                each for each in race.tokens if each.seat != race.me and each.square is not None
            ]
            race.scores[race.me] += sum(own) + len(rivals)

        many = self.names[kind][1]
        return f"you score (the progress of your {many}) + (the number of rival tokens)", read

    def _held(self, counts):
        held = (
            f"{n} {many}" if n > 1 else f"a {one}"
            for n, (one, many) in zip(counts, self.names, strict=True)
        )
        return " and ".join(held)

    def text(self):
        names = self.names
        top = [f"for {self.players} players", f"track of {self.length} squares", "tokens bear off"]
        if self.is_even:
            top.append(f"each player has {self._held(self.counts[0])}")
        else:
            top += [f"player {n} has {self._held(row)}" for n, row in enumerate(self.counts, 1)]
        top += [f"{names[kind][1]} start on {at}" for kind, at in enumerate(self.starts) if at]
        top += [f"a {names[kind][0]} moves {gait}" for kind, gait in enumerate(self.gaits) if gait]
        top += [f"{names[a][1]} cannot land on {names[b][1]}" for a, b in self.bars.items()]
        top += [] if self.safe is None else [f"{names[self.safe][1]} cannot be bumped"]
        home = "all their tokens" if self.goal is None else f"a {names[self.goal][0]}"
        top += [f"first to get {home} home wins", f"play {self.rounds} rounds", "on your turn:"]
        turn = [f"roll a die with {SIDES} sides", "choose a token to move", *self.lines]
        return "\n".join([*top, *(f"    {line}" for line in turn), ""])

    def after(self, steps):
        race = Race(self, steps)
        try:
            return Position(None, race.scores, winners=race.play())
        except Waiting as waiting:
            return waiting.args[0]


def generated_with_kinds(source: Random):
    rules = Rules(source)
    return Generated(rules.text(), rules.players, {}, rules.after)
