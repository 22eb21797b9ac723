"""Makes up valid rules texts, each with a plain Python reading of it that shares no code with ours."""

import operator
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import product
from textwrap import indent

TRACK = 9
ARITHMETIC = {"+": operator.add, "-": operator.sub, "*": operator.mul}
COMPARISONS = {
    "is": operator.eq,
    "is not": operator.ne,
    "is at least": operator.ge,
    "is less than": operator.lt,
}


class TurnOver(Exception):
    pass


class Won(Exception):
    pass


class OutOfSteps(Exception):
    """Holds the steps that could come next."""


@dataclass
class Table:
    steps: list
    me: int = 0
    pot: int = 0
    roll: tuple = ()
    scores: list = field(default_factory=lambda: [0, 0])
    gems: list = field(default_factory=lambda: [1, 1])
    squares: list = field(default_factory=lambda: [0, 0])

    def step(self, offered):
        if not self.steps:
            raise OutOfSteps(offered)
        return self.steps.pop(0)


def number(source, depth=0):
    """Each of these gives some words, and a function of the table that does what they say."""
    n = source.randint(0, 4)
    if depth < 2 and source.random() < 0.3:
        (left, one), (right, other) = number(source, depth + 1), number(source, depth + 1)
        sign = source.choice(list(ARITHMETIC))
        return source.choice([
            (f"({left} {sign} {right})", lambda t: ARITHMETIC[sign](one(t), other(t))),
            (f"(the larger of {left} and {right})", lambda t: max(one(t), other(t))),
            (f"({left} / {n + 1})", lambda t: one(t) // (n + 1)),
        ])  # fmt: skip
    return source.choice([
        (str(n), lambda t: n),
        ("pot", lambda t: t.pot),
        ("the roll", lambda t: sum(t.roll)),
        ("(the highest of the roll)", lambda t: max(t.roll)),
        (f"(the number of {n}s in the roll)", lambda t: t.roll.count(n)),
        ("your score", lambda t: t.scores[t.me]),
        ("your gems", lambda t: t.gems[t.me]),
        ("(the score of the player on your left)", lambda t: t.scores[1 - t.me]),
        ("(the progress of your token)", lambda t: t.squares[t.me]),
    ])  # fmt: skip


def question(source):
    (left, one), (right, other) = number(source), number(source)
    verb, face = source.choice(list(COMPARISONS)), source.randint(1, 3)
    return source.choice([
        (f"{left} {verb} {right}", lambda t: COMPARISONS[verb](one(t), other(t))),
        (f"{left} is even", lambda t: one(t) % 2 == 0),
        (f"the roll has a {face}", lambda t: face in t.roll),
        ("the roll has a pair", lambda t: len(set(t.roll)) < len(t.roll)),
    ])  # fmt: skip


def throw(source):
    count, sides = source.randint(1, 2), source.randint(2, 3)

    def run(t):
        t.roll = t.step(list(product(range(1, sides + 1), repeat=count)))

    return f"roll {count} dice with {sides} sides", run


def simple(source):
    words, value = number(source)

    def change(name, new):
        return lambda t: getattr(t, name).__setitem__(t.me, new(t))

    def move(t):
        if (there := t.squares[t.me] + sum(t.roll)) <= TRACK:
            t.squares[t.me] = 6 if there == 2 else there
            if t.squares[1 - t.me] == t.squares[t.me]:
                t.squares[1 - t.me] = 0

    def leave(how):
        def run(t):
            raise how

        return run

    return source.choice([
        (f"you score {words}", change("scores", lambda t: t.scores[t.me] + value(t))),
        (f"take {words} from your score", change("scores", lambda t: t.scores[t.me] - value(t))),
        (f"set your gems to {words} + 0", change("gems", value)),
        (f"set pot to {words} + 0", lambda t: setattr(t, "pot", value(t))),
        ("move your token by the roll\nif you cannot: go on\nsend back rival tokens on the landing", move),
        throw(source),
        source.choice([("end the turn", leave(TurnOver)), ("you win", leave(Won))]),
    ])  # fmt: skip


def statement(source, depth):
    if depth == 2 or source.random() < 0.55:
        return simple(source)
    (first, one), (second, other) = block(source, depth + 1), block(source, depth + 1)
    asked, is_so = question(source)
    options = indent(f'"A":\n{first}\n"B":\n{second}', "  ")
    return source.choice([
        (f"if {asked}:\n{first}\notherwise:\n{second}", lambda t: one(t) if is_so(t) else other(t)),
        (f"repeat 2 times:\n{first}", lambda t: (one(t), one(t))),
        (f"choose:\n{options}", lambda t: one(t) if t.step(["A", "B"]) == "A" else other(t)),
    ])  # fmt: skip


def block(source, depth):
    lines = [statement(source, depth) for _ in range(source.randint(1, 3 - bool(depth)))]
    return indent("\n".join(words for words, _ in lines), "  "), lambda t: [
        run(t) for _, run in lines
    ]


def generated(source):
    """A text, and a function from steps to `(seat, scores, steps on offer, winners)`."""
    (opening, first), (rest, then), rounds = throw(source), block(source, 0), source.randint(1, 2)
    text = f"play {rounds} rounds\ntrack of {TRACK} squares\nladder from 2 to 6\npot starts at 0\n"
    text += f"your gems start at 1\non your turn:\n  {opening}\n{rest}\n"

    def after(steps):
        t = Table(list(steps))
        try:
            for t.me in (0, 1) * rounds:
                try:
                    first(t), then(t)
                except TurnOver:
                    continue
        except OutOfSteps as waiting:
            return t.me, t.scores, waiting.args[0], None
        except Won:
            return None, t.scores, [], [t.me]
        return None, t.scores, [], [seat for seat in (0, 1) if t.scores[seat] == max(t.scores)]

    return text, after


def first_seats_share(after, steps, budget):
    """Under best play, by trying everything. Raises StopIteration when the budget runs out."""
    next(budget)
    seat, _, offered, winners = after(steps)
    if winners:
        return Fraction(0 in winners, len(winners))
    shares = [first_seats_share(after, [*steps, each], budget) for each in offered]
    return (min if seat else max)(shares) if offered == ["A", "B"] else sum(shares) / len(shares)
