"""The expert that needs no help from a game's author.

It solves the game if it can, and else the turn (turn.py). Failing that, it tries each option many
times, with everyone playing on at random. Each round of tries drops the worse half of the options,
and within a round all options meet the same dice, and the same guess at any secrets.
"""

import math
from contextlib import suppress
from functools import cache
from random import Random
from typing import TYPE_CHECKING

from thunderpig.bots.bot import Bot
from thunderpig.bots.perfect import EXPERT, NICKNAME
from thunderpig.core.game import AnyGame, Choice
from thunderpig.core.work import Progress, Work, finish
from thunderpig.solve.best_play import solution_if_any

if TYPE_CHECKING:
    from thunderpig.bots.turn import TurnPlanner

_STEPS = 6_000  # for one decision
_LONGEST_TRY = 600


def _ponder(game: AnyGame, state: object, source: Random) -> Work[str]:
    from thunderpig.bots.guessing import mixed_pick, tried

    if solution := (yield from solution_if_any(game)):
        with suppress(KeyError):
            return solution.pick(state, source)
    choice = game.prompt(state)
    assert isinstance(choice, Choice)
    if len(choice.options) == 1:
        return choice.options[0]
    if choice.is_secret:
        return (yield from mixed_pick(game, state, source, _STEPS, game.horizon or _LONGEST_TRY))
    if not game.has_secrets and (option := (yield from _turns().best(game, state, choice.seat))):
        return option
    totals = dict.fromkeys(choice.options, 0.0)
    rounds, spent = math.ceil(math.log2(len(totals))), 0
    for done in range(rounds):
        while True:
            seed = source.random()
            guess = game.imagine(state, choice.seat, source)
            for option in totals:
                worth, steps = tried(game, guess, option, seed, game.horizon or _LONGEST_TRY)
                totals[option] += worth
                spent += steps + 10
                yield Progress(min(1, spent / _STEPS))
            if spent >= _STEPS * (done + 1) / rounds:
                break
        better = sorted(totals, key=totals.__getitem__, reverse=True)[: (len(totals) + 1) // 2]
        totals = {option: totals[option] for option in better}
    return next(iter(totals))


@cache
def _turns() -> "TurnPlanner":
    from thunderpig.bots.turn import TurnPlanner  # the built-in tables open sooner without it

    return TurnPlanner()


def _choose(game: AnyGame, state: object, source: Random) -> str:
    return finish(_ponder(game, state, source))


PLANNER = Bot(
    EXPERT,
    NICKNAME,
    "Works out the best move, or tries each one many times.",
    _choose,
    solution_if_any,
    _ponder,
    _STEPS,
)
