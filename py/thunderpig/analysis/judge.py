"""Each player's chance to win from a position: solved, modelled or simulated, and it says which."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import suppress
from random import Random
from typing import Any

from thunderpig.analysis.simulation import play_game
from thunderpig.bots.bot import RANDOM
from thunderpig.bots.roster import bot_called
from thunderpig.catalog import entry_of
from thunderpig.core.errors import ThunderpigError
from thunderpig.core.game import AnyGame, Over
from thunderpig.core.loading import load
from thunderpig.core.work import Progress, Work, at_once, part
from thunderpig.solve.best_play import QUICK, solve
from thunderpig.solve.solution import OutOfReach, Solution

Chances = tuple[float, ...]
_LONGEST_GAME = 5_000


class Judge(ABC):
    is_exact = False
    is_sampled = False  # so that more tries give a better answer
    seeks_score = False  # then the "chances" are mean scores
    method: str
    solution: Solution[Any] | None = None

    def __init__(self, game: AnyGame) -> None:
        self.game = game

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


class _Simulated(Judge):
    is_sampled = True

    def __init__(self, game: AnyGame) -> None:
        super().__init__(game)
        expert = bot_called(game)
        self._bot = expert if expert.cost < 10 else RANDOM
        self.method = f"Estimated by letting the {self._bot.name} bot play on many times."

    def chances(self, state: Any, tries: range) -> Work[Chances]:
        game = self.game
        totals = [0.0] * game.players
        for done, seed in enumerate(tries):
            # Every position meets the same dice, so that differences between them are not noise.
            playing = play_game(
                game, state, [self._bot] * game.players, Random(seed), _LONGEST_GAME
            )
            end, _, _ = yield from playing
            if isinstance(result := game.prompt(end), Over):
                totals = [
                    total + share
                    for total, share in zip(totals, result.shares(game.players), strict=True)
                ]
            yield Progress(done / len(tries))
        return tuple(total / len(tries) for total in totals)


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


class _Modelled(Judge):
    method = "Estimated by a formula that was fitted to games between expert bots."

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
    estimate = load(own) if (own := entry_of(game).estimate) else None
    return _Modelled(game, estimate) if estimate else _Simulated(game)
