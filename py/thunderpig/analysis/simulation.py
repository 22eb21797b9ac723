"""Many games between bots, from a seed."""

from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from random import Random
from typing import Any

from thunderpig.analysis.margins import Mean
from thunderpig.bots.bot import Bot
from thunderpig.bots.fast import fast_bots
from thunderpig.bots.playout import play_out
from thunderpig.core.game import AnyGame, Choice, Over
from thunderpig.core.work import Progress, Work, part
from thunderpig.playouts.asking import HandedBack
from thunderpig.playouts.fast_game import Batch, Expert, FastBot, fast_game
from thunderpig.solve.solution import Tally

MOST_STEPS = 20_000  # in one game. After that it counts as unfinished
_COST_BETWEEN_PAUSES = 1000
_FEWEST_GAMES = 200  # however dear they are
_GAMES_IN_A_BATCH, _EXPERT_GAMES_IN_A_BATCH = 1000, 10
# What a worker does for the cost of one step in Python, and how much it is given at once.
_FAST_STEPS_FOR_ONE, _THOUGHT_FOR_A_STEP, _COST_OF_A_TASK = 10, 1000, 60_000


class Sample:
    """The games so far. Shares are of all games; means are of those that finished."""

    def __init__(self, players: int) -> None:
        self.games = self.unfinished = self.draws = self.cost = 0
        self.wins = [0] * players
        self.scores = [Mean() for _ in range(players)]
        self.rolls = Mean()

    def add(self, game: AnyGame, end: object, rolls: int) -> None:
        self.games += 1
        result = game.prompt(end)
        if not isinstance(result, Over):
            self.unfinished += 1
            return
        for seat in result.winners if result.is_win else ():
            self.wins[seat] += 1
        self.draws += result.is_draw
        self.rolls.add(rolls)
        for mean, score in zip(self.scores, game.scores(end), strict=True):
            mean.add(score)

    def add_sums(self, sums: Mapping[str, Any], most_steps: int) -> None:
        """Of a batch that a worker played."""
        self.games += sums["games"]
        self.unfinished += sums["unfinished"]
        self.draws += sums["draws"]
        self.wins = [old + new for old, new in zip(self.wins, sums["wins"], strict=True)]
        finished, means = sums["games"] - sums["unfinished"], (*self.scores, self.rolls)
        for mean, total, squares in zip(means, sums["totals"], sums["squares"], strict=True):
            mean.add_many(finished, int(total), int(squares))
        steps = sums["games"] + sums["totals"][-1] + sums["unfinished"] * most_steps
        self.cost += int(steps / _FAST_STEPS_FOR_ONE + sums["thought"] / _THOUGHT_FOR_A_STEP)

    def tally(self) -> Tally:
        shares = tuple(wins / self.games for wins in self.wins), self.draws / self.games
        if not self.rolls.count:
            return Tally(*shares, None, None)
        return Tally(*shares, tuple(mean.value for mean in self.scores), self.rolls.value)


def play_game(
    game: AnyGame, state: Any, bots: Sequence[Bot], source: Random, most_steps: int = MOST_STEPS
) -> Work[tuple[Any, int, int]]:
    """As `play_out`, but it pauses often enough for the page, however slow the bots."""
    strategies, steps, throws = [bot.choose for bot in bots], 0, 0
    stride = _COST_BETWEEN_PAUSES // max(bot.cost for bot in bots)
    while True:
        prompt = None if stride else game.prompt(state)
        if isinstance(prompt, Choice):
            option = yield from bots[prompt.seat].think(game, state, source)
            state, taken, thrown = game.apply(state, option), 1, 0
        else:
            most = min(stride or 1, most_steps - steps)
            state, taken, thrown = play_out(game, state, strategies, source, most)
        steps, throws = steps + taken, throws + thrown
        if taken < (stride or 1) or steps >= most_steps:
            return state, steps, throws
        yield Progress(0)


def warm_up(game: AnyGame, bots: Sequence[Bot]) -> Work[None]:
    """Lets an expert solve the game in slices, and not all at once in its first move."""
    for bot in bots:
        if bot.prepare:
            yield from bot.prepare(game)


def simulate(
    game: AnyGame,
    bots: Sequence[Bot],
    games: int,
    seed: int,
    *,
    most_steps: int = MOST_STEPS,
    most_cost: float = float("inf"),
) -> Work[Sample]:
    """Stops early once the games have cost `most_cost`, in steps and in the bots' thinking."""
    yield from warm_up(game, bots)
    run = _Run(game, bots, games, most_steps, most_cost)
    if twins := fast_bots(game, bots):
        yield from run.in_the_workers(twins, seed)
    else:
        for batch in _batches(games, _GAMES_IN_A_BATCH, seed):
            yield from run.in_python(batch)
            if run.done >= 1:
                break
    return run.sample


def _batches(games: int, size: int, seed: int) -> Iterator[Batch]:
    """Each has a seed of its own, so they come out the same wherever they are played."""
    for number, first in enumerate(range(0, games, size)):
        yield Batch(abs(seed) + (number << 64), min(size, games - first))


class _Run:
    def __init__(
        self, game: AnyGame, bots: Sequence[Bot], games: int, most_steps: int, most_cost: float
    ) -> None:
        self._game, self._bots, self._games = game, bots, games
        self._most_steps, self._most_cost = most_steps, most_cost
        self.sample, self._paused_at = Sample(game.players), 0

    @property
    def done(self) -> float:
        games, cost = self.sample.games, self.sample.cost
        return max(games / self._games, min(cost / self._most_cost, games / _FEWEST_GAMES))

    def in_python(self, batch: Batch) -> Work[None]:
        game, sample, source = self._game, self.sample, Random(batch.seed)
        start, dearest = game.start(), max(bot.cost for bot in self._bots)
        for _ in range(batch.games):
            if (done := self.done) >= 1:
                return
            playing = play_game(game, start, self._bots, source, self._most_steps)
            end, steps, throws = yield from part(playing, done, done)
            sample.add(game, end, throws)
            sample.cost += 1 + throws + (steps - throws) * dearest
            if sample.cost - self._paused_at >= _COST_BETWEEN_PAUSES:
                self._paused_at = sample.cost
                yield Progress(done, sample)

    def in_the_workers(self, twins: Sequence[FastBot], seed: int) -> Work[None]:
        """Python plays any batch that they hand back, and so meets the mistake if there is one."""
        fast, sample = fast_game(self._game), self.sample
        assert fast
        has_expert = any(isinstance(each, Expert) for each in twins)
        size = _EXPERT_GAMES_IN_A_BATCH if has_expert else _GAMES_IN_A_BATCH
        batches, waiting = _batches(self._games, size, seed), deque[list[Batch]]()

        def tasks() -> Iterator[list[Batch]]:
            while True:
                # Once games are known to be short, several batches are worth one message.
                each = _COST_OF_A_TASK * sample.games // (size * max(1, sample.cost))
                if not (task := list(islice(batches, max(1, each)))):
                    return
                waiting.append(task)
                yield task

        with fast.batches(twins, tasks(), self._most_steps) as asking:
            while self.done < 1:
                try:
                    results = yield from asking.next(self.done)
                except HandedBack:
                    results = [None] * len(waiting[0])
                for batch, sums in zip(waiting.popleft(), results, strict=True):
                    if sums is None:
                        yield from self.in_python(batch)
                    elif self.done < 1:
                        sample.add_sums(sums, self._most_steps)
                yield Progress(self.done, sample)
