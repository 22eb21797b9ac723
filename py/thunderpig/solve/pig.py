"""Best play in Pig for two.

Only the chance to win at the start of a turn is kept, for each pair of scores. Scores never fall,
so pairs are taken from the highest total down. Within a pair, each player's chance depends on the
other's through a bust, and the secant method finds both in a few tries.
"""

from collections.abc import Sequence
from functools import lru_cache

from thunderpig.core.game import Over
from thunderpig.core.work import Progress, Work
from thunderpig.games.pig import HOLD, ROLL, Pig, Race
from thunderpig.solve.solution import NO_BEST_PLAY, TIE, OutOfReach, Solution, Tally

HIGHEST_GOAL = 250
_SETTLED = 1e-14
_PAIRS_BETWEEN_PAUSES = 25


def _turn(holds: Sequence[float], bust: float) -> float:
    """The chance to win from a turn's start. `holds` are the chances after holding, down to pot 1."""
    # The chances with 1 to 6 more in the pot. Past the goal they are certain.
    one = two = three = four = five = six = 1.0
    for hold in holds:
        roll = (bust + two + three + four + five + six) / 6
        six, five, four, three, two = five, four, three, two, one
        one = hold if hold > roll else roll
    return (bust + two + three + four + five + six) / 6


class PigSolution(Solution[Race]):
    def __init__(self, game: Pig) -> None:
        super().__init__(game)
        self.goal = goal = game.goal
        # [theirs][mine]: my chance when it is their turn.
        self._waiting = [[0.5] * goal for _ in range(goal)]
        self.holds_at = lru_cache(maxsize=20_000)(self._holds_at)

    def solve(self) -> Work[None]:
        goal, done = self.goal, 0
        for total in range(2 * goal - 2, -1, -1):
            for mine in range(max(0, total - goal + 1), total // 2 + 1):
                self._solve_pair(mine, total - mine)
                done += 1
                if done % _PAIRS_BETWEEN_PAUSES == 0:
                    yield Progress((2 * done / goal / (goal + 1)) ** 1.5)

    def _solve_pair(self, mine: int, theirs: int) -> None:
        waiting = self._waiting
        my_holds, their_holds = waiting[theirs][:mine:-1], waiting[mine][:theirs:-1]
        bust = my_holds[-1] if my_holds else 0.5
        last_bust = last_miss = 0.0
        while True:
            their_bust = 1 - _turn(my_holds, bust)
            miss = 1 - _turn(their_holds, their_bust) - bust
            if abs(miss) < _SETTLED:
                break
            slope = (miss - last_miss) / (bust - last_bust) if last_miss else -1.0
            last_bust, last_miss = bust, miss
            bust -= miss / slope
        waiting[theirs][mine], waiting[mine][theirs] = bust, their_bust

    def _roll_and_hold(self, mine: int, theirs: int, pot: int) -> tuple[float, float]:
        waiting = self._waiting[theirs]
        return _turn(waiting[: mine + pot : -1], waiting[mine]), waiting[mine + pot]

    def _holds_at(self, mine: int, theirs: int) -> bytes:
        """For each pot, whether to hold."""
        waiting, size = self._waiting[theirs], self.goal - mine
        worth, holds = [1.0] * (size + 6), bytearray(size)
        for pot in range(size - 1, 1, -1):
            roll, hold = (waiting[mine] + sum(worth[pot + 2 : pot + 7])) / 6, waiting[mine + pot]
            worth[pot], holds[pot] = max(roll, hold), hold > roll + TIE
        return bytes(holds)

    def values(self, state: Race) -> tuple[float, ...]:
        if isinstance(result := self.game.prompt(state), Over):
            return result.shares(2)
        scores, seat, pot, choosing = state
        roll, hold = self._roll_and_hold(scores[seat], scores[1 - seat], pot)
        chance = max(roll, hold) if choosing else roll
        return (1 - chance, chance) if seat else (chance, 1 - chance)

    def best(self, state: Race) -> str:
        scores, seat, pot, _ = state
        return HOLD if self.holds_at(scores[seat], scores[1 - seat])[pot] else ROLL

    def tally(self) -> Work[Tally]:
        """Follows the chances forwards from the start, a whole turn at a time."""
        goal, score, rolls = self.goal, [0.0, 0.0], 0.0
        # [seat][mine][theirs]: the chance that a hold leaves `seat` to play at those scores.
        arrivals = [[[0.0] * goal for _ in range(goal)] for _ in range(2)]
        arrivals[0][0][0] = 1.0
        for first in range(goal):
            for second in range(goal):
                turns = self._endings(first, second), self._endings(second, first)
                (bust, _, _), (other_bust, _, _) = turns
                here, other = arrivals[0][first][second], arrivals[1][second][first]
                starts = (here + other * other_bust) / (1 - bust * other_bust)
                for seat, visits in enumerate((starts, other + starts * bust)):
                    mine, theirs = (second, first) if seat else (first, second)
                    _, banked, throws = turns[seat]
                    rolls += visits * throws
                    for pot, chance in banked:
                        if mine + pot < goal:
                            arrivals[1 - seat][theirs][mine + pot] += visits * chance
                        else:
                            score[seat] += visits * chance * (mine + pot)
                            score[1 - seat] += visits * chance * theirs
                if second % _PAIRS_BETWEEN_PAUSES == 0:
                    yield Progress(first / goal)
        return Tally(self.values(self.game.start()), 0.0, tuple(score), rolls)

    def _endings(self, mine: int, theirs: int) -> tuple[float, list[tuple[int, float]], float]:
        return turn_endings(self._holds_at(mine, theirs))


def turn_endings(
    holds: Sequence[int], first_pot: int = 0
) -> tuple[float, list[tuple[int, float]], float]:
    """The chance of a bust, each pot that may be banked with its chance, and the mean throws.

    `holds` says whether to hold at each pot. Any pot beyond it is banked.
    """
    reached, banked, throws = [0.0] * (len(holds) + 6), [], 0.0
    reached[first_pot] = 1.0
    for pot, chance in enumerate(reached):
        if not chance:
            continue
        if pot >= len(holds) or holds[pot]:
            banked.append((pot, chance))
            continue
        throws += chance
        for face in range(2, 7):
            reached[pot + face] += chance / 6
    return throws / 6, banked, throws


def solve(game: Pig, budget: int) -> Work[PigSolution]:
    if game.players > 2:
        raise OutOfReach(NO_BEST_PLAY)
    if game.goal > HIGHEST_GOAL:
        raise OutOfReach(f"Pig is solved only for goals up to {HIGHEST_GOAL}")
    solution = PigSolution(game)
    yield from solution.solve()
    return solution
