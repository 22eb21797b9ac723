"""What is wanted of an edit: fair, shorter or longer. Each is judged against the game as it was."""

import math
from abc import ABC, abstractmethod
from statistics import NormalDist

from thunderpig.analysis.tuning.measuring import Figures
from thunderpig.lang.designed import Designed
from thunderpig.lang.dials import Dial, Remedies, numbers_in

FAIR_GAP, MOST_DRAWS = 0.06, 0.25
_SHORTEST, _LONGEST = 0.5, 3.0
_SURE = 0.002  # any chance nearer to 0 or 1 is taken to be this near


def is_fair(figures: Figures) -> bool:
    """Where the games are few, a gap that luck could well have made is no gap."""
    return figures.gap <= max(FAIR_GAP - figures.error, 2.5 * figures.error)


class Aim(ABC):
    def __init__(self, game: Designed, before: Figures) -> None:
        self.game, self.before = game, before

    @abstractmethod
    def dials(self, game: Designed) -> list[Dial]:
        """Of this game or a version of it, in the order to try them."""

    @abstractmethod
    def miss(self, after: Figures) -> float:
        """Above 0 if an edit has not gone far enough, and below if it has gone too far."""

    @abstractmethod
    def noise(self, after: Figures) -> float:
        """A change of `miss` that is smaller than this means nothing."""

    @abstractmethod
    def first_step(self, dial: Dial) -> int: ...

    @abstractmethod
    def is_close(self, after: Figures) -> bool:
        """So close that no other value of the dial is worth a try."""

    @abstractmethod
    def is_met(self, after: Figures) -> bool: ...

    @abstractmethod
    def helps(self, after: Figures) -> bool:
        """Enough to be offered if nothing meets the aim."""

    @abstractmethod
    def rank(self, after: Figures) -> float:
        """The lowest is the best."""

    def times_as_long(self, after: Figures) -> float:
        return (after.length or _SURE) / (self.before.length or _SURE)

    def _still_ends(self, after: Figures) -> bool:
        most = max(MOST_DRAWS - after.error, self.before.undecided)
        return after.undecided <= most and after.unfinished <= self.before.unfinished + 0.005


class Fair(Aim):
    def __init__(self, game: Designed, before: Figures) -> None:
        super().__init__(game, before)
        self._ahead, self._behind = (before.win.index(end(before.win)) for end in (max, min))

    def dials(self, game: Designed) -> list[Dial]:
        remedies, seats, win = Remedies(game), (self._ahead, self._behind), self.before.win
        starts = remedies.head_starts(*seats)
        if len(game.sides) > 2:
            shortfalls = [(max(win) - each) / self.before.gap for each in win]
            starts = remedies.graded_head_starts(shortfalls) + remedies.handicaps(*seats) + starts
        numbers = numbers_in(game.design.text, each_alone=True)
        return [
            *starts[:1],
            *remedies.equal_turns(),
            *remedies.missed_turns(*seats),
            *starts[1:],
            *remedies.shorter_first_turn(self._ahead),
            *numbers,
            *(remedies.handicaps(*seats) if len(game.sides) == 2 else ()),
        ]

    def lead(self, figures: Figures) -> float:
        """Of the seat that was ahead, over the one that was behind."""
        return figures.win[self._ahead] - figures.win[self._behind]

    def miss(self, after: Figures) -> float:
        """In standard deviations, since each point of a head start is worth about as many."""
        return NormalDist().inv_cdf(min(1 - _SURE, max(_SURE, (1 + self.lead(after)) / 2)))

    def noise(self, after: Figures) -> float:
        return 2 * math.hypot(after.error, self.before.error) + 1e-6

    def first_step(self, dial: Dial) -> int:
        if dial.now:
            return max(1, dial.now // 3)
        return max(1, round(dial.size * self.miss(self.before) / 2))

    def is_close(self, after: Figures) -> bool:
        return abs(self.lead(after)) <= max(0.015, after.error)

    def is_met(self, after: Figures) -> bool:
        most = max(FAIR_GAP - 0.005 - 2 * after.error, FAIR_GAP / 2, after.error)
        return after.gap <= most and after.undecided < MOST_DRAWS and self._is_sound(after)

    def helps(self, after: Figures) -> bool:
        gain = self.before.gap - after.gap
        is_fairer = gain > max(self.before.gap / 3, self.noise(after))
        return self.is_met(after) or (is_fairer and self._is_sound(after))

    def _is_sound(self, after: Figures) -> bool:
        margin = 1.03 if after.games else 1
        is_as_long = _SHORTEST * margin <= self.times_as_long(after) <= _LONGEST / margin
        return after.gap < self.before.gap and is_as_long and self._still_ends(after)

    def rank(self, after: Figures) -> float:
        return after.gap


class _Length(Aim):
    wanted: float  # times as long
    allowed: tuple[float, float]

    def miss(self, after: Figures) -> float:
        return 1 - math.log(self.times_as_long(after)) / math.log(self.wanted)

    def noise(self, after: Figures) -> float:
        return 0.05 + 3 * after.error

    def first_step(self, dial: Dial) -> int:
        change = (dial.now or -dial.size) * (self.wanted - 1)
        # A child would write 60, and not 59.
        rounded = round(change / 5) * 5 if abs(change) > 12 else round(change)
        return int(rounded or math.copysign(1, change))

    def is_close(self, after: Figures) -> bool:
        return abs(self.miss(after)) < 0.3

    def is_met(self, after: Figures) -> bool:
        low, high = self.allowed
        is_as_fair = after.gap <= self.before.gap + 0.15 + 2 * after.error
        return is_as_fair and self.helps(after) and low <= self.times_as_long(after) <= high

    def helps(self, after: Figures) -> bool:
        return 0.25 < 1 - self.miss(after) < 2.2 and self._still_ends(after)

    def rank(self, after: Figures) -> float:
        return abs(self.miss(after)) + 5 * max(0, after.gap - self.before.gap)


class Shorter(_Length):
    wanted, allowed = 0.6, (1 / _LONGEST, 0.8)

    def dials(self, game: Designed) -> list[Dial]:
        remedies, numbers = Remedies(game), numbers_in(game.design.text, each_alone=False)
        rounds = math.ceil(self.before.length / game.players)
        return [
            *numbers[:4],
            *remedies.last_round(rounds),
            *remedies.starts_for_all(),
            *numbers[4:],
        ]


class Longer(_Length):
    wanted, allowed = 1.6, (1.25, _LONGEST)

    def dials(self, game: Designed) -> list[Dial]:
        return [*numbers_in(game.design.text, each_alone=False), *Remedies(game).starts_for_all()]
