"""Many games between bots, from a seed."""

from collections.abc import Sequence
from random import Random
from typing import Any

from thunderpig.analysis.margins import Mean
from thunderpig.bots.bot import Bot
from thunderpig.bots.playout import play_out
from thunderpig.core.game import AnyGame, Choice, Over
from thunderpig.core.work import Progress, Work, part
from thunderpig.solve.solution import Tally

MOST_STEPS = 20_000  # in one game. After that it counts as unfinished
_COST_BETWEEN_PAUSES = 1000
_FEWEST_GAMES = 200  # however dear they are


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
    sample, source, start = Sample(game.players), Random(seed), game.start()
    dearest = max(bot.cost for bot in bots)
    paused_at = 0
    while (
        done := max(
            sample.games / games, min(sample.cost / most_cost, sample.games / _FEWEST_GAMES)
        )
    ) < 1:
        playing = play_game(game, start, bots, source, most_steps)
        end, steps, throws = yield from part(playing, done, done)
        sample.add(game, end, throws)
        sample.cost += 1 + throws + (steps - throws) * dearest
        if sample.cost - paused_at >= _COST_BETWEEN_PAUSES:
            paused_at = sample.cost
            yield Progress(done, sample)
    return sample
