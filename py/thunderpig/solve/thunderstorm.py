"""Exact odds in Thunderstorm.

Between two failures only the dice go round, so who fails next, and with how many dice, depends on
nothing but the number of players left and the dice in hand. That is worked out once. Then each
street follows from the streets that have one more failure. A street lists the failures of those
still in, starting with whoever throws, so that streets which differ by a rotation are one.
"""

from array import array
from collections.abc import Sequence
from itertools import product
from operator import mul

from thunderpig.core.work import Progress, Work, at_once
from thunderpig.games.thunderstorm import Street, Thunderstorm, chance_of_ones
from thunderpig.solve.solution import TOO_BIG, OutOfReach, Solution, Tally

_MOST_MULTIPLICATIONS = 40_000_000
_SETTLED = 1e-18


def _next_failure(players: int, held: int, dice: int) -> list[float]:
    """The chance that each player fails next, with each number of dice; and last, the mean throws."""
    fails, throws, turn = [0.0] * (players * dice), 0.0, 0
    in_hand = {held: 1.0}
    while sum(in_hand.values()) > _SETTLED:
        passed = dict.fromkeys(range(1, dice + 1), 0.0)
        for count, chance in in_hand.items():
            throws += chance
            fails[turn % players * dice + count - 1] += chance * chance_of_ones(0, count)
            for ones in range(1, count + 1):
                passed[count - ones or dice] += chance * chance_of_ones(ones, count)
        in_hand, turn = passed, turn + 1
    return [*fails, throws]


class ThunderstormSolution(Solution[Street]):
    """An outlook is a chance to win for each player, a final score for each, and the throws left."""

    def __init__(self, game: Thunderstorm) -> None:
        super().__init__(game)
        self._dice, self._lines = game.dice, game.lines
        self._outlooks: dict[tuple[int, ...], Sequence[Sequence[float]]] = {
            (failures,): [(1.0, failures, 0.0)] * game.dice for failures in range(game.lines + 1)
        }

    def solve(self) -> Work[None]:
        dice, streets = (
            self._dice,
            sum((self._lines + 1) ** n for n in range(self.game.players + 1)),
        )
        for players in range(2, self.game.players + 1):
            weights = []
            for held in range(1, dice + 1):
                weights.append(_next_failure(players, held, dice))
                yield Progress(len(self._outlooks) / streets)
            one_more_throw = [0.0] * (2 * players) + [1.0]
            for street in sorted(
                product(range(self._lines + 1), repeat=players), key=sum, reverse=True
            ):
                after = [
                    each for place in range(players) for each in self._after_failure(street, place)
                ]
                columns = list(zip(*after, one_more_throw, strict=True))
                self._outlooks[street] = [
                    array("d", [sum(map(mul, row, column)) for column in columns])
                    for row in weights
                ]
                yield Progress(len(self._outlooks) / streets)

    def _after_failure(self, street: tuple[int, ...], place: int) -> list[list[float]]:
        """The outlooks once the player at `place` has failed, in the order of `street`."""
        others, failures = street[place + 1 :] + street[:place], street[place] + 1
        is_out, players = failures > self._lines, len(street)
        turn, outlooks = players - place - 1, []
        for outlook in self._outlooks[others if is_out else (*others, failures)]:
            values = list(outlook)
            if is_out:
                values.insert(players - 1, 0.0)
                values.insert(-1, failures)
            wins, scores = values[:players], values[players:-1]
            outlooks.append(
                [*wins[turn:], *wins[:turn], *scores[turn:], *scores[:turn], values[-1]]
            )
        return outlooks

    def values(self, state: Street) -> tuple[float, ...]:
        seats = range(self.game.players)
        in_turn = (*seats[state.seat :], *seats[: state.seat])
        left = [seat for seat in in_turn if state.failures[seat] <= self._lines]
        outlook = self._outlooks[tuple(state.failures[seat] for seat in left)][state.held - 1]
        return tuple(outlook[left.index(seat)] if seat in left else 0.0 for seat in seats)

    def tally(self) -> Work[Tally]:
        players = self.game.players
        *values, throws = self._outlooks[(0,) * players][-1]
        return at_once(Tally(tuple(values[:players]), 0.0, tuple(values[players:]), throws))


def solve(game: Thunderstorm, budget: int) -> Work[ThunderstormSolution]:
    players, dice = game.players, game.dice
    streets = (game.lines + 1) ** players
    # Fewer dice make a street cheaper, but only so far.
    if streets * max(dice, 6) ** 2 * players * (2 * players + 1) > _MOST_MULTIPLICATIONS:
        raise OutOfReach(TOO_BIG)
    solution = ThunderstormSolution(game)
    yield from solution.solve()
    return solution
