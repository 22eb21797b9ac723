"""How each version of a game comes out, with all of them played in the same way.

Costs are in the steps of analysis/simulation.py, each about a microsecond, so a seed repeats.
"""

import math
from contextlib import suppress
from enum import Enum
from random import Random
from typing import NamedTuple

from thunderpig.analysis.simulation import Sample, play_game, simulate
from thunderpig.bots.bot import RANDOM, Bot
from thunderpig.bots.rules import bots_of
from thunderpig.core.work import Work
from thunderpig.lang.designed import Designed
from thunderpig.playouts import workers
from thunderpig.playouts.asking import HandedBack
from thunderpig.playouts.fast_game import Batch, Expert, FastBot, FastGame
from thunderpig.solve.solution import OutOfReach, Tally
from thunderpig.solve.walk import walk

_MOST_STEPS = 5000
# In transitions. The last is tried only where no expert can play, since it is slow.
_SMALL_GAMES, _MIDDLING_GAMES = (1000, 6000), (30_000, 120_000)
_ROOM_TO_GROW, _COST_OF_A_TRANSITION = 4, 10
_FIRST_GAMES, _FEWEST_GAMES, _TASKS = 40, 200, 4
_LEARNT_IN_A_STEP = 600
_GAMES_TO_COUNT_CHOICES = 60


class Play(Enum):
    """Each value ends the sentence "The figures are …"."""

    BEST = "exact, for the best play"
    LUCK = "from many games"
    EXPERT = "from many games between experts"
    STRATEGY = "from games that follow the first strategy in the rules, since no expert could play"
    RANDOM = "from games of random play, since no expert could play"


class Effort(NamedTuple):
    games: int
    cost: int  # of those, at most
    to_learn: int


ROUGH = Effort(6000, 80_000, 40_000_000)
CAREFUL = Effort(20_000, 400_000, 200_000_000)


class Figures(NamedTuple):
    win: tuple[float, ...]  # by seat
    draw: float
    unfinished: float
    undecided: float  # all that no side wins, unless there is only one side
    length: float  # the mean number of throws, or of choices in a game with no dice
    games: int  # 0 if the figures are exact

    @property
    def gap(self) -> float:
        """Between the best seat's share of wins and the worst's."""
        return max(self.win) - min(self.win)

    @property
    def error(self) -> float:
        """The standard error of the gap."""
        return math.sqrt((max(self.win) + min(self.win)) / self.games) if self.games else 0

    def pooled_with(self, other: "Figures") -> "Figures":
        games = self.games + other.games

        def mean(own: float, others: float) -> float:
            return (own * self.games + others * other.games) / games

        return Figures(
            tuple(map(mean, self.win, other.win)),
            mean(self.draw, other.draw),
            mean(self.unfinished, other.unfinished),
            mean(self.undecided, other.undecided),
            mean(self.length, other.length),
            games,
        )


class Measurer:
    """`first` settles how the versions are played. Each measure has dice that no other has had."""

    def __init__(self, seed: int) -> None:
        self.play, self.cost = Play.LUCK, 0
        self.has_dice: bool | None = None
        self._seeds, self._transitions = Random(seed), 0

    def first(self, game: Designed) -> Work[Figures]:
        """Raises Mistake if the game meets one."""
        is_fast = _fast(game, CAREFUL) is not None
        if game.has_choices:
            self.play = Play.BEST
            for size in _SMALL_GAMES if is_fast else _SMALL_GAMES + _MIDDLING_GAMES:
                with suppress(OutOfReach):
                    self._transitions = size
                    return (yield from self._solved(game, size))
            self.play = Play.EXPERT
        if is_fast:
            with suppress(HandedBack):
                return (yield from self._in_the_workers(game, CAREFUL))
        if game.has_choices:
            self.play = Play.STRATEGY if game.strategies else Play.RANDOM
        return (yield from self._in_python(game, CAREFUL))

    def measure(self, game: Designed, effort: Effort) -> Work[Figures | None]:
        """None if it cannot be played as the first was. Raises Mistake if it meets one."""
        if self.play is Play.BEST:
            with suppress(OutOfReach):
                return (yield from self._solved(game, self._transitions * _ROOM_TO_GROW))
        if self.play in (Play.BEST, Play.EXPERT, Play.LUCK):
            with suppress(HandedBack):
                return (yield from self._in_the_workers(game, effort))
        if self.play in (Play.BEST, Play.EXPERT):
            return None
        return (yield from self._in_python(game, effort))

    def _solved(self, game: Designed, budget: int) -> Work[Figures]:
        self.cost += self._transitions * _COST_OF_A_TRANSITION
        solution = yield from walk(game, budget)
        tally = yield from solution.tally()
        decided = sum(tally.win[side[0]] for side in game.sides) + tally.draw
        unfinished = max(0, 1 - decided) if tally.rolls is None else 0
        return (yield from self._figures(game, tally, unfinished, 0))

    def _in_the_workers(self, game: Designed, effort: Effort) -> Work[Figures]:
        if (fast := _fast(game, effort)) is None:
            raise HandedBack
        bots: list[FastBot] = [Expert(0) if game.has_choices else None] * game.players
        if game.has_choices:
            self.cost += effort.to_learn // _LEARNT_IN_A_STEP
            yield from fast.learn()
        sample = Sample(game.players)

        def play(*sizes: int) -> Work[None]:
            tasks = [[Batch(self._seeds.getrandbits(64), games)] for games in sizes]
            with fast.batches(bots, tasks, _MOST_STEPS) as asking:
                for _ in tasks:
                    (sums,) = yield from asking.next()
                    if sums is None:
                        raise HandedBack
                    sample.add_sums(sums, _MOST_STEPS)

        # A few games tell how many can be afforded, so none is begun and then thrown away.
        yield from play(_FIRST_GAMES)
        if sample.unfinished < sample.games / 2:
            games = min(effort.games, effort.cost * sample.games // max(1, sample.cost))
            yield from play(*[max(games, _FEWEST_GAMES) // _TASKS] * _TASKS)
        return (yield from self._sampled(game, sample))

    def _in_python(self, game: Designed, effort: Effort) -> Work[Figures]:
        bot: Bot = bots_of(game)[0] if self.play is Play.STRATEGY else RANDOM
        sample = yield from simulate(
            game,
            [bot] * game.players,
            effort.games,
            self._seeds.getrandbits(64),
            most_steps=_MOST_STEPS,
            most_cost=effort.cost // 2,
        )
        return (yield from self._sampled(game, sample))

    def _sampled(self, game: Designed, sample: Sample) -> Work[Figures]:
        self.cost += sample.cost
        unfinished = sample.unfinished / sample.games
        return (yield from self._figures(game, sample.tally(), unfinished, sample.games))

    def _figures(
        self, game: Designed, tally: Tally, unfinished: float, games: int
    ) -> Work[Figures]:
        won = sum(tally.win[side[0]] for side in game.sides)
        undecided = 1 - won if len(game.sides) > 1 else unfinished
        if self.has_dice is None:
            self.has_dice = tally.rolls != 0
        length = (tally.rolls or 0) if self.has_dice else (yield from self._choices_in(game))
        return Figures(tally.win, tally.draw, unfinished, undecided, length, games)

    def _choices_in(self, game: Designed) -> Work[float]:
        """In random play, since a solution does not count them."""
        source, bots, total = Random(0), [RANDOM] * game.players, 0
        for _ in range(_GAMES_TO_COUNT_CHOICES):
            _, steps, throws = yield from play_game(game, game.start(), bots, source, _MOST_STEPS)
            total += steps - throws
        self.cost += total
        return total / _GAMES_TO_COUNT_CHOICES


def _fast(game: Designed, effort: Effort) -> FastGame | None:
    """Not through `fast_game`, which would forget what the table's expert has learnt."""
    with suppress(OverflowError):
        fast = FastGame(game, effort.to_learn) if workers.in_use() else None
        if fast and (not game.has_choices or fast.can_seat(Expert())):
            return fast
    return None
