"""Best play for the rest of one turn, where a turn leaves nothing behind it but scores.

That is so in most games of pushing your luck. The turn is then a small game for one player, whose
result is how good the scores look at its end, and it can be solved exactly.
"""

import math
from collections.abc import Hashable, Iterable
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from random import Random
from typing import Any

from thunderpig.bots.bot import RANDOM
from thunderpig.bots.playout import play_out
from thunderpig.core.dice import throw
from thunderpig.core.game import AnyGame, Choice, Game, Over, Prompt, Roll, Step, Throw
from thunderpig.core.work import Work
from thunderpig.solve.solution import OutOfReach, Solution
from thunderpig.solve.walk import walk

_BUDGET = 12_000
_PRECISION = 10**9  # scores are whole numbers
_GAMES_TO_LEARN_FROM, _LONGEST_GAME = 20, 600


@lru_cache(maxsize=8)
def usual_margin(game: AnyGame) -> float:
    """How far apart players tend to finish, which tells a big lead from a small one."""
    strategies, margins = [RANDOM.choose] * game.players, []
    for seed in range(_GAMES_TO_LEARN_FROM):
        end, _, _ = play_out(game, game.start(), strategies, Random(seed), _LONGEST_GAME)
        margins.append(abs(_lead(game, end, 0)))
    return max(1.0, sum(margins) / len(margins))


def _lead(game: AnyGame, state: object, seat: int) -> int:
    scores = [-score if game.low_score_leads else score for score in game.standings(state)]
    by_side = [scores[side[0]] for side in game.sides]
    return by_side.pop(game.side_of[seat]) - max(by_side, default=0)


def outlook(game: AnyGame, state: object, seat: int) -> float:
    """From -1 for a loss to 1 for a win. Until the game is over, it follows the lead."""
    lead, prompt = _lead(game, state, seat) / usual_margin(game), game.prompt(state)
    if len(game.sides) == 1:
        has_lost = isinstance(prompt, Over) and not prompt.winners
        return lead / 2 - 1 if has_lost else lead / 2
    if isinstance(prompt, Over):
        return 2 * prompt.shares(game.players)[seat] - 1 + math.tanh(lead) / 20
    return math.tanh(lead / 2)


class _Turn(Game[Any]):
    name, title, player_counts = "turn", "One turn", range(1, 2)

    def __init__(self, game: AnyGame, state: object, seat: int) -> None:
        super().__init__()
        self._game, self._state, self._seat = game, state, seat
        self._left_behind: set[Hashable] = set()

    def start(self) -> Any:
        return self._state

    def prompt(self, state: Any) -> Prompt:
        prompt = self._game.prompt(state)
        if not isinstance(prompt, Over):
            if prompt.seat == self._seat:
                return replace(prompt, seat=0) if self._seat else prompt
            self._left_behind.add(self._game.apart_from_scores(state))
            if len(self._left_behind) > 1:
                raise OutOfReach("more than the scores is carried into the next turn")
        return _TURN_OVER

    def apply(self, state: Any, step: Step) -> Any:
        return self._game.apply(state, step)

    def throws(self, state: Any) -> Iterable[tuple[Throw, float]]:
        return self._game.throws(state)

    def scores(self, state: Any) -> tuple[int, ...]:
        return (round(_PRECISION * outlook(self._game, state, self._seat)),)


_TURN_OVER = Over((), "The turn is over.")


class TurnPlanner:
    """Keeps its last plan, which serves for the whole of that turn."""

    def __init__(self) -> None:
        self._game: AnyGame | None = None
        self._plan: Solution[Any] | None = None
        self._seat = -1
        self._suits: dict[AnyGame, bool] = {}

    def best(self, game: AnyGame, state: object, seat: int) -> Work[str | None]:
        if game not in self._suits:
            # One try at the game's first choice decides, so the answer is the same in every run.
            opening, source = game.start(), Random(0)
            for _ in range(_LONGEST_GAME):
                if isinstance(prompt := game.prompt(opening), Roll):
                    opening = game.apply(opening, throw(prompt, source))
            found = None
            if len(game.sides) > 1 and isinstance(prompt, Choice):
                found = yield from self._best(game, opening, prompt.seat)
            self._suits = {game: found is not None}
        return (yield from self._best(game, state, seat)) if self._suits[game] else None

    def _best(self, game: AnyGame, state: object, seat: int) -> Work[str | None]:
        if self._plan and (game, seat) == (self._game, self._seat):
            with suppress(KeyError):
                return self._plan.best(state)
        try:
            plan = yield from walk(_Turn(game, state, seat), _BUDGET)
        except OutOfReach:
            return None
        self._game, self._plan, self._seat = game, plan, seat
        return plan.best(state)
