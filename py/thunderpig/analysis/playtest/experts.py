"""Good play, in three strengths: solved, learnt in the workers, or thought out in Python."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import islice
from random import Random
from typing import Any, Protocol

from thunderpig.analysis.playtest.outcomes import Outcomes, of_sample, of_tally, of_watched
from thunderpig.analysis.playtest.set_up_choices import book_of, played_out, set_up_positions
from thunderpig.analysis.playtest.watching import Script, Spectator, most_steps, step_cost
from thunderpig.analysis.playtest.weighing import Weighing, Weighs, choice_in, played_on, with_best
from thunderpig.analysis.playtest.yardstick import by_score
from thunderpig.analysis.simulation import Sample, warm_up
from thunderpig.bots.bot import RANDOM, Bot
from thunderpig.bots.roster import bot_called
from thunderpig.core.game import AnyGame, Step
from thunderpig.core.work import Progress, Work, part
from thunderpig.playouts.asking import HandedBack
from thunderpig.playouts.fast_game import Batch, Expert, FastBot, FastGame
from thunderpig.solve.solution import Solution

# Python's budgets are in steps. The workers' are in their own units: see fast_game.py.
_GAMES_WATCHED, _STEPS_WATCHED = 300, 16_000
_GAMES_ON_SKILL, _STEPS_ON_SKILL, _PAUSES_TO_THINK = 1000, 30_000, 2500
_WORK_TOGETHER, _WORK_ON_SKILL, _WORK_WATCHED, _WORK_TO_WEIGH = 9e8, 2.5e8, 2e8, 500_000
_WORK_ON_SET_UP, _WORK_FOR_A_STEP = 4e8, 150
_SEARCHES = (0, 60_000, 300_000)  # the work for one choice
_TRIAL_GAMES, _FEWEST_GAMES, _ENOUGH_GAMES, _MOST_GAMES, _TASKS = 6, 12, 400, 4000, 8


class Experts(Protocol):
    weighs: Weighs
    seeks_score: bool

    def together(self, spectator: Spectator) -> Work[Outcomes]:
        """Experts in every seat. The spectator sees some of their games."""

    def against_random(self, side: int, share: float) -> Work[Outcomes]:
        """Experts on one side only, for that share of the budget."""

    def weigh(self, states: Sequence[Any]) -> Work[list[Weighing]]: ...


class Solved:
    def __init__(self, solution: Solution[Any], source: Random) -> None:
        self._solution, self._game, self._source = solution, solution.game, source
        self._bot = Bot("expert", "", "", self._choose)
        self.weighs: Weighs = "exactly"
        self.seeks_score = solution.seeks_score

    def _choose(self, game: AnyGame, state: Any, source: Random) -> str:
        with suppress(KeyError):
            return self._solution.pick(state, source)
        return RANDOM.choose(game, state, source)

    def together(self, spectator: Spectator) -> Work[Outcomes]:
        bots = [self._bot] * self._game.players
        yield from part(spectator.watch_many(bots, _GAMES_WATCHED, _STEPS_WATCHED), 0, 0.7)
        return of_tally(self._game, (yield from part(self._solution.tally(), 0.7, 1)))

    def against_random(self, side: int, share: float) -> Work[Outcomes]:
        spectator = Spectator(game := self._game, by_score(game), self._source)
        yield from _one_side(spectator, self._bot, side, share)
        return of_watched(game, spectator.games)

    def weigh(self, states: Sequence[Any]) -> Work[list[Weighing]]:
        found = []
        for state in states:
            try:
                found.append(self._weighed(state))
            except KeyError:  # too rare to have been solved
                found.append(Weighing({}, {}))
            yield Progress(len(found) / len(states))
        return found

    def _weighed(self, state: Any) -> Weighing:
        game, solution, choice = self._game, self._solution, choice_in(self._game, state)
        could_be = [(state, 1.0)]
        if (before := solution.before_the_picks(state)) != state:  # the other pick is not known
            mix = solution.mix(before)
            could_be = [(game.apply(before, pick), share) for pick, share in mix.items()]
        worth = {
            option: sum(
                share * solution.values(game.apply(each, option))[choice.seat]
                for each, share in could_be
            )
            for option in choice.options
        }
        if choice.is_secret or before != state:
            return Weighing(worth, solution.mix(state))
        return with_best(worth, solution.best(state))


class Learnt:
    """Any of its methods may raise HandedBack."""

    def __init__(self, fast: FastGame, plain: Spectator, source: Random) -> None:
        self._game, self._fast, self._source = plain.game, fast, source
        self._set_up, self._played_out = set_up_positions(plain), dict[Any, Weighing]()
        self._expert, self._work_for_a_game = Expert(0), 1.0
        self.weighs: Weighs = "well"
        self.seeks_score = False

    def together(self, spectator: Spectator) -> Work[Outcomes]:
        yield from part(self._fast.learn(), 0, 0.4)
        yield from part(self._play_out_the_set_up(), 0.4, 0.43)
        yield from part(self._find_its_pace(), 0.43, 0.45)
        bots = [self._expert] * self._game.players
        games = self._games_for(_WORK_TOGETHER, _MOST_GAMES)
        sample, _ = yield from part(self._played(bots, games), 0.45, 0.75)
        yield from part(self._show(spectator, bots, sample), 0.75, 1)
        return of_sample(self._game, sample)

    def against_random(self, side: int, share: float) -> Work[Outcomes]:
        bots = [self._expert if each == side else None for each in self._game.side_of]
        # With one expert among them, a game is cheaper.
        games = self._games_for(1.5 * share * _WORK_ON_SKILL, int(share * _MOST_GAMES))
        return of_sample(self._game, (yield from self._played(bots, games))[0])

    def weigh(self, states: Sequence[Any]) -> Work[list[Weighing]]:
        found = yield from self._fast.weigh(states, _WORK_TO_WEIGH, is_thorough=True)
        self.seeks_score = any(each.is_score for each in found)
        weighings = []
        for state, weighed in zip(states, found, strict=True):
            seat = choice_in(self._game, state).seat
            worth = {option: each[seat] for option, each in weighed.after.items()}
            weighings.append(self._played_out.get(state) or with_best(worth, str(weighed.best)))
        return weighings

    def _play_out_the_set_up(self) -> Work[None]:
        if self._set_up:
            _, work = yield from self._played([Expert(0)] * self._game.players, _TRIAL_GAMES, 2)
            games = _WORK_ON_SET_UP / (work / _TRIAL_GAMES)
            playing = played_out(self._game, self._fast, self._set_up, games, self._source)
            self._played_out = yield from playing

    def _find_its_pace(self) -> Work[None]:
        """It searches as far as it can while still playing enough games to judge the seats."""
        for search in _SEARCHES:
            expert = Expert(search, book_of(self._played_out))
            _, work = yield from self._played([expert] * self._game.players, _TRIAL_GAMES, 2)
            is_too_slow = work / _TRIAL_GAMES * _ENOUGH_GAMES > _WORK_TOGETHER
            if not (search and is_too_slow):
                self._expert, self._work_for_a_game = expert, work / _TRIAL_GAMES
            if is_too_slow:
                return

    def _games_for(self, work: float, most: int) -> int:
        return max(_FEWEST_GAMES, min(most, int(work / self._work_for_a_game)))

    def _seeds(self, count: int) -> list[int]:
        return [self._source.getrandbits(32) for _ in range(count)]

    def _played(
        self, bots: Sequence[FastBot], games: int, tasks: int = _TASKS
    ) -> Work[tuple[Sample, float]]:
        """The games, and the work that they took."""
        game, sample, work = self._game, Sample(self._game.players), 0.0
        sizes = (len(range(first, games, tasks)) for first in range(tasks))
        batches = [[Batch(*each)] for each in zip(self._seeds(tasks), sizes, strict=True)]
        with self._fast.batches(bots, batches, most_steps(game)) as asking:
            for done in range(tasks):
                [sums] = yield from asking.next(done / tasks)
                if sums is None:
                    raise HandedBack
                sample.add_sums(sums, most_steps(game))
                steps = sums["games"] + sums["totals"][-1] + sums["unfinished"] * most_steps(game)
                work += sums["thought"] + steps * _WORK_FOR_A_STEP * step_cost(game) ** 2
        return sample, work

    def _show(self, spectator: Spectator, bots: Sequence[FastBot], sample: Sample) -> Work[None]:
        """The workers play, and Python replays."""
        game = self._game
        throws = sample.rolls.value if sample.rolls.count else most_steps(game)
        most = min(_GAMES_WATCHED, 1 + int(_STEPS_WATCHED / step_cost(game) / (1 + throws)))
        seeds = self._seeds(min(most, self._games_for(_WORK_WATCHED, most)))
        for codes in (yield from self._fast.steps(bots, seeds, most_steps(game))):
            if (done := spectator.spent / _STEPS_WATCHED) < 1:
                yield from part(spectator.watch(self._script(codes)), done, done)

    def _script(self, codes: Iterable[Any]) -> Script:
        left = iter(codes)

        def step(state: Any) -> Step | None:
            code = next(left, None)
            return None if code is None else self._fast.step(state, code)

        return step


class Thinking:
    """The game's own expert. It may be so slow that its work is stopped in the middle of a game."""

    def __init__(self, game: AnyGame, source: Random, *, seeks_score: bool) -> None:
        self._game, self._source, self._expert = game, source, bot_called(game)
        self._picks: dict[Any, str] = {}
        self._bot = Bot("expert", "", "", self._expert.choose, ponder=self._pick)
        self.weighs: Weighs = "at random"
        self.seeks_score = seeks_score

    def _pick(self, game: AnyGame, state: Any, source: Random) -> Work[str]:
        if state not in self._picks:
            self._picks[state] = yield from self._expert.think(game, state, source)
            if self._expert.cost > 1:
                yield Progress(0)
        return self._picks[state]

    def together(self, spectator: Spectator) -> Work[Outcomes]:
        yield from part(warm_up(self._game, [self._expert]), 0, 0)
        bots = [self._bot] * self._game.players
        yield from _at_most(spectator.watch_many(bots, _MOST_GAMES, 3 * _STEPS_WATCHED), 1)
        return of_watched(self._game, spectator.games)

    def against_random(self, side: int, share: float) -> Work[Outcomes]:
        spectator = Spectator(game := self._game, by_score(game), self._source)
        yield from _at_most(_one_side(spectator, self._bot, side, share), share)
        return of_watched(game, spectator.games)

    def weigh(self, states: Sequence[Any]) -> Work[list[Weighing]]:
        worths = yield from played_on(self._game, states, self._source, is_score=self.seeks_score)
        return [
            Weighing(worth, {self._picks[state]: 1.0} if state in self._picks else {})
            for state, worth in zip(states, worths, strict=True)
        ]


def _one_side(spectator: Spectator, expert: Bot, side: int, share: float) -> Work[None]:
    bots = [expert if each == side else RANDOM for each in spectator.game.side_of]
    return spectator.watch_many(bots, int(share * _GAMES_ON_SKILL), share * _STEPS_ON_SKILL)


def _at_most(work: Work[None], share: float) -> Work[None]:
    """Thinking is counted in pauses, since only the bot knows its steps."""
    pauses = int(share * _PAUSES_TO_THINK)
    for done, progress in enumerate(islice(work, pauses)):
        yield Progress(max(done / pauses, progress.share))
    work.close()
