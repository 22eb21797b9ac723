"""Everything that a game being read has to remember, and the ways to leave a block early."""

from copy import copy

from .lists import ordered


class Waiting(Exception):
    """The steps have run out, at a throw of `dice` or at a choice between `options`."""

    def __init__(self, dice=(), options=(), values=()):
        self.dice, self.options, self.values = tuple(dice), tuple(options), values


class Decided(Exception):
    def __init__(self, winners):
        self.winners = list(winners)


class EndGame(Exception):
    pass


class EndRound(Exception):
    pass


class EndTurn(Exception):
    pass


class WentOut(Exception):
    pass


class StopRepeating(Exception):
    pass


class StartAgain(Exception):
    pass


class Table:
    def __init__(self, players, facts, board, steps):
        self.seats, self.facts, self.board = range(players), facts, board
        self.steps = iter(steps)
        self.me, self.round = 0, 0
        # A name of the table's is its own key. A player's is `(name, seat)`.
        self.names = {("score", seat): 0 for seat in self.seats}
        self.dice = []  # the roll, as `(face, die)` in the order thrown
        self.kept = []
        self.out, self.skips = set(), [0] * players
        self.has_extra_turn = False
        self.is_a_turn = False
        self.is_having_goes = False  # inside a `for each player`
        self.tokens = []

    @property
    def roll(self):
        return ordered(face for face, _ in self.dice)

    @property
    def choice(self):
        return self.names[self.names["last chosen"]]

    @property
    def still_in(self):
        return [seat for seat in self.seats if seat not in self.out]

    @property
    def everyone(self):
        """In order of play, from `you`."""
        return sorted(self.still_in, key=lambda seat: (seat - self.me) % len(self.seats))

    @property
    def others(self):
        return [seat for seat in self.everyone if seat != self.me]

    def each(self, name, seats):
        return [self.names[name, seat] for seat in seats]

    def best(self, name, extreme):
        seats = self.still_in or self.seats
        return [seat for seat in seats if self.names[name, seat] == extreme(self.each(name, seats))]

    def supposing(self, names):
        """The table as a `where` or a ban sees it."""
        table = copy(self)
        table.names = self.names | names
        return table

    def throw(self, dice):
        if not dice:
            return []
        if (faces := next(self.steps, None)) is None:
            raise Waiting(dice=dice)
        return list(zip(faces, dice, strict=True))

    def ask(self, options):
        """`options` gives what each label stands for."""
        if (label := next(self.steps, None)) is None:
            raise Waiting(options=options, values=list(options.values()))
        return options[label]
