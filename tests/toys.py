"""Tiny games whose answers can be worked out by hand."""

from thunderpig import Choice, Game, Over, Roll

DIE = (1, 2, 3, 4, 5, 6)


class Toy(Game):
    """A game given as a table: for each state, its prompt and where each step leads."""

    name, title, player_counts = "toy", "Toy", range(1, 4)

    def __init__(self, players, table):
        super().__init__(players)
        self.table = table

    def __repr__(self):
        return f"Toy({self.table})"

    def start(self):
        return "start"

    def prompt(self, state):
        if state not in self.table:
            return Over(
                {"first": (0,), "second": (1,), "draw": (0, 1), "nobody": ()}[state], "Done."
            )
        seat, ways = self.table[state]
        return (
            Choice(seat, tuple(ways))
            if isinstance(ways, dict)
            else Roll(seat, (tuple(range(len(ways))),))
        )

    def apply(self, state, step):
        return self.table[state][1][step if isinstance(step, str) else step[0]]

    def scores(self, state):
        return (0,) * self.players


class UntilAOne(Game):
    """Alone, add up throws until a 1 comes. The score has no upper bound."""

    name, title, player_counts = "until", "Until", range(1, 2)

    def start(self):
        return 0, False

    def prompt(self, state):
        return Over((), "A 1.") if state[1] else Roll(0, (DIE,))

    def apply(self, state, step):
        return (state[0], True) if step == (1,) else (state[0] + step[0], False)

    def scores(self, state):
        return (state[0],)


class OneReroll(UntilAOne):
    """Alone, throw a die. Keep it, or throw once more and keep that."""

    def start(self):
        return 0, "first"

    def prompt(self, state):
        if state[1] == "choose":
            return Choice(0, ("keep", "again"))
        return Over((), "Kept.") if state[1] == "keep" else Roll(0, (DIE,))

    def apply(self, state, step):
        if isinstance(step, str):
            return state[0], step
        return step[0], "choose" if state[1] == "first" else "keep"
