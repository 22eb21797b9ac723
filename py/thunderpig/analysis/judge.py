"""Each player's chance to win from a position: solved, learnt, modelled or simulated, and it says which."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from random import Random
from typing import Any, NamedTuple

from thunderpig.analysis.margins import Z
from thunderpig.bots.bot import RANDOM, options
from thunderpig.bots.fast import learning_game
from thunderpig.bots.roster import bot_called
from thunderpig.catalog import entry_of
from thunderpig.core.errors import ThunderpigError
from thunderpig.core.game import AnyGame, Choice, Over, Roll
from thunderpig.core.loading import load
from thunderpig.core.work import Progress, Work, at_once, part
from thunderpig.playouts.asking import HandedBack
from thunderpig.playouts.fast_game import FastGame, Weighed
from thunderpig.solve.best_play import QUICK, solve
from thunderpig.solve.solution import OutOfReach, Solution

Chances = tuple[float, ...]
TRIES = range(400)
_LONGEST_GAME = 5_000
_STEPS_TO_WEIGH, _FEWEST_TRIES, _MOST_TRIES = 400_000, 30, 3000
_MOST_OPTIONS_PLAYED_ON = 12
# A learnt figure is too rough to tell options apart that are closer than this.
_TOO_CLOSE, _TOO_CLOSE_A_SCORE = 0.005, 0.05
_A_TIE = 1e-4  # such as picking the same dice in another order
_WORK_TO_WEIGH, _WORK_AT_A_GLANCE, _STATES_AT_ONCE = 20_000_000, 1_000_000, 25


class Verdict(NamedTuple):
    """On a choice. Where `after` has other options, `best` is the one that it puts first."""

    best: str
    after: Mapping[str, Chances]
    is_close: bool = False  # another option may really be as good


class Judge(ABC):
    is_exact = False
    is_sampled = False  # so that more tries give a better answer
    weighs_quickly = False  # so that a review can `weigh` every choice
    seeks_score = False  # then the "chances" are mean scores
    method: str
    solution: Solution[Any] | None = None

    def __init__(self, game: AnyGame) -> None:
        self.game = game

    @property
    def sign(self) -> int:
        """Whether more is better, or less."""
        return -1 if self.seeks_score and self.game.low_score_leads else 1

    @abstractmethod
    def chances(self, state: Any, tries: range) -> Work[Chances]:
        """A draw is shared. A judge that samples plays one game for each seed in `tries`."""

    def chances_for(self, seat: int, state: Any, tries: range) -> Work[Chances]:
        """From what `seat` knows, and nothing more."""
        game = self.game
        if not game.has_secrets or game.players == 1:
            return (yield from self.chances(state, tries))
        if (open_state := self.with_no_secrets(state)) is not None:
            return (yield from self.chances(open_state, tries))
        totals = [0.0] * game.players
        for seed in tries:
            guess = game.imagine(state, seat, Random(-1 - seed))
            with suppress(ThunderpigError):  # a guess can be one that real play would never reach
                found = yield from self.chances(guess, range(seed, seed + 1))
                totals = [total + share for total, share in zip(totals, found, strict=True)]
        return tuple(total / len(tries) for total in totals)

    def with_no_secrets(self, state: Any) -> Any:
        """A solved state that has the same chances as far as anyone watching knows. None if none has."""
        if self.solution:
            with suppress(KeyError):
                before = self.solution.before_the_picks(state)
                return before if self.game.known_to(before, None) == before else None
        return None

    def best(self, state: Any) -> Work[str]:
        """What the expert would choose."""
        return bot_called(self.game).think(self.game, state, Random(0))

    def weigh(self, state: Any) -> Work[Verdict]:
        best, after = (yield from part(self.best(state), 0, 0)), {}
        for option in _few(options(self.game, state), best):
            after[option] = yield from self.chances(self.game.apply(state, option), TRIES)
        return Verdict(best, after)

    def expect(self, states: Sequence[Any]) -> Work[None]:
        """Says which states will be asked about, since some judges do many at once far sooner."""
        return at_once(None)

    def _first_by(self, state: Any, after: Mapping[str, Chances]) -> list[str]:
        seat = _chooser(self.game, state)
        return sorted(after, key=lambda option: -self.sign * after[option][seat])


def _few(offered: Sequence[str], best: str) -> Sequence[str]:
    return offered if len(offered) <= _MOST_OPTIONS_PLAYED_ON else (best,)


def _chooser(game: AnyGame, state: Any) -> int:
    choice = game.prompt(state)
    assert isinstance(choice, Choice)
    return choice.seat


class _Simulated(Judge):
    is_sampled = True

    def __init__(self, game: AnyGame) -> None:
        super().__init__(game)
        expert = bot_called(game)
        self._bot = expert if expert.cost < 10 else RANDOM
        self.method = f"Estimated by letting the {self._bot.name} bot play on many times."
        own = entry_of(game).play_on
        self._played_on = partial(load(own), game) if own else self._step_by_step

    def chances(self, state: Any, tries: range) -> Work[Chances]:
        results = []
        for done, seed in enumerate(tries):
            results.append(self._played_on(state, seed)[0])
            yield Progress(done / len(tries))
        return _mean(results)

    def weigh(self, state: Any) -> Work[Verdict]:
        game, offered = self.game, options(self.game, state)
        if len(offered) > _MOST_OPTIONS_PLAYED_ON:
            offered = ((yield from part(self.best(state), 0, 0)),)
        results: dict[str, list[Chances]] = {option: [] for option in offered}
        spent = 0
        for seed in range(_MOST_TRIES):
            for option, found in results.items():
                shares, steps = self._played_on(game.apply(state, option), seed)
                found.append(shares)
                spent += steps + 20
                yield Progress(min(1, max(spent / _STEPS_TO_WEIGH, seed / _MOST_TRIES)))
            if spent > _STEPS_TO_WEIGH and seed >= _FEWEST_TRIES:
                break
        after = {option: _mean(found) for option, found in results.items()}
        (best, *others), seat = self._first_by(state, after), _chooser(game, state)
        is_close = any(_may_be_equal(results[best], results[each], seat) for each in others)
        return Verdict(best, after, is_close)

    def _step_by_step(self, state: Any, seed: int) -> tuple[Chances, int]:
        """Each seat has dice of its own, so whatever is chosen now, it meets the same ones later."""
        game, choose = self.game, self._bot.choose
        sources = [Random(seed * game.players + seat) for seat in range(game.players)]
        choosing = Random(-1 - seed) if self._bot is RANDOM else sources[0]
        for steps in range(_LONGEST_GAME):
            prompt = game.prompt(state)
            if isinstance(prompt, Roll):
                random = sources[prompt.seat].random
                state = game.apply(
                    state, tuple([die[int(random() * len(die))] for die in prompt.dice])
                )
            elif isinstance(prompt, Choice):
                state = game.apply(state, choose(game, state, choosing))
            else:
                return prompt.shares(game.players), steps
        return (0.0,) * game.players, _LONGEST_GAME


def _mean(results: Sequence[Chances]) -> Chances:
    return tuple(sum(shares) / len(results) for shares in zip(*results, strict=True))


def _may_be_equal(these: Sequence[Chances], those: Sequence[Chances], seat: int) -> bool:
    """Each pair was played with the same dice, so only the games that came out differently count."""
    gaps = [this[seat] - that[seat] for this, that in zip(these, those, strict=True)]
    return abs(sum(gaps)) < Z * math.sqrt(sum(gap * gap for gap in gaps))


class _Learnt(_Simulated):
    """It simulates only a position that the workers hand back."""

    is_sampled, weighs_quickly = False, True

    def __init__(self, game: AnyGame, fast: FastGame, seeks_score: bool) -> None:
        super().__init__(game)
        self._fast, self.seeks_score = fast, seeks_score
        self._expected: dict[Any, Weighed] = {}
        self.method = "Estimated by the expert, which learnt this game by playing itself."

    def expect(self, states: Sequence[Any]) -> Work[None]:
        self._expected = {}
        for first in range(0, len(states), _STATES_AT_ONCE):
            some, share = states[first : first + _STATES_AT_ONCE], first / len(states)
            with suppress(HandedBack):
                found = yield from part(self._fast.weigh(some, _WORK_AT_A_GLANCE), share, share)
                self._expected |= zip(some, found, strict=True)

    def _weighed(self, state: Any, *, is_thorough: bool = False) -> Work[Weighed]:
        if state in self._expected:
            return self._expected[state]
        return (yield from self._fast.weigh([state], _WORK_TO_WEIGH, is_thorough=is_thorough))[0]

    def chances(self, state: Any, tries: range) -> Work[Chances]:
        if isinstance(result := self.game.prompt(state), Over):
            return self.game.scores(state) if self.seeks_score else result.shares(self.game.players)
        with suppress(HandedBack):
            return (yield from self._weighed(state)).worth
        return (
            self.game.scores(state)
            if self.seeks_score
            else (yield from super().chances(state, tries))
        )

    def weigh(self, state: Any) -> Work[Verdict]:
        try:
            after = (yield from self._weighed(state, is_thorough=True)).after
        except HandedBack:
            return (yield from super().weigh(state))
        (best, *others), seat = self._first_by(state, after), _chooser(self.game, state)
        least = _TOO_CLOSE_A_SCORE if self.seeks_score else _TOO_CLOSE
        is_close = any(
            _A_TIE < abs(after[best][seat] - after[each][seat]) < least for each in others
        )
        return Verdict(best, {each: after[each] for each in _few([*after], best)}, is_close)


class _Solved(_Simulated):
    is_exact, is_sampled = True, False

    def __init__(self, solution: Solution[Any]) -> None:
        super().__init__(solution.game)
        self.solution = solution
        self._solution, self.seeks_score = solution, solution.seeks_score
        self.method = "Exact, if everyone plays their best from here."

    def chances(self, state: Any, tries: range) -> Work[Chances]:
        with suppress(KeyError):
            return at_once(self._solution.values(state))
        # Less likely than 1 in 10 billion, so the solver left it out.
        return (
            at_once(self.game.scores(state)) if self.seeks_score else super().chances(state, tries)
        )

    def weigh(self, state: Any) -> Work[Verdict]:
        return Judge.weigh(self, state)


class _Modelled(Judge):
    method = "Estimated by a formula that was fitted to games between strong bots."

    def __init__(self, game: AnyGame, estimate: Callable[[Any], Chances]) -> None:
        super().__init__(game)
        self._estimate = estimate

    def chances(self, state: Any, tries: range) -> Work[Chances]:
        result = self.game.prompt(state)
        if isinstance(result, Over):
            return at_once(result.shares(self.game.players))
        return at_once(self._estimate(state))


def judge_of(game: AnyGame, budget: int = QUICK) -> Work[Judge]:
    with suppress(OutOfReach):
        return _Solved((yield from part(solve(game, budget), 0, 1)))
    if fast := learning_game(game):
        with suppress(HandedBack):
            (at_first,) = yield from fast.weigh([game.start()], 0)
            return _Learnt(game, fast, at_first.is_score)
    estimate = load(own) if (own := entry_of(game).estimate) else None
    return _Modelled(game, estimate) if estimate else _Simulated(game)
